//! Puts marble boards together from lines of text.

mod clean;
mod rows;

use std::mem::take;
use std::str::FromStr;

use self::rows::Part;
use super::board::SIDES;
use super::{Board, BoardError, Cell};
use crate::text::{self, Assembler, Found, Line, Note, Options, Spacing};
use crate::{ParseError, SyntaxError};

type Error = ParseError<BoardError>;

/// Rows are counted this far past any legal size, to tell the user how many there are.
const MOST_ROWS_COUNTED: usize = 30;

/// Reads every board in a file's bytes, as tolerantly as `tiltpop solve` does.
///
/// # Errors
/// At the first fault, or if there is no board.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Board>, ParseError<BoardError>> {
    text::read_all::<BoardAssembler>(bytes)
}

/// Reads exactly one board. Its size line may be left out.
impl FromStr for Board {
    type Err = ParseError<BoardError>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text::read_one::<BoardAssembler>(text.as_bytes())
    }
}

#[derive(Clone, Copy)]
struct SizeLine {
    line: usize,
    rows: usize,
    columns: usize,
}

impl SizeLine {
    fn is_legal(self) -> bool {
        SIDES.contains(&self.rows) && SIDES.contains(&self.columns)
    }
}

/// The board being read.
#[derive(Default)]
struct Draft {
    size: Option<SizeLine>,
    rows: Vec<Vec<Cell>>,
    lines: Vec<usize>,
    spacing: Spacing,
}

#[derive(Default)]
pub(crate) struct BoardAssembler {
    options: Options,
    draft: Draft,
    any_board: bool,
    /// A board with no size line, and its first line. It waits for proof that it is alone.
    sizeless: Option<(Board, usize)>,
}

impl Assembler for BoardAssembler {
    type Board = Board;
    type Illegal = BoardError;

    fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    fn line(&mut self, mut line: Line, found: &mut Found<Board>) -> Result<(), Error> {
        for part in rows::parts(line) {
            match part {
                Part::Prose => {
                    found.notes.add(Note::Prose, line.number);
                    if !self.draft.rows.is_empty() {
                        self.close(found)?;
                    }
                }
                Part::Size(rows, columns) => {
                    self.close(found)?;
                    self.draft.size = Some(SizeLine { line: line.number, rows, columns });
                }
                Part::Row(cells) => self.row(cells, line, found)?,
            }
            line.gap = 0;
        }
        Ok(())
    }

    #[inline]
    fn clean_board(
        &mut self,
        bytes: &[u8],
        _: usize,
        found: &mut Found<Board>,
    ) -> Result<Option<(usize, usize)>, Error> {
        let Some((board, length)) = clean::board(bytes) else { return Ok(None) };
        if self.draft.size.is_some() || !self.draft.rows.is_empty() {
            self.close(found)?;
        }
        self.refuse_sizeless()?;
        found.boards.push(board);
        self.any_board = true;
        Ok(Some((length, 1 + board.height())))
    }

    fn end(&mut self, found: &mut Found<Board>) -> Result<(), Error> {
        self.close(found)?;
        if let Some((board, line)) = self.sizeless {
            found
                .notes
                .add(Note::NoSizeLine { rows: board.height(), columns: board.width() }, line);
            found.boards.push(board);
        }
        if self.any_board { Ok(()) } else { Err(SyntaxError::NoBoard.at(1)) }
    }
}

impl BoardAssembler {
    fn row(
        &mut self,
        cells: Result<Vec<Cell>, SyntaxError>,
        line: Line,
        found: &mut Found<Board>,
    ) -> Result<(), Error> {
        if self.draft.is_full() && self.draft.spacing.is_broken_by(line.gap) {
            self.close(found)?;
        }
        self.refuse_sizeless()?;
        let cells = cells.map_err(|fault| fault.at(line.number))?;
        let draft = &mut self.draft;
        if draft.size.is_none() && self.any_board {
            return Err(SyntaxError::MissingSize.at(line.number));
        }
        if !draft.rows.is_empty() {
            draft.spacing.add(line.gap);
        }
        draft.rows.push(cells);
        draft.lines.push(line.number);
        if self.options.eager && draft.is_full() || draft.rows.len() == MOST_ROWS_COUNTED {
            self.close(found)?;
        }
        Ok(())
    }

    /// More rows have come, so a board with no size line was not alone.
    fn refuse_sizeless(&self) -> Result<(), Error> {
        self.sizeless.map_or(Ok(()), |(_, first_line)| Err(SyntaxError::MissingSize.at(first_line)))
    }

    fn close(&mut self, found: &mut Found<Board>) -> Result<(), Error> {
        let draft = take(&mut self.draft);
        match draft.size {
            None if draft.rows.is_empty() => return Ok(()),
            // Two numbers that can be no size, with no rows under them, are prose.
            Some(size) if draft.rows.is_empty() && !size.is_legal() => {
                found.notes.add(Note::Prose, size.line);
                return Ok(());
            }
            None => self.sizeless = Some((draft.build()?, draft.lines[0])),
            Some(_) => found.boards.push(draft.build()?),
        }
        if !draft.spacing.is_even() {
            found.notes.add(Note::StrayBlankLine, draft.lines[0]);
        }
        self.any_board = true;
        Ok(())
    }
}

impl Draft {
    fn is_full(&self) -> bool {
        self.size.is_some_and(|size| size.rows == self.rows.len())
    }

    fn build(&self) -> Result<Board, Error> {
        let first_line = self.size.map_or_else(|| self.lines[0], |size| size.line);
        let count = |piece| self.rows.iter().flatten().filter(|&&cell| cell == piece).count();
        if self.size.is_none() && count(Cell::Red).min(count(Cell::Blue)) > 1 {
            return Err(SyntaxError::MissingSize.at(first_line));
        }
        let found = (self.rows.len(), self.common_width()?);
        if let Some(stated) = self.size.map(|size| (size.rows, size.columns))
            && stated != found
        {
            return Err(SyntaxError::SizeDisagrees { stated, found }.at(first_line));
        }
        Board::from_rows(&self.rows).map_err(|cause| {
            let line = match cause {
                BoardError::Ragged { row }
                | BoardError::OpenBorder { row, .. }
                | BoardError::Doubled { row, .. } => self.lines[row],
                BoardError::Size { .. } | BoardError::Missing { .. } => first_line,
            };
            ParseError::Illegal { line, cause }
        })
    }

    /// The width of all the rows. If they differ, the one outvoted is to blame.
    fn common_width(&self) -> Result<usize, Error> {
        let widths = self.rows.iter().map(Vec::len);
        let votes = |&width: &usize| {
            let is_stated = self.size.is_some_and(|size| size.columns == width);
            (widths.clone().filter(|&other| other == width).count(), is_stated)
        };
        let expected = widths.clone().max_by_key(votes).unwrap_or(0);
        match widths.zip(&self.lines).find(|&(width, _)| width != expected) {
            Some((found, &line)) => Err(SyntaxError::RowWidth { found, expected }.at(line)),
            None => Ok(expected),
        }
    }
}
