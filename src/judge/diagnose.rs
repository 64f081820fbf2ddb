//! Names the mistake, but only if the program behaves as that one and no other would.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::theory::{self, Cause, Hint, Theory};
use super::trial::{Examiner, Trial};
use super::{Subject, Verdict, fresh_board};

use crate::problem::Problem;

const PATIENCE: Duration = Duration::from_secs(30);
/// Fresh boards that are searched, without running the program, for telling ones.
const POOL: usize = 800;
/// Boards on which the suspected mistake shows, beyond those of the suite.
const CONFIRMING_BOARDS: usize = 40;
/// If time runs out before this many boards have been tried, there is no hint.
const FEWEST_BOARDS: usize = 40;

pub(super) fn diagnose<S: Subject>(
    examiner: &Examiner<S>,
    failure: &Trial<S>,
    suite: &[S],
    seed: u64,
) -> Result<Option<Hint>> {
    let (problem, deadline) = (examiner.problem, Instant::now() + PATIENCE);
    let mut theories = theory::explaining(problem, failure);
    let trials = examiner.all_trials();
    theories.retain(|theory| trials.iter().all(|trial| theory.cause.predicts(problem, trial)));
    if theories.iter().all(|theory| theory.hint.is_none()) {
        return Ok(None);
    }

    let theories = Mutex::new(theories);
    let tried = AtomicUsize::new(trials.len());
    let time = if failure.verdict == Verdict::TimeLimit {
        examiner.hang_limit()
    } else {
        examiner.limits.time
    };
    let put_to_test = |boards: &[S]| {
        let board_at = |index| boards.get(index).copied().filter(|_| Instant::now() < deadline);
        examiner.find_first(time, board_at, |trial| {
            tried.fetch_add(
                usize::from(trials.iter().all(|known| known.board != trial.board)),
                Relaxed,
            );
            let mut theories = theories.lock().unwrap();
            theories.retain(|theory| theory.cause.predicts(problem, trial));
            theories.is_empty()
        })
    };
    put_to_test(suite)?;
    let pool = (0..POOL).map(|number| fresh_board::<S>(!seed, number));
    let telling = telling_boards(problem, &theories.lock().unwrap(), pool);
    put_to_test(&telling)?;

    // A blind spot that still fits is the same mistake in other words, as far as boards can tell.
    let mut hints: Vec<_> =
        theories.into_inner().unwrap().into_iter().filter_map(|theory| theory.hint).collect();
    hints.dedup();
    Ok(hints.pop().filter(|_| hints.is_empty() && tried.into_inner() >= FEWEST_BOARDS))
}

/// Boards on which the theories differ from each other, then some on which they show at all.
fn telling_boards<S: Subject>(
    problem: Problem,
    theories: &[Theory<S::Fault>],
    pool: impl Iterator<Item = S>,
) -> Vec<S> {
    let faults: Vec<_> = theories
        .iter()
        .filter_map(
            |theory| if let Cause::Fault(fault) = theory.cause { Some(fault) } else { None },
        )
        .collect();
    let Some(&first) = faults.first() else { return Vec::new() };
    let (mut splitting, mut confirming) = (Vec::new(), Vec::new());
    for board in pool {
        if confirming.len() >= CONFIRMING_BOARDS && (faults.len() == 1 || !splitting.is_empty()) {
            break;
        }
        let number = |fault| board.mistaken_answer(problem, fault).map(|answer| answer.number);
        let predicted = number(first);
        if faults[1..].iter().any(|&fault| number(fault) != predicted) {
            splitting.push(board);
        } else if board.exposes(problem, first) {
            confirming.push(board);
        }
    }
    splitting
        .into_iter()
        .take(CONFIRMING_BOARDS)
        .chain(confirming.into_iter().take(CONFIRMING_BOARDS))
        .collect()
}
