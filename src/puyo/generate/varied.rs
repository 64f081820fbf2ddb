//! Fields of every kind, for checking engines and solutions.

use std::sync::LazyLock;

use super::{Family, Request, random};
use crate::dice::Dice;
use crate::order::{Effort, Order};
use crate::puyo::{Color, Field, HEIGHT, WIDTH, fast};

/// The longest chains, which would cost milliseconds each to search for.
static RECORDS: LazyLock<[Field; 3]> = LazyLock::new(|| {
    [
        include_str!("../../../corpus/puyo/eighteen-chain-3-colors.in"),
        include_str!("../../../corpus/puyo/eighteen-chain-4-colors.in"),
        include_str!("../../../corpus/puyo/eighteen-chain-5-colors.in"),
    ]
    .map(|text| text.parse().expect("the corpus is legal"))
});

/// `family_percent` of the fields come from a search in a family, which costs the most.
pub(crate) fn varied(dice: &mut Dice, family_percent: usize) -> Field {
    if dice.percent(family_percent) {
        // In a small field, one wrong pop or fall nearly always changes the answer.
        let (family, most) =
            if dice.percent(25) { (Family::Sparse, 4) } else { (dice.pick(Family::ALL), 8) };
        let chains = dice.within(0..=most) as i32;
        if let Some(field) =
            Request::new().family(family).search(Some(chains), dice, &mut Effort(5000))
        {
            return field;
        }
    }
    if dice.percent(10) {
        return near_a_record(dice);
    }
    let (colors, lowest) = (dice.within(1..=Color::ALL.len()), dice.within(0..=HEIGHT));
    let (palette, cut) =
        (random::palette(dice, colors), dice.below(2 * HEIGHT).saturating_sub(HEIGHT));
    random::scattered(dice, lowest, &palette).without(|row, _| row < cut)
}

/// A record recoloured, perhaps mirrored, some steps into its chain, and with a few puyos changed.
fn near_a_record(dice: &mut Dice) -> Field {
    let palette = random::palette(dice, Color::ALL.len());
    let mut field = dice.pick(&*RECORDS).recolored(|color| Some(palette[color as usize]));
    if dice.percent(50) {
        field = field.mirrored();
    }
    if let Some(steps_in) = dice.below(20).checked_sub(7) {
        field = fast::steps(&field)[steps_in].field;
    }
    field.edited(|rows| {
        for _ in 0..dice.below(3) {
            rows[dice.below(HEIGHT)][dice.below(WIDTH)] = Some(dice.pick(&palette));
        }
    })
}
