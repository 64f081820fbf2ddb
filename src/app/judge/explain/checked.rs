//! The lines to blame: where a program crashed, what a build with sanitizers finds, and the compiler's
//! few warnings that mean a bug.

use std::collections::HashSet;
use std::time::Duration;

use super::{crash, trace};
use crate::app::judge::executor::{Executor, Plan, TimeBudget};
use crate::app::judge::{
    BEYOND_LUCK, CaseResult, Kind, Mode, Observation, Run, RunnerError, Source, Verdict,
};
use crate::app::message::message;
use crate::app::puzzle::Puzzle;

/// A slow program is far slower on such a build, and meets only part of its boards.
const BUDGET: Duration = Duration::from_secs(6);
/// A finding is looked for on this many boards that pass.
const CONTROLS: usize = 24;
const NO_RETURN: &str = "[-Wreturn-type";

/// What may have caused a failure, and what is wrong but happens on boards that pass too.
#[derive(Default)]
pub struct Findings {
    pub causes: Vec<Observation>,
    pub aside: Option<Observation>,
}

/// For an accepted program.
pub fn anywhere<P: Puzzle>(
    executor: &Executor,
    boards: &[P],
) -> Result<Option<Observation>, RunnerError> {
    let Some(source) = executor.runner.source() else { return Ok(None) };
    let results = run(executor, boards, &|verdict| verdict != Verdict::Accepted)?;
    let found = results.last().and_then(|last| match last.verdict {
        Verdict::WrongAnswer => Some(reads_junk(source)),
        _ => stop(source, last),
    });
    Ok(warning(source, "[-Wuninitialized").or(found))
}

pub fn of_failure<P: Puzzle>(
    executor: &Executor,
    failure: &CaseResult<P>,
    passing: &[P],
) -> Result<Findings, RunnerError> {
    let Some(source) = executor.runner.source() else { return Ok(Findings::default()) };
    let checked = run(executor, &[failure.board], &|_| false)?.pop();
    // A program that works on other boards was refused nothing that it needs, as `system("pause")` is.
    let answers = passing.iter().map(|board| board.answer(executor.problem).number);
    let never_works = HashSet::<_>::from_iter(answers).len() < BEYOND_LUCK;
    let crashed = crash::telling_run(executor, failure)?;
    let mut others = crashed.iter().chain(checked.iter().map(|checked| &checked.run));
    let was_refused = failure.run.was_refused || never_works && others.any(|run| run.was_refused);
    let refusal = was_refused.then(|| message!("was-confined"));
    let crash_in =
        |run: &Run, advice| trace::at_line(message!("crashed-at"), source, &run.errors, advice);
    let runs_on = warning(source, NO_RETURN).map(|_| message!("crash-after-no-return"));
    let crash = crashed.and_then(|run| crash_in(&run, refusal.clone().or(runs_on)));
    // At the same line, the sanitizer knows more of the cause.
    let exact = checked.as_ref().and_then(|checked| crash_in(&checked.run, refusal.clone()));
    let exact = exact.filter(|exact| crash.as_ref().is_some_and(|crash| crash.line == exact.line));
    if exact.is_some() || refusal.is_some() {
        let cause = exact.or(crash).or(refusal.map(|refusal| Kind::Source.says(refusal)));
        return Ok(Findings { causes: Vec::from_iter(cause), aside: None });
    }
    let is_unexplained_crash = failure.verdict == Verdict::RuntimeError && crash.is_none();
    let mut findings = besides(
        executor,
        source,
        failure,
        checked,
        if is_unexplained_crash { &[] } else { passing },
    )?;
    findings.causes.splice(..0, crash);
    Ok(findings)
}

/// Undefined behaviour at another line than any crash. It is no cause if `passing` boards have it too.
fn besides<P: Puzzle>(
    executor: &Executor,
    source: &Source,
    failure: &CaseResult<P>,
    checked: Option<CaseResult<P>>,
    passing: &[P],
) -> Result<Findings, RunnerError> {
    let has_ended = checked.as_ref().filter(|checked| checked.verdict.is_answer());
    // That build stops at a missing `return`, and fills new variables with junk.
    if has_ended.is_some_and(|checked| checked.is_like(failure)) {
        return Ok(Findings::default());
    }
    let warned = [NO_RETURN, "[-Wuninitialized"].map(|flag| warning(source, flag));
    let mut findings = Findings { causes: warned.into_iter().flatten().collect(), aside: None };
    let Some(found) = checked.as_ref().and_then(|checked| stop(source, checked)) else {
        let differs =
            has_ended.is_some() && failure.verdict.is_answer() && findings.causes.is_empty();
        findings.causes.extend(differs.then(|| reads_junk(source)));
        return Ok(findings);
    };
    if !findings.causes.is_empty() {
        return Ok(findings);
    }
    let controls = run(executor, &passing[..passing.len().min(CONTROLS)], &Verdict::is_overrun)?;
    let stops = controls.iter().filter_map(|control| stop(source, control));
    let (passing, boards) =
        (stops.filter(|other| other.line == found.line).count(), controls.len());
    if passing == 0 {
        findings.causes.push(found);
    } else {
        let message = message!("checked-also-when-right", finding = found.message, passing, boards);
        findings.aside = Some(Observation { message, ..found });
    }
    Ok(findings)
}

/// No results where there is no checked build.
fn run<P: Puzzle>(
    executor: &Executor,
    boards: &[P],
    stops_at: &(dyn Fn(Verdict) -> bool + Sync),
) -> Result<Vec<CaseResult<P>>, RunnerError> {
    let budget = TimeBudget::of(BUDGET);
    let plan = Plan { budget: Some(&budget), stops_at, ..executor.plan(Mode::Checked) };
    executor.run(plan, if executor.runner.offers(Mode::Checked) { boards } else { &[] })
}

/// Where a sanitizer stopped it.
fn stop<P>(source: &Source, result: &CaseResult<P>) -> Option<Observation> {
    let errors = (result.verdict == Verdict::RuntimeError).then_some(&result.run.errors)?;
    trace::at_line(message!("checked-at"), source, errors, None)
}

fn warning(source: &Source, flag: &str) -> Option<Observation> {
    let mut lines = source.warnings.lines();
    let line = lines.find(|line| line.contains(flag) && line.starts_with(&source.name))?;
    let line = line.rsplit_once(" [")?.0.replace("warning: ", "error: ");
    trace::at_line(message!("warned-at"), source, &line, None)
}

fn reads_junk(source: &Source) -> Observation {
    warning(source, "[-Wmaybe-uninitialized")
        .unwrap_or(Kind::Source.says(message!("checked-differs")))
}
