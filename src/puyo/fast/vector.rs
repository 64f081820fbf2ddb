//! The kernels' operations on real SIMD vectors, through `fearless_simd`. A single field is loaded
//! as it is. A batch goes through an 8x8 matrix transpose, made of three rounds of interleaving.

use fearless_simd::prelude::*;
use fearless_simd::{ExtractToken, u16x8, u64x2};

use super::kernel::{Columns, LonePlane, Plane};
use super::spread::Spread;
use crate::puyo::Field;

impl<S: Simd, V: SimdInt<S, Element = u16> + ExtractToken<S = S>> Columns for V {
    #[inline(always)]
    fn up(self, rows: u32) -> Self {
        self << rows
    }

    #[inline(always)]
    fn down(self, rows: u32) -> Self {
        self >> rows
    }

    #[inline(always)]
    fn minus_one(self) -> Self {
        self - 1
    }
}

impl<S: Simd> Plane for u16x8<S> {
    #[inline(always)]
    fn left(self) -> Self {
        self.slide::<1>(0)
    }

    #[inline(always)]
    fn right(self) -> Self {
        Self::splat(self.simd, 0).slide::<7>(self)
    }
}

impl<S: Simd> LonePlane for u16x8<S> {
    #[inline(always)]
    fn is_zero(self) -> bool {
        self.to_bytes().simd_eq(0).all_true()
    }
}

/// A register for each plane.
#[inline(always)]
pub(super) fn planes<S: Simd>(simd: S, field: &Field) -> [u16x8<S>; 3] {
    let [a, b, c] = *field.planes();
    [register(simd, a), register(simd, b), register(simd, c)]
}

#[inline(always)]
pub(super) fn register<S: Simd>(simd: S, plane: u128) -> u16x8<S> {
    u64x2::load_array(simd, [plane as u64, (plane >> 64) as u64]).bitcast()
}

#[inline(always)]
pub(in crate::puyo) fn bits<S: Simd>(plane: u16x8<S>) -> u128 {
    let halves: u64x2<S> = plane.bitcast();
    u128::from(halves[1]) << 64 | u128::from(halves[0])
}

/// One plane of as many fields as a vector has lanes. Each 128-bit block of eight vectors is
/// transposed, by zipping lanes, then pairs, then fours:
///
/// ```text
/// a0 a1 a2 a3 ..        a0 b0 a1 b1 ..        a0 b0 c0 d0 ..
/// b0 b1 b2 b3 ..   ->   a4 b4 a5 b5 ..   ->   a2 b2 c2 d2 ..   ->   a0 b0 c0 d0 e0 f0 g0 h0
/// ```
#[inline(always)]
pub(super) fn spread<S: Simd>(simd: S, fields: &[Field], plane: usize) -> Spread<S::u16s> {
    let fields = &fields[..S::u16s::LEN];
    let mut rows = [S::u16s::splat(simd, 0); 8];
    for (first, row) in rows.iter_mut().enumerate() {
        for (block, lanes) in row.as_mut_slice().chunks_exact_mut(8).enumerate() {
            register(simd, fields[first + 8 * block].planes()[plane]).store_slice(lanes);
        }
    }
    let [a, b, c, d, e, f, g, h] = rows;
    let [ab, cd, ef, gh] =
        [zipped::<S, 2>(a, b), zipped::<S, 2>(c, d), zipped::<S, 2>(e, f), zipped::<S, 2>(g, h)];
    let (left, right) = (zipped::<S, 4>(ab[0], cd[0]), zipped::<S, 4>(ef[0], gh[0]));
    let [first, second] = zipped::<S, 8>(left[0], right[0]);
    let [third, fourth] = zipped::<S, 8>(left[1], right[1]);
    let [fifth, sixth] =
        zipped::<S, 8>(zipped::<S, 4>(ab[1], cd[1])[0], zipped::<S, 4>(ef[1], gh[1])[0]);
    Spread([first, second, third, fourth, fifth, sixth])
}

/// Runs of `BYTES` from each in turn: from the low half of every block, and from the high half.
#[inline(always)]
fn zipped<S: Simd, const BYTES: usize>(one: S::u16s, other: S::u16s) -> [S::u16s; 2] {
    if S::u16s::LEN == 8 {
        return match BYTES {
            2 => zipped_as::<S, S::u16s>(one, other),
            4 => zipped_as::<S, S::u32s>(one, other),
            _ => zipped_as::<S, S::u64s>(one, other),
        };
    }
    // A portable zip crosses the blocks. The compiler makes one instruction of each of these.
    let simd = one.token();
    let from = S::u8s::from_fn(simd, |at| (at % 16 / (2 * BYTES) * BYTES + at % BYTES) as u8);
    let is_other = S::u16s::from_fn(simd, |at| (2 * at / BYTES % 2) as u16).simd_eq(1);
    [
        is_other.select(other.swizzle_dyn_within_blocks(from), one.swizzle_dyn_within_blocks(from)),
        is_other.select(
            other.swizzle_dyn_within_blocks(from + 8),
            one.swizzle_dyn_within_blocks(from + 8),
        ),
    ]
}

#[inline(always)]
fn zipped_as<S: Simd, Runs: SimdBase<S, ByteVector = S::u8s>>(
    one: S::u16s,
    other: S::u16s,
) -> [S::u16s; 2] {
    let (one, other): (Runs, Runs) = (one.bitcast(), other.bitcast());
    [one.zip_low(other).bitcast(), one.zip_high(other).bitcast()]
}
