//! The marble board: the input type that both engines share.

use std::fmt;
use std::ops::RangeInclusive;

use super::shape::squares;

/// How many rows or columns a board may have, border included.
pub(crate) const SIDES: RangeInclusive<usize> = 3..=10;

/// What a cell of a board holds. The rules fix these five.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `.`
    Empty,
    /// `#`
    Wall,
    /// `O`
    Hole,
    /// `R`
    Red,
    /// `B`
    Blue,
}

impl Cell {
    pub(crate) const ALL: [Cell; 5] = [Self::Empty, Self::Wall, Self::Hole, Self::Red, Self::Blue];

    /// The character that stands for this cell in a board's text.
    pub const fn letter(self) -> char {
        b".#ORB"[self as usize] as char
    }

    fn name(self) -> &'static str {
        ["empty cell", "wall", "hole", "red marble", "blue marble"][self as usize]
    }
}

/// Why some cells do not make a legal [`Board`]. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are fewer than 3 or more than 10 rows or columns.
    #[error("the board is {rows}x{columns}, but rows and columns must each be 3 to 10")]
    Size {
        /// The number of rows.
        rows: usize,
        /// The number of columns.
        columns: usize,
    },
    /// A row is not as long as the first.
    #[error("this row is not as long as the first; give every row the same length")]
    Ragged {
        /// The row that differs.
        row: usize,
    },
    /// A cell of the border is not a wall.
    #[error("the border is open in column {}; it must be all wall (#)", .column + 1)]
    OpenBorder {
        /// The cell's row.
        row: usize,
        /// The cell's column.
        column: usize,
    },
    /// The hole or a marble is missing.
    #[error("the board has no {} ({}); it needs exactly one", .piece.name(), .piece.letter())]
    Missing {
        /// What is missing.
        piece: Cell,
    },
    /// There is a second hole, or a second marble of one colour.
    #[error("a second {} ({}) is in column {}; keep exactly one",
        .piece.name(), .piece.letter(), .column + 1)]
    Doubled {
        /// What there are two of.
        piece: Cell,
        /// The second one's row.
        row: usize,
        /// The second one's column.
        column: usize,
    },
}

/// A walled board of 3 to 10 rows and columns, with one hole, one red marble and one blue.
///
/// Positions are `(row, column)`, from 0 at the top left corner of the border.
/// Its text, with a final newline, is a legal input of the problems.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// One bit for each [`square`] that is not a wall.
    pub(super) floor: u64,
    pub(super) hole: u8,
    pub(super) red: u8,
    pub(super) blue: u8,
    pub(super) height: u8,
    pub(super) width: u8,
}

/// Numbers the cells inside the largest border from 0 to 63, eight to a row.
pub(super) const fn square((row, column): (usize, usize)) -> u8 {
    ((row - 1) * 8 + column - 1) as u8
}

/// The inverse of [`square`].
pub(crate) const fn position(square: u8) -> (usize, usize) {
    (square as usize / 8 + 1, square as usize % 8 + 1)
}

pub(crate) fn distance(one: (usize, usize), other: (usize, usize)) -> usize {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
}

impl Board {
    /// Builds a board from its cells, top row first, border included.
    ///
    /// # Errors
    /// If the cells break a rule of the puzzle; see [`BoardError`].
    pub fn from_rows(rows: &[impl AsRef<[Cell]>]) -> Result<Self, BoardError> {
        let (height, width) = (rows.len(), rows.first().map_or(0, |row| row.as_ref().len()));
        if !SIDES.contains(&height) || !SIDES.contains(&width) {
            return Err(BoardError::Size { rows: height, columns: width });
        }
        let mut floor = 0;
        let mut found = [None; Cell::ALL.len()];
        for (row, cells) in rows.iter().map(AsRef::as_ref).enumerate() {
            if cells.len() != width {
                return Err(BoardError::Ragged { row });
            }
            for (column, &cell) in cells.iter().enumerate().filter(|&(_, &c)| c != Cell::Wall) {
                if row == 0 || row == height - 1 || column == 0 || column == width - 1 {
                    return Err(BoardError::OpenBorder { row, column });
                }
                let square = square((row, column));
                floor |= 1 << square;
                if found[cell as usize].replace(square).is_some() && cell != Cell::Empty {
                    return Err(BoardError::Doubled { piece: cell, row, column });
                }
            }
        }
        let find = |piece| found[piece as usize].ok_or(BoardError::Missing { piece });
        let (hole, red, blue) = (find(Cell::Hole)?, find(Cell::Red)?, find(Cell::Blue)?);
        Ok(Self { floor, hole, red, blue, height: height as u8, width: width as u8 })
    }

    /// The number of rows, border included.
    pub fn height(&self) -> usize {
        self.height.into()
    }

    /// The number of columns, border included.
    pub fn width(&self) -> usize {
        self.width.into()
    }

    /// What the cell holds. Everything outside the board counts as wall.
    pub fn cell(&self, row: usize, column: usize) -> Cell {
        if !(1..=8).contains(&row) || !(1..=8).contains(&column) {
            return Cell::Wall;
        }
        match square((row, column)) {
            square if self.floor >> square & 1 == 0 => Cell::Wall,
            square if square == self.hole => Cell::Hole,
            square if square == self.red => Cell::Red,
            square if square == self.blue => Cell::Blue,
            _ => Cell::Empty,
        }
    }

    /// The cells, top row first, border included.
    pub fn rows(&self) -> Vec<Vec<Cell>> {
        let cells = |row| (0..self.width()).map(|column| self.cell(row, column)).collect();
        (0..self.height()).map(cells).collect()
    }

    /// Where the hole is.
    pub fn hole(&self) -> (usize, usize) {
        position(self.hole)
    }

    /// Where the red marble is.
    pub fn red(&self) -> (usize, usize) {
        position(self.red)
    }

    /// Where the blue marble is.
    pub fn blue(&self) -> (usize, usize) {
        position(self.blue)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.height, self.width)?;
        let (mut text, stride) = ([Cell::Wall.letter() as u8; 11 * 10], self.width() + 1);
        for row in 0..self.height() {
            text[row * stride + self.width()] = b'\n';
        }
        let pieces = [(self.hole, Cell::Hole), (self.red, Cell::Red), (self.blue, Cell::Blue)];
        for (square, cell) in squares(self.floor).map(|square| (square, Cell::Empty)).chain(pieces)
        {
            let (row, column) = position(square);
            text[row * stride + column] = cell.letter() as u8;
        }
        f.write_str(str::from_utf8(&text[..self.height() * stride]).expect("the letters are ASCII"))
    }
}

/// Drawn as text, so that a failed test prints a board that can be pasted.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
