//! What a build with sanitizers, and the compiler's few warnings that mean a bug, can add.

use std::time::Duration;

use super::trace;
use crate::app::judge::examiner::{Budget, Examiner, Plan};
use crate::app::judge::{Kind, Mode, Observation, Subject, Trial, Trouble, Verdict};
use crate::app::message::message;

/// A slow program is far slower on such a build, and meets only part of the suite.
const BUDGET: Duration = Duration::from_secs(6);

pub(in crate::app::judge) fn undefined_behavior<S: Subject>(
    examiner: &Examiner,
    failure: Option<&Trial<S>>,
    suite: &[S],
) -> Result<Option<Observation>, Trouble> {
    let Some(source) = examiner.runner.source() else { return Ok(None) };
    let warned = |flag: &str| {
        let warning = source
            .warnings
            .lines()
            .find(|line| line.contains(flag) && line.starts_with(&source.name))?;
        let warning = warning.rsplit_once(" [")?.0.replace("warning: ", "error: ");
        trace::at_line("warned-at", source, &warning)
    };
    let sure = warned("[-Wuninitialized");
    if !examiner.runner.offers(Mode::Checked) {
        return Ok(sure.or_else(|| failure.and_then(|_| warned("[-Wreturn-type"))));
    }
    // A failing program's wrong answers are known already.
    let stops_at = |verdict| {
        verdict != Verdict::Accepted && (failure.is_none() || verdict != Verdict::WrongAnswer)
    };
    let budget = Budget::of(BUDGET);
    let plan = Plan { budget: Some(&budget), stops_at: &stops_at, ..examiner.plan(Mode::Checked) };
    let boards: Vec<_> =
        failure.map(|trial| trial.board).into_iter().chain(suite.iter().copied()).collect();
    let trials = examiner.run(plan, &boards)?;
    let id =
        if failure.is_some() && trials.len() > 1 { "checked-elsewhere-at" } else { "checked-at" };
    let stopped = trials.last().filter(|trial| trial.verdict == Verdict::RuntimeError);
    let found = stopped.and_then(|trial| trace::at_line(id, source, &trial.run.errors));

    // The checked build fills variables with junk, so one that is never set changes its answers.
    let differs = match failure {
        Some(failure) => trials.first().is_some_and(|own| {
            own.verdict.is_answer() && failure.verdict.is_answer() && !own.is_like(failure)
        }),
        None => trials.last().is_some_and(|trial| trial.verdict == Verdict::WrongAnswer),
    };
    let suspect = || {
        warned("[-Wmaybe-uninitialized").unwrap_or(Kind::Source.says(message!("checked-differs")))
    };
    Ok(sure.or(found).or_else(|| differs.then(suspect)))
}
