//! `tiltpop explain`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::input::Input;
use super::options::Page;
use super::{Status, output};
use crate::problem::{Problem, Puzzle, for_puzzle};
use crate::render::{Replayable, html, terminal};

const EXAMPLES: &str = "\
Examples:
  tiltpop explain puyo               paste a field and watch it chain
  tiltpop explain marble board.txt   show a shortest route, or why there is none
  tiltpop explain puyo field.txt --html chain.html";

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
    #[command(flatten)]
    page: Page,
}

pub fn run(args: &Args) -> Result<Status> {
    match args.page.html {
        Some(_) => for_puzzle!(args.problem, write_page(args)),
        None => for_puzzle!(args.problem, draw_each(args)),
    }?;
    Ok(Status::AllIsWell)
}

fn write_page<P: Puzzle + Replayable>(args: &Args) -> Result<()> {
    args.page.check()?;
    let input = Input::open(&args.file)?;
    let name = input.name.clone();
    let boards = input.all_boards::<P>(args.settle)?;
    let [board] = boards[..] else {
        bail!("{name} holds {} boards, and a page shows one; give one at a time", boards.len());
    };
    // Only the file's own name, since the page may be shared.
    let file = Path::new(&name).file_name().unwrap_or_default().display();
    let title = format!("{}: {file}", args.problem.name());
    args.page.write(|| html::page(&title, None, Some(&board.replay(args.problem))))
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
