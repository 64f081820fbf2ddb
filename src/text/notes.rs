//! What the reader assumed, so that the user can check it.

use std::fmt;
use std::mem::discriminant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Assumption {
    #[error("skipped text that is not part of a board")]
    Prose,
    #[error("read the board from here to line {last_line}, and skipped the other text")]
    Alone { last_line: usize },
    #[error(
        "skipped text from here to line {last_line} has room for a board, so any later answer \
         names its line"
    )]
    RoomyGap { last_line: usize },
    #[error("read past a stray blank line in this board")]
    StrayBlankLine,
    #[error("no size line, so the board is taken to be {rows} {columns}")]
    NoSizeLine { rows: usize, columns: usize },
    #[error("only {rows} of 12 rows, taken as the bottom of the field")]
    ShortField { rows: usize },
}

/// Something that a [`Reader`](crate::Reader) assumed. Its text is a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(crate) assumption: Assumption,
    line: usize,
    /// How often it was assumed again, so that a million titles take no more room than one.
    pub(crate) repeats: usize,
}

impl Note {
    /// The first line that it is about, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.assumption)?;
        if self.repeats > 0 { write!(f, " (and {} more)", self.repeats) } else { Ok(()) }
    }
}

#[derive(Default)]
pub(crate) struct Notes(pub Vec<Note>);

impl Notes {
    pub fn add(&mut self, assumption: Assumption, line: usize) {
        match self
            .0
            .iter_mut()
            .find(|note| discriminant(&note.assumption) == discriminant(&assumption))
        {
            Some(note) => note.repeats += 1,
            None => self.0.push(Note { assumption, line, repeats: 0 }),
        }
    }

    /// Puts a new note in the place of the `old` one, or else at the end.
    pub fn replace(&mut self, old: Assumption, assumption: Assumption, line: usize) {
        let at = self.0.iter().position(|note| note.assumption == old).unwrap_or(self.0.len());
        self.0.splice(at..self.0.len().min(at + 1), [Note { assumption, line, repeats: 0 }]);
    }
}
