//! `tiltpop verify`

use std::io::Write;

use anyhow::Result;
use indicatif::HumanCount;
use serde_json::json;

use super::options::{Jobs, Seed};
use super::{Status, output};
use crate::problem::verify::{Tally, sampled};
use crate::problem::{Problem, for_puzzle};

const EXAMPLES: &str = "\
Examples:
  tiltpop verify puyo                                check 100,000 fields
  tiltpop verify marble --boards 10000000 --seed 1   a long run that can be repeated";

const BAR_WIDTH: u64 = 40;

/// Check the naive and fast engines against each other
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    problem: Problem,
    /// How many generated boards to check
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    boards: u64,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    jobs: Jobs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    args.jobs.start()?;
    let seed = args.seed.or_drawn()?;
    let progress = output::progress(args.boards, "boards");
    let advance = |boards| progress.inc(boards);
    let tally = for_puzzle!(args.problem, sampled(args.problem, seed, 0..args.boards, &advance));
    drop(progress);

    if let Some(disagreement) = &tally.first_disagreement {
        output::error(disagreement);
    }
    if args.json {
        let report = json!({
            "problem": args.problem.name(),
            "boards": tally.boards,
            "disagreements": tally.disagreements,
            "seed": seed,
            "answers": tally.answers,
        });
        output::report(|out| Ok(writeln!(out, "{report}")?))?;
    } else {
        output::report(|out| write_spread(&tally, out))?;
    }
    Ok(if tally.disagreements == 0 { Status::AllIsWell } else { Status::FoundWrong })
}

fn write_spread(tally: &Tally, out: &mut impl Write) -> Result<()> {
    writeln!(out, "answer       boards")?;
    let most = tally.answers.values().copied().max().unwrap_or(1);
    for (answer, &count) in &tally.answers {
        let bar = "#".repeat((count * BAR_WIDTH).div_ceil(most) as usize);
        writeln!(out, "{answer:>6} {:>12}  {bar}", HumanCount(count).to_string())?;
    }
    let (boards, disagreements) = (HumanCount(tally.boards), HumanCount(tally.disagreements));
    Ok(writeln!(out, "boards checked: {boards}; disagreements: {disagreements}")?)
}
