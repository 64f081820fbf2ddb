//! Fields of every kind, for checking engines and solutions.

use super::random;
use crate::check::Search;
use crate::generate::Rng;
use crate::puyo::mutate::{add_a_first_step, raise_by_a_row};
use crate::puyo::{Color, Field, HEIGHT, WIDTH};

/// Most heaps never chain, and show little.
const TRIES_AT_A_CHAIN: usize = 10;

/// An endless iterator over the fields that a check tries, the most useful first.
///
/// It mixes a built-in corpus of known fields, fresh random ones, and mutations of those with the
/// rarest [coverage features](crate::check::Measures). It uses bounded memory. The fields of a seed
/// may change between releases.
///
/// ```
/// use tiltpop::puyo::{agree, generate::samples};
///
/// assert!(samples(1).take(20).all(|field| agree(&field).is_ok()));
/// ```
pub fn samples(seed: u64) -> impl Iterator<Item = Field> {
    Search::new(seed)
}

/// A field that owes nothing to a search or to an engine. Most faults show on a small one.
pub(crate) fn sample(rng: &mut Rng) -> Field {
    let small = match rng.below(4) {
        0 => return crowded(rng),
        1 => short_chain(rng),
        _ => {
            let chains = |field: &Field| field.later_fields().nth(1).is_some();
            let found = (0..TRIES_AT_A_CHAIN).map(|_| heap(rng)).find(chains);
            found.unwrap_or_else(|| heap(rng))
        }
    };
    let rows = if rng.percent(30) { rng.within(1..=HEIGHT) } else { 0 };
    (0..rows).fold(small, |field, _| raise_by_a_row(&field, rng).unwrap_or(field))
}

/// A few puyos of two or three colours, in neighbouring columns.
pub(crate) fn heap(rng: &mut Rng) -> Field {
    let (colors, width) = (rng.within(2..=3), rng.within(1..=WIDTH));
    let (palette, left) = (random::palette(rng, colors), rng.within(0..=WIDTH - width));
    Field::default().edited(|rows| {
        for _ in 0..rng.within(8..=18) {
            let column = left + rng.below(width);
            if let Some(row) = rows.iter_mut().find(|row| row[column].is_none()) {
                row[column] = Some(rng.pick(&palette));
            }
        }
    })
}

/// Built backwards from a few loose puyos, with one group to a step.
fn short_chain(rng: &mut Rng) -> Field {
    let loose = Field::default().edited(|rows| {
        for row in rows.iter_mut().take(rng.below(4)) {
            row[rng.below(WIDTH)] = Some(rng.pick(&Color::ALL));
        }
    });
    (0..rng.within(2..=4)).fold(loose, |field, _| add_a_first_step(&field, rng).unwrap_or(field))
}

/// Much pops at once here, in ways that no measure names.
fn crowded(rng: &mut Rng) -> Field {
    let (colors, lowest) = (rng.pick(&[1, 2, 2, 3, 3, 3, 4, 4, 5, 5]), rng.within(0..=HEIGHT));
    let (palette, cut) =
        (random::palette(rng, colors), rng.below(2 * HEIGHT).saturating_sub(HEIGHT));
    random::scattered(rng, lowest, &palette).without(|row, _| row < cut)
}
