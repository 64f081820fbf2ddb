//! Makes a failing board as simple as it gets, with the verdict unchanged.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::trial::{Examiner, Trial};
use super::{Subject, Verdict};

const PATIENCE: Duration = Duration::from_secs(20);

/// The simplest failing trial found, and whether no single step simplifies it further.
pub(super) fn shrink<S: Subject>(
    examiner: &Examiner<S>,
    failure: Trial<S>,
    suite: &[S],
) -> Result<(Trial<S>, bool)> {
    let deadline = Instant::now() + PATIENCE;
    let verdict = failure.verdict;
    // A program that is slow, and does not hang, fails the short limit on boards that are fine.
    // Then the last check fails, and shrinking starts over under the full limit.
    let mut time =
        if verdict == Verdict::TimeLimit { examiner.hang_limit() } else { examiner.limits.time };
    loop {
        let first_failing = |boards: Vec<S>| {
            let board_at = |index| boards.get(index).copied().filter(|_| Instant::now() < deadline);
            anyhow::Ok(
                examiner
                    .find_first(time, board_at, |trial| trial.verdict == verdict)?
                    .map(|(_, trial)| trial),
            )
        };
        // Single steps can get stuck far from the smallest board, so known small ones go first.
        let mut small: Vec<_> = suite
            .iter()
            .copied()
            .filter(|board| board.complexity() < failure.board.complexity())
            .collect();
        small.sort_by_key(S::complexity);
        small.truncate(suite.len() / 2);
        let mut best = first_failing(small)?.unwrap_or_else(|| failure.clone());
        while let Some(simpler) = first_failing(best.board.simpler())? {
            best = simpler;
        }
        let is_minimal = Instant::now() < deadline;
        if time == examiner.limits.time || best.board == failure.board {
            return Ok((best, is_minimal));
        }
        let confirmed = examiner.run(best.board, examiner.limits.time, &|| false)?;
        if confirmed.verdict == verdict {
            return Ok((confirmed, is_minimal));
        }
        time = examiner.limits.time;
        examiner
            .trials
            .lock()
            .unwrap()
            .retain(|_, trial| trial.verdict != verdict || trial.run.time > time);
    }
}
