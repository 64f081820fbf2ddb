//! Symbolic execution by bit-blasting: a back end whose bits are Boolean formulas, so that running
//! the kernel builds its circuit. Sums and comparisons become ripple-carry adders.

use std::array::from_fn;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use crate::marble::fast::kernel::{Axis, Bytes, Grid};
use crate::sat::{Bit, shifted};

/// Lowest bit first.
pub type Byte = [Bit; 8];

pub fn known(byte: u8) -> Byte {
    from_fn(|bit| Bit::Known(byte >> bit & 1 == 1))
}

/// Of a byte whose bits are known, or that the solver has just settled.
pub fn value(byte: Byte) -> u8 {
    byte.iter().rfold(0, |value, bit| 2 * value + u8::from(bit.value()))
}

pub fn are_equal(one: Byte, other: Byte) -> Bit {
    Bit::any((0..8).map(|bit| one[bit].xor(other[bit]))).not()
}

/// The sum, and the carry out of it.
fn sum(one: Byte, other: Byte, mut carry: Bit) -> (Byte, Bit) {
    let byte = from_fn(|bit| {
        let differs = one[bit].xor(other[bit]);
        let digit = differs.xor(carry);
        carry = differs.choose(carry, one[bit]);
        digit
    });
    (byte, carry)
}

fn is_above(one: Byte, other: Byte) -> Bit {
    sum(one, other.map(Bit::not), Bit::Known(false)).1
}

fn either(mask: Bit, if_so: Byte, if_not: Byte) -> Byte {
    from_fn(|bit| mask.choose(if_so[bit], if_not[bit]))
}

/// The twin of a grid, with 64 lanes, or of any one lane of a vector of routes.
#[derive(Clone, Copy)]
pub struct Symbolic<const LANES: usize>(pub [Byte; LANES]);

#[derive(Clone, Copy)]
pub struct Mask<const LANES: usize>(pub [Bit; LANES]);

macro_rules! lane_by_lane {
    ($($trait:ident $method:ident |$a:ident, $b:ident| $byte:expr;)*) => {$(
        impl<const LANES: usize> $trait for Symbolic<LANES> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(from_fn(|lane| {
                    let ($a, $b) = (self.0[lane], other.0[lane]);
                    $byte
                }))
            }
        }
    )*};
}
lane_by_lane! {
    BitAnd bitand |a, b| from_fn(|bit| a[bit].and(b[bit]));
    BitOr bitor |a, b| from_fn(|bit| a[bit].or(b[bit]));
    BitXor bitxor |a, b| from_fn(|bit| a[bit].xor(b[bit]));
    Add add |a, b| sum(a, b, Bit::Known(false)).0;
    Sub sub |a, b| sum(a, b.map(Bit::not), Bit::Known(true)).0;
}

impl<const LANES: usize> Not for Symbolic<LANES> {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|byte| byte.map(Bit::not)))
    }
}

impl<const LANES: usize> BitAnd for Mask<LANES> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].and(other.0[lane])))
    }
}

impl<const LANES: usize> Bytes for Symbolic<LANES> {
    type Mask = Mask<LANES>;

    fn splat(self, byte: u8) -> Self {
        Self([known(byte); LANES])
    }

    fn times_eight(self) -> Self {
        Self(self.0.map(|byte| shifted(byte, 3, Bit::Known(false))))
    }

    fn over_eight(self) -> Self {
        Self(self.0.map(|byte| shifted(byte, -3, Bit::Known(false))))
    }

    fn max(self, other: Self) -> Self {
        Self::select(Mask(from_fn(|lane| is_above(self.0[lane], other.0[lane]))), self, other)
    }

    fn cmpeq(self, other: Self) -> Self::Mask {
        Mask(from_fn(|lane| are_equal(self.0[lane], other.0[lane])))
    }

    fn cmpgt(self, other: Self) -> Self::Mask {
        let [one, other] = [self, other].map(|bytes| bytes ^ self.splat(0x80));
        Mask(from_fn(|lane| is_above(one.0[lane], other.0[lane])))
    }

    fn select(mask: Self::Mask, if_so: Self, if_not: Self) -> Self {
        Self(from_fn(|lane| either(mask.0[lane], if_so.0[lane], if_not.0[lane])))
    }
}

impl Grid for Symbolic<64> {
    type Lanes = Symbolic<1>;
    type Table = Self;

    fn filled(self, bytes: [u8; 64]) -> Self {
        Self(bytes.map(known))
    }

    fn moved(self, axis: Axis, cells: isize) -> Self {
        let step = isize::from(axis.step());
        Self(from_fn(|square| {
            let comes_from_inside = (0..8).contains(&(square as isize / step % 8 - cells));
            if comes_from_inside {
                self.0[square.wrapping_add_signed(-cells * step)]
            } else {
                known(0)
            }
        }))
    }

    fn table(self) -> Self {
        self
    }

    fn look_up(table: &Self, Symbolic([square]): Symbolic<1>) -> Symbolic<1> {
        let halved = |entries: Vec<Byte>, &bit| {
            entries.chunks(2).map(|pair| either(bit, pair[1], pair[0])).collect()
        };
        let found = square[..6].iter().fold(table.0.to_vec(), halved)[0];
        Symbolic([either(square[6].or(square[7]), from_fn(|_| Bit::fresh()), found)])
    }
}
