//! Bit-sliced group detection without flood fill, and gravity by parallel bit compress. Both are
//! circuits of bit operations, written once for every back end.
//!
//! ```text
//! pop:   compare the planes with shifted copies, to find each cell's matching neighbours
//!        core = cells with three matches, and matching neighbours with two each
//!        popped = the core and its matching neighbours
//! fall:  in each column, pack the cells that stay towards the floor, as x86's PEXT would
//! ```
//!
//! A single field closes its gaps one at a time. A batch uses a parallel-prefix compress, which
//! moves cells down by 1, 2, 4 and 8 rows in turn.
//!
//! Everything here is inlined into a back end's entry point, which is what enables its
//! instructions. Closures would not inherit them, hence the plain loops.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Some columns of one bit plane. A column is a 16-bit lane with its bottom cell lowest.
pub(super) trait Columns:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// Moves every cell up by `rows`, within its lane.
    fn up(self, rows: u32) -> Self;
    /// Moves every cell down by `rows`, within its lane.
    fn down(self, rows: u32) -> Self;
    /// Takes one from every lane, wrapping.
    fn minus_one(self) -> Self;
}

/// All six columns of a bit plane.
pub(super) trait Plane: Columns {
    /// Moves every column one place left.
    fn left(self) -> Self;
    /// Moves every column one place right.
    fn right(self) -> Self;
}

/// A plane of one field alone, so that code can branch on it.
pub(super) trait LonePlane: Plane {
    fn is_zero(self) -> bool;
}

/// The cells that lie in a group of four or more, for all colours at once.
///
/// Every such group has a cell with three matching neighbours, or two touching cells with two
/// each. Every other cell of the group touches one of those, which are its *core*:
///
/// ```text
/// 1 3 1     1 2 2 1     2 2     1 2 1     each cell's matching neighbours;
///   1                   2 2               the group of three has no core
/// ```
#[inline(always)]
pub(super) fn popping<P: Plane>([a, b, c]: [P; 3]) -> P {
    let occupied = a | b | c;
    let like_above = occupied & !((a ^ a.down(1)) | (b ^ b.down(1)) | (c ^ c.down(1)));
    let like_right = occupied & !((a ^ a.left()) | (b ^ b.left()) | (c ^ c.left()));
    let (like_below, like_left) = (like_above.up(1), like_right.right());

    let (both_vertical, any_vertical) = (like_above & like_below, like_above | like_below);
    let (both_sideways, any_sideways) = (like_left & like_right, like_left | like_right);
    let three_alike = both_vertical & any_sideways | both_sideways & any_vertical;
    let two_alike = both_vertical | both_sideways | any_vertical & any_sideways;
    let lower_of_pair = two_alike & like_above & two_alike.down(1);
    let left_of_pair = two_alike & like_right & two_alike.left();
    let core =
        three_alike | lower_of_pair | left_of_pair | lower_of_pair.up(1) | left_of_pair.right();
    core | (like_above & core.down(1) | like_below & core.up(1))
        | (like_right & core.left() | like_left & core.right())
}

/// The planes once the `popped` cells are gone and the rest have fallen, for a single field.
///
/// Each column's lowest gap is closed, then its next. That has the shortest chain of dependent
/// operations, and few columns lose more than four cells.
#[inline(always)]
pub(super) fn fallen_gap_by_gap<P: LonePlane>(mut planes: [P; 3], popped: P) -> [P; 3] {
    let mut gaps = popped;
    for _ in 0..3 {
        let before = planes;
        for closed in 0..4 {
            // The higher gaps leave stray bits in the mask, which the last turn writes over.
            let stray = gaps.minus_one();
            let under_gap = if closed < 3 { stray } else { stray & !gaps }.down(closed);
            for (plane, before) in planes.iter_mut().zip(before) {
                let fallen = before.down(closed + 1);
                *plane = fallen ^ (fallen ^ *plane) & under_gap;
            }
            gaps = gaps & stray;
        }
        if gaps.is_zero() {
            break;
        }
        gaps = gaps.down(4);
    }
    planes
}

/// The same for many fields at once, where some column always loses many cells.
///
/// A cell falls by the number of popped cells under it. That number is worked out in binary
/// for all cells at once, and the fall is made in stages of 1, 2, 4 and 8 rows.
#[inline(always)]
pub(super) fn fallen_in_stages<C: Columns>(mut planes: [C; 3], popped: C) -> [C; 3] {
    let ones = odd_count_up_to(popped);
    let every_second = popped & !ones;
    let twos = odd_count_up_to(every_second);
    // Only the 4th and 8th gaps are left to count, since nothing rests on a 12th.
    let every_fourth = every_second & !twos;
    let eights = from_lowest_up(every_fourth & every_fourth.minus_one());
    let fours = from_lowest_up(every_fourth) ^ eights;
    for plane in &mut planes {
        *plane = *plane & !popped;
        for (falling, rows) in [(ones, 1), (twos, 2), (fours, 4), (eights, 8)] {
            *plane = *plane & !falling | (*plane & falling).down(rows);
        }
    }
    planes
}

/// The cells with an odd number of `marks` at or under them. From the floor up:
///
/// ```text
/// marks    . x . . x . x .
/// result   . x x x . . x x
/// ```
#[inline(always)]
fn odd_count_up_to<C: Columns>(mut marks: C) -> C {
    for rows in [1, 2, 4, 8] {
        marks = marks ^ marks.up(rows);
    }
    marks
}

/// ```text
/// marks       . . x . x .
/// minus one   x x . . x .     the borrow runs up to the lowest mark
/// result      . . x x x x
/// ```
#[inline(always)]
fn from_lowest_up<C: Columns>(marks: C) -> C {
    marks | !marks.minus_one()
}

/// Implements the three binary operators and `!` for a back end's type.
macro_rules! bit_operators {
    (impl$(<$generic:ident: $bound:path>)? for $type:ty, |$a:ident, $b:ident| { & $and:expr, | $or:expr, ^ $xor:expr, ! $not:expr $(,)? }) => {
        bit_operators!(@binary $(<$generic: $bound>)? BitAnd bitand for $type, |$a, $b| $and);
        bit_operators!(@binary $(<$generic: $bound>)? BitOr bitor for $type, |$a, $b| $or);
        bit_operators!(@binary $(<$generic: $bound>)? BitXor bitxor for $type, |$a, $b| $xor);
        impl$(<$generic: $bound>)? std::ops::Not for $type {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                let $a = self.0;
                Self($not)
            }
        }
    };
    (@binary $(<$generic:ident: $bound:path>)? $trait:ident $method:ident for $type:ty, |$a:ident, $b:ident| $result:expr) => {
        impl$(<$generic: $bound>)? std::ops::$trait for $type {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($result)
            }
        }
    };
}
pub(super) use bit_operators;
