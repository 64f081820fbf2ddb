//! `tiltpop gen`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::Result;
use rayon::prelude::*;

use super::folder::Folder;
use super::options::{Jobs, Page, Seed};
use super::worksheet::worksheet;
use super::{Status, locale, output, spec, terminal};
use crate::app::message::Message;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;
use crate::generate::{Generator, Series};

const EXAMPLES: &str = "\
Examples:
  tiltpop gen puyo --answer 18 --colors 3            the longest chain there is
  tiltpop gen marble --answer 8..10 --size 7x7       a hard small board
  tiltpop gen marble --count 22 --out cases          NAME.in and NAME.out, two for each answer
  tiltpop gen puyo --tidy --answer 1..4 --count 10 --html sheet.html
  tiltpop gen marble-unlimited --family staircase    one of the families below";

/// Generate boards with the answer that you ask for
#[derive(clap::Args)]
#[command(after_help = spec::help(EXAMPLES))]
#[command(mut_arg("html", |html| html.help("Write a worksheet to print, with its key, instead of printing")))]
pub struct Args {
    pub problem: Problem,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    spec: spec::Args,
    /// Write NAME.in and NAME.out into this folder instead of printing
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    page: Page,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run<P: Puzzle>(args: &Args) -> Result<Status> {
    args.jobs.start()?;
    args.page.check()?;
    let generator = args.spec.spec().request::<P>(args.problem)?;
    let (seed, effort) = (args.seed.or_drawn()?, generator.effort());
    let series = Series::new(generator, seed, effort)?;
    let mut folder = args.out.as_deref().map(Folder::open_until_interrupted).transpose()?;
    let (digits, mut on_sheet) = (args.count.to_string().len().max(3), Vec::new());
    let (mut out, is_watched) = (anstream::stdout().lock(), io::stdout().is_terminal());
    each_board(series, args.count, |number, board| {
        if args.out.is_none() && args.page.html.is_none() {
            let text = format!("{}{board}", if number == 0 { "" } else { "\n" });
            return Ok(
                out.write_all(if is_watched { terminal::colored(&text) } else { text }.as_bytes())?
            );
        }
        on_sheet.extend(args.page.html.as_ref().map(|_| board));
        let name = format!("{}-{seed}-{:0digits$}", args.problem.name(), number + 1);
        folder
            .iter_mut()
            .try_for_each(|folder| folder.add_case(&name, board, board.answer(args.problem)))
    })?;
    args.page.write(|| worksheet(args.problem, &on_sheet, seed, locale::for_people()))?;
    if let Some(folder) = folder {
        let plural = if args.count == 1 { "" } else { "s" };
        let done = format!("wrote {} case{plural} to {}", args.count, folder.root.display());
        folder.keep();
        output::note(done);
    }
    Ok(Status::AllIsWell)
}

fn each_board<G: Generator<Board: Sync>>(
    mut series: Series<G>,
    count: u64,
    mut take: impl FnMut(u64, G::Board) -> Result<()>,
) -> Result<()> {
    let progress = output::progress(count, "boards");
    let mut done = 0;
    while done < count {
        // Batches start small, so that a hopeless request is refused after one board's effort.
        let batch = (done / 4).clamp(1, 256) * rayon::current_num_threads() as u64;
        let numbers = done..count.min(done + batch);
        let attempts: Vec<_> =
            numbers.into_par_iter().map(|number| series.attempt(number)).collect();
        for attempt in attempts {
            let board = series.accept(attempt).map_err(Message::from)?;
            progress.suspend(|| take(done, board))?;
            progress.inc(1);
            done += 1;
        }
    }
    Ok(())
}
