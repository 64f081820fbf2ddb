//! Symbolic execution by bit-blasting: a back end whose bits are Boolean formulas, so that running
//! a kernel builds its circuit. Where a kernel branches, the proof chooses the path, and assumes
//! the condition that leads there.

use std::array::from_fn;
use std::cell::RefCell;

use crate::puyo::fast::kernel::{Columns, LonePlane, Plane, bit_operators};
use crate::puyo::field::COLUMN_BITS;
use crate::sat::{Bit, assume_any, forget_all, shifted};

thread_local! {
    /// What the coming calls of `is_zero` answer, last first.
    static BRANCHES: RefCell<Vec<bool>> = RefCell::default();
}

/// Forgets all formulas. The kernel will take these branches, and only inputs that lead that
/// way will be considered.
pub fn start_proof(branches: &[bool]) {
    forget_all();
    BRANCHES.set(branches.iter().rev().copied().collect());
}

type Lane = [Bit; COLUMN_BITS];
pub const NO_CELLS: Lane = [Bit::Known(false); COLUMN_BITS];

/// The twin of a register, with eight lanes, or of one lane of a batch's vector.
#[derive(Clone, Copy)]
pub struct Symbolic<const LANES: usize>(pub [Lane; LANES]);
pub type Register = Symbolic<8>;
pub type OneLane = Symbolic<1>;

macro_rules! operators {
    ($($type:ty),*) => {$(
        bit_operators!(impl for $type, |a, b| {
            & from_fn(|lane| from_fn(|bit| a[lane][bit].and(b[lane][bit]))),
            | from_fn(|lane| from_fn(|bit| a[lane][bit].or(b[lane][bit]))),
            ^ from_fn(|lane| from_fn(|bit| a[lane][bit].xor(b[lane][bit]))),
            ! a.map(|lane| lane.map(Bit::not)),
        });

        impl Columns for $type {
            fn up(self, rows: u32) -> Self {
                Self(self.0.map(|lane| shifted(lane, rows as isize, Bit::Known(false))))
            }

            fn down(self, rows: u32) -> Self {
                Self(self.0.map(|lane| shifted(lane, -(rows as isize), Bit::Known(false))))
            }

            fn minus_one(self) -> Self {
                Self(self.0.map(minus_one))
            }
        }
    )*};
}
operators!(Register, OneLane);

impl Plane for Register {
    fn left(self) -> Self {
        Self(shifted(self.0, -1, NO_CELLS))
    }

    fn right(self) -> Self {
        Self(shifted(self.0, 1, NO_CELLS))
    }
}

impl LonePlane for Register {
    fn is_zero(self) -> bool {
        let is_zero = BRANCHES.with_borrow_mut(Vec::pop).expect("a branch that no proof covers");
        let any = Bit::any(self.0.into_iter().flatten());
        assume_any(&[if is_zero { any.not() } else { any }]);
        is_zero
    }
}

fn minus_one(lane: Lane) -> Lane {
    let mut borrow = Bit::Known(true);
    lane.map(|bit| {
        let result = bit.xor(borrow);
        borrow = borrow.and(bit.not());
        result
    })
}
