//! `tiltpop grade`

mod marks;
mod pages;
mod row;
mod sheet;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Result, bail, ensure};

use self::marks::Marks;
use self::pages::Pages;
use self::row::Row;
use super::options::{Jobs, LimitArgs};
use super::{Status, input, locale, output};
use crate::app::host::{self, class};
use crate::app::judge::{Runs, Settings};
use crate::app::message::message;
use crate::app::problem::Problem;
use crate::app::puzzle::{Puzzle, for_puzzle};

const EXAMPLES: &str = "\
Examples:
  tiltpop grade puyo handed-in --csv marks.csv     a file or a folder for each student
  tiltpop grade marble a.py b.cpp --input secret   on your own boards

The programs are confined, which takes Linux 5.13 or later, or WSL.";

const USUAL_BOARDS: usize = 1000;

/// Judge a whole class on the same boards, and print a row for each student
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("written").multiple(true))]
pub struct Args {
    problem: Problem,
    /// Source files, or the folders of classes
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The program in each student's folder, such as 'puyo.*' [default: the one that solves the problem]
    #[arg(long, value_name = "GLOB")]
    main: Option<glob::Pattern>,
    /// Try only the boards in these files or folders
    #[arg(long, value_name = "PATH", num_args = 1..)]
    input: Vec<PathBuf>,
    /// The boards to try [default: 1000, or all of --input]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    runs: Option<u32>,
    #[command(flatten)]
    limits: LimitArgs,
    /// Also write the rows for a spreadsheet; - prints them instead of the table
    #[arg(long, value_name = "OUT", group = "written")]
    csv: Option<PathBuf>,
    /// Write a page to hand back to each student into this folder
    #[arg(long, value_name = "DIR", group = "written")]
    reports: Option<PathBuf>,
    /// Replace those files if they exist
    #[arg(long, requires = "written")]
    overwrite: bool,
    /// Print one JSON array instead of the table
    #[arg(long)]
    json: bool,
    /// Chooses the boards that follow the built-in ones
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(args: &Args) -> Result<Status> {
    args.jobs.start()?;
    let csv_file = args.csv.as_deref().filter(|&path| path != Path::new("-"));
    let prints_csv = args.csv.is_some() && csv_file.is_none();
    ensure!(
        !(prints_csv && args.json),
        "--csv - and --json would both print; give --csv a file's name"
    );
    let marks = Mutex::new(Marks::new(csv_file, args.overwrite)?);
    let graded = for_puzzle!(args.problem, grade(args, &marks));

    // The finished marks are printed after Ctrl-C too, and even if a file cannot be written.
    let marks = marks.into_inner()?;
    let rows = marks.rows();
    let saved = marks.close(graded.is_ok());
    if !rows.is_empty() {
        output::report(|out| match (args.json, prints_csv) {
            (true, _) => output::json(out, &rows),
            (_, true) => Ok(out.write_all(sheet::csv(&rows)?.as_bytes())?),
            _ => sheet::table(&rows, out),
        })?;
    }
    graded.and(saved)?;
    ensure!(!rows.iter().all(Row::is_error), "no file could be judged");
    Ok(if rows.iter().all(Row::is_accepted) { Status::AllIsWell } else { Status::FoundWrong })
}

fn grade<P: Puzzle>(args: &Args, marks: &Mutex<Marks>) -> Result<()> {
    let sheets = args.csv.iter().flat_map(|file| [Some(file.clone()), marks::partial(file)]);
    let written = Vec::from_iter(sheets.chain([args.reports.clone()]).flatten());
    let hand_ins = class::find(&args.paths, args.main.as_ref(), &written)?;
    ensure!(!hand_ins.is_empty(), message!("nothing-to-grade"));
    let pages = Pages::new(args.reports.as_deref(), &hand_ins, args.overwrite)?;
    // With no room, no program could be judged.
    host::scratch_folder()?;
    let allowed = args.limits.allowed(|why| bail!(message!("cannot-confine", why)))?;
    let (own_boards, seed) = (input::own_boards::<P>(&args.input)?, args.seed);
    let asked = args.runs.map(|runs| runs as usize);
    let boards = match &own_boards {
        Some(own) => own.len().min(asked.unwrap_or(usize::MAX)),
        None => asked.unwrap_or(USUAL_BOARDS),
    };
    let runs = Runs::Exactly(boards);
    let settings = Settings { problem: args.problem, seed, runs, own_boards, is_scored: true };

    host::run::catch_interrupts()?;
    let progress = output::progress(hand_ins.len() as u64, "students");
    let locale = if args.json { locale::for_json() } else { locale::for_people() };
    let unmarked = Row::unmarked(boards, seed);
    class::judge_each(&hand_ins, &settings, &allowed, &|index, judged| {
        let row = unmarked.of(&hand_ins[index], &judged, locale);
        marks.lock().unwrap().add(index, &hand_ins[index].path, row.clone())?;
        progress.inc(1);
        pages.write(index, args.problem, &row, judged.as_ref().ok().map(|(_, report)| report))
    })
}
