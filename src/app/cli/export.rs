//! `tiltpop export`

use std::path::PathBuf;

use anyhow::Result;

use super::folder::Folder;
use super::{Status, input, output};
use crate::app::export::{File, Version, flat_folder, icpc_package};
use crate::app::problem::Problem;
use crate::app::puzzle::{Puzzle, for_puzzle};

const EXAMPLES: &str = "\
Examples:
  tiltpop export puyo cases                            then: oj test -d cases -c ./solution
  tiltpop export marble-route marbles --format icpc    then: verifyproblem marbles
  tiltpop export puyo puyo --format icpc --input mine  with your own boards as secret data";

/// Write the judge's test suite for another judge to use
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    problem: Problem,
    /// The folder to write into; no file in it is overwritten
    dir: PathBuf,
    /// The layout to write
    #[arg(long, value_enum, default_value_t = Format::Tests)]
    format: Format,
    /// Add the boards in this file or folder, as secret data; it can be repeated
    #[arg(long, value_name = "PATH")]
    input: Vec<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A flat folder of NAME.in and NAME.out, as online-judge-tools reads
    Tests,
    /// A whole problem package in the legacy ICPC format, for DOMjudge and Kattis
    Icpc,
    /// The same in version 2023-07-draft, from which Kattis takes the time limit
    #[value(name = "icpc-2023")]
    Icpc2023,
    /// The same in version 2025-09, for BAPCtools
    #[value(name = "icpc-2025")]
    Icpc2025,
}

fn files<P: Puzzle>(args: &Args) -> Result<Vec<File>> {
    let own = input::own_boards::<P>(&args.input)?.unwrap_or_default();
    let files = match args.format {
        Format::Tests => flat_folder(args.problem, &own),
        Format::Icpc => icpc_package(args.problem, Version::Legacy, &own),
        Format::Icpc2023 => icpc_package(args.problem, Version::Draft2023, &own),
        Format::Icpc2025 => icpc_package(args.problem, Version::Of2025, &own),
    };
    let repeats = own.len() - files.iter().filter(|(name, _)| name.contains("own-")).count() / 2;
    if repeats > 0 {
        output::note(format_args!(
            "{repeats} of your boards stood twice or are in the suite, and are written once"
        ));
    }
    Ok(files)
}

pub fn run(args: &Args) -> Result<Status> {
    let mut folder = Folder::open_until_interrupted(&args.dir)?;
    let files = for_puzzle!(args.problem, files(args))?;
    files.iter().try_for_each(|(name, text)| folder.add(name, text))?;
    folder.keep();

    let cases = files.iter().filter(|(name, _)| name.ends_with(".in")).count();
    output::note(format_args!("wrote {cases} cases to {}", args.dir.display()));
    let name = args.dir.file_name().unwrap_or_default().to_string_lossy();
    let is_flat = matches!(args.format, Format::Tests);
    if !is_flat && !name.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9')) {
        output::note(
            "judges take the folder's name as the problem's, and allow only a-z and 0-9 in it; rename it",
        );
    } else if is_flat && args.problem == Problem::MarbleRoute {
        output::note(
            "each .out has one of the right routes; --format icpc has a checker that accepts them all",
        );
    }
    Ok(Status::AllIsWell)
}
