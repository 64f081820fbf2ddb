//! Looks for a board on which a fresh process fails.

use std::ops::Range;
use std::time::Duration;

use super::course::Course;
use super::executor::{Executor, Plan};
use super::{CaseResult, Mode, RunnerError, Verdict};
use crate::app::puzzle::Puzzle;

/// A default run goes on to the next of these counts if so many runs fit [`BUDGET`] at the latest
/// pace. They are far apart, so that a little noise in the times seldom changes how far it goes.
const STAGES: [usize; 4] = [250, 1000, 3000, MOST_BOARDS];
pub const MOST_BOARDS: usize = 10_000;
/// The program's own time, over all cores.
const BUDGET: Duration = Duration::from_secs(60);
/// A slower program gains nothing from a warm runtime, and a hang need not be waited out twice.
const LONGEST_WARM_RUN: Duration = Duration::from_secs(2);
const LONGEST_STAGE: usize = 5000;

pub(super) struct Searched<P> {
    /// The boards that passed.
    pub passed: usize,
    /// Those of them that no new process has met.
    pub only_warm: usize,
    pub slowest: Duration,
    pub failure: Option<CaseResult<P>>,
}

enum Stage<P> {
    /// The results up to the first failure, and how many of them were only warm.
    Confirmed(Vec<CaseResult<P>>, usize),
    /// A warm run with this verdict was unlike the fresh one.
    Refuted(Verdict),
}

/// Follows the course as far as the budget allows.
pub(super) fn search<P: Puzzle>(
    executor: &mut Executor,
    course: &Course<P>,
) -> Result<Searched<P>, RunnerError> {
    let mut found = Searched { passed: 0, only_warm: 0, slowest: Duration::ZERO, failure: None };
    let (mut pace, mut has_stalled) = (Duration::ZERO, false);
    while found.passed < course.most && found.failure.is_none() {
        let start = found.passed;
        let mut ends = [course.decisive, course.least].into_iter().chain(STAGES);
        let end = ends.find(|&end| end > start).unwrap_or(course.most);
        let end = end.min(course.most).min(start + LONGEST_STAGE);
        if end > course.least && pace * end as u32 > BUDGET {
            break;
        }
        let stage = match course.mode_at(start, executor) {
            Mode::Warm => warm_stage(executor, course, start..end, &mut found.slowest)?,
            _ => fresh_stage(executor, course, start..end)?,
        };
        let (mut results, only_warm) = match stage {
            Stage::Confirmed(results, only_warm) => (results, only_warm),
            // A busy machine can hold up one run, which says nothing against the warm runtime.
            Stage::Refuted(Verdict::TimeLimit) if !has_stalled => {
                has_stalled = true;
                continue;
            }
            Stage::Refuted(_) => {
                executor.quick = Mode::Fresh;
                continue;
            }
        };
        let times = |results: &[CaseResult<P>]| {
            Vec::from_iter(results.iter().map(|result| result.run.time))
        };
        pace = times(&results).into_iter().sum::<Duration>() / results.len() as u32;
        found.failure = results.pop_if(|result| result.has_failed());
        found.slowest = times(&results).into_iter().fold(found.slowest, Duration::max);
        found.passed += results.len();
        found.only_warm += only_warm;
    }
    Ok(found)
}

fn until_failure(executor: &Executor, mode: Mode) -> Plan<'static> {
    let whole = executor.plan(mode);
    let time = if mode == Mode::Warm { whole.time.min(LONGEST_WARM_RUN) } else { whole.time };
    Plan { time, stops_at: &|verdict| verdict != Verdict::Accepted, ..whole }
}

/// Warm runs may go on to explain a failure only if they show it too, and a pass before it.
fn fresh_stage<P: Puzzle>(
    executor: &mut Executor,
    course: &Course<P>,
    numbers: Range<usize>,
) -> Result<Stage<P>, RunnerError> {
    let results = course.run(executor, until_failure(executor, Mode::Fresh), numbers)?;
    if executor.quick == Mode::Warm && results.last().is_some_and(CaseResult::has_failed) {
        let last = &results[results.len().saturating_sub(2)..];
        let boards = Vec::from_iter(last.iter().map(|result| result.board));
        let warm = executor.run(until_failure(executor, Mode::Warm), &boards)?;
        if !last.iter().zip(&warm).all(|(fresh, warm)| fresh.is_like(warm)) {
            executor.quick = Mode::Fresh;
        }
    }
    Ok(Stage::Confirmed(results, 0))
}

/// Two runs are repeated afresh. The slowest is the likeliest to pass a limit, and the last is any
/// failure, or else has met the most state left by others.
fn warm_stage<P: Puzzle>(
    executor: &mut Executor,
    course: &Course<P>,
    numbers: Range<usize>,
    slowest: &mut Duration,
) -> Result<Stage<P>, RunnerError> {
    let mut results = course.run(executor, until_failure(executor, Mode::Warm), numbers)?;
    let last = results.len() - 1;
    let repeated = (0..last).max_by_key(|&index| results[index].run.time).into_iter().chain([last]);
    let boards = Vec::from_iter(repeated.clone().map(|index| results[index].board));
    let fresh = executor.run(until_failure(executor, Mode::Fresh), &boards)?;
    let fresh_runs = fresh.len();
    for (index, real) in repeated.zip(fresh) {
        let is_alike = real.is_like(&results[index]);
        if real.has_failed() {
            // It stands whatever the warm run did, since it may never happen again.
            executor.quick = if is_alike { Mode::Warm } else { Mode::Fresh };
            results.splice(index.., [real]);
        } else if is_alike {
            *slowest = real.run.time.max(*slowest);
        } else {
            return Ok(Stage::Refuted(results[index].verdict));
        }
    }
    let only_warm = results.len() - fresh_runs;
    Ok(Stage::Confirmed(results, only_warm))
}
