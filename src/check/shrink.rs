//! Makes a failing board simpler, and never loses the failure on the way.

use super::{Checkable, Disagreement};
use crate::generate::Rng;

/// A failure is steady if it comes back this many times in a row.
const REPEATS: usize = 3;
/// Random changes to try after the last one that helped.
const PATIENCE: usize = 2000;

/// The simplest board that it can find of which `fails` holds.
pub(crate) fn shrunk<B: Checkable>(board: B, mut fails: impl FnMut(&B) -> bool) -> B {
    let mut smallest = descend(board, &mut fails);

    // A fault that needs a long chain or route is lost with nearly any single step. So known
    // boards are tried too, and then others near by that are no larger.
    let mut known = B::corpus().to_vec();
    known.retain(|board| board.complexity()[0] < smallest.complexity()[0]);
    known.sort_by_cached_key(B::complexity);
    if let Some(known) = known.into_iter().find(&mut fails) {
        smallest = descend(known, &mut fails);
    }

    let (mut rng, mut wanderer, mut tries) = (Rng::new(0, 0), smallest, 0);
    while tries < PATIENCE {
        tries += 1;
        let changed = wanderer.mutated(&mut rng);
        let [size, size_to_beat] = [changed, smallest].map(|board| board.complexity()[0]);
        if size <= size_to_beat && fails(&changed) {
            wanderer = changed;
            if size < size_to_beat {
                smallest = descend(changed, &mut fails);
                (wanderer, tries) = (smallest, 0);
            }
        }
    }
    smallest
}

/// Takes simpler boards for as long as one still fails.
fn descend<B: Checkable>(mut board: B, mut fails: impl FnMut(&B) -> bool) -> B {
    while let Some(simpler) = board.simpler().into_iter().find(&mut fails) {
        board = simpler;
    }
    board
}

/// The simplest board that fails `agree` steadily, with its report. If `board` itself does not,
/// then it stays, and what was `seen` on it is called unsteady.
pub(crate) fn shrunk_failure<B: Checkable>(
    board: B,
    seen: Disagreement,
    agree: impl Fn(&B) -> Result<(), Disagreement>,
) -> (B, Disagreement) {
    let steady_failure =
        |board: &B| (1..REPEATS).try_fold(agree(board).err()?, |_, _| agree(board).err());
    let Some(report) = steady_failure(&board) else { return (board, seen.unsteady()) };
    let smallest = shrunk(board, |board| steady_failure(board).is_some());
    steady_failure(&smallest).map_or((board, report), |report| (smallest, report))
}
