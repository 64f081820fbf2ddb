//! The search for record boards.

use crate::generate::Rng;
use crate::marble::Board;
use crate::marble::generate::anneal::{Annealer, heat};
use crate::marble::generate::layout::{Layout, NEVER};
use crate::marble::generate::{Size, random};

/// One round of the search for the hardest board: `steps` layouts, cooling from a random start.
pub(crate) fn hardest(size: Size, steps: u64, rng: &mut Rng) -> (u16, Board) {
    let start = random::scattered(rng, size, 25);
    let mut annealer = Annealer::new(Layout::of(&start));
    let mut best = (0, start);
    for step in 0..steps {
        if annealer.step(rng, heat(step, steps), |_| true) && annealer.depth > best.0 {
            for board in annealer.layout.boards() {
                let tilts = annealer.survey.tilts(&board);
                if tilts != NEVER && tilts > best.0 {
                    best = (tilts, board);
                }
            }
        }
    }
    best
}
