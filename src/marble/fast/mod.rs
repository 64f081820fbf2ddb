//! The optimized engine: a SIMD brute-force search, backed by a breadth-first search.
//!
//! Up to ten tilts, it plays every route that could be shortest, one in each lane of a vector. For
//! longer routes, and on a CPU with no byte-shuffle instruction, it searches breadth first over
//! states that are packed into integers.
//!
//! It allocates nothing for a board except the route that it returns.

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
///
/// ```
/// use tiltpop::marble::{Tilt, fast};
///
/// let board = "#####\n#ROB#\n#####".parse().unwrap();
/// assert!(fast::tilt(&board, Tilt::Right).is_win());
/// ```
pub fn tilt(board: &Board, tilt: Tilt) -> Outcome {
    tilt_among_walls_of(board)(board, tilt)
}

/// [`tilt`] for many boards that differ from this one only in where the marbles are.
pub(crate) fn tilt_among_walls_of(board: &Board) -> impl Fn(&Board, Tilt) -> Outcome + use<> {
    let slides = Slides::new(board.floor, board.hole);
    move |state, tilt| slides.outcome(state, tilt)
}

/// The fewest tilts that win, or `None` if more than `limit` are needed or none ever do.
///
/// A `limit` of `None` allows any number. The [`marble`](crate::marble) module has an example.
#[inline]
pub fn fewest_tilts(board: &Board, limit: Option<u32>) -> Option<u32> {
    Backend::fastest().fewest_tilts(board, limit)
}

/// A shortest winning route, or `None` if there is none within `limit` tilts. If there are several,
/// it may be any of them. The [`marble`](crate::marble) module has an example.
pub fn shortest_route(board: &Board, limit: Option<u32>) -> Option<Vec<Tilt>> {
    Backend::fastest().shortest_route(board, limit)
}
