//! The structure-of-arrays layout of a batch: a vector holds the same column and plane of many
//! fields, one in each lane. A sideways shift then only renames vectors, and takes no instruction.

use super::kernel::{self, Columns, Plane, bit_operators};
use crate::puyo::WIDTH;

/// A plane with a vector for each column, so that moving sideways costs nothing.
#[derive(Clone, Copy)]
pub(super) struct Spread<V>(pub [V; WIDTH]);

macro_rules! each_column {
    ($index:ident => $value:expr) => {
        each_column!($index => $value, 0 1 2 3 4 5)
    };
    ($index:ident => $value:expr, $($column:literal)*) => {
        [$({ let $index = $column; $value }),*]
    };
}

bit_operators!(impl<V: Columns> for Spread<V>, |a, b| {
    & each_column!(at => a[at] & b[at]),
    | each_column!(at => a[at] | b[at]),
    ^ each_column!(at => a[at] ^ b[at]),
    ! each_column!(at => !a[at]),
});

impl<V: Columns> Spread<V> {
    /// The lanes that have a cell in any column.
    #[inline(always)]
    pub fn any(self) -> V {
        let [a, b, c, d, e, f] = self.0;
        (a | b | c) | (d | e | f)
    }

    #[inline(always)]
    pub fn nothing(self) -> V {
        self.0[0] & !self.0[0]
    }
}

impl<V: Columns> Columns for Spread<V> {
    #[inline(always)]
    fn up(self, rows: u32) -> Self {
        Self(each_column!(at => self.0[at].up(rows)))
    }

    #[inline(always)]
    fn down(self, rows: u32) -> Self {
        Self(each_column!(at => self.0[at].down(rows)))
    }

    #[inline(always)]
    fn minus_one(self) -> Self {
        Self(each_column!(at => self.0[at].minus_one()))
    }
}

impl<V: Columns> Plane for Spread<V> {
    #[inline(always)]
    fn left(self) -> Self {
        let [_, b, c, d, e, f] = self.0;
        Self([b, c, d, e, f, self.nothing()])
    }

    #[inline(always)]
    fn right(self) -> Self {
        let [a, b, c, d, e, _] = self.0;
        Self([self.nothing(), a, b, c, d, e])
    }
}

/// A column at a time, which keeps the work in registers.
#[inline(always)]
pub(super) fn fall<V: Columns>([a, b, c]: &mut [Spread<V>; 3], popped: Spread<V>) {
    for (at, popped) in popped.0.into_iter().enumerate() {
        [a.0[at], b.0[at], c.0[at]] = kernel::fallen_in_stages([a.0[at], b.0[at], c.0[at]], popped);
    }
}
