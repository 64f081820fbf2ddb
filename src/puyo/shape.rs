//! Sets of cells as bit masks, laid out as a field's planes are.

use super::field::COLUMN_BITS;
use super::{Color, Field, HEIGHT, WIDTH};

pub(crate) const FIRST_COLUMN: u128 = (1 << HEIGHT) - 1;
pub(crate) const BOTTOM_ROW: u128 = ((1 << (WIDTH * COLUMN_BITS)) - 1) / 0xFFFF;
pub(crate) const TOP_ROW: u128 = BOTTOM_ROW << (HEIGHT - 1);
pub(crate) const WHOLE_FIELD: u128 = BOTTOM_ROW * FIRST_COLUMN;

pub(crate) fn column(index: usize) -> u128 {
    FIRST_COLUMN << (index * COLUMN_BITS)
}

/// Each column's cells, bottom cell lowest.
pub(crate) fn columns(cells: u128) -> [u16; WIDTH] {
    std::array::from_fn(|column| (cells >> (column * COLUMN_BITS)) as u16)
}

/// A bit for each row that has one of the cells, bottom row lowest.
pub(crate) fn rows(cells: u128) -> u16 {
    columns(cells).into_iter().fold(0, |rows, column| rows | column)
}

pub(crate) fn count(cells: u128) -> usize {
    cells.count_ones() as usize
}

/// How many columns have one of the cells.
pub(crate) fn width(cells: u128) -> usize {
    columns(cells).into_iter().map(|column| usize::from(column.min(1))).sum()
}

/// Each cell on its own, column by column from the bottom.
pub(crate) fn each_cell(mut cells: u128) -> impl Iterator<Item = u128> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

pub(crate) fn at_or_under(cells: u128) -> u128 {
    [1, 2, 4, 4].into_iter().fold(cells, |all, rows| all | all >> rows & WHOLE_FIELD)
}

/// For a single cell.
pub(crate) fn at_or_over(cell: u128) -> u128 {
    FIRST_COLUMN << (cell.trailing_zeros() as usize / COLUMN_BITS * COLUMN_BITS) & !(cell - 1)
}

/// Where the cells were before a puyo at `popped` went, and let them fall by one.
pub(crate) fn lifted(cells: u128, popped: u128) -> u128 {
    cells + (cells & at_or_over(popped))
}

/// The cells moved up, down, right and left. Some may then lie outside the field.
pub(crate) fn each_side(cells: u128) -> [u128; 4] {
    [cells << 1, cells >> 1, cells << COLUMN_BITS, cells >> COLUMN_BITS]
}

pub(crate) fn above_and_below(cells: u128) -> u128 {
    (cells << 1 | cells >> 1) & WHOLE_FIELD
}

pub(crate) fn left_and_right(cells: u128) -> u128 {
    (cells << COLUMN_BITS | cells >> COLUMN_BITS) & WHOLE_FIELD
}

pub(crate) fn neighbors(cells: u128) -> u128 {
    above_and_below(cells) | left_and_right(cells)
}

pub(crate) fn diagonal_neighbors(cells: u128) -> u128 {
    above_and_below(left_and_right(cells))
}

/// The cells at the far end of the same rows.
pub(crate) fn across_the_edges(cells: u128) -> u128 {
    let span = (WIDTH - 1) * COLUMN_BITS;
    (cells << span | cells >> span) & WHOLE_FIELD
}

/// Splits `cells` into the parts that `touching` joins.
pub(crate) fn parts(mut cells: u128, touching: fn(u128) -> u128) -> impl Iterator<Item = u128> {
    std::iter::from_fn(move || {
        let grow =
            |&part: &u128| Some(part | touching(part) & cells).filter(|&grown| grown != part);
        let part = std::iter::successors(each_cell(cells).next(), grow).last()?;
        cells ^= part;
        Some(part)
    })
}

