//! How many boards a failing program passes, for a teacher's mark.

use super::course::Course;
use super::examiner::{Examiner, Plan};
use super::{Mode, Subject, Trial, Trouble, Verdict};

/// On our own boards, a program is cut short after so many more runs that pass a limit.
const MOST_OVERRUNS: usize = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub passed: usize,
    /// Those that it was tried on.
    pub boards: usize,
}

impl Tally {
    /// The first failure came after `earlier` boards, and before the `later` ones.
    pub(super) fn of<S: Subject>(earlier: usize, later: &[Trial<S>]) -> Self {
        let passed = earlier + later.iter().filter(|trial| !trial.has_failed()).count();
        Self { passed, boards: earlier + 1 + later.len() }
    }
}

/// Each has the whole time limit.
pub(super) fn later_trials<S: Subject>(
    examiner: &Examiner,
    course: &Course<S>,
    first: usize,
) -> Result<Vec<Trial<S>>, Trouble> {
    let plan = examiner.plan(examiner.quick);
    if course.own.is_some() {
        return course.run(examiner, plan, first..course.most);
    }
    let (plan, mut trials) = (Plan { stops_at: &Verdict::is_overrun, ..plan }, Vec::new());
    for _ in 0..MOST_OVERRUNS {
        trials.extend(course.run(examiner, plan, first + trials.len()..course.most)?);
    }
    // State that a warm runtime wrongly keeps shows most in the last runs.
    let warm = trials
        .iter()
        .zip(first..course.most)
        .filter(|(_, at)| course.mode_at(*at, examiner) == Mode::Warm);
    let last = |has_failed| warm.clone().rfind(|(trial, _)| trial.has_failed() == has_failed);
    for (warm, _) in [true, false].into_iter().filter_map(last) {
        if examiner.run_afresh(warm.board)?.has_failed() != warm.has_failed() {
            return later_trials(&Examiner { quick: Mode::Fresh, ..*examiner }, course, first);
        }
    }
    Ok(trials)
}
