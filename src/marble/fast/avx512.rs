//! The AVX-512 back end, for searches of up to ten tilts.
//!
//! A vector holds a whole slide table, so one instruction rolls 64 marbles. Since tilts
//! alternate axes, ten of them make only 2,048 routes: playing them all costs less than
//! remembering which states were seen.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::MOST_TILTS_IN_VECTORS;
use crate::marble::{Board, Tilt};

/// This many tilts along alternating axes make one route for each lane.
const TILTS_IN_LANES: u32 = 6;

/// Holding one proves that the CPU has the instructions: only `detect` makes it.
#[derive(Clone, Copy)]
pub(super) struct Avx512(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        let has_all =
            is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vbmi");
        has_all.then_some(Self(()))
    }

    /// `None` if more than [`MOST_TILTS_IN_VECTORS`] are needed.
    #[inline]
    pub fn fewest_tilts(self, board: &Board) -> Option<u32> {
        // SAFETY: `self` proves that the CPU has the features.
        unsafe { fewest_tilts(board) }
    }

    /// The squares of red and blue after one tilt, unless they fell.
    pub fn tilt(self, board: &Board, tilt: Tilt) -> [Option<u8>; 2] {
        // SAFETY: `self` proves that the CPU has the features.
        unsafe { first_tilt(board, tilt) }.map(|square| (square != board.hole).then_some(square))
    }
}

/// The squares of both marbles, on 64 routes. A marble on the hole never leaves it.
#[derive(Clone, Copy)]
struct Marbles {
    red: __m512i,
    blue: __m512i,
}

/// What the two tilts along one axis do, as tables of a byte for each square.
#[derive(Clone, Copy)]
struct Axis {
    /// Where a lone marble stops, towards the low end (left or up) and the high end.
    stops: [__m512i; 2],
    /// A bit for each end towards which a marble falls.
    falls: __m512i,
    /// How far apart the squares of neighbours are.
    one_cell: __m512i,
    hole: __m512i,
}

#[target_feature(enable = "avx512bw,avx512vbmi")]
fn fewest_tilts(board: &Board) -> Option<u32> {
    let [mut first, mut second] = axes(board);
    // One vector starts along each axis. Bit `n` of a lane's number picks the end of tilt `n`.
    let mut along_first = [start(board); 8];
    let mut along_second = along_first;
    for tilts in 0..TILTS_IN_LANES {
        if is_any(_mm512_or_si512(wins(first, along_first[0]), wins(second, along_second[0]))) {
            return Some(tilts + 1);
        }
        let high_ends = u64::MAX / ((1 << (1 << tilts)) + 1);
        along_first[0] = tilted(first, along_first[0], high_ends);
        along_second[0] = tilted(second, along_second[0], high_ends);
        (first, second) = (second, first);
    }
    // From here on, each tilt doubles the vectors.
    for tilts in TILTS_IN_LANES..MOST_TILTS_IN_VECTORS {
        let vectors = 1 << (tilts - TILTS_IN_LANES);
        let mut winning = _mm512_setzero_si512();
        for (axis, routes) in [(first, &mut along_first), (second, &mut along_second)] {
            for index in 0..vectors {
                winning = _mm512_or_si512(winning, wins(axis, routes[index]));
                if tilts + 1 < MOST_TILTS_IN_VECTORS {
                    routes[index + vectors] = tilted(axis, routes[index], u64::MAX);
                    routes[index] = tilted(axis, routes[index], 0);
                }
            }
        }
        if is_any(winning) {
            return Some(tilts + 1);
        }
        (first, second) = (second, first);
    }
    None
}

#[target_feature(enable = "avx512bw,avx512vbmi")]
fn first_tilt(board: &Board, tilt: Tilt) -> [u8; 2] {
    let after = tilted(
        axes(board)[tilt as usize / 2],
        start(board),
        if tilt as usize % 2 == 1 { u64::MAX } else { 0 },
    );
    [after.red, after.blue].map(|squares| _mm512_cvtsi512_si32(squares) as u8)
}

