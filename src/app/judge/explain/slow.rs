//! Tells a program whose time grows from one that never ends.

use std::time::Duration;

use crate::app::judge::executor::{Executor, Plan};
use crate::app::judge::{CaseResult, Kind, Observation, RunnerError, Verdict, suite};
use crate::app::message::message;
use crate::app::puzzle::Puzzle;

const DEEPEST: usize = 20;
/// Growth shows well before the time limit.
const LONGEST_RUNG: Duration = Duration::from_secs(1);
/// Under this, a time says more about starting up than about the work.
const MEASURABLE: Duration = Duration::from_millis(40);

pub fn growth<P: Puzzle>(
    executor: &Executor,
    results: &[CaseResult<P>],
    hang_limit: Duration,
) -> Result<Observation, RunnerError> {
    // The largest board of each depth, since it leaves a search the most choices.
    let pool: Vec<_> =
        results.iter().map(|result| result.board).chain(suite().iter().copied()).collect();
    let largest = |depth| {
        pool.iter().filter(|board| board.depth() == depth).max_by_key(|board| board.complexity()[0])
    };
    let ladder: Vec<_> = (1..=DEEPEST).filter_map(largest).copied().collect();
    let mut rungs: Vec<CaseResult<P>> = Vec::new();
    // A time that grows step by step comes near the short limit before it passes it.
    let longest = LONGEST_RUNG.min(executor.runner.limits().time);
    for time in [hang_limit.min(longest), longest] {
        if rungs.last().is_some_and(|last| 20 * last.run.time < hang_limit) {
            break;
        }
        let plan = Plan {
            time,
            stops_at: &|verdict| verdict == Verdict::TimeLimit,
            ..executor.quick_plan()
        };
        rungs.extend(executor.run(plan, &ladder[rungs.len()..])?);
        rungs.pop_if(|result| result.verdict == Verdict::TimeLimit);
    }

    let slowest = rungs
        .iter()
        .max_by_key(|result| result.run.time)
        .filter(|result| result.run.time > MEASURABLE);
    let grown = slowest.and_then(|deep| {
        let is_far_quicker = |result: &&CaseResult<P>| {
            result.board.depth() < deep.board.depth() && 8 * result.run.time < deep.run.time
        };
        let shallow = rungs.iter().rfind(is_far_quicker)?;
        let [(low, quick), (high, slow)] =
            [shallow, deep].map(|result| (result.board.depth(), result.run.time));
        Some(message!("time-grows", low, quick, high, slow))
    });
    let ended = results.iter().filter(|result| result.verdict != Verdict::TimeLimit);
    let ended: Vec<_> =
        if ended.clone().count() > rungs.len() { ended.collect() } else { rungs.iter().collect() };
    let time = ended.iter().map(|result| result.run.time).max().unwrap_or_default()
        + Duration::from_millis(1);
    let otherwise = if rungs.is_empty() {
        message!("time-always")
    } else {
        message!("time-jumps", boards = ended.len(), time)
    };
    Ok(Kind::Slow.says(grown.unwrap_or(otherwise)))
}
