//! What the numbers that a program prints have in common.

use std::cmp::Ordering;

use crate::app::judge::position::AnswerPosition;
use crate::app::judge::{CaseResult, Kind, Observation};
use crate::app::message::message;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

/// The results are those seen through the prints.
pub(in crate::app::judge) fn among_prints<P: Puzzle>(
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

/// Such a program matches mistakes and conditions only by chance.
pub(in crate::app::judge) fn constant<P: Puzzle>(
    problem: Problem,
    results: &[CaseResult<P>],
) -> Option<Observation> {
    let number = results.first()?.number()?;
    let is_constant =
        results.len() > 1 && results.iter().all(|result| result.number() == Some(number));
    let letters = message!("letters-" + problem.puzzle());
    let message = message!("always-prints", number, boards = results.len(), letters);
    is_constant.then(|| Kind::Output.says(message))
}

/// How most of the wrong numbers differ from the right ones.
pub(in crate::app::judge) fn tendency<P: Puzzle>(
    problem: Problem,
    results: &[CaseResult<P>],
) -> Option<Observation> {
    let no_win = (problem != Problem::Puyo).then(|| problem.number_for(None));
    let way = |result: &CaseResult<P>| {
        let (expected, printed) = (result.board.answer(problem).number, result.number()?);
        let route_length = result.output().split_whitespace().nth(1).map_or(0, str::len) as i32;
        Some(match printed.cmp(&expected) {
            Ordering::Equal if problem == Problem::MarbleRoute && route_length < printed => {
                message!("route-too-short")
            }
            Ordering::Equal => return None,
            _ if Some(printed) == no_win => message!("misses-wins"),
            _ if Some(expected) == no_win => message!("claims-wins"),
            Ordering::Less => message!("too-low"),
            Ordering::Greater => message!("too-high"),
        })
    };
    let mut ways = Vec::from_iter(results.iter().filter(|result| result.has_failed()).map(way));
    ways.sort_by_key(|way| way.as_ref().map(|message| message.id.clone()));
    let commonest = ways.chunk_by(|one, next| one == next).max_by_key(|alike| alike.len())?;
    let (way, count, wrong) = (commonest[0].clone()?, commonest.len(), ways.len());
    (count >= 5 && 4 * count >= 3 * wrong).then(|| Kind::Output.says(message!(way, count, wrong)))
}
