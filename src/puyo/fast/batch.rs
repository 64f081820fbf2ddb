//! Data-parallel simulation of many fields, one in each SIMD lane, with stream compaction.
//!
//! Chains differ in length, so lanes fall idle. Unfinished fields are therefore packed together
//! again between passes:
//!
//! ```text
//! while fields are left:
//!     for each vector of fields:
//!         transpose them into lanes
//!         pop and fall until at most a third of the lanes still pop (none, for a lone vector)
//!         keep those fields for the next pass
//! ```

use std::borrow::Cow;

use fearless_simd::prelude::*;

use super::spread::{Spread, fall};
use super::{ENDLESS, kernel, vector};
use crate::puyo::field::COLUMN_BITS;
use crate::puyo::{Field, Step, WIDTH};

/// This many fields are finished before any more are begun, so that they stay in the cache.
const BLOCK: usize = 2048;
const MOST_LANES: usize = 32;

/// Fields whose chains are not over, and where each stands in the whole batch.
struct Unfinished<'a> {
    fields: Cow<'a, [Field]>,
    numbers: Vec<usize>,
}

/// Each field's answer. `steps`, if given, has a list for each field to record its steps in.
#[inline(always)]
pub(super) fn chains<S: Simd>(
    simd: S,
    fields: &[Field],
    mut steps: Option<&mut [Vec<Step>]>,
) -> Vec<u32> {
    let mut answers = vec![0; fields.len()];
    for (block, first) in fields.chunks(BLOCK).zip((0..).step_by(BLOCK)) {
        let mut left =
            Unfinished { fields: block.into(), numbers: (first..).take(block.len()).collect() };
        while !left.fields.is_empty() {
            left = advance(simd, &left, &mut answers, steps.as_deref_mut());
        }
    }
    answers
}

/// Plays each vector of fields until only a few of them still pop, and returns those. They fill
/// vectors again in the next pass, where here they would keep the other lanes idle.
#[inline(always)]
fn advance<S: Simd>(
    simd: S,
    Unfinished { fields, numbers }: &Unfinished,
    answers: &mut [u32],
    mut steps: Option<&mut [Vec<Step>]>,
) -> Unfinished<'static> {
    let lanes = S::u16s::LEN;
    let few = if fields.len() > lanes { lanes / 3 } else { 0 };
    let most_left = fields.len().div_ceil(lanes) * few;
    let (mut fields_left, mut numbers_left) =
        (Vec::with_capacity(most_left), Vec::with_capacity(most_left));
    let whole = fields.chunks_exact(lanes);
    // Empty fields fill up the last vector, and never pop.
    let mut padded = [Field::default(); MOST_LANES];
    padded[..whole.remainder().len()].copy_from_slice(whole.remainder());
    for (group, numbers) in whole.chain([&padded[..]]).zip(numbers.chunks(lanes)) {
        let mut planes = [
            vector::spread(simd, group, 0),
            vector::spread(simd, group, 1),
            vector::spread(simd, group, 2),
        ];
        let mut counts = planes[0].nothing();
        let mut rounds = 0..ENDLESS;
        let still_popping = loop {
            let popped = kernel::popping(planes);
            let is_still = popped.any().simd_eq(0);
            let popping = !is_still.to_bitmask() & ((1 << lanes) - 1);
            if popping.count_ones() as usize <= few {
                break popping;
            } else if rounds.next().is_none() {
                break 0;
            }
            counts += popped.any().min(1);
            fall(&mut planes, popped);
            if let Some(steps) = &mut steps {
                let planes =
                    [stored::<S>(planes[0]), stored::<S>(planes[1]), stored::<S>(planes[2])];
                record(steps, numbers, popping, &stored::<S>(popped), &planes);
            }
        };
        for (&number, count) in numbers.iter().zip(counts.to_array()) {
            answers[number] += u32::from(count);
        }
        let stored = [stored::<S>(planes[0]), stored::<S>(planes[1]), stored::<S>(planes[2])];
        for lane in set_bits(still_popping).filter(|&lane| answers[numbers[lane]] < ENDLESS) {
            fields_left.push(field_in(&stored, lane));
            numbers_left.push(numbers[lane]);
        }
    }
    Unfinished { fields: fields_left.into(), numbers: numbers_left }
}

fn record<L: AsRef<[u16]>>(
    steps: &mut [Vec<Step>],
    numbers: &[usize],
    popping: u64,
    popped: &[L; WIDTH],
    planes: &[[L; WIDTH]; 3],
) {
    for lane in set_bits(popping) {
        steps[numbers[lane]]
            .push(Step { popped: bits_in(popped, lane), field: field_in(planes, lane) });
    }
}

/// Picking lanes out of the vectors themselves would keep those from the registers.
#[inline(always)]
pub(super) fn stored<S: Simd>(
    Spread([a, b, c, d, e, f]): Spread<S::u16s>,
) -> [impl AsRef<[u16]>; WIDTH] {
    [a.to_array(), b.to_array(), c.to_array(), d.to_array(), e.to_array(), f.to_array()]
}

#[inline(always)]
pub(super) fn bits_in(plane: &[impl AsRef<[u16]>; WIDTH], lane: usize) -> u128 {
    plane
        .iter()
        .rev()
        .fold(0, |bits, column| (bits << COLUMN_BITS) + u128::from(column.as_ref()[lane]))
}

#[inline(always)]
fn field_in<L: AsRef<[u16]>>([a, b, c]: &[[L; WIDTH]; 3], lane: usize) -> Field {
    Field::from_planes([bits_in(a, lane), bits_in(b, lane), bits_in(c, lane)])
}

fn set_bits(mask: u64) -> impl Iterator<Item = usize> {
    let masks = std::iter::successors(Some(mask), |mask| Some(mask & mask.wrapping_sub(1)));
    masks.take_while(|&mask| mask != 0).map(|mask| mask.trailing_zeros() as usize)
}