impl Field {
    pub(crate) fn cells_of(&self, color: Color) -> u128 {
        let matching = |(index, &plane): (usize, &u128)| {
            if color.code() >> index & 1 == 1 { plane } else { !plane }
        };
        self.planes().iter().enumerate().map(matching).fold(WHOLE_FIELD, |all, cells| all & cells)
    }

    /// The groups of one colour among `cells`, as `touching` joins them.
    pub(crate) fn groups(&self, cells: u128, touching: fn(u128) -> u128) -> Vec<u128> {
        Color::ALL.iter().flat_map(|&color| parts(self.cells_of(color) & cells, touching)).collect()
    }

    /// How many pairs of puyos of one colour touch.
    pub(crate) fn joins(&self) -> usize {
        let pairs = |cells: u128| count(cells & cells << 1) + count(cells & cells << COLUMN_BITS);
        Color::ALL.map(|color| pairs(self.cells_of(color))).iter().sum()
    }

    /// The cells that pop next, worked out by neither engine, since what feeds or shrinks a check
    /// must not lean on them.
    pub(crate) fn popping(&self) -> u128 {
        let joined =
            Color::ALL.map(|color| self.cells_of(color)).map(|cells| cells & neighbors(cells));
        let groups = joined.into_iter().flat_map(|cells| parts(cells, neighbors));
        groups.filter(|group| group.count_ones() >= 4).sum()
    }

    /// The fields that its chain goes through.
    pub(crate) fn later_fields(&self) -> impl Iterator<Item = Self> + use<> {
        let after_a_step = |field: &Self| {
            Some(field.popping()).filter(|&popped| popped != 0).map(|popped| field.removed(popped))
        };
        std::iter::successors(after_a_step(self), after_a_step)
    }

    /// The most rows that a puyo falls once these have popped.
    pub(crate) fn longest_fall(&self, popped: u128) -> usize {
        let under_a_puyo = at_or_under(self.occupied() & !popped);
        columns(popped & under_a_puyo).map(u16::count_ones).into_iter().fold(0, u32::max) as usize
    }

    /// The field with the puyos in `cells` taken out, and then settled.
    pub(crate) fn removed(&self, mut cells: u128) -> Self {
        let mut planes = *self.planes();
        // From the top down, so that the cells still to go stay where they are.
        while let Some(top) = cells.checked_ilog2().map(|bit| 1 << bit) {
            let from_there = at_or_over(top);
            planes = planes.map(|plane| plane & !from_there | (plane & from_there & !top) >> 1);
            cells ^= top;
        }
        Self::from_planes(planes)
    }

    /// Where a puyo can be slipped in: in or on a column that is not full.
    pub(crate) fn open_cells(&self) -> u128 {
        let occupied = self.occupied();
        (occupied << 1 | BOTTOM_ROW) & WHOLE_FIELD & !at_or_under(occupied & TOP_ROW)
    }

    /// The field made of these columns of this one, from left to right.
    pub(crate) fn with_columns(&self, order: [usize; WIDTH]) -> Self {
        let rearranged = |old: [u16; WIDTH]| {
            order.iter().rfold(0, |plane, &column| plane << COLUMN_BITS | u128::from(old[column]))
        };
        Self::from_planes(self.planes().map(columns).map(rearranged))
    }

    /// The field with a puyo slipped in at `cell`, which lifts those from there up.
    /// `None` if the column is full or the puyo would float.
    pub(crate) fn inserted(&self, cell: u128, color: Color) -> Option<Self> {
        let (lifted, occupied) = (at_or_over(cell), self.occupied());
        let fits = occupied & lifted & TOP_ROW == 0 && cell & (occupied << 1 | BOTTOM_ROW) != 0;
        fits.then(|| {
            Self::from_planes(self.planes().map(|plane| plane + (plane & lifted)))
                .painted(cell, color)
        })
    }

    pub(crate) fn painted(&self, cells: u128, color: Color) -> Self {
        Self::from_planes(std::array::from_fn(|index| {
            self.planes()[index] & !cells | if color.code() >> index & 1 == 1 { cells } else { 0 }
        }))
    }
}
