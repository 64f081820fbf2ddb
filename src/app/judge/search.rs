//! Looks for a board on which a fresh process fails.

use std::ops::Range;
use std::time::Duration;

use super::course::Course;
use super::examiner::{Examiner, Plan};
use super::{Mode, Subject, Trial, Trouble, Verdict};

/// A default run goes on to the next of these counts if so many runs fit [`BUDGET`] at the latest
/// pace. They are far apart, so that a little noise in the times seldom changes how far it goes.
const STAGES: [usize; 4] = [250, 1000, 3000, MOST_BOARDS];
pub const MOST_BOARDS: usize = 10_000;
/// The program's own time, over all cores.
const BUDGET: Duration = Duration::from_secs(60);
/// A slower program gains nothing from a warm runtime, and a hang need not be waited out twice.
const LONGEST_WARM_RUN: Duration = Duration::from_secs(2);
const LONGEST_STAGE: usize = 5000;

pub(super) struct Searched<S> {
    /// The boards that passed.
    pub passed: usize,
    /// Those of them that no new process has met.
    pub only_warm: usize,
    pub slowest: Duration,
    pub failure: Option<Trial<S>>,
}

enum Stage<S> {
    /// The trials up to the first failure, and how many of them were only warm.
    Confirmed(Vec<Trial<S>>, usize),
    /// A warm run with this verdict was unlike the fresh one.
    Refuted(Verdict),
}

/// Follows the course as far as the budget allows.
pub(super) fn search<S: Subject>(
    examiner: &mut Examiner,
    course: &Course<S>,
) -> Result<Searched<S>, Trouble> {
    let mut found = Searched { passed: 0, only_warm: 0, slowest: Duration::ZERO, failure: None };
    let (mut pace, mut has_stalled) = (Duration::ZERO, false);
    while found.passed < course.most && found.failure.is_none() {
        let start = found.passed;
        let mut ends = [course.decisive, course.least].into_iter().chain(STAGES);
        let end = ends.find(|&end| end > start).unwrap_or(course.most);
        let end = end.min(course.most).min(start + LONGEST_STAGE);
        if end > course.least && pace * end as u32 > BUDGET {
            break;
        }
        let stage = match course.mode_at(start, examiner) {
            Mode::Warm => warm_stage(examiner, course, start..end, &mut found.slowest)?,
            _ => fresh_stage(examiner, course, start..end)?,
        };
        let (mut trials, only_warm) = match stage {
            Stage::Confirmed(trials, only_warm) => (trials, only_warm),
            // A busy machine can hold up one run, which says nothing against the warm runtime.
            Stage::Refuted(Verdict::TimeLimit) if !has_stalled => {
                has_stalled = true;
                continue;
            }
            Stage::Refuted(_) => {
                examiner.quick = Mode::Fresh;
                continue;
            }
        };
        let times = |trials: &[Trial<S>]| Vec::from_iter(trials.iter().map(|trial| trial.run.time));
        pace = times(&trials).into_iter().sum::<Duration>() / trials.len() as u32;
        found.failure = trials.pop_if(|trial| trial.has_failed());
        found.slowest = times(&trials).into_iter().fold(found.slowest, Duration::max);
        found.passed += trials.len();
        found.only_warm += only_warm;
    }
    Ok(found)
}

fn until_failure(examiner: &Examiner, mode: Mode) -> Plan<'static> {
    let whole = examiner.plan(mode);
    let time = if mode == Mode::Warm { whole.time.min(LONGEST_WARM_RUN) } else { whole.time };
    Plan { time, stops_at: &|verdict| verdict != Verdict::Accepted, ..whole }
}

/// Warm runs may go on to explain a failure only if they show it too, and a pass before it.
fn fresh_stage<S: Subject>(
    examiner: &mut Examiner,
    course: &Course<S>,
    numbers: Range<usize>,
) -> Result<Stage<S>, Trouble> {
    let trials = course.run(examiner, until_failure(examiner, Mode::Fresh), numbers)?;
    if examiner.quick == Mode::Warm && trials.last().is_some_and(Trial::has_failed) {
        let last = &trials[trials.len().saturating_sub(2)..];
        let boards = Vec::from_iter(last.iter().map(|trial| trial.board));
        let warm = examiner.run(until_failure(examiner, Mode::Warm), &boards)?;
        if !last.iter().zip(&warm).all(|(fresh, warm)| fresh.is_like(warm)) {
            examiner.quick = Mode::Fresh;
        }
    }
    Ok(Stage::Confirmed(trials, 0))
}

/// Two runs are repeated afresh. The slowest is the likeliest to pass a limit, and the last is any
/// failure, or else has met the most state left by others.
fn warm_stage<S: Subject>(
    examiner: &mut Examiner,
    course: &Course<S>,
    numbers: Range<usize>,
    slowest: &mut Duration,
) -> Result<Stage<S>, Trouble> {
    let mut trials = course.run(examiner, until_failure(examiner, Mode::Warm), numbers)?;
    let last = trials.len() - 1;
    let repeated = (0..last).max_by_key(|&index| trials[index].run.time).into_iter().chain([last]);
    let boards = Vec::from_iter(repeated.clone().map(|index| trials[index].board));
    let fresh = examiner.run(until_failure(examiner, Mode::Fresh), &boards)?;
    let fresh_runs = fresh.len();
    for (index, real) in repeated.zip(fresh) {
        let is_alike = real.is_like(&trials[index]);
        if real.has_failed() {
            // It stands whatever the warm run did, since it may never happen again.
            examiner.quick = if is_alike { Mode::Warm } else { Mode::Fresh };
            trials.splice(index.., [real]);
        } else if is_alike {
            *slowest = real.run.time.max(*slowest);
        } else {
            return Ok(Stage::Refuted(trials[index].verdict));
        }
    }
    let only_warm = trials.len() - fresh_runs;
    Ok(Stage::Confirmed(trials, only_warm))
}
