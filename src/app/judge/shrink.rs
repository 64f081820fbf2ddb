//! Makes a failing board as simple as it gets, with the verdict unchanged.

use std::time::Duration;

use super::executor::{Executor, Plan, TimeBudget};
use super::{CaseResult, Mode, RunnerError, SUITE_SIZE, Verdict, suite};
use crate::app::puzzle::Puzzle;

const BUDGET: Duration = Duration::from_secs(10);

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
        let first_failing = |boards: &[P]| {
            executor
                .run(plan, boards)
                .map(|mut results| results.pop_if(|last| last.verdict == verdict))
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
        executor.confirm(&mut best)?;
        if best.verdict == verdict {
            return Ok((best, !budget.is_spent()));
        }
    }
    Ok((failure.clone(), false))
}
