//! Branch-free tilts by table look-up, on as many routes as a vector has bytes. It is written once
//! for every back end.
//!
//! The tables come from a parallel prefix maximum (a Hillis-Steele scan) along each line, which
//! finds every square's nearest wall in three steps. A tilt looks up both marbles with byte
//! shuffles, and moves the rear one back a cell if they would stop on the same square.
//!
//! A marble is its square, `8 * row + column`. For each axis, one table gives every square a *way*:
//!
//! ```text
//!  bit   7        6         5 4 3             2 1 0
//!        falls    falls     where it stops    where it stops
//!        high     low       high              low
//! ```
//!
//! Low is left or up, and high is right or down. A stop is an offset along the axis, XORed with the
//! square's own, so that one more XOR moves a marble there.
//!
//! Everything here is inlined into a back end's entry point, which is what enables its
//! instructions. Closures would not inherit them, hence the plain loops.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use crate::marble::Tilt;

/// A vector of bytes.
pub(super) trait Bytes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
{
    type Mask: Copy + BitAnd<Output = Self::Mask>;

    /// A vector like this one, with `byte` in every lane.
    fn splat(self, byte: u8) -> Self;
    fn times_eight(self) -> Self;
    fn over_eight(self) -> Self;
    fn max(self, other: Self) -> Self;
    fn cmpeq(self, other: Self) -> Self::Mask;
    /// As signed bytes.
    fn cmpgt(self, other: Self) -> Self::Mask;
    fn select(mask: Self::Mask, if_so: Self, if_not: Self) -> Self;
}

/// A byte for each of the 64 squares.
pub(super) trait Grid: Bytes {
    type Lanes: Bytes;
    type Table: Copy;

    fn filled(self, bytes: [u8; 64]) -> Self;
    /// Moves every byte by 1, 2 or 4 cells along an axis, and fills in zeros.
    fn moved(self, axis: Axis, cells: isize) -> Self;
    fn table(self) -> Self::Table;
    /// Gives any byte at all for a lane that holds no square.
    fn look_up(table: &Self::Table, squares: Self::Lanes) -> Self::Lanes;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Axis {
    Horizontal,
    Vertical,
}

impl Axis {
    #[inline(always)]
    pub const fn of(tilt: Tilt) -> Self {
        [Self::Horizontal, Self::Vertical][tilt as usize / 2]
    }

    #[inline(always)]
    pub const fn other(self) -> Self {
        [Self::Vertical, Self::Horizontal][self as usize]
    }

    /// How far apart the squares of neighbours are.
    #[inline(always)]
    pub const fn step(self) -> u8 {
        [1, 8][self as usize]
    }

    #[inline(always)]
    fn offset_of<B: Bytes>(self, squares: B) -> B {
        squares.splat(7) & if self == Self::Horizontal { squares } else { squares.over_eight() }
    }
}

const FALLS_LOW: u8 = 0x40;
const FALLS_HIGH: u8 = 0x80;
/// Red's square once blue has fallen. Its top bits last through every tilt, and veto every win.
const LOST: u8 = 0xFF;

const SQUARES: [u8; 64] = {
    let (mut squares, mut square) = ([0; 64], 0);
    while square < 64 {
        squares[square] = square as u8;
        square += 1;
    }
    squares
};

/// The way from each square. The hole counts as a wall, and what stops against it falls.
///
/// ```text
/// a line             .  #  .  .  O  .  .  .
/// one past a block   0  2  0  0  5  0  0  0
/// greatest so far    0  2  2  2  5  5  5  5     where each cell stops towards the low end
/// ```
#[inline(always)]
pub(super) fn ways<G: Grid>(axis: Axis, is_blocked: G::Mask, hole: G) -> G::Table {
    let (squares, zero, one) = (hole.filled(SQUARES), hole.splat(0), hole.splat(1));
    let offsets = axis.offset_of(squares);
    let mut low = G::select(is_blocked, offsets + one, zero);
    let mut short_of_high = G::select(is_blocked, hole.splat(8) - offsets, zero);
    for cells in [1, 2, 4] {
        low = low.max(low.moved(axis, cells));
        short_of_high = short_of_high.max(short_of_high.moved(axis, -cells));
    }
    let high = short_of_high ^ hole.splat(7);
    let is_in_line = axis.other().offset_of(squares).cmpeq(axis.other().offset_of(hole));
    let falls_low = is_in_line & low.cmpeq(axis.offset_of(hole) + one);
    let falls_high = is_in_line & high.cmpeq(axis.offset_of(hole) - one);
    let falls = G::select(falls_low, hole.splat(FALLS_LOW), zero)
        | G::select(falls_high, hole.splat(FALLS_HIGH), zero);
    (falls | (high ^ offsets).times_eight() | low ^ offsets).table()
}

/// Both marbles on each route, and their ways along the axis of its next tilt.
#[derive(Clone, Copy)]
pub(super) struct Marbles<B> {
    red: B,
    blue: B,
    red_way: B,
    blue_way: B,
}

impl<B: Bytes> Marbles<B> {
    #[inline(always)]
    pub fn on<G: Grid<Lanes = B>>(ways: &G::Table, [red, blue]: [B; 2]) -> Self {
        Self { red, blue, red_way: G::look_up(ways, red), blue_way: G::look_up(ways, blue) }
    }

