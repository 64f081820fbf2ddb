//! Judges a solution through a [`Runner`]. [`judge`] is the whole pipeline:
//!
//! ```text
//! search -> score -> evidence -> shrink -> explain
//! ```
//!
//! A `Course` picks the boards, an `Executor` picks the mode and judges each run, and the `Runner`
//! runs it.

mod boards;
mod case;
mod course;
mod evidence;
mod executor;
mod explain;
mod gist;
mod investigate;
mod observation;
mod position;
mod report;
mod runner;
mod score;
mod search;
mod shrink;
#[cfg(feature = "cli")]
pub(crate) mod sight;
#[cfg(test)]
mod tests;

pub use self::boards::{Boards, SUITE_SIZE, suite};
pub use self::case::CaseResult;
use self::course::Course;
use self::executor::Executor;
pub use self::explain::{Diagnosis, trace};
use self::investigate::Investigation;
pub use self::observation::{Kind, Observation};
pub use self::report::{Conclusion, Failure, Report, Verdict};
pub use self::runner::{Batch, Ending, Limits, MEGABYTE, Mode, Run, Runner, RunnerError, Source};
pub use self::score::Score;
use self::search::Searched;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

/// So many different right answers show that a program works. One may be luck.
pub const BEYOND_LUCK: usize = 2;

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

pub type Progress<'a, P> = &'a dyn Fn(News<P>);

pub enum News<'a, P> {
    /// With the runs that it takes, if that is known.
    Begins(Stage, Option<usize>),
    /// The failure as far as it is known. Its verdict and its board are sure.
    Fails(&'a Failure<P>),
}

#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Building,
    Searching,
    Shrinking,
    Explaining,
}

/// Tries a solution on its boards, and finds out all it can about the first failure.
pub fn judge<P: Puzzle>(
    runner: &dyn Runner,
    settings: &Settings<P>,
    progress: Progress<P>,
) -> Result<Report<P>, RunnerError> {
    let boards = Boards::new(settings.seed);
    let (executor, course) =
        (&Executor::new(settings.problem, runner), &Course::new(settings, &boards));
    if course.generated().is_none() {
        executor.quick.set(Mode::Fresh);
    }
    progress(News::Begins(Stage::Searching, Some(course.most)));
    let Searched { passed, only_warm, slowest, failure, shrunk } =
        search::search(executor, course)?;
    let report = |conclusion| Report { warm_runs: Some(only_warm), ..Report::of(conclusion) };

    let Some(result) = failure else {
        progress(News::Begins(Stage::Explaining, None));
        let observations = Vec::from_iter(explain::checked::anywhere(executor, course.fixed())?);
        let (limits, caveat) = (runner.limits(), course.why_it_ended_after(passed));
        let accepted = Conclusion::Accepted { runs: passed, slowest, limits, caveat };
        return Ok(Report { observations, ..report(accepted) });
    };
    let mut investigation = Investigation::new(executor, course, result, passed + 1, slowest);
    investigation.shrunk = shrunk;
    progress(News::Fails(&investigation.failure));
    if settings.is_scored {
        investigation.score()?;
    }
    progress(News::Begins(Stage::Shrinking, None));
    let observations = match investigation.explain_start()? {
        Some(observations) => observations,
        None => {
            investigation.gather_evidence()?;
            investigation.shrink()?;
            progress(News::Fails(&investigation.failure));
            progress(News::Begins(Stage::Explaining, None));
            investigation.explain()?
        }
    };
    let Investigation { failure, is_complete, .. } = investigation;
    Ok(Report { observations, is_complete, ..report(Conclusion::Failed(Box::new(failure))) })
}

/// Whether a character would show as nothing, or as no character at all.
pub(crate) fn is_invisible(letter: char) -> bool {
    letter.is_control() || crate::text::plain::is_invisible(letter)
}

/// At most so many letters: the start of the text and its end, where an answer or a cause may be.
pub(crate) fn abridged(text: &str, most: usize) -> String {
    const GAP: &str = " ... ";
    let (letters, kept) = (text.chars().count(), (most - GAP.len()) / 2);
    if letters <= most {
        return text.into();
    }
    text.chars().take(kept).chain(GAP.chars()).chain(text.chars().skip(letters - kept)).collect()
}
