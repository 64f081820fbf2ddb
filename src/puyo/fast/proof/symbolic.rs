//! A back end whose bits are formulas, and a SAT solver to settle claims about them.

use std::array::from_fn;
use std::cell::RefCell;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};

use crate::puyo::fast::kernel::{Columns, LonePlane, Plane, bit_operators};
use crate::puyo::field::COLUMN_BITS;

thread_local! {
    static SOLVER: RefCell<BasicSolver> = RefCell::default();
    /// What the coming calls of `is_zero` answer, last first.
    static BRANCHES: RefCell<Vec<bool>> = RefCell::default();
}

/// Forgets all formulas. The kernel will take these branches, and only inputs that lead that
/// way will be considered.
pub fn start_proof(branches: &[bool]) {
    SOLVER.take();
    BRANCHES.set(branches.iter().rev().copied().collect());
}

#[derive(Clone, Copy)]
pub enum Bit {
    Known(bool),
    Unknown(Lit),
}

impl Bit {
    pub fn fresh() -> Self {
        Self::Unknown(Lit::new(SOLVER.with_borrow_mut(|solver| solver.new_var_default()), true))
    }

    pub fn not(self) -> Self {
        match self {
            Self::Known(value) => Self::Known(!value),
            Self::Unknown(literal) => Self::Unknown(!literal),
        }
    }

    pub fn and(self, other: Self) -> Self {
        if let (Self::Known(value), bit) | (bit, Self::Known(value)) = (self, other) {
            return if value { bit } else { Self::Known(false) };
        }
        let both = Self::fresh();
        assume_any(&[both.not(), self]);
        assume_any(&[both.not(), other]);
        assume_any(&[both, self.not(), other.not()]);
        both
    }

    pub fn or(self, other: Self) -> Self {
        self.not().and(other.not()).not()
    }

    pub fn xor(self, other: Self) -> Self {
        self.or(other).and(self.and(other).not())
    }

    pub fn any(bits: impl IntoIterator<Item = Self>) -> Self {
        bits.into_iter().fold(Self::Known(false), Self::or)
    }

    /// Whether some input makes it true. If so, [`Self::value`] tells that input.
    pub fn is_possible(self) -> bool {
        let witness = Self::fresh();
        assume_any(&[witness.not(), self]);
        let Self::Unknown(literal) = witness else { unreachable!() };
        SOLVER.with_borrow_mut(|solver| solver.solve_limited(&[literal])) != lbool::FALSE
    }

    pub fn value(self) -> bool {
        match self {
            Self::Known(value) => value,
            Self::Unknown(literal) => {
                SOLVER.with_borrow(|solver| solver.value_lit(literal)) == lbool::TRUE
            }
        }
    }
}

/// From now on, only inputs that make one of these true are considered.
pub fn assume_any(bits: &[Bit]) {
    let mut clause = Vec::new();
    for &bit in bits {
        match bit {
            Bit::Known(true) => return,
            Bit::Known(false) => {}
            Bit::Unknown(literal) => clause.push(literal),
        }
    }
    SOLVER.with_borrow_mut(|solver| solver.add_clause_reuse(&mut clause));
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

fn shifted<T: Copy, const N: usize>(items: [T; N], by: isize, zero: T) -> [T; N] {
    from_fn(|at| items.get(at.wrapping_add_signed(-by)).copied().unwrap_or(zero))
}

fn minus_one(lane: Lane) -> Lane {
    assert!(
        !lane[COLUMN_BITS - 1].is_possible(),
        "the portable back end needs the highest bit clear"
    );
    let mut borrow = Bit::Known(true);
    lane.map(|bit| {
        let result = bit.xor(borrow);
        borrow = borrow.and(bit.not());
        result
    })
}
