//! Small changes to a field, for generating and shrinking.

use super::field::{Rows, bits, positions};
use super::{Color, Field, WIDTH};

impl Field {
    /// The field with its cells changed by `change`, and then settled.
    pub(crate) fn edited(&self, change: impl FnOnce(&mut Rows)) -> Self {
        let mut rows = self.rows();
        change(&mut rows);
        Self::stacked(&rows)
    }

    /// The field with the puyos that `is_dropped` picks by position taken out, and then settled.
    pub(crate) fn without(&self, is_dropped: impl Fn(usize, usize) -> bool) -> Self {
        self.removed(bits(positions().filter(|&(row, column)| is_dropped(row, column))))
    }

    pub(crate) fn mirrored(&self) -> Self {
        self.with_columns(std::array::from_fn(|column| WIDTH - 1 - column))
    }

    pub(crate) fn recolored(&self, new_color: impl Fn(Color) -> Color) -> Self {
        let repaint = |field: Self, color| field.painted(self.cells_of(color), new_color(color));
        Color::ALL.into_iter().fold(*self, repaint)
    }

    /// One bit for each puyo.
    pub(crate) fn occupied(&self) -> u128 {
        self.planes().iter().fold(0, |all, plane| all | plane)
    }

    pub(crate) fn puyos(&self) -> usize {
        self.occupied().count_ones() as usize
    }

    /// The colours in use, in reading order.
    pub(crate) fn colors(&self) -> Vec<Color> {
        let mut colors = Vec::new();
        for &color in self.rows().as_flattened().iter().flatten() {
            if !colors.contains(&color) {
                colors.push(color);
            }
        }
        colors
    }

    /// With its colours renamed to the first ones, in the order of [`Self::colors`].
    pub(crate) fn renamed(&self) -> Self {
        let order = self.colors();
        self.recolored(|color| {
            order.iter().position(|&other| other == color).map_or(color, |at| Color::ALL[at])
        })
    }
}
