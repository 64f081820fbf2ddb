//! What can be wrong with a board's text, and where.

use std::error::Error;
use std::{fmt, io};

/// Why some text is not a board. Lines count from 1.
///
/// `E` is the puzzle's own error: [`FieldError`](crate::puyo::FieldError) or
/// [`BoardError`](crate::marble::BoardError).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError<E> {
    /// The text does not have the form of a board.
    Syntax {
        /// Where the fault is.
        line: usize,
        /// What it is.
        cause: SyntaxError,
    },
    /// The text has the form of a board, but breaks a rule of the puzzle.
    Illegal {
        /// Where the fault is.
        line: usize,
        /// What it is.
        cause: E,
    },
}

impl<E> ParseError<E> {
    /// The line where the fault is.
    pub fn line(&self) -> usize {
        match self {
            Self::Syntax { line, .. } | Self::Illegal { line, .. } => *line,
        }
    }
}

impl<E: fmt::Display + fmt::Debug> Error for ParseError<E> {}

impl<E: fmt::Display> fmt::Display for ParseError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax { line, cause } => write!(f, "line {line}: {cause}"),
            Self::Illegal { line, cause } => write!(f, "line {line}: {cause}"),
        }
    }
}

/// Why a [`Reader`](crate::Reader) stopped.
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadError<E> {
    /// The stream failed.
    Io(io::Error),
    /// Its text is not a board.
    Parse(ParseError<E>),
}

impl<E> From<io::Error> for ReadError<E> {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl<E> From<ParseError<E>> for ReadError<E> {
    fn from(error: ParseError<E>) -> Self {
        Self::Parse(error)
    }
}

impl<E: fmt::Display + fmt::Debug> Error for ReadError<E> {}

impl<E: fmt::Display> fmt::Display for ReadError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Parse(error) => error.fmt(f),
        }
    }
}

/// A fault in the form of a board's text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SyntaxError {
    /// The input holds no board.
    NoBoard,
    /// One board was wanted, and there are more.
    SeveralBoards,
    /// A line is longer than 1 MiB.
    LineTooLong,
    /// A row holds a character that is no cell.
    #[non_exhaustive]
    UnknownCharacter {
        /// The character.
        found: char,
        /// The puzzle's cell characters.
        allowed: &'static str,
    },
    /// A row is too short or too long.
    #[non_exhaustive]
    RowWidth {
        /// The cells in this row.
        found: usize,
        /// The cells that a row should have.
        expected: usize,
    },
    /// A Puyo field does not have 12 rows, and is not a lone short one.
    #[non_exhaustive]
    RowCount {
        /// The rows that it has.
        found: usize,
    },
    /// A marble board's size line does not match its rows.
    #[non_exhaustive]
    SizeDisagrees {
        /// The rows and columns on the size line.
        stated: (usize, usize),
        /// The rows and columns under it.
        found: (usize, usize),
    },
    /// One of several marble boards has no size line.
    MissingSize,
    /// Text beside a short Puyo field could be one of its rows.
    #[non_exhaustive]
    PossibleRow {
        /// The rows that were read.
        rows: usize,
    },
    /// Text is drawn like a board, but has no rows that can be read.
    Unreadable,
    /// There are NUL bytes enough to have been a board.
    Zeroed,
    /// Bytes that could be part of a board are in a legacy encoding.
    NotUtf8,
}

impl SyntaxError {
    pub(crate) fn at<E>(self, line: usize) -> ParseError<E> {
        ParseError::Syntax { line, cause: self }
    }
}

impl Error for SyntaxError {}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match *self {
            Self::NoBoard => "no board found: the input is empty or has no rows",
            Self::SeveralBoards => "the input holds several boards; give one at a time",
            Self::LineTooLong => {
                "the line is longer than 1 MiB; check that this is a text file of boards"
            }
            Self::UnknownCharacter { found, allowed } => {
                &format!("unknown character {found:?}; a cell is one of {allowed}")
            }
            Self::RowWidth { found, expected } => {
                &format!("this row has {found} cells, but it needs {expected}; add or remove cells")
            }
            Self::RowCount { found } => &format!(
                "the field that starts here has {found} rows, but it needs 12; only a lone field \
                 with no text or uneven blank lines in it may have fewer, so add or remove rows"
            ),
            Self::SizeDisagrees { stated: (n, m), found: (rows, cells) } => &format!(
                "the size line says {n} rows and {m} columns, but the board has {rows} rows of \
                 {cells} cells; correct the size or the rows"
            ),
            Self::MissingSize => {
                "these rows have no size line, which only a lone board may leave out; add `N M`"
            }
            Self::PossibleRow { rows } => &format!(
                "this could be a row of the field beside it, which has {rows} rows of 12; write \
                 all its rows alike, or delete this text"
            ),
            Self::Unreadable => {
                "this looks like a board, but its rows cannot be read; retype it as plain text"
            }
            Self::Zeroed => {
                "the file has a run of NUL bytes here, where a board may be lost; restore or \
                             delete it"
            }
            Self::NotUtf8 => {
                "this could be part of a board, but it is not UTF-8; save the file as UTF-8"
            }
        };
        f.write_str(text)
    }
}
