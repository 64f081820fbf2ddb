//! Runs a failing program on many more boards, as the evidence for all that is said of it.

use std::collections::HashSet;
use std::time::Duration;

use super::executor::{Executor, Plan, TimeBudget};
use super::{Boards, CaseResult, RunnerError, Verdict};
use crate::app::puzzle::Puzzle;

/// The boards for a program whose quicker runs take less than each time. It is a count and not a
/// time, so that a seed gives the same evidence on a busy machine.
const SIZES: [(Duration, usize); 2] =
    [(Duration::from_millis(10), 1600), (Duration::from_millis(60), 400)];
/// These tell how quick the program is, and are all that a slower one meets.
const FIRST_BOARDS: usize = 60;
/// It ends after this many runs that pass a limit.
const MOST_OVERRUNS: usize = 10;
/// Only a backstop.
const BUDGET: Duration = Duration::from_secs(30);

/// Its results on many distinct boards, and whether the budget sufficed.
pub(super) fn gather<P: Puzzle>(
    executor: &Executor,
    boards: &Boards<P>,
    hang_limit: Duration,
) -> Result<(Vec<CaseResult<P>>, bool), RunnerError> {
    let (budget, mut results) = (TimeBudget::of(BUDGET), Vec::new());
    let plan = Plan {
        time: hang_limit,
        budget: Some(&budget),
        stops_at: &Verdict::is_overrun,
        mode: executor.quick.get(),
    };
    let (mut size, mut overruns) = (FIRST_BOARDS, 0);
    while results.len() < size && overruns < MOST_OVERRUNS && !budget.is_spent() {
        results.extend(executor.run_range(plan, results.len()..size, &|at| boards.at(at))?);
        overruns += usize::from(results.last().is_some_and(|result| result.verdict.is_overrun()));
        if results.len() == FIRST_BOARDS {
            let mut times: Vec<_> = results.iter().map(|result| result.run.time).collect();
            let (_, &mut quick, _) = times.select_nth_unstable(results.len() / 4);
            size = SIZES.iter().find(|&&(time, _)| quick < time).map_or(size, |&(_, size)| size);
        }
    }
    let mut seen = HashSet::new();
    results.retain(|result| seen.insert(result.board));
    // A run that passed the short limit counts as a hang only if the first does under a longer one.
    if let Some(late) = results.iter().find(|result| result.verdict == Verdict::TimeLimit) {
        let time = (8 * hang_limit).min(executor.runner.limits().time);
        let again = executor.run(Plan { time, ..executor.quick_plan() }, &[late.board])?;
        if again[0].verdict != Verdict::TimeLimit {
            results.retain(|result| result.verdict != Verdict::TimeLimit);
        }
    }
    Ok((results, !budget.is_spent()))
}
