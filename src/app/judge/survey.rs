//! Runs a failing program on many more boards, as the evidence for all that is said of it.

use std::collections::HashSet;
use std::time::Duration;

use super::examiner::{Budget, Examiner, Plan};
use super::{Subject, Trial, Trouble, Verdict};

/// The boards for a program whose quicker runs take less than each time. It is a count and not a
/// time, so that a seed gives the same evidence on a busy machine.
const SIZES: [(Duration, usize); 2] =
    [(Duration::from_millis(10), 1600), (Duration::from_millis(60), 400)];
/// These tell how quick the program is, and are all that a slower one meets.
const FIRST_BOARDS: usize = 60;
/// The survey ends after this many runs that pass a limit.
const MOST_OVERRUNS: usize = 10;
/// Only a backstop.
const BUDGET: Duration = Duration::from_secs(30);

pub(super) struct Survey<S> {
    /// No board stands twice.
    pub trials: Vec<Trial<S>>,
    pub is_complete: bool,
}

pub(super) fn survey<S: Subject>(
    examiner: &Examiner,
    board_at: &(dyn Fn(usize) -> S + Sync),
    most: usize,
    hang_limit: Duration,
) -> Result<Survey<S>, Trouble> {
    let (budget, mut trials) = (Budget::of(BUDGET), Vec::new());
    let plan = Plan {
        time: hang_limit,
        budget: Some(&budget),
        stops_at: &Verdict::is_overrun,
        mode: examiner.quick,
    };
    let (mut size, mut overruns) = (FIRST_BOARDS, 0);
    while trials.len() < size && overruns < MOST_OVERRUNS && !budget.is_spent() {
        trials.extend(examiner.run_range(plan, trials.len()..size, board_at)?);
        overruns += usize::from(trials.last().is_some_and(|trial| trial.verdict.is_overrun()));
        if trials.len() == FIRST_BOARDS {
            let mut times: Vec<_> = trials.iter().map(|trial| trial.run.time).collect();
            let (_, &mut quick, _) = times.select_nth_unstable(trials.len() / 4);
            size = SIZES
                .iter()
                .find(|&&(time, _)| quick < time)
                .map_or(size, |&(_, size)| size.min(most));
        }
    }
    let mut seen = HashSet::new();
    trials.retain(|trial| seen.insert(trial.board));
    // A run that passed the short limit counts as a hang only if the first does under a longer one.
    if let Some(late) = trials.iter().find(|trial| trial.verdict == Verdict::TimeLimit) {
        let time = (8 * hang_limit).min(examiner.runner.limits().time);
        let again = examiner.run(Plan { time, ..examiner.plan(examiner.quick) }, &[late.board])?;
        if again[0].verdict != Verdict::TimeLimit {
            trials.retain(|trial| trial.verdict != Verdict::TimeLimit);
        }
    }
    Ok(Survey { trials, is_complete: !budget.is_spent() })
}
