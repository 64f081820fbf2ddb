//! The Puyo field: the input type that both engines share.
//!
//! A field is stored as three bit planes, and both engines read its cells through them: the fast
//! one directly, and the naive one by [`Field::rows`]. That makes this file shared, trusted code. A
//! fault here could give both engines the same wrong field, and comparing them would not show it.

use std::fmt;

/// Rows in a field.
pub const HEIGHT: usize = 12;
/// Columns in a field.
pub const WIDTH: usize = 6;

/// Bits set aside for each column of a bit plane.
pub(crate) const COLUMN_BITS: usize = 16;

/// A field's cells, top row first.
pub(crate) type Rows = [[Option<Color>; WIDTH]; HEIGHT];

/// The colour of a puyo. The rules fix these five. Its text is its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// `R`
    Red,
    /// `G`
    Green,
    /// `B`
    Blue,
    /// `P`
    Purple,
    /// `Y`
    Yellow,
}

impl Color {
    /// Every colour, in the order `R G B P Y`.
    pub const ALL: [Color; 5] = [Self::Red, Self::Green, Self::Blue, Self::Purple, Self::Yellow];

    /// The letter that stands for this colour in a field's text.
    pub const fn letter(self) -> char {
        b"RGBPY"[self as usize] as char
    }

    /// One bit for each plane. Zero is kept for an empty cell.
    pub(crate) const fn code(self) -> usize {
        self as usize + 1
    }

    fn of_code(code: usize) -> Option<Self> {
        Self::ALL.get(code.wrapping_sub(1)).copied()
    }
}

crate::text::name::named_by!(Color, letter);

/// Why some cells do not make a legal [`Field`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FieldError {
    /// A puyo has an empty cell under it.
    #[error("the puyo in column {} floats over an empty cell", .column + 1)]
    Floating {
        /// The puyo's row, from 0 at the top.
        row: usize,
        /// The puyo's column, from 0 at the left.
        column: usize,
    },
}

/// A field of 12 rows and 6 columns, in which no puyo floats. The default one is empty.
///
/// Its text, with a final newline, is a legal input of the problem.
///
/// Both engines read the cells through this type's bit planes, so it is shared, trusted code:
/// comparing the engines does not test it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Field {
    /// Plane `i` holds bit `i` of every cell's [`Color::code`], at [`bit_index`].
    planes: [u128; 3],
}

/// Where a cell lies in a bit plane: a column is a 16-bit lane with its bottom cell lowest.
pub(crate) const fn bit_index(row: usize, column: usize) -> usize {
    column * COLUMN_BITS + (HEIGHT - 1 - row)
}

/// A plane with these cells, each a `(row, column)`.
pub(crate) fn bits(cells: impl Iterator<Item = (usize, usize)>) -> u128 {
    cells.fold(0, |all, (row, column)| all | 1 << bit_index(row, column))
}

/// Every `(row, column)` of a field, in reading order.
pub(crate) fn positions() -> impl Iterator<Item = (usize, usize)> + Clone {
    (0..HEIGHT).flat_map(|row| (0..WIDTH).map(move |column| (row, column)))
}

impl Field {
    /// Builds a field from its cells, top row first.
    ///
    /// # Errors
    /// If a puyo has an empty cell under it.
    pub fn from_rows(rows: [[Option<Color>; WIDTH]; HEIGHT]) -> Result<Self, FieldError> {
        for (row, pair) in rows.windows(2).enumerate() {
            let floats = |&column: &usize| pair[0][column].is_some() && pair[1][column].is_none();
            if let Some(column) = (0..WIDTH).find(floats) {
                return Err(FieldError::Floating { row, column });
            }
        }
        Ok(Self::stacked(&rows))
    }

    /// Stacks each column's puyos from the floor up, whatever gaps lay between them.
    pub(crate) fn stacked(rows: &Rows) -> Self {
        let mut planes = [0; 3];
        for column in 0..WIDTH {
            let mut lanes = [0_usize; 3];
            for color in rows.iter().filter_map(|row| row[column]) {
                for (plane, lane) in lanes.iter_mut().enumerate() {
                    *lane = *lane << 1 | color.code() >> plane & 1;
                }
            }
            for (plane, lane) in planes.iter_mut().zip(lanes) {
                *plane |= (lane as u128) << (column * COLUMN_BITS);
            }
        }
        Self { planes }
    }

    /// The cells, top row first: `rows()[11][0]` is the bottom left one.
    pub fn rows(&self) -> [[Option<Color>; WIDTH]; HEIGHT] {
        let mut rows = Rows::default();
        for column in 0..WIDTH {
            let mut lanes = self.planes.map(|plane| (plane >> (column * COLUMN_BITS)) as usize);
            for row in rows.iter_mut().rev() {
                let code = lanes[0] & 1 | (lanes[1] & 1) << 1 | (lanes[2] & 1) << 2;
                row[column] = Color::of_code(code);
                lanes = lanes.map(|lane| lane >> 1);
            }
        }
        rows
    }

    /// The puyo in a cell, counted from 0 at the top left. Everything outside the field is empty.
    pub fn cell(&self, row: usize, column: usize) -> Option<Color> {
        if row >= HEIGHT || column >= WIDTH {
            return None;
        }
        let bit = |plane: usize| (self.planes[plane] >> bit_index(row, column)) as usize & 1;
        Color::of_code(bit(0) | bit(1) << 1 | bit(2) << 2)
    }

    /// The caller vouches that the planes are settled and hold only colour codes.
    pub(crate) const fn from_planes(planes: [u128; 3]) -> Self {
        Self { planes }
    }

    pub(crate) const fn planes(&self) -> &[u128; 3] {
        &self.planes
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [[b'\n'; WIDTH + 1]; HEIGHT];
        for (line, row) in text.iter_mut().zip(self.rows()) {
            line[..WIDTH].copy_from_slice(&row.map(|cell| cell.map_or('.', Color::letter) as u8));
        }
        f.write_str(str::from_utf8(text.as_flattened()).expect("the letters are ASCII"))
    }
}

/// Drawn as text, so that a failed test prints a field that can be pasted.
impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
