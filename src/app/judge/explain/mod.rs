//! Says what is true of a failure, from the program's runs and from what its tools printed.

pub(super) mod answers;
pub(super) mod catalogue;
mod checked;
pub(super) mod condition;
mod diagnosis;
pub(super) mod output;
mod printing;
pub(super) mod probe;
pub(super) mod slow;
pub(super) mod state;
mod stuck;
pub mod trace;
pub(super) mod twin;

pub(super) use self::checked::undefined_behavior;
pub use self::diagnosis::Diagnosis;
use super::executor::Executor;
use super::{CaseResult, Mode, Observation, RunnerError, Verdict};
use crate::app::puzzle::Puzzle;

/// A failing board is run afresh this many times more, to see that it always fails alike.
const REPEATS: usize = 3;

/// The lines of the source that a failing run points to.
pub(super) fn from_source<P: Puzzle>(
    executor: &Executor,
    failure: &CaseResult<P>,
    suite: &[P],
) -> Result<Vec<Observation>, RunnerError> {
    let source = executor.runner.source();
    let mut found = source.map_or(Vec::new(), |source| trace::crash(source, &failure.run));
    found.extend(undefined_behavior(executor, Some(failure), suite)?);
    found.extend(stuck::in_a_loop(executor, failure)?);
    Ok(found)
}

/// Whether new processes differ on its board. A run near the time limit may end either way,
/// so that is not held against a program.
pub(super) fn is_flaky<P: Puzzle>(
    executor: &Executor,
    failure: &CaseResult<P>,
) -> Result<bool, RunnerError> {
    if !failure.verdict.is_quick_failure() {
        return Ok(false);
    }
    let repeats = executor.run(executor.plan(Mode::Fresh), &[failure.board; REPEATS])?;
    Ok(repeats.iter().any(|other| other.verdict != Verdict::TimeLimit && !other.is_like(failure)))
}
