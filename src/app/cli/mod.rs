//! The `tiltpop` command: arguments and printing, one module to a command.

mod completions;
mod explain;
mod export;
mod folder;
mod generate;
mod grade;
mod hardest;
mod input;
mod judge;
mod locale;
mod mistakes;
mod options;
mod output;
mod practice;
mod problem;
mod solve;
mod spec;
mod terminal;
mod validate;
mod verify;
mod worksheet;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use crate::app::host::run;
use crate::app::message::Locale;
use crate::app::puzzle::for_puzzle;

const EXAMPLES: &str = "\
Examples:
  tiltpop solve puyo field.txt       print the answer
  tiltpop explain marble board.txt   show every tilt of a shortest route
  tiltpop judge marble main.cpp      find a board that your solution gets wrong
  tiltpop practice marble            play, from easy boards to hard ones
  tiltpop gen puyo --answer 7        make a board with that answer

Problems: puyo, marble, marble-possible, marble-route, marble-unlimited.
Exit status: 0 all is well, 1 the thing checked is wrong, 2 the work could not be done.";

/// Solve, practise and judge two puzzles: Puyo chains and the red-and-blue marble escape
#[derive(Parser)]
#[command(name = "tiltpop", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The language of text for people [default: the system's; English for JSON]
    #[arg(long, global = true, value_name = "LANGUAGE")]
    lang: Option<Locale>,
}

#[derive(clap::Subcommand)]
enum Command {
    Solve(solve::Args),
    Explain(explain::Args),
    Judge(judge::Args),
    Grade(grade::Args),
    Mistakes(mistakes::Args),
    #[command(alias = "practise")]
    Practice(practice::Args),
    Gen(generate::Args),
    Hardest(hardest::Args),
    Validate(validate::Args),
    Export(export::Args),
    Verify(verify::Args),
    Completions(completions::Args),
}

/// How a command that did its work ends.
#[derive(Clone, Copy, PartialEq)]
enum Status {
    AllIsWell = 0,
    FoundWrong = 1,
}

const COULD_NOT_WORK: u8 = 2;
/// What shells report for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

fn parsed_command() -> Command {
    // Neither of the shells on Windows expands `*.in`.
    let words = Vec::from_iter(wild::args_os());
    // The locale is read first, since `--help` ends the parsing.
    let others = words.iter().filter(|&word| word != "--help" && word != "-h");
    let lenient = Arguments::command().ignore_errors(true).try_get_matches_from(others);
    locale::choose(lenient.ok().and_then(|found| found.get_one("lang").copied()));
    let mut parser = Arguments::command();
    if locale::for_people() == Locale::Korean {
        let help = include_str!("practice/help.ko.txt");
        parser = parser.mut_subcommand("practice", |practice| practice.override_help(help));
    }
    let parsed = Arguments::from_arg_matches(&parser.get_matches_from(words));
    parsed.unwrap_or_else(|error| error.exit()).command
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    run::keep_if_asked();
    let outcome = match parsed_command() {
        Command::Solve(args) => for_puzzle!(args.problem, solve::run(&args)),
        Command::Explain(args) => for_puzzle!(args.problem, explain::run(&args)),
        Command::Judge(args) => for_puzzle!(args.problem, judge::run(&args)),
        Command::Grade(args) => grade::run(&args),
        Command::Practice(args) => for_puzzle!(args.problem, practice::run(&args)),
        Command::Mistakes(args) => for_puzzle!(args.problem, mistakes::run(&args)),
        Command::Gen(args) => for_puzzle!(args.problem, generate::run(&args)),
        Command::Hardest(args) => hardest::run(&args),
        Command::Validate(args) => for_puzzle!(args.problem, validate::run(&args)),
        Command::Export(args) => export::run(&args),
        Command::Completions(args) => completions::run(&args),
        Command::Verify(args) => for_puzzle!(args.problem, verify::run(&args)),
    };
    run::dismiss_keepers();
    match outcome {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(_) if run::check_interrupt().is_err() => ExitCode::from(INTERRUPTED),
        Err(error) => {
            output::error(locale::of_error(&error, locale::for_people()));
            ExitCode::from(COULD_NOT_WORK)
        }
    }
}
