//! Judges a solution through a [`Runner`]: search for a board that breaks it, shrink that board,
//! and name the mistake.

mod boards;
mod case;
mod course;
mod evidence;
mod executor;
mod explain;
mod investigate;
mod observation;
mod position;
mod runner;
mod score;
mod search;
mod shrink;
mod sight;
pub mod suite;

use std::time::Duration;

pub use self::boards::Boards;
pub use self::case::CaseResult;
use self::course::Course;
use self::executor::Executor;
pub use self::explain::{Diagnosis, trace};
pub use self::observation::{Kind, Observation, without_counts};
pub use self::runner::{Batch, Ending, Limits, MEGABYTE, Mode, Run, Runner, RunnerError, Source};
pub use self::score::Score;
use self::search::Searched;
pub use self::sight::Sight;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    /// A run that passes a limit costs a thousand others.
    fn is_overrun(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    /// It came to its end, and printed what it would.
    fn is_answer(self) -> bool {
        matches!(self, Self::Accepted | Self::WrongAnswer)
    }

    /// Such a failure is cheap to see again.
    fn is_quick_failure(self) -> bool {
        matches!(self, Self::WrongAnswer | Self::RuntimeError)
    }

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

pub struct Settings<P> {
    pub problem: Problem,
    pub seed: u64,
    pub runs: Runs,
    /// The user's own boards, to try instead of ours and to leave as they are.
    pub own_boards: Option<Vec<P>>,
    /// Whether a failing program meets the other boards too, for a mark.
    pub is_scored: bool,
}

#[derive(Clone, Copy)]
pub enum Runs {
    Exactly(usize),
    /// The suite, and then as many as the budget allows.
    UpTo(usize),
}

impl Default for Runs {
    fn default() -> Self {
        Self::UpTo(search::MOST_BOARDS)
    }
}

pub trait Progress {
    /// A stage begins, which takes this many runs if that is known.
    fn stage(&self, stage: Stage, runs: Option<usize>);
}

pub struct Unwatched;

impl Progress for Unwatched {
    fn stage(&self, _: Stage, _: Option<usize>) {}
}

#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Building,
    Searching,
    Shrinking,
    Explaining,
}

pub struct Report<P> {
    pub conclusion: Conclusion<P>,
    /// The most useful first.
    pub observations: Vec<Observation>,
    /// False if a budget cut shrinking or explaining short.
    pub is_complete: bool,
    /// Of the search's boards, those that no new process met. `None` where there are no processes.
    pub warm_runs: Option<usize>,
}

pub enum Conclusion<P> {
    CompileError(String),
    Accepted { runs: usize, slowest: Duration, limits: Limits, reason: StopReason },
    Failed(Box<Failure<P>>),
}

/// Why an accepted program met no more boards.
#[derive(Clone, Copy, PartialEq)]
pub enum StopReason {
    AllAskedFor,
    OutOfBudget,
    OwnBoards,
}

pub struct Failure<P> {
    pub result: CaseResult<P>,
    /// Counts boards from 1, in the order tried.
    pub first_run: usize,
    /// Whether shrinking came to its end; `None` if the board is the user's own.
    pub is_minimal: Option<bool>,
    pub hint: Option<Diagnosis>,
    /// The nearest board on which the program is right.
    pub twin: Option<P>,
    pub score: Option<Score>,
    pub limits: Limits,
}

impl<P> Report<P> {
    pub fn of(conclusion: Conclusion<P>) -> Self {
        Self { conclusion, observations: Vec::new(), is_complete: true, warm_runs: None }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.conclusion {
            Conclusion::CompileError(_) => Verdict::CompileError,
            Conclusion::Accepted { .. } => Verdict::Accepted,
            Conclusion::Failed(failure) => failure.result.verdict,
        }
    }

    /// `None` for a failure that was not tallied.
    pub fn score(&self) -> Option<Score> {
        match &self.conclusion {
            Conclusion::CompileError(_) => Some(Score::default()),
            &Conclusion::Accepted { runs, .. } => Some(Score { passed: runs, boards: runs }),
            Conclusion::Failed(failure) => failure.score,
        }
    }

    pub fn failure(&self) -> Option<&Failure<P>> {
        if let Conclusion::Failed(failure) = &self.conclusion { Some(failure) } else { None }
    }
}

pub fn judge<P: Puzzle>(
    runner: &dyn Runner,
    settings: &Settings<P>,
    progress: &dyn Progress,
) -> Result<Report<P>, RunnerError> {
    let boards = Boards::new(settings.problem, settings.seed);
    let (mut executor, course) =
        (Executor::new(settings.problem, runner), Course::new(settings, &boards));
    if settings.own_boards.is_some() {
        executor.quick = Mode::Fresh;
    }
    progress.stage(Stage::Searching, Some(course.most));
    let found = search::search(&mut executor, &course)?;
    let warm_runs = Some(found.only_warm);
    Ok(Report { warm_runs, ..report(executor, settings, &course, found, progress)? })
}

fn report<P: Puzzle>(
    executor: Executor,
    Settings { problem, own_boards, is_scored, .. }: &Settings<P>,
    course: &Course<P>,
    found: Searched<P>,
    progress: &dyn Progress,
) -> Result<Report<P>, RunnerError> {
    let (problem, boards, limits) = (*problem, course.boards, executor.runner.limits());
    let Some(result) = found.failure else {
        let reason = match own_boards {
            Some(_) => StopReason::OwnBoards,
            None if found.passed < course.most => StopReason::OutOfBudget,
            None => StopReason::AllAskedFor,
        };
        progress.stage(Stage::Explaining, None);
        let warning = explain::undefined_behavior(
            &executor,
            None,
            own_boards.as_ref().unwrap_or(&boards.suite),
        )?;
        let conclusion =
            Conclusion::Accepted { runs: found.passed, slowest: found.slowest, limits, reason };
        return Ok(Report { observations: Vec::from_iter(warning), ..Report::of(conclusion) });
    };
    let later =
        is_scored.then(|| score::later_results(&executor, course, found.passed + 1)).transpose()?;
    let mut failure = Failure {
        result,
        first_run: found.passed + 1,
        is_minimal: None,
        hint: None,
        twin: None,
        score: later.as_ref().map(|later| Score::of(found.passed, later)),
        limits,
    };
    if own_boards.is_some() {
        failure.hint =
            later.and_then(|later| explain::diagnose::diagnose(problem, &failure.result, &later));
        let mut observations = explain::from_source(&executor, &failure.result, &[])?;
        observations.extend(explain::flakiness(&executor, &failure.result)?);
        observations.extend(explain::output::faults(problem, &failure.result));
        return Ok(Report { observations, ..Report::of(Conclusion::Failed(Box::new(failure))) });
    }
    investigate::investigate(executor, failure, boards, found.slowest, progress)
}

/// Whether a character would show as nothing, or as no character at all.
pub(crate) fn is_invisible(letter: char) -> bool {
    letter.is_control() || crate::text::plain::is_invisible(letter)
}
