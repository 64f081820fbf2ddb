//! Checks a Puyo engine against the naive one.

mod compare;
mod own;
mod play;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub use self::compare::Checked;
use self::compare::{Offers, compare_all};
pub use self::own::FastEngine;
use self::play::Lane;
pub(super) use self::play::Play;
use super::{Engine, Field};
use crate::check::{self, Budget, CheckError, Comparison, Disagreement, Reach};

/// Checks an engine against the naive one: every step that it gives, then its answer, and then
/// the same in a batch, beside the fields that its chain goes through.
///
/// ```
/// use tiltpop::puyo::{Field, agree_with};
///
/// let never_pops = |_: &Field| 0;
/// assert!(agree_with(&never_pops, &"RRRG..".parse()?).is_ok());
/// assert!(agree_with(&never_pops, &"RRRR..".parse()?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// At the first thing that differs, or if the engine panics.
pub fn agree_with(engine: &(impl Engine + ?Sized), field: &Field) -> Result<(), Disagreement> {
    check::agree(&mut Checked::new(engine), field)
}

/// Checks an engine on the fields that are saved in the current folder's `corpus/puyo/`, and then
/// on those of the guided search. If all is well, it tells what they reached.
///
/// ```
/// use tiltpop::Budget;
/// use tiltpop::puyo::{self, Field};
///
/// let my_solver = |field: &Field| puyo::fast::chains(field);
/// println!("{}", puyo::check(&my_solver, Budget::boards(200))?);
/// # Ok::<(), tiltpop::CheckError>(())
/// ```
///
/// # Errors
/// At the first disagreement, shrunk as by [`find_disagreement`], or at a file that is no field.
/// An engine that hangs or crashes [ends the process](mod@check#when-the-solver-does-not-return).
pub fn check(engine: &(impl Engine + ?Sized), budget: Budget) -> Result<Reach, CheckError> {
    check::check(Checked::new(engine), budget)
}

/// Checks an engine on each of `fields`, and shrinks the first on which it is wrong.
///
/// A failure that does not repeat is returned as it was seen: see [`Disagreement::is_unsteady`].
pub fn find_disagreement(
    engine: &(impl Engine + ?Sized),
    fields: impl IntoIterator<Item = Field>,
) -> Option<Disagreement> {
    check::find_disagreement(Checked::new(engine), fields)
}

/// [`agree_with`] for the [`FastEngine`].
///
/// # Errors
/// If one differs, which is a bug in tiltpop.
pub fn agree(field: &Field) -> Result<(), Disagreement> {
    agree_with(&FastEngine, field)
}

/// As [`agree`] for each field, with the fields side by side in the batch engine's lanes.
///
/// # Errors
/// If the engines differ, which is a bug in tiltpop.
pub fn agree_batch(fields: &[Field]) -> Result<(), Disagreement> {
    static OFFERS: LazyLock<Offers> = LazyLock::new(|| Offers::of(&FastEngine));
    let play = |field| Comparison::new("naive", field).call(|| Play::of(field));
    let plays = fields.iter().map(play).collect::<Result<Vec<_>, _>>()?;
    let lanes = Vec::from_iter(plays.iter().map(|play| Lane { play, steps_in: 0 }));
    compare_all(&FastEngine, &OFFERS, &plays, &lanes)
}
