//! What can be wrong with a board's text, and where.

use std::io;

use thiserror::Error;

/// Why some text is not a board. Lines count from 1.
///
/// `E` is the puzzle's own error: [`FieldError`](crate::puyo::FieldError) or
/// [`BoardError`](crate::marble::BoardError).
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {cause}")]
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

/// Why a [`Reader`](crate::Reader) stopped.
#[derive(Debug, Error)]
#[error(transparent)]
#[non_exhaustive]
pub enum ReadError<E> {
    /// The stream failed.
    Io(#[from] io::Error),
    /// Its text is not a board.
    Parse(#[from] ParseError<E>),
}

/// A fault in the form of a board's text.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SyntaxError {
    /// The input holds no board.
    #[error("no board found; write one as rows of cells, with `.` for an empty cell")]
    NoBoard,
    /// One board was wanted, and there are more.
    #[error("the input holds several boards; give one at a time")]
    SeveralBoards,
    /// A line is longer than 1 MiB.
    #[error("the line is longer than 1 MiB; check that this is a text file of boards")]
    LineTooLong,
    /// A row holds a character that is no cell.
    #[error("unknown character {found:?}; a cell is one of {allowed}")]
    #[non_exhaustive]
    UnknownCharacter {
        /// The character.
        found: char,
        /// The puzzle's cell characters.
        allowed: &'static str,
    },
    /// A row is too short or too long.
    #[error("this row has {found} cells, but it needs {expected}; add or remove cells")]
    #[non_exhaustive]
    RowWidth {
        /// The cells in this row.
        found: usize,
        /// The cells that a row should have.
        expected: usize,
    },
    /// A Puyo field does not have 12 rows, and may not be taken as the bottom of one.
    #[error("the field that starts here has {found} rows, but it needs 12; add or remove rows")]
    #[non_exhaustive]
    RowCount {
        /// The rows that it has.
        found: usize,
    },
    /// A marble board's size line does not match its rows.
    #[error(
        "the size line says {} rows and {} columns, but the board has {} rows of {} cells; \
         correct the size or the rows", .stated.0, .stated.1, .found.0, .found.1
    )]
    #[non_exhaustive]
    SizeDisagrees {
        /// The rows and columns on the size line.
        stated: (usize, usize),
        /// The rows and columns under it.
        found: (usize, usize),
    },
    /// Marble boards run together, with no size lines to part them.
    #[error("these rows are several boards with no size line; add `N M` before each")]
    MissingSize,
    /// Text touches a short Puyo field, and so could be one of its rows.
    #[error(
        "this is beside a field of only {rows} rows, so it could be a row of it; write all 12 \
         rows alike, or delete this text"
    )]
    #[non_exhaustive]
    PossibleRow {
        /// The rows that were read.
        rows: usize,
    },
    /// There are several boards, and some skipped text has room for one more.
    #[error(
        "no board could be read from here to line {last_line}, though there is room for one; \
         write it as plain rows with `.` for an empty cell, or delete the text"
    )]
    #[non_exhaustive]
    RoomyGap {
        /// Where that text ends.
        last_line: usize,
    },
    /// A row from a spreadsheet has cells that were left empty.
    #[error("this row has cells with nothing in them; write `.` in each empty cell")]
    EmptyCells,
    /// Bytes that could be part of a board are in a legacy encoding.
    #[error("this could be part of a board, but it is not UTF-8; save the file as UTF-8")]
    NotUtf8,
}

impl SyntaxError {
    pub(crate) fn at<E>(self, line: usize) -> ParseError<E> {
        ParseError::Syntax { line, cause: self }
    }
}
