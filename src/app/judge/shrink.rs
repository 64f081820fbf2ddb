//! Makes a failing board as simple as it gets, with the verdict unchanged.

use std::time::Duration;

use super::examiner::{Budget, Examiner, Plan};
use super::{Mode, Subject, Trial, Trouble, Verdict};

const BUDGET: Duration = Duration::from_secs(30);

pub(super) struct Shrunk<S> {
    /// From a fresh process.
    pub trial: Trial<S>,
    /// Whether no single step simplifies it further, or else the budget ran out.
    pub is_minimal: bool,
}

pub(super) fn shrink<S: Subject>(
    examiner: &Examiner,
    failure: &Trial<S>,
    suite: &[S],
    hang_limit: Duration,
) -> Result<Shrunk<S>, Trouble> {
    let (budget, verdict) = (Budget::of(BUDGET), failure.verdict);
    let stops_at = |other| other == verdict;
    let exact = Plan { budget: Some(&budget), stops_at: &stops_at, ..examiner.plan(Mode::Fresh) };
    let quick = match verdict {
        Verdict::TimeLimit => Plan { time: hang_limit, ..exact },
        _ if verdict.is_quick_failure() => Plan { mode: examiner.quick, time: hang_limit, ..exact },
        _ => exact,
    };
    // The quick plan may end on a board that is really fine. Then shrinking starts over.
    for plan in [quick, exact] {
        let first_failing = |boards: &[S]| {
            let last = examiner.run(plan, boards).map(|mut trials| trials.pop());
            last.map(|last| last.filter(|trial| trial.verdict == verdict).map(|trial| trial.board))
        };
        // Single steps can get stuck far from the smallest board, so known small ones go first.
        let mut small = suite.to_vec();
        small.retain(|board| board.complexity() < failure.board.complexity());
        small.sort_by_key(S::complexity);
        small.truncate(suite.len() / 2);
        let mut best = first_failing(&small)?.unwrap_or(failure.board);
        while let Some(simpler) = first_failing(&best.simpler())? {
            best = simpler;
        }
        let trial =
            if best == failure.board { failure.clone() } else { examiner.run_afresh(best)? };
        if trial.verdict == verdict {
            return Ok(Shrunk { trial, is_minimal: !budget.is_spent() });
        }
    }
    Ok(Shrunk { trial: failure.clone(), is_minimal: false })
}
