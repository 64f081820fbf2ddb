//! Runs a failing program on many more boards, as the evidence for all that is said of it.

use std::collections::HashSet;
use std::time::Duration;

use super::executor::{Executor, Plan, TimeBudget};
use super::{Boards, CaseResult, RunnerError, Verdict};
use crate::app::puzzle::Puzzle;

/// It meets the most of these boards that fit [`BUDGET`] at its pace. They are counts and not a
/// time, so that a seed gives the same evidence on a busy machine.
const SIZES: [usize; 3] = [1600, 400, FIRST_BOARDS];
/// These tell its pace.
const FIRST_BOARDS: usize = 60;
/// It ends after this many runs that pass a limit.
const MOST_OVERRUNS: usize = 8;
const BUDGET: Duration = Duration::from_secs(10);

/// Its results on many distinct boards, and whether the budget sufficed.
pub(super) fn gather<P: Puzzle>(
    executor: &Executor,
    boards: &Boards<P>,
    hang_limit: Duration,
) -> Result<(Vec<CaseResult<P>>, bool), RunnerError> {
    let (budget, mut results) = (TimeBudget::of(BUDGET), Vec::new());
    let plan = executor.thrifty_plan(hang_limit, &budget);
    let (mut size, mut overruns) = (FIRST_BOARDS, 0);
    while results.len() < size && overruns < MOST_OVERRUNS && !budget.is_spent() {
        let more = executor.run_range(plan, results.len()..size, &|at| boards.at(at))?;
        results.extend(more.into_iter().map(|result| result.abridged(plan.mode)));
        overruns += usize::from(results.last().is_some_and(|result| result.verdict.is_overrun()));
        if results.len() == FIRST_BOARDS {
            let ended = results.iter().filter(|result| !result.verdict.is_overrun());
            let pace = ended.map(|result| result.run.time).sum::<Duration>() / FIRST_BOARDS as u32;
            size = SIZES.into_iter().find(|&size| pace * size as u32 <= BUDGET).unwrap_or(size);
        }
    }
    let mut seen = HashSet::new();
    results.retain(|result| seen.insert(result.board));
    // A run that passed the short limit counts as a hang only if the first does under a longer one.
    if let Some(late) = results.iter().find(|result| result.verdict == Verdict::TimeLimit) {
        let time = (4 * hang_limit).min(executor.runner.limits().time);
        let again = executor.run(Plan { time, ..executor.quick_plan() }, &[late.board])?;
        if again[0].verdict != Verdict::TimeLimit {
            results.retain(|result| result.verdict != Verdict::TimeLimit);
        }
    }
    Ok((results, !budget.is_spent()))
}
