//! Looks for a board on which a fresh process fails.

use std::ops::Range;
use std::time::Duration;

use super::examiner::{Examiner, Plan};
use super::{Mode, Subject, Trial, Trouble, Verdict};

/// A default run goes on to the next of these counts while it expects to stay in [`BUDGET`].
/// They are far apart, so that a little noise in the times seldom changes how far it goes.
const STAGES: [usize; 3] = [1000, 3000, MOST_BOARDS];
pub const MOST_BOARDS: usize = 10_000;
/// The program's own time, over all cores.
const BUDGET: Duration = Duration::from_secs(60);
/// In each stage, the first and last warm runs are repeated afresh, and this many of the slowest.
const SLOWEST_CHECKED: usize = 2;
/// A slower program gains nothing from a warm runtime, and a hang need not be waited out twice.
const LONGEST_WARM_RUN: Duration = Duration::from_secs(2);
const LONGEST_STAGE: usize = 5000;

pub(super) struct Searched<S> {
    /// The boards that passed.
    pub passed: usize,
    pub slowest: Duration,
    pub failure: Option<Trial<S>>,
}

enum Stage<S> {
    /// The trials up to the first failure.
    Confirmed(Vec<Trial<S>>),
    /// A warm run with this verdict was unlike the fresh one.
    Refuted(Verdict),
}

/// Tries the first `least` boards, and then up to `most` as the budget allows.
pub(super) fn search<S: Subject>(
    examiner: &mut Examiner,
    board_at: &(dyn Fn(usize) -> S + Sync),
    least: usize,
    most: usize,
) -> Result<Searched<S>, Trouble> {
    let mut found = Searched { passed: 0, slowest: Duration::ZERO, failure: None };
    let (mut spent, mut pace) = (Duration::ZERO, Duration::ZERO);
    let mut has_stalled = false;
    while found.passed < most && found.failure.is_none() {
        let start = found.passed;
        let next_stage = STAGES.into_iter().find(|&end| end > start).unwrap_or(most);
        let end =
            if start < least { least } else { next_stage }.min(most).min(start + LONGEST_STAGE);
        if end > least && spent + pace * (end - start) as u32 > BUDGET {
            break;
        }
        let mut trials = match stage(examiner, board_at, start..end, &mut found.slowest)? {
            Stage::Confirmed(trials) => trials,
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
        let time: Duration = trials.iter().map(|trial| trial.run.time).sum();
        (spent, pace) = (spent + time, time / trials.len() as u32);
        found.failure = trials.pop_if(|trial| trial.has_failed());
        found.passed += trials.len();
    }
    Ok(found)
}

fn stage<S: Subject>(
    examiner: &mut Examiner,
    board_at: &(dyn Fn(usize) -> S + Sync),
    numbers: Range<usize>,
    slowest: &mut Duration,
) -> Result<Stage<S>, Trouble> {
    let whole = examiner.plan(Mode::Fresh);
    let until_failure =
        |mode| Plan { mode, stops_at: &|verdict| verdict != Verdict::Accepted, ..whole };
    let mut plan = until_failure(examiner.quick);
    if examiner.quick == Mode::Warm {
        plan.time = plan.time.min(LONGEST_WARM_RUN);
    }
    let mut trials = examiner.run_range(plan, numbers.clone(), board_at)?;
    if examiner.quick == Mode::Warm {
        let mut fresh: Vec<_> = (0..trials.len()).collect();
        // The slowest boards are the likeliest to pass a limit, and the last one is any failure.
        fresh.sort_by_key(|&index| std::cmp::Reverse(trials[index].run.time));
        fresh.truncate(SLOWEST_CHECKED);
        fresh.extend([0, trials.len() - 1]);
        fresh.sort_unstable();
        fresh.dedup();
        let boards: Vec<_> = fresh.iter().map(|&index| trials[index].board).collect();
        for (&index, real) in fresh.iter().zip(examiner.run(until_failure(Mode::Fresh), &boards)?) {
            let is_alike = real.is_like(&trials[index]);
            if real.has_failed() {
                // It stands whatever the warm run did, since it may never happen again.
                examiner.quick = if is_alike { Mode::Warm } else { Mode::Fresh };
                trials.splice(index.., [real]);
                break;
            } else if !is_alike {
                return Ok(Stage::Refuted(trials[index].verdict));
            }
            *slowest = real.run.time.max(*slowest);
        }
    }
    let passed = trials.iter().filter(|trial| !trial.has_failed());
    *slowest = passed.map(|trial| trial.run.time).fold(*slowest, Duration::max);
    Ok(Stage::Confirmed(trials))
}
