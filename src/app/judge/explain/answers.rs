//! What the numbers that a program prints have in common.

use std::collections::BTreeMap;

use crate::app::judge::place::Place;
use crate::app::judge::{Kind, Observation, Subject, Trial};
use crate::app::message::message;
use crate::app::problem::Problem;

/// The trials are those seen through the prints.
pub(in crate::app::judge) fn among_prints<S: Subject>(
    place: Place,
    failure: &Trial<S>,
    trials: &[Trial<S>],
) -> Observation {
    let place = match place {
        Place::WordsBefore(_) => message!("place-first"),
        Place::WordsAfter(_) => message!("place-last"),
        Place::OnlyLineWithJustANumber => message!("place-own-line"),
    };
    let wrong = trials.iter().filter(|trial| trial.has_failed()).count();
    let here =
        failure.number().map_or(message!("nothing-more"), |number| message!("answer-here", number));
    Kind::Output.says(message!("answer-among-prints", place, wrong, boards = trials.len(), here))
}

/// Such a program matches mistakes and conditions only by chance.
pub(in crate::app::judge) fn constant<S: Subject>(
    problem: Problem,
    trials: &[Trial<S>],
) -> Option<Observation> {
    let number = trials.first()?.number()?;
    let is_constant = trials.len() > 1 && trials.iter().all(|trial| trial.number() == Some(number));
    let letters = message!(format!("letters-{}", problem.puzzle().name()));
    let message = message!("always-prints", number, boards = trials.len(), letters);
    is_constant.then(|| Kind::Output.says(message))
}

/// How most of the wrong numbers differ from the right ones.
pub(in crate::app::judge) fn tendency<S: Subject>(
    problem: Problem,
    trials: &[Trial<S>],
) -> Option<Observation> {
    let (no_win, mut counts) = (problem.number_for(None), BTreeMap::new());
    let failures = trials.iter().filter(|trial| trial.has_failed());
    for trial in failures.clone() {
        let (expected, Some(printed)) = (trial.board.expected(problem).number, trial.number())
        else {
            continue;
        };
        let route_length = trial.run.output.split_whitespace().nth(1).map_or(0, str::len);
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
