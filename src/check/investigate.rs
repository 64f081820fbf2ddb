//! Flakiness detection and shrinking in the check's own process, for when the fork server in
//! `pristine` cannot explain a failure.
//!
//! A failure counts only if it repeats three times in a row. The input before it is run again as a
//! control: if that now fails too, the solver's state is corrupt. The failure is shrunk if it
//! repeats and the control passes, and is otherwise reported as flaky.

use super::{Disagreement, Input};

/// A failure is steady if it comes back this many times in a row.
pub(super) const REPEATS: usize = 3;

/// What trials with new solvers say of a failure.
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux has such trials"))]
pub(super) enum Inquiry {
    Explained(Disagreement),
    /// A new solver passes the input, and no one earlier input makes it fail.
    Flaky,
    /// It could not be held, or a new solver fails in another way.
    Failed,
}

/// With only the solver that has failed, whose state may be spoilt. So the input before must still
/// pass, or shrinking would blame an innocent one.
pub(super) fn in_this_process<I: Input>(
    history: &[I],
    seen: Disagreement,
    mut test: impl FnMut(&I) -> Result<(), Disagreement>,
) -> Disagreement {
    let mut steady_failure =
        |input: &I| (1..REPEATS).try_fold(test(input).err()?, |_, _| test(input).err());
    let steady = history.split_last().and_then(|(last, earlier)| {
        let report = steady_failure(last)?;
        earlier.last().and_then(&mut steady_failure).is_none().then_some((last, report))
    });
    let Some((last, report)) = steady else { return Disagreement { is_unsteady: true, ..seen } };
    let smallest = super::shrink(last.clone(), |input| steady_failure(input).is_some());
    steady_failure(&smallest).unwrap_or(report)
}
