//! The back end that runs on any CPU: a `u128` for one field, and for many an array that the
//! compiler turns into whatever vectors the target always has, such as SSE2 or NEON.

use std::array::from_fn;

use super::kernel::{Columns, LonePlane, Plane, bit_operators};
use super::single::Register;
use super::spread::Vector;
use crate::puyo::field::COLUMN_BITS;
use crate::puyo::{Field, WIDTH};

const EACH_LANE: u128 = u128::MAX / 0xFFFF;

impl Columns for u128 {
    fn up(self, rows: u32) -> Self {
        (self << rows) & (EACH_LANE * u128::from(u16::MAX << rows))
    }

    fn down(self, rows: u32) -> Self {
        (self >> rows) & (EACH_LANE * u128::from(u16::MAX >> rows))
    }

    fn minus_one(self) -> Self {
        // The highest bit of each lane takes the borrow, so that none crosses into the next.
        const HIGHEST: u128 = EACH_LANE << 15;
        (self + (HIGHEST - EACH_LANE)) ^ HIGHEST
    }
}

impl Plane for u128 {
    fn left(self) -> Self {
        self >> COLUMN_BITS
    }

    fn right(self) -> Self {
        self << COLUMN_BITS
    }
}

impl LonePlane for u128 {
    fn is_zero(self) -> bool {
        self == 0
    }
}

impl Register for u128 {
    type Cpu = ();

    fn load((): (), plane: &u128) -> Self {
        *plane
    }

    fn bits(self) -> u128 {
        self
    }
}

pub(super) const FIELDS: usize = 8;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Lanes([u16; FIELDS]);

bit_operators!(impl for Lanes, |a, b| {
    & from_fn(|at| a[at] & b[at]),
    | from_fn(|at| a[at] | b[at]),
    ^ from_fn(|at| a[at] ^ b[at]),
    ! from_fn(|at| !a[at]),
});

impl Columns for Lanes {
    #[inline(always)]
    fn up(self, rows: u32) -> Self {
        Self(from_fn(|at| self.0[at] << rows))
    }

    #[inline(always)]
    fn down(self, rows: u32) -> Self {
        Self(from_fn(|at| self.0[at] >> rows))
    }

    #[inline(always)]
    fn minus_one(self) -> Self {
        Self(from_fn(|at| self.0[at].wrapping_sub(1)))
    }
}

impl Vector<FIELDS> for Lanes {
    type Cpu = ();

    #[inline(always)]
    fn load((): (), fields: &[Field; FIELDS], plane: usize) -> [Self; WIDTH] {
        from_fn(|column| {
            Self(from_fn(|at| (fields[at].planes()[plane] >> (column * COLUMN_BITS)) as u16))
        })
    }

    #[inline(always)]
    fn lanes(self) -> [u16; FIELDS] {
        self.0
    }

    #[inline(always)]
    fn counting(self, other: Self) -> Self {
        Self(from_fn(|at| self.0[at] + u16::from(other.0[at] != 0)))
    }

    /// Inlined, this makes the compiler give up on vectors for the whole kernel.
    #[inline(never)]
    fn nonzero_lanes(self) -> u32 {
        let bits: [u16; FIELDS] = from_fn(|at| u16::from(self.0[at] != 0) << at);
        bits.into_iter().sum::<u16>().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The kernels use only some of each operation, but the proof assumes all of it.
    #[test]
    fn a_u128_acts_as_eight_lanes() {
        let lanes: [u16; 8] = [0, 1, 0x7FFF, 0, 0x0F00, 0x4001, 0x1234, 0];
        let joined = |lanes: [u16; 8]| {
            lanes.iter().rev().fold(0, |all, &lane| (all << 16) + u128::from(lane))
        };
        assert_eq!(joined(lanes).minus_one(), joined(lanes.map(|lane| lane.wrapping_sub(1))));
        for rows in 0..16 {
            assert_eq!(joined(lanes).up(rows), joined(lanes.map(|lane| lane << rows)));
            assert_eq!(joined(lanes).down(rows), joined(lanes.map(|lane| lane >> rows)));
        }
    }
}
