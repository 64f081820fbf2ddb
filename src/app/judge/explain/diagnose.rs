//! Names the mistake, but only if the program behaves as that one and no other would.

use super::hypothesis::{self, Diagnosis};
use crate::app::judge::CaseResult;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

pub(in crate::app::judge) fn diagnose<P: Puzzle>(
    problem: Problem,
    failure: &CaseResult<P>,
    results: &[CaseResult<P>],
) -> Option<Diagnosis> {
    // Failures refute the most hypotheses, so they go first.
    let (failed, passed): (Vec<_>, Vec<_>) = results.iter().partition(|result| result.has_failed());
    let mut hints: Vec<Diagnosis> = Vec::new();
    for hypothesis in hypothesis::explaining(problem, failure) {
        let is_new = !hints.contains(&hypothesis.hint);
        if is_new
            && failed.iter().chain(&passed).all(|result| hypothesis.cause.predicts(problem, result))
        {
            hints.push(hypothesis.hint);
        }
    }
    hints.pop().filter(|_| hints.is_empty())
}
