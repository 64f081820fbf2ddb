//! Conformance tests, which carry the proof over to the real back ends. Each vector operation must
//! give the same result as its symbolic *twin*. Those on bytes are tried on every pair of bytes.

use std::array::from_fn;

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::symbolic::{Symbolic, known, value};
use crate::marble::fast::kernel::{Axis, Bytes, Grid};
use crate::simd::{Backend, run_on};

/// What each operation of [`Bytes`] makes of two vectors.
fn operations<B: Bytes>(a: B, b: B) -> [B; 12] {
    let as_bytes = |mask| B::select(mask, a.splat(0xA5), a.splat(0x5A));
    [
        a & b,
        a | b,
        a ^ b,
        !a,
        a + b,
        a - b,
        a.times_eight(),
        a.over_eight(),
        a.max(b),
        as_bytes(a.cmpeq(b)),
        as_bytes(a.cmpgt(b)),
        B::select(a.cmpgt(b) & a.cmpeq(a.max(b)), a, b),
    ]
}

/// The same on real vectors of this width, with `a` in every lane and each byte in turn as `b`.
fn real_operations<S: Simd, V: Bytes + SimdInt<S, Element = u8>>(simd: S, a: u8) -> Vec<[u8; 12]> {
    let bytes: [u8; 256] = from_fn(|byte| byte as u8);
    let lanes = |b: &[u8]| {
        let results = operations(<V as SimdBase<S>>::splat(simd, a), V::from_slice(simd, b));
        (0..V::LEN).map(move |lane| results.map(|result| result[lane]))
    };
    bytes.chunks(V::LEN).flat_map(lanes).collect()
}

#[test]
fn on_every_pair_of_bytes() {
    fn of_both_widths<S: Simd>(simd: S, a: u8) -> [Vec<[u8; 12]>; 2] {
        [real_operations::<S, S::u8s>(simd, a), real_operations::<S, u8x64<S>>(simd, a)]
    }
    for a in 0..=u8::MAX {
        let twin = |b| operations(Symbolic([known(a)]), Symbolic([known(b)]));
        let twins = Vec::from_iter((0..=u8::MAX).map(|b| twin(b).map(|lane| value(lane.0[0]))));
        for backend in Backend::available() {
            let real = run_on!(backend, simd => of_both_widths(simd, a));
            assert!(real.iter().all(|real| *real == twins), "{}, on {a}", backend.name);
        }
    }
}

#[test]
fn on_every_move_of_a_grid_and_every_square_in_every_lane() {
    fn check<S: Simd>(simd: S, name: &str) {
        // No two are alike or zero, and no two XOR to a third as they would in a simple series.
        let labels: [u8; 64] = from_fn(|square| ((square + 1) * 149 % 251) as u8);
        let (real, twin) =
            (u8x64::load_array(simd, [0; 64]).filled(labels), Symbolic(labels.map(known)));
        for axis in [Axis::Horizontal, Axis::Vertical] {
            for cells in [1, 2, 4, -1, -2, -4] {
                let expected = twin.moved(axis, cells).0.map(value);
                assert_eq!(real.moved(axis, cells).as_slice(), expected, "{name} {axis:?} {cells}");
            }
        }
        for first in 0..64 {
            let squares = S::u8s::from_fn(simd, |lane| (first + lane as u8) % 64);
            let found = u8x64::look_up(&real.table(), squares);
            let by_twin = |&square| value(Symbolic::look_up(&twin, Symbolic([known(square)])).0[0]);
            let expected = Vec::from_iter(squares.as_slice().iter().map(by_twin));
            assert_eq!(found.as_slice(), expected, "{name}");
        }
    }
    for backend in Backend::available().filter(|backend| backend.has_shuffle()) {
        run_on!(backend, simd => check(simd, backend.name));
    }
}
