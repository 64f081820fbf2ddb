//! Judges a solution through a [`Runner`]: search for a board that breaks it, shrink that board,
//! and name the mistake.

mod boards;
mod course;
mod examiner;
mod explain;
mod investigate;
mod observation;
mod place;
mod runner;
mod search;
mod shrink;
mod sight;
mod subject;
pub mod suite;
mod survey;
mod tally;
mod trial;

use std::time::Duration;

pub use self::boards::Boards;
use self::course::Course;
use self::examiner::Examiner;
pub use self::explain::{Hint, trace};
pub use self::observation::{Kind, Observation, without_counts};
pub use self::runner::{Batch, Ending, Limits, MEGABYTE, Mode, Run, Runner, Source, Trouble};
use self::search::Searched;
pub use self::sight::Sight;
pub use self::subject::Subject;
pub use self::tally::Tally;
pub use self::trial::Trial;
use crate::app::problem::Problem;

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

pub struct Settings<S> {
    pub problem: Problem,
    pub seed: u64,
    pub runs: Runs,
    /// The user's own boards, to try instead of ours and to leave as they are.
    pub own_boards: Option<Vec<S>>,
    /// Whether a failing program meets the other boards too, for a mark.
    pub is_tallied: bool,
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

pub struct Report<S> {
    pub outcome: Outcome<S>,
    /// The most useful first.
    pub observations: Vec<Observation>,
    /// False if a budget cut shrinking or explaining short.
    pub is_complete: bool,
    /// Of the search's boards, those that no new process met. `None` where there are no processes.
    pub warm_runs: Option<usize>,
}

pub enum Outcome<S> {
    CompileError(String),
    Accepted { runs: usize, slowest: Duration, limits: Limits, reach: Reach },
    Failed(Box<Failure<S>>),
}

/// Why an accepted program met no more boards.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    AllAskedFor,
    OutOfBudget,
    OwnBoards,
}

pub struct Failure<S> {
    pub trial: Trial<S>,
    /// Counts boards from 1, in the order tried.
    pub first_run: usize,
    /// Whether shrinking came to its end; `None` if the board is the user's own.
    pub is_minimal: Option<bool>,
    pub hint: Option<Hint>,
    /// The nearest board on which the program is right.
    pub twin: Option<S>,
    pub tally: Option<Tally>,
    pub limits: Limits,
}

impl<S> Report<S> {
    pub fn of(outcome: Outcome<S>) -> Self {
        Self { outcome, observations: Vec::new(), is_complete: true, warm_runs: None }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::CompileError(_) => Verdict::CompileError,
            Outcome::Accepted { .. } => Verdict::Accepted,
            Outcome::Failed(failure) => failure.trial.verdict,
        }
    }

    /// `None` for a failure that was not tallied.
    pub fn tally(&self) -> Option<Tally> {
        match &self.outcome {
            Outcome::CompileError(_) => Some(Tally::default()),
            &Outcome::Accepted { runs, .. } => Some(Tally { passed: runs, boards: runs }),
            Outcome::Failed(failure) => failure.tally,
        }
    }

    pub fn failure(&self) -> Option<&Failure<S>> {
        if let Outcome::Failed(failure) = &self.outcome { Some(failure) } else { None }
    }
}

pub fn judge<S: Subject>(
    runner: &dyn Runner,
    settings: &Settings<S>,
    progress: &dyn Progress,
) -> Result<Report<S>, Trouble> {
    let boards = Boards::new(settings.problem, settings.seed);
    let (mut examiner, course) =
        (Examiner::new(settings.problem, runner), Course::new(settings, &boards));
    if settings.own_boards.is_some() {
        examiner.quick = Mode::Fresh;
    }
    progress.stage(Stage::Searching, Some(course.most));
    let found = search::search(&mut examiner, &course)?;
    let warm_runs = Some(found.only_warm);
    Ok(Report { warm_runs, ..report(examiner, settings, &course, found, progress)? })
}

fn report<S: Subject>(
    examiner: Examiner,
    Settings { problem, own_boards, is_tallied, .. }: &Settings<S>,
    course: &Course<S>,
    found: Searched<S>,
    progress: &dyn Progress,
) -> Result<Report<S>, Trouble> {
    let (problem, boards, limits) = (*problem, course.boards, examiner.runner.limits());
    let Some(trial) = found.failure else {
        let reach = match own_boards {
            Some(_) => Reach::OwnBoards,
            None if found.passed < course.most => Reach::OutOfBudget,
            None => Reach::AllAskedFor,
        };
        progress.stage(Stage::Explaining, None);
        let warning = explain::undefined_behavior(
            &examiner,
            None,
            own_boards.as_ref().unwrap_or(&boards.suite),
        )?;
        let outcome =
            Outcome::Accepted { runs: found.passed, slowest: found.slowest, limits, reach };
        return Ok(Report { observations: Vec::from_iter(warning), ..Report::of(outcome) });
    };
    let later =
        is_tallied.then(|| tally::later_trials(&examiner, course, found.passed + 1)).transpose()?;
    let mut failure = Failure {
        trial,
        first_run: found.passed + 1,
        is_minimal: None,
        hint: None,
        twin: None,
        tally: later.as_ref().map(|later| Tally::of(found.passed, later)),
        limits,
    };
    if own_boards.is_some() {
        failure.hint =
            later.and_then(|later| explain::diagnose::diagnose(problem, &failure.trial, &later));
        let mut observations = explain::from_source(&examiner, &failure.trial, &[])?;
        observations.extend(explain::flakiness(&examiner, &failure.trial)?);
        observations.extend(explain::output::faults(problem, &failure.trial));
        return Ok(Report { observations, ..Report::of(Outcome::Failed(Box::new(failure))) });
    }
    investigate::investigate(examiner, failure, boards, found.slowest, progress)
}

/// Whether a character would show as nothing, or as no character at all.
pub(crate) fn is_invisible(letter: char) -> bool {
    letter.is_control() || crate::text::plain::is_invisible(letter)
}
