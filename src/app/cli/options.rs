//! Options that several commands share.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use rand::TryRng;

use super::folder::{check_free, note_written, write_file};
use super::output;
use crate::app::host::{self, Allowed};
use crate::app::message::Message;
use crate::app::problem::route;
use crate::marble::Tilt;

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
    pub seed: Option<u64>,
}

impl Seed {
    pub fn or_drawn(&self) -> Result<u64> {
        self.seed.map_or_else(
            || Self::draw().inspect(|seed| output::note(format_args!("seed {seed}"))),
            Ok,
        )
    }

    /// 32 bits are easy to type, and exact in any JSON reader.
    pub fn draw() -> Result<u64> {
        let seed = rand::rngs::SysRng.try_next_u32().ok();
        seed.map(u64::from).context("cannot draw a seed; give --seed")
    }
}

pub fn parse_size(text: &str) -> Result<(usize, usize)> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    size.context("give rows and columns, such as 7x9")
}

/// As a person types them: in either case, and perhaps with spaces or commas.
pub fn parse_route(text: &str) -> Result<Vec<Tilt>> {
    route::parse(&text.to_ascii_uppercase().replace([' ', '\t', ','], ""))
        .context("give tilts as the letters L, R, U and D, such as RDL")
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
    pub fn check(&self) -> Result<()> {
        self.html.iter().try_for_each(|path| check_free(path, self.overwrite))
    }

    pub fn write(&self, page: impl FnOnce() -> String) -> Result<()> {
        self.html.as_ref().map_or(Ok(()), |path| {
            write_file(path, self.overwrite, &page()).map(|()| note_written(path))
        })
    }
}

#[derive(clap::Args)]
pub struct LimitArgs {
    /// For each run [default: the problem's, with an allowance for slower languages]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time_limit: Option<Duration>,
    /// For each run, besides the language's runtime [default: the problem's]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..))]
    pub memory_limit: Option<u32>,
    /// Run source files with your own rights
    #[arg(long)]
    pub unconfined: bool,
}

impl LimitArgs {
    /// `if_unconfinable` decides whether to go on where programs cannot be confined, given why.
    pub fn allowed(&self, if_unconfinable: impl FnOnce(Message) -> Result<()>) -> Result<Allowed> {
        let confinement = match (!self.unconfined).then(host::try_confinement).transpose()? {
            Some(Ok(confinement)) => Some(confinement),
            Some(Err(why)) => if_unconfinable(why).map(|()| None)?,
            None => None,
        };
        Ok(Allowed {
            time: self.time_limit,
            megabytes: self.memory_limit.map(u64::from),
            confinement,
        })
    }
}

fn parse_seconds(text: &str) -> Result<Duration> {
    match text.parse::<f64>() {
        Ok(seconds) if (0.001..=86_400.0).contains(&seconds) => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => bail!("give a number of seconds from 0.001 to 86400"),
    }
}
