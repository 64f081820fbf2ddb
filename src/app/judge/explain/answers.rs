//! What the numbers that a program prints have in common.

use crate::app::judge::position::AnswerPosition;
use crate::app::judge::{CaseResult, Kind, Observation, Source};
use crate::app::message::message;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

const CONSTANT_PERCENT: usize = 97;

/// The results are those seen through the prints.
pub fn among_prints<P: Puzzle>(
    position: AnswerPosition,
    failure: &CaseResult<P>,
    results: &[CaseResult<P>],
) -> Observation {
    let position = match position {
        AnswerPosition::WordsBefore(_) => message!("position-first"),
        AnswerPosition::WordsAfter(_) => message!("position-last"),
        AnswerPosition::OnlyLineWithJustANumber => message!("position-own-line"),
    };
    let wrong = results.iter().filter(|result| result.has_failed()).count();
    let here =
        failure.number().map_or(message!("nothing-more"), |number| message!("answer-here", number));
    Kind::Output.says(message!(
        "answer-among-prints",
        position,
        wrong,
        boards = results.len(),
        here
    ))
}

/// A program that nearly always gives one answer matches mistakes and conditions only by chance.
pub fn constant<P: Puzzle>(
    problem: Problem,
    source: Option<&Source>,
    results: &[CaseResult<P>],
) -> Option<Observation> {
    let mut numbers = Vec::from_iter(results.iter().map(CaseResult::sole_number));
    numbers.sort_unstable();
    let number = (*numbers.get(numbers.len() / 2)?)?;
    let (same, boards) = (numbers.iter().filter(|&&it| it == Some(number)).count(), results.len());
    let has = |letter| {
        let literals = [format!("'{letter}'"), format!("\"{letter}\"")];
        source.is_some_and(|source| literals.iter().any(|literal| source.text.contains(literal)))
    };
    let advice = match problem {
        Problem::Puyo if number == 0 => message!("never-pops"),
        Problem::Puyo if number == 1 => message!("always-one-step"),
        Problem::Puyo => message!("nothing-more"),
        _ if has('0') && !has('O') => message!("hole-is-no-zero"),
        _ => message!("nothing-more"),
    };
    let message = message!("always-prints", number, same, boards, advice);
    (same > 1 && 100 * same >= CONSTANT_PERCENT * boards).then(|| Kind::Output.says(message))
}
