//! `tiltpop verify`

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use indicatif::HumanCount;
use serde::Serialize;

use super::options::{Jobs, Seed};
use super::{Status, output};
use crate::app::host::verify::{Numbered, Tally};
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

const EXAMPLES: &str = "\
Examples:
  tiltpop verify puyo                                check 100,000 fields
  tiltpop verify marble --boards 10000000 --seed 1   a long run that can be repeated
  tiltpop verify marble --exhaustive 12              every board with up to 12 inner cells
  tiltpop verify puyo --exhaustive 10 --shard 3/8    one eighth of every field of up to 10 puyos";

const BAR_WIDTH: u64 = 40;

/// Check the naive and fast engines against each other
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    pub problem: Problem,
    /// How many generated boards to check
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    boards: u64,
    /// Check every board with at most this many cells inside the border, or puyos
    #[arg(long, value_name = "CELLS", conflicts_with = "boards")]
    exhaustive: Option<usize>,
    /// Check only part I of N; the N parts cover the boards exactly once
    #[arg(long, value_name = "I/N", default_value = "1/1", value_parser = parse_shard)]
    shard: (u64, u64),
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    jobs: Jobs,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json<'a> {
    problem: &'a str,
    boards: u64,
    disagreements: u64,
    seed: Option<u64>,
    answers: &'a BTreeMap<i32, u64>,
    hardest: BTreeMap<String, Hardest>,
}

#[derive(Serialize)]
struct Hardest {
    answer: i32,
    input: String,
}

fn parse_shard(text: &str) -> Result<(u64, u64)> {
    let shard =
        text.split_once('/').and_then(|(part, parts)| part.parse().ok().zip(parts.parse().ok()));
    shard
        .filter(|&(part, parts)| (1..=parts).contains(&part))
        .context("give I/N with I from 1 to N, such as 2/8")
}

pub fn run<P: Puzzle>(args: &Args) -> Result<Status> {
    args.jobs.start()?;
    let (count, source, seed) = match args.exhaustive {
        Some(cells) => {
            let most = P::MOST_CELLS;
            ensure!(cells <= most, "--exhaustive takes at most {most} for this puzzle");
            let (count, board) = P::enumerate(cells);
            (count, Numbered::Enumeration(Box::new(board)), None)
        }
        None => {
            let seed = args.seed.or_drawn()?;
            (args.boards, Numbered::Stream { seed }, Some(seed))
        }
    };
    ensure!(count > 0, "no board is that small; the hole and the marbles need 3 cells");
    let (part, parts) = args.shard;
    let boundary = |part: u64| (u128::from(count) * u128::from(part) / u128::from(parts)) as u64;
    let progress = output::progress(boundary(part) - boundary(part - 1), "boards");
    let tally = source
        .check(args.problem, boundary(part - 1)..boundary(part), &|boards| progress.inc(boards));
    drop(progress);

    if let Some(disagreement) = &tally.first_disagreement {
        output::error(disagreement);
    }
    if args.json {
        let hardest = tally.hardest.iter().map(|((rows, columns), (answer, board))| {
            (format!("{rows}x{columns}"), Hardest { answer: *answer, input: board.to_string() })
        });
        let Tally { boards, disagreements, ref answers, .. } = tally;
        let (problem, hardest) = (args.problem.name(), hardest.collect());
        let report = Json { problem, boards, disagreements, seed, answers, hardest };
        output::report(|out| output::json(out, &report))?;
    } else {
        output::report(|out| write_spread(&tally, out))?;
    }
    Ok(if tally.disagreements == 0 { Status::AllIsWell } else { Status::FoundWrong })
}

fn write_spread<P>(tally: &Tally<P>, out: &mut impl Write) -> Result<()> {
    writeln!(out, "answer       boards")?;
    let most = tally.answers.values().copied().max().unwrap_or(1);
    for (answer, &count) in &tally.answers {
        let bar = "#".repeat((count * BAR_WIDTH).div_ceil(most) as usize);
        writeln!(out, "{answer:>6} {:>12}  {bar}", HumanCount(count).to_string())?;
    }
    let (boards, disagreements) = (HumanCount(tally.boards), HumanCount(tally.disagreements));
    Ok(writeln!(out, "boards checked: {boards}; disagreements: {disagreements}")?)
}
