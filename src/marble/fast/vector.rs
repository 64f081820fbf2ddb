//! The kernel's operations on real SIMD vectors, through `fearless_simd`, and the adapter that
//! joins the kernel to the route search.
//!
//! A look-up in a 64-byte table is a byte shuffle. Where a shuffle reaches only 16 bytes, the
//! results of four are combined by XOR.

use fearless_simd::prelude::*;
use fearless_simd::{ExtractToken, mask8x64, u8x16, u8x64, u64x8};

use super::kernel::{self, Axis, Grid, Marbles};
use super::routes::{Game, Pair};
use crate::marble::board::position;
use crate::marble::{Board, Outcome, Tilt};

impl<S: Simd, V: SimdInt<S, Element = u8> + ExtractToken<S = S>> kernel::Bytes for V {
    type Mask = V::Mask;

    #[inline(always)]
    fn splat(self, byte: u8) -> Self {
        SimdBase::splat(self.token(), byte)
    }

    #[inline(always)]
    fn times_eight(self) -> Self {
        self << 3
    }

    #[inline(always)]
    fn over_eight(self) -> Self {
        self >> 3
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.max(other)
    }

    #[inline(always)]
    fn cmpeq(self, other: Self) -> V::Mask {
        self.simd_eq(other)
    }

    #[inline(always)]
    fn cmpgt(self, other: Self) -> V::Mask {
        self.cast_signed().simd_gt(other.cast_signed())
    }

    #[inline(always)]
    fn select(mask: V::Mask, if_so: Self, if_not: Self) -> Self {
        mask.select(if_so, if_not)
    }
}

/// Before AVX-512, an x86 shuffle looks up only 16 bytes, and gives zero for a negative index.
#[inline(always)]
fn looks_up_by_sixteens<S: Simd>(_simd: S) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return _simd.level().as_sse4_2().is_some() && S::u8s::LEN < 64;
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    false
}

impl<S: Simd> Grid for u8x64<S> {
    type Lanes = S::u8s;
    /// The grid, and each 16 bytes of it XORed with the 16 before. A back end uses one of the two.
    type Table = (Self, [S::u8s; 4]);

    #[inline(always)]
    fn filled(self, bytes: [u8; 64]) -> Self {
        Self::load_array(self.simd, bytes)
    }

    #[inline(always)]
    fn moved(self, axis: Axis, cells: isize) -> Self {
        let (rows, zero): (u64x8<S>, _) = (self.bitcast(), u64x8::splat(self.simd, 0));
        let moved = match (axis, cells) {
            (Axis::Horizontal, 0..) => rows << (8 * cells) as u32,
            (Axis::Horizontal, _) => rows >> (-8 * cells) as u32,
            (Axis::Vertical, 1) => zero.slide::<7>(rows),
            (Axis::Vertical, 2) => zero.slide::<6>(rows),
            (Axis::Vertical, 4) => zero.slide::<4>(rows),
            (Axis::Vertical, -1) => rows.slide::<1>(zero),
            (Axis::Vertical, -2) => rows.slide::<2>(zero),
            (Axis::Vertical, _) => rows.slide::<4>(zero),
        };
        moved.bitcast()
    }

    #[inline(always)]
    fn table(self) -> Self::Table {
        let (mut parts, mut before) =
            ([S::u8s::splat(self.simd, 0); 4], S::u8s::splat(self.simd, 0));
        for (part, bytes) in parts.iter_mut().zip(self.as_slice().chunks_exact(16)) {
            let sixteen = S::u8s::block_splat(u8x16::from_slice(self.simd, bytes));
            (*part, before) = (sixteen ^ before, sixteen);
        }
        (self, parts)
    }

    /// By sixteens, the XORs undo each other up to the right entry:
    ///
    /// ```text
    /// square 21:   A[5]  ^  (A ^ B)[5]  ^  0  ^  0   =   B[5]
    /// ```
    #[inline(always)]
    fn look_up((grid, parts): &Self::Table, squares: S::u8s) -> S::u8s {
        if looks_up_by_sixteens(grid.simd) {
            let mut found = parts[0].swizzle_dyn_within_blocks(squares);
            for index in 1..4 {
                found ^= parts[usize::from(index)].swizzle_dyn_within_blocks(squares - 16 * index);
            }
            return found;
        }
        let mut padded = Self::splat(grid.simd, 0);
        squares.store_slice(&mut padded.as_mut_slice()[..S::u8s::LEN]);
        S::u8s::from_slice(grid.simd, &grid.swizzle_dyn(padded).as_slice()[..S::u8s::LEN])
    }
}

