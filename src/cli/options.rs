//! Options that several commands share.

use anyhow::{Context, Result};
use rand::TryRng;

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
