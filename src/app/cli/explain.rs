//! `tiltpop explain`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::input::Input;
use super::options::{Page, parse_route};
use super::{Status, locale, terminal};
use crate::app::message::message;
use crate::app::problem::Problem;
use crate::app::puzzle::{Options, Puzzle, Replay};
use crate::app::render::html;
use crate::marble::Tilt;

const EXAMPLES: &str = "\
Examples:
  tiltpop explain puyo               paste a field and watch it chain
  tiltpop explain marble board.txt   show a shortest route, or why there is none
  tiltpop explain puyo field.txt --html chain.html";

/// Show every pop and fall, or every tilt of a shortest route
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    pub problem: Problem,
    /// A file of boards; - means standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Let floating puyos fall first, instead of refusing the field
    #[arg(long)]
    settle: bool,
    /// Play these tilts instead, such as RDL, and say where they lead
    #[arg(long, value_name = "TILTS", value_parser = parse_route)]
    route: Option<Route>,
    #[command(flatten)]
    page: Page,
}

/// Under its own name, clap would take a `Vec` for a repeated option.
type Route = Vec<Tilt>;

fn replay(args: &Args, board: &impl Puzzle) -> Replay {
    let locale = locale::for_people();
    let played =
        args.route.as_ref().and_then(|route| board.replay_route(args.problem, route, locale));
    played.unwrap_or_else(|| board.replay(args.problem, locale))
}

pub fn run<P: Puzzle>(args: &Args) -> Result<Status> {
    ensure!(
        args.route.is_none() || args.problem != Problem::Puyo,
        "a Puyo field has no tilts; leave out --route"
    );
    match args.page.html {
        Some(_) => write_page::<P>(args),
        None => draw_each::<P>(args),
    }?;
    Ok(Status::AllIsWell)
}

fn write_page<P: Puzzle>(args: &Args) -> Result<()> {
    args.page.check()?;
    let input = Input::open(&args.file)?;
    let name = input.name.to_string();
    let boards = input.all_boards::<P>(args.settle)?;
    let [board] = boards[..] else {
        bail!("{name} holds {} boards, and a page shows one; give one at a time", boards.len());
    };
    // Only the file's own name, since the page may be shared.
    let file = Path::new(&name).file_name().unwrap_or_default().display();
    let title = format!("{}: {file}", args.problem.name());
    args.page.write(|| html::page(&title, None, Some(&replay(args, &board)), locale::for_people()))
}

fn draw_each<P: Puzzle>(args: &Args) -> Result<()> {
    let mut out = anstream::stdout().lock();
    let mut drawn = 0_usize;
    let options = Options { settle: args.settle, names_lines: true, ..Options::default() };
    Input::open(&args.file)?.read_boards::<P>(options, |batch| {
        for (board, &line) in batch.boards.iter().zip(batch.lines) {
            drawn += 1;
            if line >= batch.unsure_from {
                writeln!(out, "\n{}\n", locale::say(&message!("board-at-line", line)))?;
            } else if drawn > 1 {
                writeln!(out, "\n{}\n", locale::say(&message!("board-number", number = drawn)))?;
            }
            terminal::draw(&replay(args, board), &mut out)?;
        }
        Ok(())
    })
}
