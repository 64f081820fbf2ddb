//! Files and standard input, read as boards.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use walkdir::{DirEntry, WalkDir};

use super::{locale, output};
use crate::app::message::{Message, message};
use crate::app::problem::{Illegal, Localize};
use crate::app::puzzle::Puzzle;
use crate::text::{Batch, Options};
use crate::{ParseError, ReadError, SyntaxError};

pub struct Input {
    pub name: Message,
    pub bytes: Box<dyn Read>,
    is_typed: bool,
}

/// The files that the user named, or standard input if there are none. A folder stands for every
/// `.in` file under it.
pub fn paths(named: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::from_iter(named.is_empty().then(|| "-".into()));
    for path in named {
        paths.extend(if path.is_dir() { inputs_under(path)? } else { vec![path.clone()] });
    }
    Ok(paths)
}

/// The `.in` files under a folder in order of name, less those that systems hide.
fn inputs_under(path: &Path) -> Result<Vec<PathBuf>> {
    let is_shown = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(name.starts_with('.') || name == "__MACOSX")
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown);
    let found: Result<Vec<_>, _> = entries.map(|entry| entry.map(DirEntry::into_path)).collect();
    let mut files = found.with_context(|| format!("cannot read {}", path.display()))?;
    files.retain(|file| {
        !file.is_dir() && file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in"))
    });
    ensure!(!files.is_empty(), "{} holds no .in file; name the files of boards", path.display());
    Ok(files)
}

/// The boards of `--input`, if it was given.
pub fn own_boards<P: Puzzle>(named: &[PathBuf]) -> Result<Option<Vec<P>>> {
    if named.is_empty() {
        return Ok(None);
    }
    let each = paths(named)?.into_iter().map(|path| Input::open(&path)?.all_boards(false));
    Ok(Some(each.collect::<Result<Vec<_>>>()?.concat()))
}

impl Input {
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            let (name, is_typed) = (message!("standard-input"), io::stdin().is_terminal());
            return Ok(Self { name, bytes: Box::new(io::stdin()), is_typed });
        }
        let name = message!("named-file", path);
        let file = File::open(path).with_context(|| message!("cannot-open", path))?;
        Ok(Self { name, is_typed: file.is_terminal(), bytes: Box::new(file) })
    }

    pub fn all_boards<P: Puzzle>(self, settle: bool) -> Result<Vec<P>> {
        let mut all = Vec::new();
        self.read_boards(Options { settle, ..Options::default() }, |batch| {
            all.extend(batch.boards);
            Ok(())
        })?;
        Ok(all)
    }

    /// Hands over the boards as they arrive, and always before waiting for more input.
    pub fn read_boards<P: Puzzle>(
        self,
        options: Options,
        mut take: impl FnMut(Batch<P>) -> Result<()>,
    ) -> Result<()> {
        if self.is_typed {
            let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
            output::note(locale::say(&message!("type-a-board", keys)));
        }
        let mut reader = P::read(self.bytes, Options { eager: self.is_typed, ..options });
        let error = loop {
            match reader.next_boards(usize::MAX) {
                Some(Ok(batch)) => take(batch)?,
                Some(Err(ReadError::Parse(error))) => break Some(error),
                Some(Err(ReadError::Io(error))) => bail!("cannot read {}: {error}", self.name),
                None => break None,
            }
        };
        let about = |what| format!("{}: {}", locale::say(&self.name), locale::say(&what));
        reader.notes().iter().for_each(|note| output::note(about(note.message())));
        let Some(error) = error else { return Ok(()) };
        let is_empty = matches!(error, ParseError::Syntax { cause: SyntaxError::NoBoard, .. })
            && reader.is_blank();
        ensure!(!is_empty, about(message!("input-is-empty")));
        bail!(about(error.message()) + &locale::say(&advice::<P>(&error)))
    }
}

/// The way out, to go on from the error's own words.
fn advice<P: Puzzle>(error: &ParseError<P::Illegal>) -> Message {
    match error {
        &ParseError::Illegal { cause, .. } if matches!(cause.into(), Illegal::Field(_)) => {
            message!("advice-floating")
        }
        ParseError::Syntax { cause: SyntaxError::UnknownCharacter { found, .. }, .. } => {
            match found {
                '#' | 'O' => message!("advice-is-marble"),
                'G' | 'P' | 'Y' => message!("advice-is-puyo"),
                _ => message!("nothing-more"),
            }
        }
        _ => message!("nothing-more"),
    }
}
