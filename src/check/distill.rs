//! Boils a search down to the boards that later ones start from.

use std::collections::{BinaryHeap, HashSet};

use super::{Checkable, Disagreement, Search};

/// Added to each board's cost, since each also takes room in the corpus.
const COST_OF_KEEPING: usize = 100;

impl<B: Checkable> Search<B> {
    /// The numbers of the situations that a board goes through, and its cost.
    pub fn situations(&mut self, board: &B) -> Result<(HashSet<u32>, usize), Disagreement> {
        let cost = B::cost(&self.learn(board)?);
        Ok((self.coverage.latest.iter().copied().collect(), cost))
    }

    /// Few boards that between them reach every situation so far. Each is the one that adds the
    /// most to those before it, for its cost.
    pub fn distill(mut self) -> Result<Vec<B>, Disagreement> {
        let mut seen = HashSet::new();
        let kept = self.coverage.reached.iter().map(|reached| reached.board);
        let boards = Vec::from_iter(kept.filter(|&board| seen.insert(board)));
        let mut queue = BinaryHeap::from_iter((0..boards.len()).map(|index| (usize::MAX, index)));
        let (mut chosen, mut covered) = (Vec::new(), HashSet::new());
        while let Some((old_worth, index)) = queue.pop() {
            let (situations, cost) = self.situations(&boards[index])?;
            match (situations.difference(&covered).count() << 16) / (cost + COST_OF_KEEPING) {
                0 => {}
                worth if worth < old_worth => queue.push((worth, index)),
                // Worths only fall, so one that is still true is the greatest.
                _ => {
                    covered.extend(situations);
                    chosen.push(boards[index]);
                }
            }
        }
        Ok(chosen)
    }
}