pub(super) struct InVectors<S: Simd> {
    ways: [<u8x64<S> as Grid>::Table; 2],
    start: [S::u8s; 2],
}

impl<S: Simd> InVectors<S> {
    #[inline(always)]
    pub fn new(simd: S, board: &Board) -> Self {
        let is_blocked = mask8x64::from_bitmask(simd, !board.floor | 1 << board.hole);
        let hole = u8x64::splat(simd, board.hole);
        Self {
            ways: [
                kernel::ways(Axis::Horizontal, is_blocked, hole),
                kernel::ways(Axis::Vertical, is_blocked, hole),
            ],
            start: [S::u8s::splat(simd, board.red), S::u8s::splat(simd, board.blue)],
        }
    }

    /// The four tilts of each of these states, with a lane for each.
    #[inline(always)]
    pub fn tilts_batch(&self, states: &[Board]) -> Vec<[Outcome; 4]> {
        let mut outcomes = vec![[Outcome::new(None, None); 4]; states.len()];
        for (states, outcomes) in states.chunks(Self::LANES).zip(outcomes.chunks_mut(Self::LANES)) {
            let mut squares = self.start;
            for (lane, state) in states.iter().enumerate() {
                (squares[0][lane], squares[1][lane]) = (state.red, state.blue);
            }
            for tilt in Tilt::ALL {
                let (axis, end) = (Axis::of(tilt), tilt as usize % 2);
                let marbles = self.before(axis, squares);
                let (stops, [red_falls, blue_falls]) =
                    (marbles.rolled(axis)[end], marbles.falls()[end]);
                let falls = [red_falls.to_bitmask(), blue_falls.to_bitmask()];
                let stops = [stops[0].to_array(), stops[1].to_array()];
                for (lane, outcomes) in outcomes.iter_mut().enumerate() {
                    let stop = |marble: usize| {
                        (falls[marble] >> lane & 1 == 0)
                            .then_some(position(stops[marble].as_ref()[lane]))
                    };
                    outcomes[tilt as usize] = Outcome::new(stop(0), stop(1));
                }
            }
        }
        outcomes
    }

    #[inline(always)]
    fn before(&self, axis: Axis, squares: [S::u8s; 2]) -> Marbles<S::u8s> {
        Marbles::on::<u8x64<S>>(&self.ways[axis as usize], squares)
    }
}

impl<S: Simd> Game for InVectors<S> {
    type Routes = Marbles<S::u8s>;
    const LANES: usize = S::u8s::LEN;

    #[inline(always)]
    fn start(&self, axis: Axis) -> Self::Routes {
        self.before(axis, self.start)
    }

    #[inline(always)]
    fn tilted(&self, routes: Self::Routes, axis: Axis) -> [Self::Routes; 2] {
        let [low, high] = routes.tilted(axis);
        [self.before(axis.other(), low), self.before(axis.other(), high)]
    }

    #[inline(always)]
    fn split(&self, routes: Self::Routes, axis: Axis, high_ends: u64) -> Self::Routes {
        let ([low, high], is_high) =
            (routes.tilted(axis), S::mask8s::from_bitmask(self.start[0].token(), high_ends));
        self.before(
            axis.other(),
            [is_high.select(high[0], low[0]), is_high.select(high[1], low[1])],
        )
    }

    #[inline(always)]
    fn drops_red(&self, routes: &[Pair<Self>]) -> bool {
        let mut falls = S::u8s::splat(self.start[0].token(), 0);
        for routes in routes.as_flattened() {
            falls |= routes.red_falls();
        }
        falls.simd_eq(0).any_false()
    }

    #[inline(always)]
    fn has_winner(&self, routes: &[Pair<Self>]) -> bool {
        let mut wins = S::u8s::splat(self.start[0].token(), 0);
        for routes in routes.as_flattened() {
            wins |= routes.wins();
        }
        wins.simd_eq(0).any_false()
    }

    #[inline(always)]
    fn winners(&self, routes: Self::Routes) -> [u64; 2] {
        let wins = routes.wins();
        [wins.simd_ne(0).to_bitmask(), wins.cast_signed().simd_lt(0).to_bitmask()]
    }
}
