//! Small changes to a board, for generating and shrinking.

use super::shape::squares;
use super::{Board, Cell};

impl Board {
    /// The board with its cells changed by `change`, if they are still legal.
    pub(crate) fn edited(&self, change: impl FnOnce(&mut Vec<Vec<Cell>>)) -> Option<Self> {
        let mut rows = self.rows();
        change(&mut rows);
        Self::from_rows(&rows).ok()
    }

    pub(super) fn without_row(&self, row: usize) -> Option<Self> {
        self.edited(|rows| drop(rows.remove(row)))
    }

    pub(super) fn without_column(&self, column: usize) -> Option<Self> {
        self.edited(|rows| rows.iter_mut().for_each(|row| _ = row.remove(column)))
    }

    /// One of the eight ways to turn and mirror the board; 0 leaves it as it is.
    #[doc(hidden)]
    pub fn oriented(&self, way: usize) -> Self {
        let moved = |square: u8| {
            let (mut row, mut column) = (square / 8, square % 8);
            if way & 1 != 0 {
                column = self.width - 3 - column;
            }
            if way & 2 != 0 {
                row = self.height - 3 - row;
            }
            if way & 4 != 0 { column * 8 + row } else { row * 8 + column }
        };
        let (height, width) =
            if way & 4 != 0 { (self.width, self.height) } else { (self.height, self.width) };
        Self {
            floor: squares(self.floor).fold(0, |floor, square| floor | 1 << moved(square)),
            hole: moved(self.hole),
            red: moved(self.red),
            blue: moved(self.blue),
            height,
            width,
        }
    }

    /// The `(row, column)` of each cell inside the border.
    pub(crate) fn interior(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (height, width) = (self.height(), self.width());
        (1..height - 1).flat_map(move |row| (1..width - 1).map(move |column| (row, column)))
    }
}
