//! Bits that are formulas, and a SAT solver to settle claims about them.

use std::cell::RefCell;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};

thread_local! {
    static SOLVER: RefCell<BasicSolver> = RefCell::default();
}

pub fn forget_all() {
    SOLVER.take();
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
        if let (Self::Unknown(one), Self::Unknown(another)) = (self, other)
            && one.var() == another.var()
        {
            return if one == another { self } else { Self::Known(false) };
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

    pub fn choose(self, if_so: Self, if_not: Self) -> Self {
        self.and(if_so).or(self.not().and(if_not))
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

pub fn shifted<T: Copy, const N: usize>(items: [T; N], by: isize, zero: T) -> [T; N] {
    std::array::from_fn(|at| items.get(at.wrapping_add_signed(-by)).copied().unwrap_or(zero))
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
