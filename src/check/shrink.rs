//! Makes a failing board simpler, and never loses the failure on the way.

use super::Disagreement;

/// A failure is steady if it comes back this many times in a row.
const REPEATS: usize = 3;

/// Takes simpler boards for as long as one still fails.
pub(crate) fn shrunk<B>(
    board: B,
    simpler: fn(&B) -> Vec<B>,
    mut fails: impl FnMut(&B) -> bool,
) -> B {
    let mut smallest = board;
    while let Some(next) = simpler(&smallest).into_iter().find(&mut fails) {
        smallest = next;
    }
    smallest
}

/// The simplest board that fails `agree` steadily, with its report. If `board` itself does not,
/// then it stays, and what was `seen` on it is called unsteady.
pub(crate) fn shrunk_failure<B: Copy>(
    board: B,
    seen: Disagreement,
    simpler: fn(&B) -> Vec<B>,
    agree: impl Fn(&B) -> Result<(), Disagreement>,
) -> (B, Disagreement) {
    let steady_failure =
        |board: &B| (1..REPEATS).try_fold(agree(board).err()?, |_, _| agree(board).err());
    let Some(mut report) = steady_failure(&board) else { return (board, seen.unsteady()) };
    let smallest =
        shrunk(board, simpler, |board| steady_failure(board).map(|new| report = new).is_some());
    (smallest, report)
}
