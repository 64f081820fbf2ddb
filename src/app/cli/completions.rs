//! `tiltpop completions`

use std::io::{self, Write};

use anyhow::Result;
use clap::CommandFactory;

use super::{Arguments, Status};

const EXAMPLES: &str = "\
Examples:
  source <(tiltpop completions bash)                                  in ~/.bashrc
  source <(tiltpop completions zsh)                                   in ~/.zshrc, after compinit
  tiltpop completions fish | source                                   in config.fish
  tiltpop completions powershell | Out-String | Invoke-Expression     in $PROFILE";

/// Print a script that lets your shell complete tiltpop's commands
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    shell: clap_complete::Shell,
}

pub fn run(args: &Args) -> Result<Status> {
    // Written straight to a closed pipe, the generator would panic.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Arguments::command(), "tiltpop", &mut script);
    io::stdout().write_all(&script)?;
    Ok(Status::AllIsWell)
}
