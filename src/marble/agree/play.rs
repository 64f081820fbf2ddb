//! What the naive engine says of a board.

use crate::check::{Check, Disagreement};
use crate::marble::{Board, Outcome, Tilt, naive, walk};

/// A board, the tilts that can be played on it, and a shortest route.
pub struct Play {
    pub board: Board,
    /// Every state that play can reach, nearest first.
    pub states: Vec<Board>,
    /// Each state's tilts, in the order of [`Tilt::ALL`].
    pub outcomes: Vec<[Outcome; 4]>,
    pub route: Option<Vec<Tilt>>,
}

impl Play {
    pub fn up_to(board: &Board, most_states: usize) -> Result<Self, Disagreement> {
        Check { engine: "naive", board }.call(|| {
            let played = walk::every_state(board, naive::tilt_among_walls_of(board));
            let (states, outcomes) = played.take(most_states).unzip();
            Self { board: *board, states, outcomes, route: naive::shortest_route(board, None) }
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
