//! Recognises a Puyo program that shifts a column for each popped cell, whatever the order of the cells.

use crate::app::judge::executor::{Executor, Plan};
use crate::app::judge::{CaseResult, RunnerError};
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;
use crate::app::puzzle::puyo::mistakes::any_order::{can_answer, telling_fields};
use crate::puyo::Field;

/// On larger fields there are too many orders to rule any answer out.
const SIMPLEST: usize = 100;
const FEWEST_EXPLAINED: usize = 3;

/// Whether some order gives each wrong answer, as far as that can be told. Most faults of gravity
/// only cut chains short, as this one can. So unless it `was_seen`, it must also make one longer.
pub fn account_for<P: Puzzle>(
    executor: &Executor,
    plan: Plan,
    results: &[CaseResult<P>],
    was_seen: bool,
) -> Result<bool, RunnerError> {
    let Some(mut answers) = wrong_answers(results) else { return Ok(false) };
    let Some(more) = wrong_answers(&executor.run(plan, &telling_fields())?) else {
        return Ok(false);
    };
    answers.extend(more);
    answers.sort_by_cached_key(|(field, _)| field.complexity());
    let (longer, shorter): (Vec<_>, Vec<_>) = answers
        .into_iter()
        .partition(|(field, answer)| *answer > field.answer(Problem::Puyo).number);
    Ok([false, true].into_iter().any(|empties_first| {
        let explained = |answers: &[(Field, i32)]| {
            let simplest = answers.iter().take(SIMPLEST);
            let mut told = simplest.filter_map(|(field, it)| can_answer(field, *it, empties_first));
            told.try_fold(0, |count, is_explained| is_explained.then_some(count + 1))
        };
        let counts = explained(&longer).and_then(|longer| Some((longer, explained(&shorter)?)));
        counts.is_some_and(|(longer, shorter)| {
            was_seen || longer > 0 && longer + shorter >= FEWEST_EXPLAINED
        })
    }))
}

/// `None` unless each failure is on a Puyo field, and is a number.
fn wrong_answers<P: Puzzle>(results: &[CaseResult<P>]) -> Option<Vec<(Field, i32)>> {
    let failures = results.iter().filter(|result| result.has_failed());
    let answers = failures.map(|result| result.board.as_field().zip(result.sole_number()));
    answers.collect()
}
