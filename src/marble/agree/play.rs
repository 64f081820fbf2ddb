//! What the naive engine says of a board.

use crate::check::{Check, Disagreement};
use crate::marble::{Board, Outcome, Tilt, naive, walk};

/// A board, the tilts that can be played on it, and a shortest route.
pub struct Play {
    pub board: Board,
    /// As [`walk::every_tilt`] gives them.
    pub tilts: Vec<(Board, Tilt, Outcome)>,
    pub route: Option<Vec<Tilt>>,
}

impl Play {
    pub fn of(board: &Board) -> Result<Self, Disagreement> {
        Self::up_to(board, usize::MAX)
    }

    pub(super) fn up_to(board: &Board, most_tilts: usize) -> Result<Self, Disagreement> {
        Check { engine: "naive", board }.call(|| {
            let played = walk::every_tilt(board, naive::tilt_among_walls_of(board));
            let route = naive::shortest_route(board, None);
            Self { board: *board, tilts: played.take(most_tilts).collect(), route }
        })
    }

    /// The naive search is slow, so it is repeated only where the limit can matter.
    pub(super) fn fewest_tilts(&self, limit: Option<u32>) -> Result<Option<u32>, Disagreement> {
        let fewest = self.route.as_ref().map(|route| route.len() as u32);
        let is_cut_off = limit.is_some() && fewest >= limit;
        let check = Check { engine: "naive", board: &self.board };
        check.call(|| if is_cut_off { naive::fewest_tilts(&self.board, limit) } else { fewest })
    }
}