    /// [`FALLS_LOW`] and [`FALLS_HIGH`], for each end towards which the next tilt drops red.
    #[inline(always)]
    pub fn red_falls(self) -> B {
        self.red_way & self.red.splat(FALLS_LOW | FALLS_HIGH)
    }

    /// Those of them that win.
    #[inline(always)]
    pub fn wins(self) -> B {
        self.red_falls() & !(self.blue_way | self.red)
    }

    /// For each end, whether red falls and whether blue does.
    #[inline(always)]
    pub fn falls(self) -> [[B::Mask; 2]; 2] {
        let (zero, red, blue) = (self.red.splat(0), self.red_way, self.blue_way);
        [[zero.cmpgt(red + red), zero.cmpgt(blue + blue)], [zero.cmpgt(red), zero.cmpgt(blue)]]
    }

    /// For each end, where red and blue stop unless they fall. Two with the same stops keep their
    /// order, so the one behind stays a cell short:
    ///
    /// ```text
    /// # B R . . #   <-   # . B . R #   ->   # . . B R #
    /// ```
    #[inline(always)]
    pub fn rolled(self, axis: Axis) -> [[B; 2]; 2] {
        let [red_low, red_high] = stops(axis, self.red, self.red_way);
        let [blue_low, blue_high] = stops(axis, self.blue, self.blue_way);
        let zero = self.red.splat(0);
        let short = B::select(red_low.cmpeq(blue_low), zero.splat(axis.step()), zero);
        let if_red_is_higher = B::select(self.red.cmpgt(self.blue), short, zero);
        let if_blue_is_higher = short ^ if_red_is_higher;
        [
            [red_low + if_red_is_higher, blue_low + if_blue_is_higher],
            [red_high - if_blue_is_higher, blue_high - if_red_is_higher],
        ]
    }

    /// As [`Self::rolled`], with the routes that lose blue marked. None may be about to win.
    #[inline(always)]
    pub fn tilted(self, axis: Axis) -> [[B; 2]; 2] {
        let ([low, high], [falls_low, falls_high], lost) =
            (self.rolled(axis), self.falls(), self.red.splat(LOST));
        [
            [B::select(falls_low[1], lost, low[0]), low[1]],
            [B::select(falls_high[1], lost, high[0]), high[1]],
        ]
    }
}

/// For each end, where a lone marble stops.
#[inline(always)]
fn stops<B: Bytes>(axis: Axis, square: B, way: B) -> [B; 2] {
    let [low, high] = match axis {
        Axis::Horizontal => [way, way.over_eight()],
        Axis::Vertical => [way.times_eight(), way],
    };
    let along = square.splat(7 * axis.step());
    [square ^ low & along, square ^ high & along]
}
