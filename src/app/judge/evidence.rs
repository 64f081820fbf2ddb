//! Runs a failing program on many more boards, as the evidence for all that is said of it.

use std::collections::HashSet;
use std::time::Duration;

use super::executor::{Executor, Plan, TimeBudget};
use super::{Boards, CaseResult, Mode, RunnerError, Verdict};
use crate::app::puzzle::Puzzle;

/// It meets the most of these boards that fit [`BUDGET`] at its pace. They are counts and not a
/// time, so that a seed gives the same evidence on a busy machine.
const SIZES: [usize; 2] = [1600, 400];
/// These tell its pace.
const FIRST_BOARDS: usize = 60;
/// It ends after this many runs that pass a limit.
const MOST_OVERRUNS: usize = 8;
const BUDGET: Duration = Duration::from_secs(10);

/// Its results on many distinct boards, and whether the budget sufficed.
pub(super) fn gather<P: Puzzle>(
    executor: &Executor,
    boards: &Boards<P>,
    mode: Mode,
    hang_limit: Duration,
) -> Result<(Vec<CaseResult<P>>, bool), RunnerError> {
    let budget = TimeBudget::of(BUDGET);
    let plan = Plan { mode, patience: MOST_OVERRUNS, ..executor.thrifty_plan(hang_limit, &budget) };
    let mut results = executor.run_range(plan, 0..FIRST_BOARDS, &|at| boards.at(at))?;
    if let Some(plan) = plan.after(&results) {
        let ended = results.iter().filter(|result| !result.verdict.is_overrun());
        let pace = ended.map(|result| result.run.time).sum::<Duration>() / FIRST_BOARDS as u32;
        let size = SIZES.into_iter().find(|&size| pace * size as u32 <= BUDGET).unwrap_or(0);
        results.extend(executor.run_range(plan, FIRST_BOARDS..size, &|at| boards.at(at))?);
    }
    let mut results = Vec::from_iter(results.into_iter().map(|result| result.abridged(mode)));
    let mut seen = HashSet::new();
    results.retain(|result| seen.insert(result.board));
    // A run that passed the short limit counts as a hang only if the first does under a longer one.
    if let Some(late) = results.iter().find(|result| result.verdict == Verdict::TimeLimit) {
        let time = (4 * hang_limit).min(executor.runner.limits().time);
        let again = executor.run(Plan { time, ..executor.plan(mode) }, &[late.board])?;
        if again[0].verdict != Verdict::TimeLimit {
            results.retain(|result| result.verdict != Verdict::TimeLimit);
        }
    }
    Ok((results, !budget.is_spent()))
}
