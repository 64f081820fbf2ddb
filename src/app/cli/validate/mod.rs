//! `tiltpop validate`

mod strict;

use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::input::{self, Input};
use super::{Status, output};
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;
use crate::text::Options;

const EXAMPLES: &str = "\
Examples:
  tiltpop validate marble tests   check a problem's test data";

/// Hundreds of times the longest legal input.
const MOST_BYTES: usize = 1 << 16;

/// Check that each file is, byte for byte, one legal input
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    pub problem: Problem,
    /// Files to check, or folders of .in files; none, or -, means standard input
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run<P: Puzzle>(args: &Args) -> Result<Status> {
    let mut status = Status::AllIsWell;
    for path in &input::paths(&args.files)? {
        let Input { name, bytes, .. } = Input::open(path)?;
        let mut start = Vec::new();
        let read = bytes.take(MOST_BYTES as u64).read_to_end(&mut start);
        read.with_context(|| format!("cannot read {name}"))?;
        match check::<P>(&start) {
            Ok(()) => output::report(|out| Ok(writeln!(out, "{name}: ok")?))?,
            Err(fault) => {
                output::error(format_args!("{name}: {fault}"));
                status = Status::FoundWrong;
            }
        }
    }
    Ok(status)
}

fn check<P: Puzzle>(bytes: &[u8]) -> Result<(), String> {
    if bytes.len() == MOST_BYTES {
        return Err("line 1: the file is far longer than one board; keep one to a file".into());
    }
    strict::check(bytes, P::read(bytes, Options::default()).only_board())
}
