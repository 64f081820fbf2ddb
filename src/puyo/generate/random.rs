//! Fields drawn with no search.

use crate::generate::Rng;
use crate::puyo::field::Rows;
use crate::puyo::{Color, Field, HEIGHT, WIDTH};

/// Columns of `lowest` puyos or more, each puyo's colour drawn from `palette`.
///
/// [`super::Family::Random`] is this, so its use of the rng must never change.
pub(crate) fn scattered(rng: &mut Rng, lowest: usize, palette: &[Color]) -> Field {
    let mut rows = Rows::default();
    for column in 0..WIDTH {
        let height = rng.within(lowest..=HEIGHT);
        for row in &mut rows[HEIGHT - height..] {
            row[column] = Some(rng.pick(palette));
        }
    }
    Field::stacked(&rows)
}

/// Some of the colours, in any order.
pub(crate) fn palette(rng: &mut Rng, colors: usize) -> Vec<Color> {
    let mut palette = Color::ALL.to_vec();
    rng.shuffle(&mut palette);
    palette.truncate(colors);
    palette
}
