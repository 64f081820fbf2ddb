//! What a build with sanitizers, and the compiler's few warnings that mean a bug, can add.

use std::time::Duration;

use super::trace;
use crate::app::judge::executor::{Executor, Plan, TimeBudget};
use crate::app::judge::{CaseResult, Kind, Mode, Observation, RunnerError, Verdict};
use crate::app::message::message;
use crate::app::puzzle::Puzzle;

/// A slow program is far slower on such a build, and meets only part of the suite.
const BUDGET: Duration = Duration::from_secs(6);

pub(in crate::app::judge) fn undefined_behavior<P: Puzzle>(
    executor: &Executor,
    failure: Option<&CaseResult<P>>,
    suite: &[P],
) -> Result<Option<Observation>, RunnerError> {
    let Some(source) = executor.runner.source() else { return Ok(None) };
    let warned = |flag: &str| {
        let warning = source
            .warnings
            .lines()
            .find(|line| line.contains(flag) && line.starts_with(&source.name))?;
        let warning = warning.rsplit_once(" [")?.0.replace("warning: ", "error: ");
        trace::at_line(message!("warned-at"), source, &warning)
    };
    let sure = warned("[-Wuninitialized");
    if !executor.runner.offers(Mode::Checked) {
        return Ok(sure.or_else(|| failure.and_then(|_| warned("[-Wreturn-type"))));
    }
    // A failing program's wrong answers are known already.
    let stops_at = |verdict| {
        verdict != Verdict::Accepted && (failure.is_none() || verdict != Verdict::WrongAnswer)
    };
    let budget = TimeBudget::of(BUDGET);
    let plan = Plan { budget: Some(&budget), stops_at: &stops_at, ..executor.plan(Mode::Checked) };
    let boards: Vec<_> =
        failure.map(|result| result.board).into_iter().chain(suite.iter().copied()).collect();
    let results = executor.run(plan, &boards)?;
    let finding = if failure.is_some() && results.len() > 1 {
        message!("checked-elsewhere-at")
    } else {
        message!("checked-at")
    };
    let stopped = results.last().filter(|result| result.verdict == Verdict::RuntimeError);
    let found = stopped.and_then(|result| trace::at_line(finding, source, &result.run.errors));

    // The checked build fills variables with junk, so one that is never set changes its answers.
    let differs = match failure {
        Some(failure) => results.first().is_some_and(|own| {
            own.verdict.is_answer() && failure.verdict.is_answer() && !own.is_like(failure)
        }),
        None => results.last().is_some_and(|result| result.verdict == Verdict::WrongAnswer),
    };
    let suspect = || {
        warned("[-Wmaybe-uninitialized").unwrap_or(Kind::Source.says(message!("checked-differs")))
    };
    Ok(sure.or(found).or_else(|| differs.then(suspect)))
}
