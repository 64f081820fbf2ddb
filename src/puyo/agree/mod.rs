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

/// Checks an engine against the naive one on one field. It compares each step that the engine
/// gives, and then the answer. If the engine solves batches, it also checks a batch of this field
/// and the fields that its chain passes through.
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

/// Checks an engine on the fields that are saved in `corpus/puyo/` under the current folder, and
/// then on those of the [guided search](mod@check). If it always agrees with the naive engine, this
/// returns a summary of what was covered.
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
/// A flaky failure, one that does not repeat, is not shrunk: see [`Disagreement::is_unsteady`].
///
/// ```
/// use tiltpop::puyo::{Field, find_disagreement, generate::samples, naive};
///
/// let found = find_disagreement(&|_: &Field| 0, samples(1).take(100)).unwrap();
/// assert_eq!(naive::chains(&found.input().unwrap()), 1);
/// ```
pub fn find_disagreement(
    engine: &(impl Engine + ?Sized),
    fields: impl IntoIterator<Item = Field>,
) -> Option<Disagreement> {
    check::find_disagreement(Checked::new(engine), fields)
}

/// Runs [`agree_with`] on the [`FastEngine`]. The [`puyo`](crate::puyo) module has an example.
///
/// # Errors
/// If the engines differ, which is a bug in tiltpop.
pub fn agree(field: &Field) -> Result<(), Disagreement> {
    agree_with(&FastEngine, field)
}

/// Like [`agree`] for each field, but the fast engine also solves them together as one batch.
///
/// ```
/// let fields: Vec<_> = tiltpop::puyo::generate::samples(1).take(40).collect();
/// assert!(tiltpop::puyo::agree_batch(&fields).is_ok());
/// ```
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
