//! Fields of every kind, for checking engines and solutions.

use std::sync::LazyLock;

use super::{Family, Request, random};
use crate::check::Search;
use crate::generate::{Effort, Generator, Rng, unless_it_panics};
use crate::puyo::{Color, Field, HEIGHT, WIDTH};

/// The longest chains, which would cost milliseconds each to search for.
static RECORDS: LazyLock<[Field; 3]> = LazyLock::new(|| {
    [
        include_str!("../../../corpus/puyo/eighteen-chain-3-colors.in"),
        include_str!("../../../corpus/puyo/eighteen-chain-4-colors.in"),
        include_str!("../../../corpus/puyo/eighteen-chain-5-colors.in"),
    ]
    .map(|text| text.parse().expect("the corpus is legal"))
});

/// The fields of the guided search, without end and in bounded memory. It starts from fields that
/// reach many rare situations, and edits those that reach the rarest. Random fields and those of
/// each family are mixed in. Which ones a seed gives may change between releases.
pub fn samples(seed: u64) -> impl Iterator<Item = Field> {
    Search::new(seed, 0)
}

/// Only the search in a family uses an engine, and a wrong one there just finds other boards.
/// `family_percent` of the fields come from a search in a family, which costs the most.
pub(crate) fn sample(rng: &mut Rng, family_percent: usize) -> Field {
    if rng.percent(family_percent) {
        // In a small field, one wrong pop or fall nearly always changes the answer.
        let (family, most) =
            if rng.percent(25) { (Family::Sparse, 4) } else { (rng.pick(Family::ALL), 8) };
        let chains = rng.within(0..=most) as i32;
        if let Some(field) = unless_it_panics(|| {
            Request::new().family(family).search(Some(chains), rng, &mut Effort(5000))
        }) {
            return field;
        }
    }
    if rng.percent(10) {
        return near_a_record(rng);
    }
    let (colors, lowest) = (rng.within(1..=Color::ALL.len()), rng.within(0..=HEIGHT));
    let (palette, cut) =
        (random::palette(rng, colors), rng.below(2 * HEIGHT).saturating_sub(HEIGHT));
    random::scattered(rng, lowest, &palette).without(|row, _| row < cut)
}

/// A record recoloured, perhaps mirrored, some steps into its chain, and with a few puyos changed.
fn near_a_record(rng: &mut Rng) -> Field {
    let palette = random::palette(rng, Color::ALL.len());
    let mut field = rng.pick(&*RECORDS).recolored(|color| palette[color as usize]);
    if rng.percent(50) {
        field = field.mirrored();
    }
    if let Some(steps_in) = rng.below(20).checked_sub(7) {
        field = field.later_fields().nth(steps_in).unwrap_or(field);
    }
    field.edited(|rows| {
        for _ in 0..rng.below(3) {
            rows[rng.below(HEIGHT)][rng.below(WIDTH)] = Some(rng.pick(&palette));
        }
    })
}
