//! `tiltpop judge`

mod print;
mod rerun;
mod shell;
mod text;
mod waiting;

use std::ffi::OsString;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};

use anyhow::Result;

use self::waiting::Waiting;
use super::folder::Folder;
use super::options::{Jobs, LimitArgs, Page, Seed};
use super::{Status, input, locale, output};
use crate::app::host::{self, Built, Solution};
use crate::app::judge::{News, Report, Runs, Settings, Stage, Verdict};
use crate::app::message::message;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;
use crate::app::render::{html, verdict};

const EXAMPLES: &str = "\
Examples:
  tiltpop judge puyo my_solution.cpp              also .c .py .java .js .rs
  tiltpop judge marble Main.java --save failing   keep the board as NAME.in and NAME.out
  tiltpop judge marble -- ruby solution.rb        any other language

On Linux a source file is confined. Elsewhere, and after --, a program has your own rights.";

/// Test your own solution, and show the smallest board that breaks it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(
    override_usage = "tiltpop judge [OPTIONS] <PROBLEM> <SOURCE>\n       tiltpop judge [OPTIONS] <PROBLEM> -- <COMMAND>..."
)]
pub struct Args {
    pub problem: Problem,
    /// A C, C++, Python, Java, JavaScript or Rust file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// A command to run instead
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The boards to try [default: 10000, or as many as fit 60 s of its CPU time]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    runs: Option<u32>,
    #[command(flatten)]
    limits: LimitArgs,
    /// Try only the boards in this file or folder, and do not shrink them; - means standard input
    #[arg(long, value_name = "PATH")]
    input: Vec<PathBuf>,
    /// Write the failing board into this folder as NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[command(flatten)]
    page: Page,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run<P: Puzzle>(args: &Args) -> Result<Status> {
    args.jobs.start()?;
    args.page.check()?;
    let folder = args.save.as_deref().map(Folder::open).transpose()?;
    let own_boards = input::own_boards::<P>(&args.input)?;
    let seed = if own_boards.is_some() { 0 } else { args.seed.or_drawn()? };
    let settings = Settings {
        problem: args.problem,
        seed,
        runs: args.runs.map_or(Runs::default(), |runs| Runs::Exactly(runs as usize)),
        own_boards,
        is_scored: false,
    };
    let solution = args.source.clone().map_or_else(
        || Solution::Command(args.command.clone()),
        |path| Solution::Source(path.into()),
    );
    let allowed = args.limits.allowed(|_| {
        args.source.iter().for_each(|_| output::note(locale::say(&message!("runs-unconfined"))));
        Ok(())
    })?;
    host::run::catch_interrupts()?;
    let waiting = Waiting::new(args.problem);
    let bar = &waiting.bar;
    waiting.hear(News::Begins(Stage::Building, None));
    let judged = Built::new(&solution, &settings, &allowed)
        .and_then(|built| built.judge(&settings, &|news| waiting.hear(news), &|| bar.inc(1)));
    // Ctrl-C keeps what is known.
    let known = waiting.into_report().filter(|_| host::run::check_interrupt().is_err());
    let report = judged.or_else(|error| known.ok_or(error))?;

    // The verdict is printed even if the files cannot be written.
    let saved = match (report.failure(), folder) {
        (Some(failure), Some(folder)) => {
            save(args.problem, &failure.result.board, folder).map(Some)
        }
        _ => Ok(None),
    };
    let saved_input = saved.as_ref().ok().and_then(Option::as_deref);
    output::report(|out| print::report(out, args, &report, settings.seed, saved_input))?;
    args.page.write(|| page(args, &report))?;
    saved?;
    host::run::check_interrupt()?;
    Ok(if report.verdict() == Verdict::Accepted { Status::AllIsWell } else { Status::FoundWrong })
}

fn page<P: Puzzle>(args: &Args, report: &Report<P>) -> String {
    // Only the files' own names, since the page may be shared.
    let words = args.source.iter().map(PathBuf::as_path).chain(args.command.iter().map(Path::new));
    let names: Vec<_> =
        words.map(|word| word.file_name().unwrap_or(word.as_os_str()).to_string_lossy()).collect();
    let title = format!("{}: {}", args.problem.name(), names.join(" "));
    let locale = locale::for_people();
    let view = verdict::view(args.problem, report, locale);
    html::page(&title, Some(&view), view.replay.as_ref(), locale)
}

/// The name comes from the board, so saving the same one again changes nothing.
fn save<P: Puzzle>(problem: Problem, board: &P, mut folder: Folder) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    board.hash(&mut hasher);
    let name = format!("{}-{:08x}", problem.name(), hasher.finish() as u32);
    let (input, answer) = (board.to_string(), board.answer(problem).to_string());
    let path = folder.root.join(format!("{name}.in"));
    let holds =
        |path: &Path, text: &str| std::fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes());
    if !(holds(&path, &input) && holds(&path.with_extension("out"), &answer)) {
        folder.add_case(&name, input, answer)?;
        folder.keep();
    }
    output::note(locale::say(&message!("saved-case", path = &*path)));
    Ok(path)
}
