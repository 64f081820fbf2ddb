//! What the naive engine says of a board.

use crate::marble::{Board, Outcome, Tilt, naive, walk};

/// A board, the tilts that can be played on it, and a shortest route.
pub struct Play {
    pub(crate) board: Board,
    /// Every state that play can reach, nearest first.
    pub(crate) states: Vec<Board>,
    /// Each state's tilts, in the order of [`Tilt::ALL`].
    pub(crate) outcomes: Vec<[Outcome; 4]>,
    pub(crate) route: Option<Vec<Tilt>>,
}

impl Play {
    pub(crate) fn up_to(board: &Board, most_states: usize) -> Self {
        let played = walk::every_state(board, naive::tilt_among_walls_of(board));
        let (states, outcomes) = played.take(most_states).unzip();
        Self { board: *board, states, outcomes, route: naive::shortest_route(board, None) }
    }

    /// The naive search is slow, so it is repeated only where the limit can matter.
    pub(super) fn fewest_tilts(&self, limit: Option<u32>) -> Option<u32> {
        let fewest = self.route.as_ref().map(|route| route.len() as u32);
        let is_cut_off = limit.is_some() && fewest >= limit;
        if is_cut_off { naive::fewest_tilts(&self.board, limit) } else { fewest }
    }
}
