//! An exhaustive test of gravity on the real back ends. It tries all 3^12 columns of set, clear and
//! popped cells, at every column position and in every plane, against a cell-by-cell loop.

use std::array::from_fn;

use fearless_simd::prelude::*;

use super::{Backend, batch, kernel, spread, vector};
use crate::puyo::field::COLUMN_BITS;
use crate::puyo::{Field, HEIGHT, Snapshot, WIDTH};
use crate::simd::run_on;

const PATTERNS: usize = 3_usize.pow(HEIGHT as u32);

#[derive(Clone, Copy, Default)]
struct Case {
    planes: [u128; 3],
    popped: u128,
    fallen: [u128; 3],
}

/// As `number` runs through the patterns, so does each column of each plane, out of step.
fn case(number: usize) -> Case {
    let mut case = Case::default();
    for column in 0..WIDTH {
        let (mut pattern, floor) = ((number + column * 88_573) % PATTERNS, column * COLUMN_BITS);
        let mut top = floor;
        for at in floor..floor + HEIGHT {
            let is_popped = pattern % 3 == 2;
            case.popped |= u128::from(is_popped) << at;
            for (plane, is_set) in [pattern % 3 != 0, pattern % 3 != 1, (pattern % 3 + at) % 2 == 1]
                .into_iter()
                .enumerate()
            {
                case.planes[plane] |= u128::from(is_set) << at;
                case.fallen[plane] |= u128::from(is_set && !is_popped) << top;
            }
            top += usize::from(!is_popped);
            pattern /= 3;
        }
    }
    case
}

fn drawn(case: &Case) -> Snapshot {
    Snapshot { planes: case.planes, popped: Some(case.popped) }
}

#[inline(always)]
fn check<S: Simd>(simd: S, cases: &[Case]) {
    for cases in cases.chunks(S::u16s::LEN) {
        let fields = Vec::from_iter(cases.iter().map(|case| Field::from_planes(case.planes)));
        let popped = Vec::from_iter(cases.iter().map(|case| Field::from_planes([case.popped; 3])));
        let mut planes = [
            vector::spread(simd, &fields, 0),
            vector::spread(simd, &fields, 1),
            vector::spread(simd, &fields, 2),
        ];
        spread::fall(&mut planes, vector::spread(simd, &popped, 0));
        for (lane, case) in cases.iter().enumerate() {
            let alone = kernel::fallen_gap_by_gap(
                vector::planes(simd, &fields[lane]),
                vector::register(simd, case.popped),
            );
            let in_batch = planes.map(|plane| batch::bits_in(&batch::stored::<S>(plane), lane));
            assert!(
                [alone.map(vector::bits), in_batch] == [case.fallen; 2],
                "these cells fall wrongly:\n{}",
                drawn(case)
            );
        }
    }
}

#[test]
fn every_column_falls_rightly_on_every_back_end() {
    for first in (0..PATTERNS).step_by(32) {
        let cases: [Case; 32] = from_fn(|at| case(first + at));
        for backend in Backend::available() {
            run_on!(backend, simd => check(simd, &cases));
        }
    }
}
