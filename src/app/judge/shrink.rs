//! Makes a failing board as simple as it gets, with the verdict unchanged.

use std::time::Duration;

use super::executor::{Executor, Plan, TimeBudget};
use super::{CaseResult, Mode, RunnerError, Verdict};
use crate::app::puzzle::Puzzle;

const BUDGET: Duration = Duration::from_secs(30);

pub(super) struct Shrunk<P> {
    /// From a fresh process.
    pub result: CaseResult<P>,
    /// Whether no single step simplifies it further, or else the budget ran out.
    pub is_minimal: bool,
}

pub(super) fn shrink<P: Puzzle>(
    executor: &Executor,
    failure: &CaseResult<P>,
    suite: &[P],
    hang_limit: Duration,
) -> Result<Shrunk<P>, RunnerError> {
    let (budget, verdict) = (TimeBudget::of(BUDGET), failure.verdict);
    let stops_at = |other| other == verdict;
    let exact = Plan { budget: Some(&budget), stops_at: &stops_at, ..executor.plan(Mode::Fresh) };
    let quick = match verdict {
        Verdict::TimeLimit => Plan { time: hang_limit, ..exact },
        _ if verdict.is_quick_failure() => Plan { mode: executor.quick, time: hang_limit, ..exact },
        _ => exact,
    };
    // The quick plan may end on a board that is really fine. Then shrinking starts over.
    for plan in [quick, exact] {
        let first_failing = |boards: &[P]| {
            let last = executor.run(plan, boards).map(|mut results| results.pop());
            last.map(|last| {
                last.filter(|result| result.verdict == verdict).map(|result| result.board)
            })
        };
        // Single steps can get stuck far from the smallest board, so known small ones go first.
        let mut small = suite.to_vec();
        small.retain(|board| board.complexity() < failure.board.complexity());
        small.sort_by_key(P::complexity);
        small.truncate(suite.len() / 2);
        let mut best = first_failing(&small)?.unwrap_or(failure.board);
        while let Some(simpler) = first_failing(&best.simpler())? {
            best = simpler;
        }
        let result =
            if best == failure.board { failure.clone() } else { executor.run_afresh(best)? };
        if result.verdict == verdict {
            return Ok(Shrunk { result, is_minimal: !budget.is_spent() });
        }
    }
    Ok(Shrunk { result: failure.clone(), is_minimal: false })
}
