//! Where a marble stops, looked up instead of rolled.
//!
//! Tilts on a shortest route alternate between the axes, so a marble is kept as a *spot*:
//! `axis << 6 | line << 3 | offset`, for the axis that it will be tilted along next. The tables
//! give stops as spots of the other axis, and so one piece of code serves all four tilts.

use crate::marble::Board;

/// Set in a spot whose lines are columns.
pub(in crate::marble) const VERTICAL: u8 = 0x40;
/// Set in a stop that ends in the hole.
pub(in crate::marble) const FELL: u8 = 0x80;
/// One cell along the axis just tilted, in a spot of the other axis.
const ONE_CELL: u8 = 8;

const EACH_BYTE: u64 = u64::MAX / 0xFF;

/// For each pattern of free cells in a line, and each end: a byte for each starting offset,
/// holding the offset where the marble stops, times [`ONE_CELL`].
static LINE_STOPS: [[u64; 2]; 256] = {
    let mut table = [[0; 2]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (free, offset) = ((index / 8) as u8, (index % 8) as u32);
        let low = offset - free.unbounded_shl(8 - offset).leading_ones();
        let high = offset + free.unbounded_shr(offset + 1).trailing_ones();
        table[index / 8][0] |= (low as u64 * ONE_CELL as u64) << (8 * offset);
        table[index / 8][1] |= (high as u64 * ONE_CELL as u64) << (8 * offset);
        index += 1;
    }
    table
};

/// The spots of both marbles, on the same axis.
#[derive(Clone, Copy, Default, PartialEq)]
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
    (square & 7) << 3 | square >> 3 & 7
}

const fn vertical(square: u8) -> u8 {
    transposed(square) | VERTICAL
}

/// The square that a spot stands for, unless the marble fell.
pub(in crate::marble) fn square_of(spot: u8) -> Option<u8> {
    (spot & FELL == 0).then(|| if spot & VERTICAL == 0 { spot } else { transposed(spot) })
}

/// Swaps the rows and columns of a bitboard, by exchanging blocks of 1, 2 and 4 cells.
fn transposed_bitboard(mut cells: u64) -> u64 {
    for (distance, blocks) in
        [(7, 0x00AA_00AA_00AA_00AA), (14, 0x0000_CCCC_0000_CCCC), (28, 0x0000_0000_F0F0_F0F0)]
    {
        let differing = (cells ^ cells >> distance) & blocks;
        cells ^= differing | differing << distance;
    }
    cells
}

/// Each spot's stop, for a lone marble, towards the low end (left or up) and the high end.
pub(in crate::marble) struct Slides([[[u8; 8]; 16]; 2]);

impl Slides {
    /// One bit for each spot that a marble can rest on.
    pub fn free_spots(floor: u64, hole: u8) -> u128 {
        let free = floor & !(1 << hole);
        u128::from(transposed_bitboard(free)) << 64 | u128::from(free)
    }

    #[inline]
    pub fn new(floor: u64, hole: u8) -> Self {
        // The hole counts as a wall here, and whatever then stops against it has fallen.
        let lines = Self::free_spots(floor, hole);
        let mut stops = [[[0; 8]; 16]; 2];
        for (line, free) in lines.to_le_bytes().into_iter().enumerate() {
            let next_axis = if line < 8 { VERTICAL } else { 0 };
            let base = EACH_BYTE * u64::from(next_axis | line as u8 & 7);
            for (stops, offsets) in stops.iter_mut().zip(LINE_STOPS[usize::from(free)]) {
                stops[line] = (offsets | base).to_le_bytes();
            }
        }
        for hole in [hole, vertical(hole)] {
            let brinks = [(hole & 7) + 1, (hole & 7).wrapping_sub(1) & 15];
            for (stops, brink) in stops.iter_mut().zip(brinks) {
                let line = &mut stops[usize::from(hole >> 3 & 15)];
                let word = u64::from_le_bytes(*line);
                let distance = (word >> 3 & (EACH_BYTE * 7)) ^ (EACH_BYTE * u64::from(brink));
                let at_brink = !(distance + EACH_BYTE * 0x7F) & (EACH_BYTE * u64::from(FELL));
                *line = (word | at_brink).to_le_bytes();
            }
        }
        Self(stops)
    }

    /// The marbles after a tilt to the low end, and after one to the high end.
    #[inline]
    pub fn tilts(&self, Marbles { red, blue }: Marbles) -> [Marbles; 2] {
        let stop = |end: usize, spot: u8| self.0[end].as_flattened()[usize::from(spot & !FELL)];
        // Marbles that share a stop share a stretch of floor, and keep their order on it.
        let shared = u8::from(stop(0, red) == stop(0, blue)) * ONE_CELL;
        let (red_is_low, blue_is_low) = if red < blue { (shared, 0) } else { (0, shared) };
        [
            Marbles { red: stop(0, red) + blue_is_low, blue: stop(0, blue) + red_is_low },
            Marbles { red: stop(1, red) - red_is_low, blue: stop(1, blue) - blue_is_low },
        ]
    }
}
