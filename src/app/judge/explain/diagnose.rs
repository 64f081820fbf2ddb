//! Names the mistake, but only if the program behaves as that one and no other would.

use super::theory::{self, Hint};
use crate::app::judge::{Subject, Trial};
use crate::app::problem::Problem;

/// With less evidence than this, there is no hint.
const FEWEST_BOARDS: usize = 20;

pub(in crate::app::judge) fn diagnose<S: Subject>(
    problem: Problem,
    failure: &Trial<S>,
    trials: &[Trial<S>],
) -> Option<Hint> {
    // Failures refute the most theories, so they go first.
    let (failed, passed): (Vec<_>, Vec<_>) = trials.iter().partition(|trial| trial.has_failed());
    let mut hints: Vec<Hint> = Vec::new();
    for theory in theory::explaining(problem, failure) {
        let is_new = !hints.contains(&theory.hint);
        if is_new && failed.iter().chain(&passed).all(|trial| theory.cause.predicts(problem, trial))
        {
            hints.push(theory.hint);
        }
    }
    hints.pop().filter(|_| hints.is_empty() && trials.len() >= FEWEST_BOARDS)
}
