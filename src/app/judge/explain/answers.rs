//! What the numbers that a program prints have in common.

use std::collections::BTreeMap;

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
        AnswerPosition::WordsBefore(_) => message!("place-first"),
        AnswerPosition::WordsAfter(_) => message!("place-last"),
        AnswerPosition::OnlyLineWithJustANumber => message!("place-own-line"),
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
    let letters = message!(format!("letters-{}", problem.puzzle()));
    let message = message!("always-prints", number, boards = results.len(), letters);
    is_constant.then(|| Kind::Output.says(message))
}

/// How most of the wrong numbers differ from the right ones.
pub(in crate::app::judge) fn tendency<P: Puzzle>(
    problem: Problem,
    results: &[CaseResult<P>],
) -> Option<Observation> {
    let (no_win, mut counts) = (problem.number_for(None), BTreeMap::new());
    let failures = results.iter().filter(|result| result.has_failed());
    for result in failures.clone() {
        let (expected, Some(printed)) = (result.board.answer(problem).number, result.number())
        else {
            continue;
        };
        let route_length = result.output().split_whitespace().nth(1).map_or(0, str::len);
        let id = match printed.cmp(&expected) {
            std::cmp::Ordering::Equal
                if problem == Problem::MarbleRoute && (route_length as i32) < printed =>
            {
                "route-too-short"
            }
            std::cmp::Ordering::Equal => continue,
            _ if problem != Problem::Puyo && printed == no_win => "misses-wins",
            _ if problem != Problem::Puyo && expected == no_win => "claims-wins",
            std::cmp::Ordering::Less => "too-low",
            std::cmp::Ordering::Greater => "too-high",
        };
        *counts.entry(id).or_insert(0_usize) += 1;
    }
    let (wrong, (id, count)) =
        (failures.count(), counts.into_iter().max_by_key(|&(_, count)| count)?);
    (count >= 5 && 4 * count >= 3 * wrong).then(|| Kind::Output.says(message!(id, count, wrong)))
}
