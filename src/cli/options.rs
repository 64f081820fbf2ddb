//! Options that several commands share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use rand::TryRng;

use super::folder::Folder;
use super::output;

#[derive(clap::Args)]
pub struct Jobs {
    /// Cores to use; the output does not depend on it [default: all]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl Jobs {
    /// Sets up the threads that parallel iterators will use.
    pub fn start(&self) -> Result<()> {
        let threads = self.jobs.map_or(0, usize::from);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread();
        pool.build_global().context("cannot start the threads; try fewer --jobs")
    }
}

#[derive(clap::Args)]
pub struct Seed {
    /// Repeats an earlier run [default: drawn, and printed on standard error]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Seed {
    pub fn or_drawn(&self) -> Result<u64> {
        if let Some(seed) = self.seed {
            return Ok(seed);
        }
        // 32 bits are easy to type, and exact in any JSON reader.
        let seed =
            rand::rngs::SysRng.try_next_u32().ok().context("cannot draw a seed; give --seed")?;
        output::note(format_args!("seed {seed}"));
        Ok(seed.into())
    }
}

pub fn parse_size(text: &str) -> Result<(usize, usize)> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    size.context("give rows and columns, such as 7x9")
}

#[derive(clap::Args)]
pub struct Page {
    /// Write a page with an animated replay, which needs no network
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    /// Replace that page if it exists
    #[arg(long, requires = "html")]
    overwrite: bool,
}

impl Page {
    /// Fails before the work is done, if the page could not be written after it.
    pub fn check(&self) -> Result<()> {
        if let Some(path) = self.html.as_ref().filter(|path| !self.overwrite && path.exists()) {
            bail!("{} already exists; pass --overwrite to replace it", path.display());
        }
        Ok(())
    }

    pub fn write(&self, page: impl FnOnce() -> String) -> Result<()> {
        let Some(path) = &self.html else { return Ok(()) };
        if self.overwrite && path.exists() {
            std::fs::write(path, page())
                .with_context(|| format!("cannot write {}", path.display()))?;
        } else {
            let mut folder = Folder::stage(Path::new(""))?;
            folder.add(path, page())?;
            folder.commit()?;
        }
        output::note(format_args!("wrote {}", path.display()));
        Ok(())
    }
}
