//! `tiltpop hardest`

use std::io::{self, Write};

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::options::{Jobs, Seed, parse_size};
use super::{Status, output};
use crate::app::puzzle::marble::hardest::hardest;
use crate::generate::Rng;
use crate::marble::generate::Size;

const EXAMPLES: &str = "\
Examples:
  tiltpop hardest --size 7x7       a few seconds
  tiltpop hardest --rounds 500     a serious try at the 10x10 record

Each board that beats the ones before it is printed at once, so the last is the hardest.";

/// Search for the marble board that needs the most tilts
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Rows and columns, border included
    #[arg(long, value_name = "NxM", value_parser = parse_size, default_value = "10x10")]
    size: (usize, usize),
    /// How many times to start afresh
    #[arg(long, value_name = "N", default_value_t = 4)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// How many layouts each round tries
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    #[arg(value_parser = clap::value_parser!(u32).range(1000..))]
    steps: u32,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args) -> Result<Status> {
    let size = Size::new(args.size.0, args.size.1)
        .context("--size must be from 3x5 or 4x4 up to 10x10")?;
    args.jobs.start()?;
    let seed = args.seed.or_drawn()?;
    let progress = output::progress(args.rounds.into(), "rounds");
    let mut record = 0;
    let threads = rayon::current_num_threads();
    for first in (0..args.rounds).step_by(threads) {
        let rounds = (first..args.rounds).into_par_iter().take(threads);
        let round = |round: u32| {
            (round + 1, hardest(size, args.steps.into(), &mut Rng::new(seed, round.into())))
        };
        for (round, (tilts, board)) in rounds.map(round).collect::<Vec<_>>() {
            progress.inc(1);

            if tilts > record {
                let separator = if record == 0 { "" } else { "\n" };
                record = tilts;
                progress.suspend(|| {
                    output::note(format_args!("round {round}: {tilts} tilts"));
                    write!(io::stdout(), "{separator}{board}")
                })?;
            }
        }
    }
    Ok(Status::AllIsWell)
}
