//! The guided search: it edits the boards that reach the rarest situations.

use super::{Check, Checkable, Coverage, Disagreement, Reach};
use crate::generate::Rng;

/// Of the boards, those that owe nothing to the search. They keep it from narrowing.
const DRAWN_PERCENT: usize = 5;
const CROSSED_PERCENT: usize = 10;
const ONE_MORE_EDIT_PERCENT: usize = 35;
/// The rarest of so many situations is picked: few spread the work, and many push the frontier.
const RIVALS: [usize; 4] = [4, 16, 32, 96];
const CHEAP_RIVALS: usize = 32;

/// Boards without end. The same seed and stream give the same boards.
pub struct Search<B: 'static> {
    pub(super) rng: Rng,
    /// The distilled boards that have yet to be proposed.
    pub(super) starts: std::slice::Iter<'static, B>,
    pub(super) coverage: Coverage<B>,
    /// Of the picks, those that go to a cheap board and not to a rare one.
    pub(super) cheap_percent: usize,
}

impl<B: Checkable> Search<B> {
    pub fn new(seed: u64, stream: u64) -> Self {
        let starts = B::distilled().iter();
        Self { rng: Rng::new(seed, stream), starts, coverage: Coverage::new(), cheap_percent: 0 }
    }

    /// The next board to try.
    pub(super) fn propose(&mut self) -> B {
        if self.rng.percent(DRAWN_PERCENT) {
            return B::drawn(&mut self.rng);
        }
        if let Some(start) = self.starts.next() {
            return start.disguised(&mut self.rng);
        }
        let mut board = self.kept_board();
        if self.rng.percent(CROSSED_PERCENT) {
            board = board.crossed(&self.kept_board(), &mut self.rng);
        }
        varied(&board, &mut self.rng)
    }

    /// Plays a board by the rules, and keeps it if it goes somewhere rare.
    pub(super) fn learn(&mut self, board: &B) -> Result<B::Play, Disagreement> {
        let play = board.play()?;
        // Measuring panics only on a play that makes no sense, which is the naive engine's fault.
        Check { engine: "naive", board }.call(|| self.coverage.learn(board, &play))?;
        Ok(play)
    }

    fn kept_board(&mut self) -> B {
        let is_cheap = self.rng.percent(self.cheap_percent);
        let count = if is_cheap { CHEAP_RIVALS } else { self.rng.pick(&RIVALS) };
        let reached = self.coverage.reached.len();
        let rivals = (0..count).map(|_| self.rng.below(reached));
        let picked =
            if is_cheap { self.coverage.cheapest(rivals) } else { self.coverage.rarest(rivals) };
        picked.unwrap_or_else(|| B::drawn(&mut self.rng))
    }

    /// What the boards so far have gone through.
    pub fn reach(&self) -> Reach {
        self.coverage.reach()
    }
}

impl<B: Checkable> Iterator for Search<B> {
    type Item = B;

    fn next(&mut self) -> Option<B> {
        let board = self.propose();
        // If the naive engine panics, the check that gets this board reports it.
        drop(self.learn(&board));
        Some(board)
    }
}

/// After one edit or a few, in any disguise. The measures are blind to disguises, so each
/// situation is kept once, and yet tried on every side and in every colour.
pub(super) fn varied<B: Checkable>(board: &B, rng: &mut Rng) -> B {
    let mut board = board.mutated(rng);
    while rng.percent(ONE_MORE_EDIT_PERCENT) {
        board = board.mutated(rng);
    }
    board.disguised(rng)
}
