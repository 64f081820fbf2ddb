//! How many boards a failing program passes, for a teacher's mark.

use super::course::Course;
use super::executor::{Executor, Plan};
use super::{CaseResult, Mode, RunnerError, Verdict};
use crate::app::puzzle::Puzzle;

/// On our own boards, a program is cut short after so many more runs that pass a limit.
const MOST_OVERRUNS: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub passed: usize,
    /// Those that it was tried on.
    pub boards: usize,
}

/// Each has the whole time limit.
pub(super) fn later_results<P: Puzzle>(
    executor: &Executor,
    course: &Course<P>,
    first: usize,
) -> Result<Vec<CaseResult<P>>, RunnerError> {
    let whole = executor.quick_plan();
    let patient = Plan { stops_at: &Verdict::is_overrun, patience: MOST_OVERRUNS, ..whole };
    let results =
        course.run(executor, course.generated().map_or(whole, |_| patient), first..course.most)?;
    let mut results =
        Vec::from_iter(results.into_iter().map(|result| result.abridged(Mode::Fresh)));
    // State that a warm runtime wrongly keeps shows most in the last runs.
    for has_failed in [true, false] {
        let last = results.iter_mut().rfind(|one| !one.is_final && one.has_failed() == has_failed);
        if last.map(|last| executor.confirm(last)).transpose()? == Some(false) {
            return later_results(executor, course, first);
        }
    }
    Ok(results)
}
