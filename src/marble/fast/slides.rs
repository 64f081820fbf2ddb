//! Precomputed move tables, as for the sliding pieces of a chess engine. A static table gives the
//! stops for each of the 256 patterns of walls in a line, and a board copies the entries for its 8
//! rows and 8 columns. A tilt is then one look-up a marble, and a correction if they collide.
//!
//! Tilts on a shortest route alternate between the axes, so a marble is kept as a *spot*:
//! `axis << 6 | line << 3 | offset`, for the axis that it will be tilted along next. The tables
//! give stops as spots of the other axis, and so one piece of code serves all four tilts.

use std::hint::select_unpredictable;

use crate::marble::board::position;
use crate::marble::{Board, Outcome, Tilt};

/// Set in a spot whose lines are columns.
pub(in crate::marble) const VERTICAL: u8 = 0x40;
/// Set in a stop that ends in the hole.
pub(in crate::marble) const FELL: u8 = 0x80;
/// One cell along the axis just tilted, in a spot of the other axis.
const ONE_CELL: u8 = 8;

/// For each pattern of free cells in a line, and each starting offset: the offset where a
/// marble stops towards the low end and the high end, times [`ONE_CELL`].
static LINE_STOPS: [[[u8; 2]; 8]; 256] = {
    let mut table = [[[0; 2]; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (free, offset) = ((index / 8) as u8, (index % 8) as u32);
        let low = offset - free.unbounded_shl(8 - offset).leading_ones();
        let high = offset + free.unbounded_shr(offset + 1).trailing_ones();
        table[index / 8][index % 8] = [low as u8 * ONE_CELL, high as u8 * ONE_CELL];
        index += 1;
    }
    table
};

/// The spots of both marbles, on the same axis.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::marble) struct Marbles {
    pub red: u8,
    pub blue: u8,
}

impl Marbles {
    /// The start of play, ready for a horizontal tilt and for a vertical one.
    pub fn on_both_axes(board: &Board) -> [Self; 2] {
        let Board { red, blue, .. } = *board;
        [Self { red, blue }, Self { red: vertical(red), blue: vertical(blue) }]
    }

    pub fn is_win(self) -> bool {
        self.red & !self.blue & FELL != 0
    }
}

/// Swaps a square's row and column.
const fn transposed(square: u8) -> u8 {
    square % 8 * 8 + square / 8 % 8
}

const fn vertical(square: u8) -> u8 {
    transposed(square) + VERTICAL
}

/// The square that a spot stands for, unless the marble fell.
fn square_of(spot: u8) -> Option<u8> {
    (spot & FELL == 0).then(|| if spot & VERTICAL == 0 { spot } else { transposed(spot) })
}

/// Swaps the rows and columns of a bitboard, by exchanging blocks of 1, 2 and 4 cells:
///
/// ```text
/// a b c d        a e c g        a e i m
/// e f g h   ->   b f d h   ->   b f j n
/// i j k l        i m k o        c g k o
/// m n o p        j n l p        d h l p
/// ```
fn transposed_bitboard(mut cells: u64) -> u64 {
    for (distance, blocks) in
        [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0x0000_0000_F0F0_F0F0)]
    {
        let differing = (cells ^ cells >> distance) & blocks;
        cells ^= differing ^ (differing << distance);
    }
    cells
}

/// Each spot's stop, for a lone marble, towards the low end (left or up) and the high end.
pub(in crate::marble) struct Slides([[[u8; 2]; 8]; 16]);

/// Both tilts along an axis in one word. Its bytes are red's low and high stops, then blue's.
#[derive(Clone, Copy)]
pub(super) struct Tilted(pub u32);

impl Tilted {
    pub fn has_win(self) -> bool {
        self.0 & !(self.0 >> 16) & u32::from_le_bytes([FELL, FELL, 0, 0]) != 0
    }

    /// The word shifted so that one end's stops are where the low end's were.
    pub fn towards(self, end: usize) -> Self {
        Self(self.0 >> (8 * end))
    }

    pub fn low(self) -> Marbles {
        let [red, _, blue, _] = self.0.to_le_bytes();
        Marbles { red, blue }
    }
}

impl Slides {
    /// One bit for each spot that a marble can rest on.
    pub fn free_spots(floor: u64, hole: u8) -> u128 {
        let free = floor & !(1 << hole);
        (u128::from(transposed_bitboard(free)) << 64) + u128::from(free)
    }

    #[inline]
    pub fn new(floor: u64, hole: u8) -> Self {
        // The hole counts as a wall here, and whatever then stops against it has fallen.
        let lines = Self::free_spots(floor, hole);
        let mut stops = [[[0; 2]; 8]; 16];
        for (line, free) in lines.to_le_bytes().into_iter().enumerate() {
            let base = if line < 8 { VERTICAL } else { 0 } + line as u8 % 8;
            // No sum here overflows, and checking 256 of them would be half of a fuzzer's time.
            let in_this_line = |stop: u8| stop.wrapping_add(base);
            stops[line] = LINE_STOPS[usize::from(free)].map(|ends| ends.map(in_this_line));
        }
        for hole in [hole, vertical(hole)] {
            let brinks = [hole % 8 + 1, (hole % 8).wrapping_sub(1)];
            for (index, stop) in
                stops[usize::from(hole / 8 % 16)].as_flattened_mut().iter_mut().enumerate()
            {
                *stop =
                    stop.wrapping_add(FELL * u8::from(*stop / ONE_CELL % 8 == brinks[index % 2]));
            }
        }
        Self(stops)
    }

    #[inline]
    pub(super) fn tilted(&self, Marbles { red, blue }: Marbles) -> Tilted {
        let stops = |spot: u8| {
            u32::from(u16::from_le_bytes(self.0.as_flattened()[usize::from(spot & !FELL)]))
        };
        // Marbles with the same stops share a stretch of floor, and keep their order on it:
        // the higher one stays short of the low end, and the lower one of the high end.
        let (short_of_low, short_of_high) = (i32::from(ONE_CELL), -i32::from(ONE_CELL) << 8);
        let backing_off = select_unpredictable(
            red < blue,
            short_of_high + (short_of_low << 16),
            short_of_low + (short_of_high << 16),
        );
        let backing_off = select_unpredictable(stops(red) == stops(blue), backing_off, 0);
        Tilted((stops(red) + (stops(blue) << 16)).wrapping_add_signed(backing_off))
    }

    /// The marbles after a tilt to the low end, and after one to the high end.
    #[inline]
    pub fn tilts(&self, marbles: Marbles) -> [Marbles; 2] {
        [0, 1].map(|end| self.tilted(marbles).towards(end).low())
    }

    /// Where a tilt leaves the marbles of a board with these walls.
    #[inline]
    pub(super) fn outcome(&self, state: &Board, tilt: Tilt) -> Outcome {
        let after = self.tilts(Marbles::on_both_axes(state)[tilt as usize / 2])[tilt as usize % 2];
        Outcome::new(square_of(after.red).map(position), square_of(after.blue).map(position))
    }
}
