//! A board much like the failing one, on which the program is right.

use std::time::Duration;

use crate::app::judge::executor::{Executor, Plan};
use crate::app::judge::{RunnerError, Verdict};
use crate::app::puzzle::Puzzle;

const MOST_CANDIDATES: usize = 12;

/// Of the same size and with the fewest cells changed; with the same answer, if there is a choice.
pub fn nearest<P: Puzzle>(
    executor: &Executor,
    board: &P,
    time: Duration,
) -> Result<Option<P>, RunnerError> {
    let (text, number) = (board.to_string(), |board: &P| board.answer(executor.problem).number);
    let mut near = board.neighbors();
    near.sort_by_cached_key(|other| {
        let changed = text.bytes().zip(other.to_string().bytes()).filter(|(a, b)| a != b).count();
        (changed, number(other).abs_diff(number(board)))
    });
    // The ones at the end are there for a program that is wrong on every board with this answer.
    let far = near.iter().filter(|other| number(other) != number(board)).take(MOST_CANDIDATES / 3);
    let candidates: Vec<_> =
        near.iter().take(MOST_CANDIDATES * 2 / 3).chain(far).copied().collect();
    let plan =
        Plan { time, stops_at: &|verdict| verdict == Verdict::Accepted, ..executor.quick_plan() };
    let mut results = executor.run(plan, &candidates)?;
    let Some(mut passing) = results.pop_if(|last| !last.has_failed()) else { return Ok(None) };
    Ok(executor.confirm(&mut passing)?.then_some(passing.board))
}
