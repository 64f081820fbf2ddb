//! Files and standard input, read as boards.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::output;
use crate::problem::Puzzle;
use crate::text::{Assembler, Found, Options, Reader};
use crate::{ParseError, SyntaxError};

const CHUNK_BYTES: usize = 1 << 18;

pub struct Input {
    pub name: String,
    pub bytes: Box<dyn Read>,
    is_typed: bool,
}

/// The files that the user named, or standard input if there are none.
pub fn paths(files: &[PathBuf]) -> impl Iterator<Item = &Path> {
    files.iter().map(PathBuf::as_path).chain(files.is_empty().then_some(Path::new("-")))
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            let (name, is_typed) = ("standard input".into(), io::stdin().is_terminal());
            return Ok(Self { name, bytes: Box::new(io::stdin()), is_typed });
        }
        let name = path.display().to_string();
        let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
        Ok(Self { name, is_typed: file.is_terminal(), bytes: Box::new(file) })
    }

    pub fn all_boards<P: Puzzle>(self, settle: bool) -> Result<Vec<P>> {
        let mut all = Vec::new();
        self.read_boards(settle, |boards| {
            all.extend(boards);
            Ok(())
        })?;
        Ok(all)
    }

    /// Hands over the boards as they arrive, and always before waiting for more input.
    pub fn read_boards<P: Puzzle>(
        mut self,
        settle: bool,
        mut take: impl FnMut(&[P]) -> Result<()>,
    ) -> Result<()> {
        if self.is_typed {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            output::note(format_args!("type or paste a board; {end} ends the input"));
        }
        let mut reader = Reader::<P::Assembler>::new(Options { settle, eager: self.is_typed });
        let mut found = Found::default();
        let mut chunk = vec![0; CHUNK_BYTES];
        let outcome = loop {
            let outcome = match self.bytes.read(&mut chunk) {
                Ok(0) => break reader.finish(&mut found),
                Ok(length) => reader.feed(&chunk[..length], &mut found),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(error).context(format!("cannot read {}", self.name)),
            };
            if outcome.is_err() {
                break outcome;
            }
            take(&found.boards)?;
            found.boards.clear();
        };
        take(&found.boards)?;
        for note in found.notes.messages() {
            output::note(format_args!("{}: {note}", self.name));
        }
        outcome.map_err(|fault| anyhow!("{}: {}", self.name, describe::<P>(&fault)))
    }
}

fn describe<P: Puzzle>(fault: &ParseError<<P::Assembler as Assembler>::Illegal>) -> String {
    let advice = match fault {
        ParseError::Illegal { .. } => P::ILLEGAL_ADVICE,
        ParseError::Syntax { cause: SyntaxError::UnknownCharacter { found, .. }, .. } => {
            match found {
                '#' => "; if this is a marble board, name one of the marble problems",
                'G' | 'P' | 'Y' => "; if this is a Puyo field, name the problem `puyo`",
                _ => "",
            }
        }
        _ => "",
    };
    format!("{fault}{advice}")
}
