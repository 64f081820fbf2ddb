//! Run-time SIMD dispatch, and the choice of algorithm. The vector search runs first if the CPU has
//! a byte shuffle. The breadth-first search runs if it has none, or if a win may need over ten
//! tilts.

use super::routes::{self, MOST_TILTS, Win};
use super::search::Search;
use super::vector::InVectors;
use crate::marble::{Board, Outcome, Tilt};
use crate::simd::{Backend, run_on};

impl Backend {
    /// Without one to look bytes up with, the packed search is ten times as quick as the kernel.
    #[inline]
    pub(super) fn has_shuffle(self) -> bool {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        return self.level.as_sse4_2().is_some();
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        !self.level.is_fallback()
    }

    /// As [`super::fewest_tilts`].
    #[inline]
    pub fn fewest_tilts(self, board: &Board, limit: Option<u32>) -> Option<u32> {
        let limit = limit.unwrap_or(u32::MAX);
        match self.has_shuffle().then(|| self.short_win(board, true)) {
            Some(Some(win)) => Some(win.tilts.into()).filter(|&tilts| tilts <= limit),
            Some(None) if limit <= MOST_TILTS.into() => None,
            _ => Search::with(|search| search.fewest_tilts(board, limit)),
        }
    }

    /// As [`super::shortest_route`]. A higher limit does not change a route.
    pub fn shortest_route(self, board: &Board, limit: Option<u32>) -> Option<Vec<Tilt>> {
        let limit = limit.unwrap_or(u32::MAX);
        match self.has_shuffle().then(|| self.short_win(board, false)) {
            Some(Some(win)) => (limit >= win.tilts.into()).then(|| win.route()),
            Some(None) if limit <= MOST_TILTS.into() => None,
            _ => Search::with(|search| search.shortest_route(board, limit)),
        }
    }

    /// Not inlined, so that each set of instructions gets one copy of the search.
    #[inline(never)]
    fn short_win(self, board: &Board, only_counts: bool) -> Option<Win> {
        run_on!(self, simd => routes::search(&InVectors::new(simd, board), only_counts))
    }

    /// The four tilts of each state of one board. In the kernel, each state has a lane.
    pub(crate) fn tilts_batch(self, states: &[Board]) -> Vec<[Outcome; 4]> {
        let Some(board) = states.first() else { return Vec::new() };
        if self.has_shuffle() {
            return run_on!(self, simd => InVectors::new(simd, board).tilts_batch(states));
        }
        let tilted = super::tilt_among_walls_of(board);
        states.iter().map(|state| Tilt::ALL.map(|tilt| tilted(state, tilt))).collect()
    }
}
