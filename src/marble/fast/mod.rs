//! The optimized engine: table look-ups on a bitboard, under a packed-state search.
//!
//! Nothing is allocated for a board but its route.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod backend;
mod search;
pub(super) mod slides;

#[doc(hidden)]
pub use self::backend::Backend;
use self::search::Search;
use super::{Board, Outcome, Tilt};

/// The vector back ends play every route, which only pays for short ones.
#[cfg(target_arch = "x86_64")]
const MOST_TILTS_IN_VECTORS: u32 = 10;

/// Where one tilt leaves the marbles.
pub fn tilt(board: &Board, tilt: Tilt) -> Outcome {
    Backend::PORTABLE.tilt(board, tilt)
}

/// The fewest tilts that win, or `None` if more than `limit` are needed or none ever do.
#[inline]
pub fn fewest_tilts(board: &Board, limit: Option<u32>) -> Option<u32> {
    Backend::fastest().fewest_tilts(board, limit)
}

/// One of the shortest winning routes of at most `limit` tilts. Which one is not promised.
pub fn shortest_route(board: &Board, limit: Option<u32>) -> Option<Vec<Tilt>> {
    Search::with(|search| search.shortest_route(board, limit.unwrap_or(u32::MAX)))
}
