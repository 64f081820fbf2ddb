//! How many boards a failing program passes, for a teacher's mark.

use std::time::Duration;

use super::course::Course;
use super::examiner::{Budget, Examiner, Plan, hang_limit};
use super::{Mode, Subject, Trial, Trouble, Verdict};

/// So many more runs that pass a limit are waited out.
const MOST_OVERRUNS: usize = 2;
/// After that, a program that is otherwise quick goes on with a short limit, for this long.
const BUDGET: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub passed: usize,
    pub boards: usize,
}

impl Tally {
    /// The first failure came after `earlier` boards, and before the `later` ones.
    pub(super) fn of<S: Subject>(earlier: usize, later: &[Trial<S>]) -> Self {
        let passed = earlier + later.iter().filter(|trial| !trial.has_failed()).count();
        Self { passed, boards: earlier + 1 + later.len() }
    }
}

pub(super) fn later_trials<S: Subject>(
    examiner: &Examiner,
    course: &Course<S>,
    first: usize,
) -> Result<Vec<Trial<S>>, Trouble> {
    let plan = Plan { stops_at: &Verdict::is_overrun, ..examiner.plan(examiner.quick) };
    let mut trials = Vec::new();
    for _ in 0..MOST_OVERRUNS {
        trials.extend(course.run(examiner, plan, first + trials.len()..course.most)?);
    }
    let slowest =
        trials.iter().filter(|trial| !trial.verdict.is_overrun()).map(|trial| trial.run.time).max();
    if let Some(time) = slowest.map(hang_limit).filter(|&time| time < plan.time) {
        let (budget, left) = (Budget::of(BUDGET), first + trials.len()..course.most);
        let plan = Plan { time, budget: Some(&budget), ..examiner.plan(examiner.quick) };
        trials.extend(course.run(examiner, plan, left)?);
    }
    if examiner.quick == Mode::Warm {
        // State that a warm runtime wrongly keeps shows most in the last runs.
        let last = |has_failed| {
            trials
                .iter()
                .rfind(|trial| trial.has_failed() == has_failed && !trial.verdict.is_overrun())
        };
        for warm in [true, false].into_iter().filter_map(last) {
            if examiner.run_afresh(warm.board)?.has_failed() != warm.has_failed() {
                return later_trials(&Examiner { quick: Mode::Fresh, ..*examiner }, course, first);
            }
        }
    }
    Ok(trials)
}
