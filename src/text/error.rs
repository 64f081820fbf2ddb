//! What can be wrong with a board's text, and where.

/// Why some text is not a board. Lines count from 1.
///
/// `E` is the puzzle's own error: [`FieldError`](crate::puyo::FieldError) or
/// [`BoardError`](crate::marble::BoardError).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError<E> {
    /// The text does not have the form of a board.
    #[error("line {line}: {cause}")]
    Syntax {
        /// Where the fault is.
        line: usize,
        /// What it is.
        cause: SyntaxError,
    },
    /// The text has the form of a board, but breaks a rule of the puzzle.
    #[error("line {line}: {cause}")]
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
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError<E> {
    /// The stream failed.
    #[error(transparent)]
    Io(#[from] std::io::Error),
    /// Its text is not a board.
    #[error(transparent)]
    Parse(#[from] ParseError<E>),
}

/// A fault in the form of a board's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxError {
    /// The input holds no board.
    #[error("no board found: the input is empty or has no rows")]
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
    /// A Puyo field does not have 12 rows, and is not a lone short one.
    #[error(
        "the field that starts here has {found} rows, but it needs 12; only a lone field with \
         no text or uneven blank lines in it may have fewer, so add or remove rows"
    )]
    #[non_exhaustive]
    RowCount {
        /// The rows that it has.
        found: usize,
    },
    /// A marble board's size line does not match its rows.
    #[error(
        "the size line says {} rows and {} columns, but the board has {} rows of {} cells; \
         correct the size or the rows",
        stated.0, stated.1, found.0, found.1
    )]
    #[non_exhaustive]
    SizeDisagrees {
        /// The rows and columns on the size line.
        stated: (usize, usize),
        /// The rows and columns under it.
        found: (usize, usize),
    },
    /// One of several marble boards has no size line.
    #[error("these rows have no size line, which only a lone board may leave out; add `N M`")]
    MissingSize,
    /// Text beside a short Puyo field could be one of its rows.
    #[error(
        "this could be a row of the field beside it, which has {rows} rows of 12; write all its \
         rows alike, or delete this text"
    )]
    #[non_exhaustive]
    PossibleRow {
        /// The rows that were read.
        rows: usize,
    },
    /// Text is drawn like a board, but has no rows that can be read.
    #[error("this looks like a board, but its rows cannot be read; retype it as plain text")]
    Unreadable,
    /// There are NUL bytes enough to have been a board.
    #[error(
        "the file has a run of NUL bytes here, where a board may be lost; restore or delete it"
    )]
    Zeroed,
    /// Bytes that could be part of a board are in a legacy encoding.
    #[error("this could be part of a board, but it is not UTF-8; save the file as UTF-8")]
    NotUtf8,
}

impl SyntaxError {
    pub(crate) fn at<E>(self, line: usize) -> ParseError<E> {
        ParseError::Syntax { line, cause: self }
    }
}
