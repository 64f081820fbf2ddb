//! Popping and falling as fixed circuits of bit operations.

use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Some columns of one bit plane. A column is a 16-bit lane with its bottom cell lowest.
pub(super) trait Columns:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// Moves every cell up by `rows`, within its lane.
    fn up(self, rows: u32) -> Self;
    /// Moves every cell down by `rows`, within its lane.
    fn down(self, rows: u32) -> Self;
}

/// All six columns of a bit plane.
pub(super) trait Plane: Columns {
    /// Moves every column one place left.
    fn left(self) -> Self;
    /// Moves every column one place right.
    fn right(self) -> Self;
}

/// The cells that lie in a group of four or more, for all colours at once.
///
/// Every such group has a cell with three matching neighbours, or two touching cells with two
/// each. Every other cell of the group touches one of those.
#[inline(always)]
pub(super) fn popping<P: Plane>([a, b, c]: [P; 3]) -> P {
    let occupied = a | b | c;
    let like_above = occupied & !((a ^ a.down(1)) | (b ^ b.down(1)) | (c ^ c.down(1)));
    let like_right = occupied & !((a ^ a.left()) | (b ^ b.left()) | (c ^ c.left()));
    let (like_below, like_left) = (like_above.up(1), like_right.right());
    let touching = |cells: P| {
        (like_above & cells.down(1) | like_below & cells.up(1))
            | (like_right & cells.left() | like_left & cells.right())
    };

    let (both_vertical, any_vertical) = (like_above & like_below, like_above | like_below);
    let (both_sideways, any_sideways) = (like_left & like_right, like_left | like_right);
    let three_alike = both_vertical & any_sideways | both_sideways & any_vertical;
    let two_alike = both_vertical | both_sideways | any_vertical & any_sideways;
    let core = three_alike | two_alike & touching(two_alike);
    core | touching(core)
}

/// The planes once the `popped` cells are gone and the rest have fallen.
///
/// A cell falls by the number of popped cells under it. That number is worked out in binary
/// for all cells at once, and the fall is made in stages of 1, 2, 4 and 8 rows.
#[inline(always)]
pub(super) fn fallen<C: Columns>(planes: [C; 3], popped: C) -> [C; 3] {
    let mut planes = planes.map(|plane| plane & !popped);
    let mut counted = popped;
    for rows in [1, 2, 4, 8] {
        let falling = odd_count_up_to(counted);
        planes = planes.map(|plane| plane & !falling | (plane & falling).down(rows));
        counted = counted & !falling;
    }
    planes
}

/// The cells with an odd number of `marks` at or under them.
#[inline(always)]
fn odd_count_up_to<C: Columns>(marks: C) -> C {
    [1, 2, 4, 8].into_iter().fold(marks, |parity, rows| parity ^ parity.up(rows))
}