#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi")]
fn start(board: &Board) -> Marbles {
    Marbles { red: _mm512_set1_epi8(board.red as i8), blue: _mm512_set1_epi8(board.blue as i8) }
}

#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi")]
fn axes(board: &Board) -> [Axis; 2] {
    const FIRST_COLUMN: u64 = u64::MAX / 0xFF;
    let floor = board.floor;
    [
        axis(board, 1, [(floor << 1) & !FIRST_COLUMN, (floor & !FIRST_COLUMN) >> 1]),
        axis(board, 8, [floor << 8, floor >> 8]),
    ]
}

/// `open` has, for each end, the squares whose neighbour that way is floor.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi")]
fn axis(board: &Board, one_cell: i8, open: [u64; 2]) -> Axis {
    let eight = |row: i64| 0x0706_0504_0302_0100 + row * 0x0808_0808_0808_0808;
    let squares = _mm512_setr_epi64(
        eight(0),
        eight(1),
        eight(2),
        eight(3),
        eight(4),
        eight(5),
        eight(6),
        eight(7),
    );
    let (one_cell, hole) = (_mm512_set1_epi8(one_cell), _mm512_set1_epi8(board.hole as i8));
    let can_leave = !(1 << board.hole);
    let mut stops = [
        _mm512_mask_sub_epi8(squares, open[0] & can_leave, squares, one_cell),
        _mm512_mask_add_epi8(squares, open[1] & can_leave, squares, one_cell),
    ];
    let mut falls = _mm512_setzero_si512();
    for (stops, bit) in stops.iter_mut().zip([1, 2]) {
        // Looking the table up in itself doubles the roll: 2, 4, then 8 cells.
        for _ in 0..3 {
            *stops = _mm512_permutexvar_epi8(*stops, *stops);
        }
        falls = _mm512_mask_add_epi8(
            falls,
            _mm512_cmpeq_epi8_mask(*stops, hole),
            falls,
            _mm512_set1_epi8(bit),
        );
    }
    Axis { stops, falls, one_cell, hole }
}

/// Not zero on the routes that one more tilt wins. If blue is in the hole, it "falls" both ways.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi")]
fn wins(axis: Axis, Marbles { red, blue }: Marbles) -> __m512i {
    _mm512_andnot_si512(
        _mm512_permutexvar_epi8(blue, axis.falls),
        _mm512_permutexvar_epi8(red, axis.falls),
    )
}

#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi")]
fn is_any(lanes: __m512i) -> bool {
    _mm512_test_epi64_mask(lanes, lanes) != 0
}

/// Tilts the routes in `high_ends` to the high end, and the others to the low one.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi")]
fn tilted(axis: Axis, Marbles { red, blue }: Marbles, high_ends: u64) -> Marbles {
    let [low, high] = axis.stops;
    let stop = |from| {
        _mm512_mask_permutexvar_epi8(_mm512_permutexvar_epi8(from, low), high_ends, from, high)
    };
    let (red_stop, blue_stop) = (stop(red), stop(blue));
    // Marbles with one stop meet there, unless it is the hole, and the one behind stays short.
    let met = _mm512_mask_cmpeq_epi8_mask(
        _mm512_cmpneq_epi8_mask(blue_stop, axis.hole),
        red_stop,
        blue_stop,
    );
    let red_is_behind = _mm512_cmpgt_epi8_mask(red, blue) ^ high_ends;
    let back =
        _mm512_mask_sub_epi8(axis.one_cell, high_ends, _mm512_setzero_si512(), axis.one_cell);
    Marbles {
        red: _mm512_mask_add_epi8(red_stop, met & red_is_behind, red_stop, back),
        blue: _mm512_mask_add_epi8(blue_stop, met & !red_is_behind, blue_stop, back),
    }
}
