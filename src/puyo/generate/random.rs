//! Fields drawn with no search.

use crate::dice::Dice;
use crate::puyo::field::Rows;
use crate::puyo::{Color, Field, HEIGHT, WIDTH};

/// Columns of `lowest` puyos or more, each puyo's colour drawn from `palette`.
///
/// [`super::Family::Random`] is this, so its use of the dice must never change.
pub(super) fn scattered(dice: &mut Dice, lowest: usize, palette: &[Color]) -> Field {
    let mut rows = Rows::default();
    for column in 0..WIDTH {
        let height = dice.within(lowest..=HEIGHT);
        for row in &mut rows[HEIGHT - height..] {
            row[column] = Some(dice.pick(palette));
        }
    }
    Field::stacked(&rows)
}

/// Some of the colours, in any order.
pub(super) fn palette(dice: &mut Dice, colors: usize) -> Vec<Color> {
    let mut palette = Color::ALL.to_vec();
    dice.shuffle(&mut palette);
    palette.truncate(colors);
    palette
}
