//! `tiltpop explain`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::input::Input;
use super::{Status, output};
use crate::problem::{Problem, Puzzle, for_puzzle};
use crate::render::{Replayable, terminal};

const EXAMPLES: &str = "\
Examples:
  tiltpop explain puyo               paste a field and watch it chain
  tiltpop explain marble board.txt   show a shortest route, or why there is none";

/// Show every pop and fall, or every tilt of a shortest route
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    problem: Problem,
    /// A file of boards; - means standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Let floating puyos fall first, instead of refusing the field
    #[arg(long)]
    settle: bool,
}

pub fn run(args: &Args) -> Result<Status> {
    for_puzzle!(args.problem, draw_each(args))?;
    Ok(Status::AllIsWell)
}

fn draw_each<P: Puzzle + Replayable>(args: &Args) -> Result<()> {
    let mut out = anstream::stdout().lock();
    let mut drawn = 0;
    Input::open(&args.file)?.read_boards(args.settle, |boards: &[P]| {
        for board in boards {
            drawn += 1;
            if drawn > 1 {
                writeln!(out, "\nBoard {drawn}\n")?;
            }
            terminal::draw(&board.replay(args.problem), output::columns(), &mut out)?;
        }
        Ok(())
    })
}
