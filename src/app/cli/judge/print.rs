//! The judge's report on standard output.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::rerun::rerun;
use super::{Args, text};
use crate::app::cli::locale;
use crate::app::cli::output::{self, Out};
use crate::app::cli::terminal::BOLD;
use crate::app::judge::{Conclusion, Kind, Observation, Report};
use crate::app::message::message;
use crate::app::puzzle::Puzzle;
use crate::app::render::verdict;

/// A flood of output is cut to this many bytes in JSON.
const MOST_JSON_BYTES: usize = 1 << 16;

pub fn report<P: Puzzle>(
    out: &mut Out,
    args: &Args,
    report: &Report<P>,
    seed: u64,
    saved: Option<&Path>,
) -> Result<()> {
    if args.json {
        return output::json(out, &json(args, report, seed));
    }
    let locale = locale::for_people();
    text::write(&verdict::view(args.problem, report, locale), out)?;
    let Some(failure) = report.failure().filter(|it| !it.never_starts) else { return Ok(()) };
    let (label, command) =
        (locale.say(&message!("label-rerun")), rerun(args, &failure.result.board, saved));
    Ok(writeln!(out, "\n{BOLD}{label}:{BOLD:#}\n{command}")?)
}

#[derive(Serialize)]
struct Json<'a> {
    verdict: &'a str,
    runs: usize,
    fresh_runs: usize,
    warm_runs: usize,
    first_failure_run: Option<usize>,
    seed: u64,
    counterexample: Option<Counterexample<'a>>,
    diagnosis: Option<&'a str>,
    hint: Option<String>,
    stderr: Option<&'a str>,
    complete: bool,
    signal: Option<&'a str>,
    observations: Vec<Observed<'a>>,
}

#[derive(Serialize)]
struct Observed<'a> {
    kind: Kind,
    text: String,
    line: Option<usize>,
    step: Option<usize>,
    expected: Option<&'a str>,
    actual: Option<&'a str>,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    input: String,
    expected: String,
    actual: &'a str,
}

fn json<'a, P: Puzzle>(args: &Args, report: &'a Report<P>, seed: u64) -> Json<'a> {
    let runs = match &report.conclusion {
        Conclusion::CompileError(_) => 0,
        Conclusion::Accepted { runs, .. } => *runs,
        Conclusion::Failed(failure) => failure.board_number,
    };
    let failure = report.failure();
    let warm_runs = report.warm_runs.unwrap_or(0);
    let hint = failure.and_then(|failure| failure.hint.as_ref());
    let counterexample = failure.map(|failure| {
        let (board, output) = (failure.result.board, &failure.result.run.output);
        let end =
            (0..=MOST_JSON_BYTES.min(output.len())).rfind(|&end| output.is_char_boundary(end));
        Counterexample {
            input: board.to_string(),
            expected: board.answer(args.problem).to_string(),
            actual: &output[..end.unwrap_or(0)],
        }
    });
    let wrong_step = failure.and_then(|failure| failure.comparison.as_ref()?.step.as_ref());
    let observed = |seen: &Observation| {
        let wrong = wrong_step.filter(|_| seen.kind == Kind::State);
        Observed {
            kind: seen.kind,
            text: locale::for_json().say(&seen.message),
            line: seen.line,
            step: wrong.map(|wrong| wrong.step),
            expected: wrong.map(|wrong| &*wrong.expected),
            actual: wrong.map(|wrong| &*wrong.actual),
        }
    };
    Json {
        verdict: report.verdict().name(),
        runs,
        fresh_runs: runs - warm_runs,
        warm_runs,
        first_failure_run: failure.map(|failure| failure.board_number),
        seed,
        counterexample,
        diagnosis: hint.map(|hint| hint.name),
        hint: hint.map(|hint| locale::for_json().say(&hint.message)),
        stderr: Some(report.errors()).filter(|errors| !errors.is_empty()),
        complete: report.is_complete,
        signal: failure.and_then(|failure| failure.result.run.ending.signal()),
        observations: report.observations.iter().map(observed).collect(),
    }
}
