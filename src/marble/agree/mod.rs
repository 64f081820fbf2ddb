//! Checks a marble engine against the naive one.

mod compare;
mod own;
mod play;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use self::compare::Checked;
use self::compare::{Offers, compare};
pub use self::own::FastEngine;
pub(super) use self::play::Play;
use super::{Board, Engine};
use crate::check::{self, Budget, CheckError, Comparison, Disagreement, Reach};

/// Checks an engine against the naive one on one board. It compares each tilt of every reachable
/// state, nearest to the start first. Then it compares the answer under each limit, and the route.
///
/// ```
/// use tiltpop::marble::{Board, agree_with};
///
/// let never_wins = |_: &Board, _: Option<u32>| None;
/// assert!(agree_with(&never_wins, &"#####\n#BRO#\n#####".parse()?).is_ok());
/// assert!(agree_with(&never_wins, &"#####\n#ROB#\n#####".parse()?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// At the first thing that differs, or if the engine panics.
pub fn agree_with(engine: &(impl Engine + ?Sized), board: &Board) -> Result<(), Disagreement> {
    check::agree(&mut Checked::new(engine), board)
}

/// Checks an engine on the boards that are saved in `corpus/marble/` under the current folder, and
/// then on those of the [guided search](mod@check). If it always agrees with the naive engine, this
/// returns a summary of what was covered.
///
/// ```
/// use tiltpop::Budget;
/// use tiltpop::marble::{self, Board};
///
/// let my_solver = |board: &Board, limit| marble::fast::fewest_tilts(board, limit);
/// println!("{}", marble::check(&my_solver, Budget::boards(200))?);
/// # Ok::<(), tiltpop::CheckError>(())
/// ```
///
/// # Errors
/// At the first disagreement, shrunk as by [`find_disagreement`], or at a file that is no board.
/// An engine that hangs or crashes [ends the process](mod@check#when-the-solver-does-not-return).
pub fn check(engine: &(impl Engine + ?Sized), budget: Budget) -> Result<Reach, CheckError> {
    check::check(Checked::new(engine), budget)
}

/// Checks an engine on each of `boards`, and shrinks the first on which it is wrong.
///
/// A flaky failure, one that does not repeat, is not shrunk: see [`Disagreement::is_unsteady`].
///
/// ```
/// use tiltpop::marble::{fast, find_disagreement, generate::samples};
///
/// assert_eq!(find_disagreement(&fast::fewest_tilts, samples(1).take(20)), None);
/// ```
pub fn find_disagreement(
    engine: &(impl Engine + ?Sized),
    boards: impl IntoIterator<Item = Board>,
) -> Option<Disagreement> {
    check::find_disagreement(Checked::new(engine), boards)
}

/// Runs [`agree_with`] on the [`FastEngine`]. The [`marble`](crate::marble) module has an example.
///
/// # Errors
/// If the engines differ, which is a bug in tiltpop.
pub fn agree(board: &Board) -> Result<(), Disagreement> {
    agree_up_to(board, usize::MAX)
}

/// As [`agree`], with tilts from only so many states. One is enough where the states that a board
/// leads to are checked as boards of their own.
pub(crate) fn agree_up_to(board: &Board, most_states: usize) -> Result<(), Disagreement> {
    static OFFERS: LazyLock<Offers> = LazyLock::new(|| Offers::of(&FastEngine));
    let play = Comparison::new("naive", board).call(|| Play::up_to(board, most_states))?;
    compare(&FastEngine, &OFFERS, &play)
}
