//! The optimized engine. Up to ten tilts, it plays every route that could be shortest, side by side
//! in vectors. Beyond that, and on a CPU with no byte shuffle, it searches packed states.
//!
//! Nothing is allocated for a board but its route.

mod backend;
mod kernel;
#[cfg(test)]
mod proof;
mod routes;
mod search;
pub(super) mod slides;
mod vector;

use self::slides::Slides;
use super::{Board, Outcome, Tilt};
#[doc(hidden)]
pub use crate::simd::Backend;

/// Where one tilt leaves the marbles.
pub fn tilt(board: &Board, tilt: Tilt) -> Outcome {
    tilt_among_walls_of(board)(board, tilt)
}

/// [`tilt`] for many boards that differ from this one only in where the marbles are.
pub(crate) fn tilt_among_walls_of(board: &Board) -> impl Fn(&Board, Tilt) -> Outcome + use<> {
    let slides = Slides::new(board.floor, board.hole);
    move |state, tilt| slides.outcome(state, tilt)
}

/// The fewest tilts that win, or `None` if more than `limit` are needed or none ever do.
#[inline]
pub fn fewest_tilts(board: &Board, limit: Option<u32>) -> Option<u32> {
    Backend::fastest().fewest_tilts(board, limit)
}

/// One of the shortest winning routes of at most `limit` tilts. Which one is not promised.
pub fn shortest_route(board: &Board, limit: Option<u32>) -> Option<Vec<Tilt>> {
    Backend::fastest().shortest_route(board, limit)
}
