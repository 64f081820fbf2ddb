//! Makes a failing board as simple as it gets, with the verdict unchanged.

use std::time::Duration;

use super::executor::{Executor, Plan, TimeBudget};
use super::{CaseResult, Mode, RunnerError, SUITE_SIZE, Verdict, suite};
use crate::app::puzzle::Puzzle;

const BUDGET: Duration = Duration::from_secs(10);
/// All that a program loses if it proves to be only slow.
const BUDGET_ON_SUSPICION: Duration = Duration::from_secs(2);

/// A final result, and whether no single step simplifies it further, or else the budget ran out.
pub(super) fn shrink<P: Puzzle>(
    executor: &Executor,
    failure: &CaseResult<P>,
    hang_limit: Duration,
) -> Result<(CaseResult<P>, bool), RunnerError> {
    let (budget, verdict) = (TimeBudget::of(BUDGET), failure.verdict);
    let stops_at = |other| other == verdict;
    let exact = Plan { budget: Some(&budget), stops_at: &stops_at, ..executor.plan(Mode::Fresh) };
    let quick = match verdict {
        Verdict::TimeLimit => Plan { time: hang_limit, ..exact },
        _ if verdict.is_quick_failure() => {
            Plan { mode: executor.quick.get(), time: hang_limit, ..exact }
        }
        _ => exact,
    };
    // The quick plan may end on a board that is really fine. Then shrinking starts over.
    for plan in [quick, exact] {
        let mut best = descend(executor, plan, failure)?;
        executor.confirm(&mut best)?;
        if best.verdict == verdict {
            return Ok((best, !budget.is_spent()));
        }
    }
    Ok((failure.clone(), false))
}

/// Makes final a run that was cut short. Its board is shrunk first, so that both boards wait out
/// the whole limit side by side. Gives the shrunk one's result, if both pass the limit.
pub(super) fn confirm_hang<P: Puzzle>(
    executor: &Executor,
    late: &mut CaseResult<P>,
    hang_limit: Duration,
) -> Result<Option<CaseResult<P>>, RunnerError> {
    let (budget, whole) = (TimeBudget::of(BUDGET_ON_SUSPICION), executor.plan(Mode::Fresh));
    let is_late = |verdict| verdict == Verdict::TimeLimit;
    let quick = Plan { stops_at: &is_late, ..executor.thrifty_plan(hang_limit, &budget) };
    let small = descend(executor, quick, late)?.board;
    let boards = if budget.is_spent() { &[late.board][..] } else { &[late.board, small] };
    let mut results =
        executor.run(Plan { stops_at: &|verdict| !is_late(verdict), ..whole }, boards)?;
    *late = results.remove(0);
    Ok(results.pop().filter(|result| is_late(result.verdict)))
}

/// Takes the first simpler board that the plan stops at, again and again.
fn descend<P: Puzzle>(
    executor: &Executor,
    plan: Plan,
    failure: &CaseResult<P>,
) -> Result<CaseResult<P>, RunnerError> {
    let first_failing = |boards: &[P]| {
        executor
            .run(plan, boards)
            .map(|mut results| results.pop_if(|last| (plan.stops_at)(last.verdict)))
    };
    // Single steps can get stuck far from the smallest board, so known small ones go first.
    let mut small = suite::<P>().to_vec();
    small.retain(|board| board.complexity() < failure.board.complexity());
    small.sort_by_key(P::complexity);
    small.truncate(SUITE_SIZE / 2);
    let mut best = first_failing(&small)?.unwrap_or(failure.clone());
    while let Some(simpler) = first_failing(&best.board.simplify())? {
        best = simpler;
    }
    Ok(best)
}
