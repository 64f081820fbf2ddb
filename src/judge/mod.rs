//! Judges a user's solution: build it, search for a board that breaks it, shrink that board,
//! and name the mistake.

mod build;
mod diagnose;
mod run;
mod shrink;
mod subject;
pub(crate) mod suite;
mod theory;
mod trial;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};

use self::build::{CompileError, Program};
use self::run::MEGABYTE;
pub(crate) use self::run::{Ending, Interrupted, Limits, catch_interrupts};
pub(crate) use self::subject::Subject;
pub(crate) use self::theory::Hint;
use self::trial::Examiner;
pub(crate) use self::trial::Trial;
use crate::dice::Dice;
use crate::problem::Problem;

/// Next to starting a process, searching in a family costs little.
const FAMILY_PERCENT: usize = 70;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
        }
    }
}

pub(crate) enum Solution {
    Source(PathBuf),
    Command(Vec<OsString>),
}

/// `None` stands for the problem's and the language's own default.
pub(crate) struct Settings<S> {
    pub problem: Problem,
    pub seed: u64,
    pub runs: Option<usize>,
    pub time_limit: Option<Duration>,
    pub megabytes: Option<u64>,
    /// The user's own boards, to try instead of ours and to leave as they are.
    pub own_boards: Option<Vec<S>>,
}

pub(crate) trait Progress: Sync {
    /// A stage begins, which takes this many runs if that is known.
    fn stage(&self, name: &'static str, runs: Option<usize>);
    fn ran(&self);
}

pub(crate) enum Report<S> {
    CompileError(String),
    Accepted { runs: usize, slowest: Duration, limits: Limits, on_own_boards: bool },
    Failed(Box<Failure<S>>),
}

pub(crate) struct Failure<S> {
    pub trial: Trial<S>,
    /// Counts boards from 1, in the order tried.
    pub first_run: usize,
    /// Whether shrinking came to its end; `None` if the board is the user's own.
    pub is_minimal: Option<bool>,
    pub hint: Option<Hint>,
    pub limits: Limits,
}

impl<S> Report<S> {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::CompileError(_) => Verdict::CompileError,
            Self::Accepted { .. } => Verdict::Accepted,
            Self::Failed(failure) => failure.trial.verdict,
        }
    }
}

pub(crate) fn judge<S: Subject>(
    solution: &Solution,
    settings: &Settings<S>,
    progress: &dyn Progress,
) -> Result<Report<S>> {
    let scratch = tempfile::Builder::new()
        .prefix("tiltpop-")
        .tempdir()
        .context("cannot make a scratch folder")?;
    let megabytes = settings.megabytes.unwrap_or(settings.problem.megabytes());
    progress.stage("building", None);
    let built = match solution {
        Solution::Source(path) => build::from_source(path, scratch.path(), megabytes),
        Solution::Command(words) => build::from_words(words, megabytes),
    };
    let program = match built {
        Ok(program) => program,
        Err(error) => return Ok(Report::CompileError(error.downcast::<CompileError>()?.0)),
    };
    let examiner = Examiner {
        problem: settings.problem,
        program: &program,
        scratch: scratch.path(),
        limits: limits(&program, settings, megabytes),
        trials: Default::default(),
        on_run: &|| progress.ran(),
    };
    examine(&examiner, settings, progress)
}

fn limits<S>(program: &Program, settings: &Settings<S>, megabytes: u64) -> Limits {
    Limits {
        time: settings
            .time_limit
            .unwrap_or(program.language.time_allowed(settings.problem.time_limit())),
        memory_bytes: (megabytes + program.language.runtime_megabytes()) * MEGABYTE,
    }
}

fn examine<S: Subject>(
    examiner: &Examiner<S>,
    settings: &Settings<S>,
    progress: &dyn Progress,
) -> Result<Report<S>> {
    let (limits, suite) = (examiner.limits, suite::boards::<S>(settings.problem));
    let (fixed, runs) = match &settings.own_boards {
        Some(boards) => (boards, boards.len().min(settings.runs.unwrap_or(usize::MAX))),
        None => (&suite, settings.runs.unwrap_or(examiner.program.language.default_runs())),
    };
    progress.stage("searching", Some(runs));
    let board_at = |index| {
        (index < runs)
            .then(|| fixed.get(index).copied().unwrap_or_else(|| fresh_board(settings.seed, index)))
    };
    let Some((index, mut trial)) =
        examiner.find_first(limits.time, board_at, |trial| trial.verdict != Verdict::Accepted)?
    else {
        let slowest =
            examiner.all_trials().iter().map(|trial| trial.run.time).max().unwrap_or_default();
        return Ok(Report::Accepted {
            runs,
            slowest,
            limits,
            on_own_boards: settings.own_boards.is_some(),
        });
    };
    let (mut is_minimal, mut hint) = (None, None);
    if settings.own_boards.is_none() {
        progress.stage("shrinking", None);
        let (shrunk, has_ended) = shrink::shrink(examiner, trial, &suite)?;
        (trial, is_minimal) = (shrunk, Some(has_ended));
        progress.stage("diagnosing", None);
        hint = diagnose::diagnose(examiner, &trial, &suite, settings.seed)?;
    }
    Ok(Report::Failed(Box::new(Failure { trial, first_run: index + 1, is_minimal, hint, limits })))
}

fn fresh_board<S: Subject>(seed: u64, number: usize) -> S {
    S::varied(&mut Dice::new(seed, number as u64), FAMILY_PERCENT)
}
