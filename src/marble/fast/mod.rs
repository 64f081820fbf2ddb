//! The optimized engine: table look-ups on a bitboard, under a packed-state search.

mod search;
pub(super) mod slides;

use self::search::Search;
use self::slides::{Marbles, Slides, square_of};
use super::board::position;
use super::{Board, Outcome, Tilt};

/// Where one tilt leaves the marbles.
pub fn tilt(board: &Board, tilt: Tilt) -> Outcome {
    let (axis, end) = (tilt as usize / 2, tilt as usize % 2);
    let start = Marbles::on_both_axes(board)[axis];
    let Marbles { red, blue } = Slides::new(board.floor, board.hole).tilts(start)[end];
    Outcome::new(square_of(red).map(position), square_of(blue).map(position))
}

/// The fewest tilts that win, or `None` if more than `limit` are needed or none ever do.
pub fn fewest_tilts(board: &Board, limit: Option<u32>) -> Option<u32> {
    Search::with(|search| search.fewest_tilts(board, limit.unwrap_or(u32::MAX)))
}

/// One of the shortest winning routes of at most `limit` tilts. Which one is not promised.
pub fn shortest_route(board: &Board, limit: Option<u32>) -> Option<Vec<Tilt>> {
    Search::with(|search| search.shortest_route(board, limit.unwrap_or(u32::MAX)))
}
