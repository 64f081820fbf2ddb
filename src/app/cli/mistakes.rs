//! `tiltpop mistakes`

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

use super::input::Input;
use super::{Status, locale};
use crate::app::judge::Diagnosis;
use crate::app::message::message;
use crate::app::problem::Problem;
use crate::app::puzzle::{Mistake, Options, Puzzle};

const EXAMPLES: &str = "\
Examples:
  tiltpop mistakes marble
  tiltpop judge puyo -- tiltpop mistakes puyo --imitate counts-groups   watch the judge work";

/// List the mistakes that the judge can name, or imitate one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    pub problem: Problem,
    /// Answer the boards on standard input as a solver with this mistake would, hangs included
    #[arg(long, value_name = "NAME")]
    imitate: Option<String>,
}

pub fn run<P: Puzzle>(args: &Args) -> Result<Status> {
    let (catalogue, mut out) = (P::catalogue(args.problem), io::stdout().lock());
    let Some(name) = &args.imitate else {
        for Mistake { name, .. } in catalogue {
            writeln!(
                out,
                "{name:<26}{}",
                locale::say(&message!(
                    "listed-mistake",
                    does = Diagnosis::of_mistake(args.problem, name).does
                ))
            )?;
        }
        return Ok(Status::AllIsWell);
    };
    let mistake = catalogue.iter().find(|mistake| mistake.name == name);
    let mistake = mistake.with_context(|| {
        format!("no mistake is named {name:?}; leave out --imitate to list them")
    })?;
    Input::open(Path::new("-"))?.read_boards::<P>(Options::default(), |batch| {
        for board in batch.boards {
            match board.mistaken_answer(args.problem, mistake.faults[0]) {
                Some(answer) => write!(out, "{answer}")?,
                None => loop {
                    std::thread::park();
                },
            }
        }
        Ok(())
    })?;
    Ok(Status::AllIsWell)
}
