//! Fields drawn with no search.

use crate::dice::Dice;
use crate::puyo::field::Rows;
use crate::puyo::{Color, Field, HEIGHT, WIDTH};

/// Columns of the given heights, each puyo's colour drawn from `palette`.
pub(super) fn scattered(dice: &mut Dice, heights: [usize; WIDTH], palette: &[Color]) -> Field {
    let mut rows = Rows::default();
    for (column, height) in heights.into_iter().enumerate() {
        for row in &mut rows[HEIGHT - height..] {
            row[column] = Some(dice.pick(palette));
        }
    }
    Field::stacked(&rows)
}

pub(super) fn palette(dice: &mut Dice, colors: usize) -> Vec<Color> {
    let mut palette = Color::ALL.to_vec();
    dice.shuffle(&mut palette);
    palette.truncate(colors);
    palette
}

/// A field of any height and number of colours, for checking engines.
pub(crate) fn varied(dice: &mut Dice) -> Field {
    let colors = dice.within(1..=Color::ALL.len());
    let palette = palette(dice, colors);
    let lowest = dice.within(0..=HEIGHT);
    let heights = std::array::from_fn(|_| dice.within(lowest..=HEIGHT));
    scattered(dice, heights, &palette)
}
