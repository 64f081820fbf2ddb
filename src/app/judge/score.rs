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

impl Score {
    /// The first failure came after `earlier` boards, and before the `later` ones.
    pub(super) fn of<P: Puzzle>(earlier: usize, later: &[CaseResult<P>]) -> Self {
        let passed = earlier + later.iter().filter(|result| !result.has_failed()).count();
        Self { passed, boards: earlier + 1 + later.len() }
    }
}

/// Each has the whole time limit.
pub(super) fn later_results<P: Puzzle>(
    executor: &Executor,
    course: &Course<P>,
    first: usize,
) -> Result<Vec<CaseResult<P>>, RunnerError> {
    let plan = executor.plan(executor.quick);
    if course.own.is_some() {
        return course.run(executor, plan, first..course.most);
    }
    let (plan, mut results) = (Plan { stops_at: &Verdict::is_overrun, ..plan }, Vec::new());
    for _ in 0..MOST_OVERRUNS {
        results.extend(course.run(executor, plan, first + results.len()..course.most)?);
    }
    // State that a warm runtime wrongly keeps shows most in the last runs.
    let warm = results
        .iter()
        .zip(first..course.most)
        .filter(|(_, at)| course.mode_at(*at, executor) == Mode::Warm);
    let last = |has_failed| warm.clone().rfind(|(result, _)| result.has_failed() == has_failed);
    for (warm, _) in [true, false].into_iter().filter_map(last) {
        if executor.run_afresh(warm.board)?.has_failed() != warm.has_failed() {
            return later_results(&Executor { quick: Mode::Fresh, ..*executor }, course, first);
        }
    }
    Ok(results)
}
