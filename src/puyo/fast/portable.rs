//! The back end that runs on any CPU.

use super::kernel::{Columns, Plane};

const EACH_LANE: u128 = u128::MAX / 0xFFFF;

impl Columns for u128 {
    fn up(self, rows: u32) -> Self {
        (self << rows) & (EACH_LANE * u128::from(u16::MAX << rows))
    }

    fn down(self, rows: u32) -> Self {
        (self >> rows) & (EACH_LANE * u128::from(u16::MAX >> rows))
    }
}

impl Plane for u128 {
    fn left(self) -> Self {
        self >> 16
    }

    fn right(self) -> Self {
        self << 16
    }
}
