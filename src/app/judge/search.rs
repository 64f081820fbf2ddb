//! Looks for a board on which a fresh process fails.

use std::time::Duration;

use super::course::Course;
use super::executor::{Executor, Plan, hang_limit};
use super::{CaseResult, Mode, RunnerError, Verdict, shrink};
use crate::app::puzzle::Puzzle;

/// A default run goes on to the next of these counts if so many runs fit [`BUDGET`] at the latest
/// pace. They are far apart, so that a little noise in the times seldom changes how far it goes.
const CHECKPOINTS: [usize; 4] = [250, 1000, 3000, MOST_BOARDS];
pub const MOST_BOARDS: usize = 10_000;
/// The program's own time, over all cores.
const BUDGET: Duration = Duration::from_secs(60);
/// The limit of a warm run. A slower program gains nothing, and a hang is not waited out twice.
const LONGEST_WARM_RUN: Duration = Duration::from_secs(2);
/// A run is first given only this part of a long limit, to tell early that it may hang.
const HASTE: u32 = 10;
const LONGEST_ROUND: usize = 5000;

pub(super) struct Searched<P> {
    /// The boards that passed.
    pub passed: usize,
    /// Those of them that no new process has met.
    pub only_warm: usize,
    pub slowest: Duration,
    pub failure: Option<CaseResult<P>>,
    /// A hang is shrunk already.
    pub shrunk: Option<CaseResult<P>>,
}

/// Follows the course as far as the budget allows.
pub(super) fn search<P: Puzzle>(
    executor: &Executor,
    course: &Course<P>,
) -> Result<Searched<P>, RunnerError> {
    let mut found =
        Searched { passed: 0, only_warm: 0, slowest: Duration::ZERO, failure: None, shrunk: None };
    let mut pace = Duration::ZERO;
    let mut is_hasty = course.generated().is_some() && executor.runner.runs_side_by_side();
    while found.passed < course.most && found.failure.is_none() {
        let start = found.passed;
        let mut ends = [course.decisive, course.least].into_iter().chain(CHECKPOINTS);
        let end = ends.find(|&end| end > start).unwrap_or(course.most);
        let end = end.min(course.most).min(start + LONGEST_ROUND);
        if end > course.least && pace * end as u32 > BUDGET {
            break;
        }
        let plan = until_failure(executor, course.mode_at(start, executor));
        is_hasty &= plan.mode == Mode::Fresh && plan.time / HASTE > hang_limit(Duration::ZERO);
        let time = if is_hasty { plan.time / HASTE } else { plan.time };
        let mut results = course.run(executor, Plan { time, ..plan }, start..end)?;
        if let [earlier @ .., late] = &mut results[..]
            && is_hasty
            && late.verdict == Verdict::TimeLimit
        {
            is_hasty = false;
            let slowest = earlier.iter().map(|result| result.run.time).max();
            // Only after a jump is it likelier to hang than to be slow.
            match slowest.map(hang_limit).filter(|&limit| limit < time) {
                Some(limit) => found.shrunk = shrink::confirm_hang(executor, late, limit)?,
                None => *late = executor.run(plan, &[late.board])?.remove(0),
            }
        }
        let total: Duration = results.iter().map(|result| result.run.time).sum();
        if !cross_check(executor, &mut results)? {
            continue;
        }
        pace = total / results.len() as u32;
        found.failure = results.pop_if(|result| result.has_failed());
        let times = results.iter().map(|result| result.run.time);
        found.slowest = times.fold(found.slowest, Duration::max);
        found.passed += results.len();
        found.only_warm += results.iter().filter(|result| !result.is_final).count();
    }
    Ok(found)
}

fn until_failure(executor: &Executor, mode: Mode) -> Plan<'static> {
    let whole = executor.plan(mode);
    let time = if mode == Mode::Warm { whole.time.min(LONGEST_WARM_RUN) } else { whole.time };
    Plan { time, stops_at: &|verdict| verdict != Verdict::Accepted, ..whole }
}

/// Repeats two of a round's runs in the other mode. The slowest is the likeliest to pass a limit,
/// and the last is any failure, or else has met the most state left by others. False if the round
/// must be run again.
fn cross_check<P: Puzzle>(
    executor: &Executor,
    results: &mut Vec<CaseResult<P>>,
) -> Result<bool, RunnerError> {
    let (last, has_failed) = (results.len() - 1, results.iter().any(CaseResult::has_failed));
    for index in (0..last).max_by_key(|&index| results[index].run.time).into_iter().chain([last]) {
        let result = &mut results[index];
        // Warm runs may go on to explain a failure only if they show it too.
        if result.is_final && has_failed && executor.quick.get() == Mode::Warm {
            let mut plan = until_failure(executor, Mode::Warm);
            if result.verdict == Verdict::TimeLimit {
                plan.time = plan.time.min(hang_limit(Duration::ZERO));
            }
            let warm = executor.run(plan, &[result.board])?;
            executor.compare(&warm[0], result);
        }
        let is_confirmed = executor.confirm(result)?;
        // A failure in a new process stands whatever the warm run did: it may never happen again.
        if result.has_failed() {
            results.truncate(index + 1);
            break;
        } else if !is_confirmed {
            return Ok(false);
        }
    }
    Ok(true)
}
