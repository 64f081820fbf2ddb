//! `tiltpop solve`

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::LazyLock;

use anyhow::Result;
use rayon::prelude::*;

use super::input::{self, Input};
use super::options::Jobs;
use super::{Status, output};
use crate::Disagreement;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;
use crate::text::{Batch, Options};

const EXAMPLES: &str = "\
Examples:
  tiltpop solve puyo                            paste a field
  tiltpop solve marble-route a.txt b.txt        answer every board in both files
  tiltpop solve 13460 board.txt --engine both   have each engine check the other";

const BOARDS_PER_TASK: usize = 512;

/// Print each board's answer, exactly as the problem asks
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    pub problem: Problem,
    /// Files of boards, or folders of .in files; none, or -, means standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Which engine answers
    #[arg(long, value_enum, default_value_t = EngineChoice::Fast)]
    engine: EngineChoice,
    /// Let floating puyos fall first, instead of refusing the field
    #[arg(long)]
    settle: bool,
    /// Print a JSON object on one line for each board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum EngineChoice {
    /// The optimized engine
    Fast,
    /// The literal simulation
    Naive,
    /// Both, failing if they differ
    Both,
}

#[derive(serde::Serialize)]
struct Json {
    answer: i32,
    route: Option<String>,
    line: usize,
}

pub fn run<P: Puzzle>(args: &Args) -> Result<Status> {
    args.jobs.start()?;
    match solve_files::<P>(args) {
        Ok(()) => Ok(Status::AllIsWell),
        Err(error) => {
            output::error(error.downcast::<Disagreement>()?);
            Ok(Status::FoundWrong)
        }
    }
}

fn solve_files<P: Puzzle>(args: &Args) -> Result<()> {
    let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
    // The batch engine solves a chunk of input in less time than it takes to wake a thread.
    let is_batch = args.problem == Problem::Puyo && args.engine == EngineChoice::Fast && !args.json;
    let per_task = if is_batch { usize::MAX } else { BOARDS_PER_TASK };
    let options = Options { settle: args.settle, names_lines: true, ..Options::default() };
    for path in &input::paths(&args.files)? {
        Input::open(path)?.read_boards::<P>(options, |batch| {
            let solve_task = |(boards, lines)| {
                let mut text = Vec::new();
                (write_answers(args, Batch { boards, lines, ..batch }, &mut text), text)
            };
            let tasks = batch.boards.par_chunks(per_task).zip(batch.lines.par_chunks(per_task));
            for (outcome, text) in tasks.map(solve_task).collect::<Vec<_>>() {
                out.write_all(&text)?;
                outcome?;
            }
            Ok(out.flush()?)
        })?;
    }
    Ok(())
}

fn write_answers<P: Puzzle>(args: &Args, batch: Batch<P>, text: &mut Vec<u8>) -> Result<()> {
    let Batch { boards, lines, unsure_from } = batch;
    let is_plain = !args.json && lines.last().is_none_or(|&line| line < unsure_from);
    if is_plain && args.engine == EngineChoice::Fast && args.problem != Problem::MarbleRoute {
        return Ok(write_numbers(&P::numbers(boards, args.problem), text)?);
    }
    let solve = if args.engine == EngineChoice::Naive { P::naive_answer } else { P::answer };
    for (board, &line) in boards.iter().zip(lines) {
        if args.engine == EngineChoice::Both {
            P::agree(std::slice::from_ref(board))?;
        }
        let answer = solve(board, args.problem);
        if args.json {
            output::json(
                text,
                &Json { answer: answer.number, route: answer.route_letters(), line },
            )?;
        } else if line >= unsure_from {
            write!(text, "line {line}: {answer}")?;
        } else {
            write!(text, "{answer}")?;
        }
    }
    Ok(())
}

/// Writes a number to a line. `writeln!` would take longer than solving a field does, so the usual
/// lines are made once. Each is copied as four bytes and then cut, as a branch on its length would
/// be mispredicted.
fn write_numbers(numbers: &[i32], text: &mut Vec<u8>) -> io::Result<()> {
    static FROM_MINUS_ONE: LazyLock<[([u8; 4], usize); 20]> = LazyLock::new(|| {
        std::array::from_fn(|index| {
            let line = format!("{}\n", index as i32 - 1);
            (std::array::from_fn(|at| *line.as_bytes().get(at).unwrap_or(&0)), line.len())
        })
    });
    let lines = &*FROM_MINUS_ONE;
    text.reserve(4 * numbers.len());
    for &number in numbers {
        match lines.get((number + 1) as usize) {
            Some((bytes, length)) => {
                let end = text.len() + length;
                text.extend_from_slice(bytes);
                text.truncate(end);
            }
            None => writeln!(text, "{number}")?,
        }
    }
    Ok(())
}
