//! Catalogued mistakes that explain some of the failures: one, and then another for the rest.

use super::hypothesis::Diagnosis;
use crate::app::judge::{CaseResult, Kind, Observation};
use crate::app::message::message;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

/// Every form of every mistake is tried on this many failures, and the best few on all boards.
const SIFTING_BOARDS: usize = 40;
const FINALISTS: usize = 6;
const FEWEST_MATCHES: usize = 8;

pub(in crate::app::judge) fn mistakes<P: Puzzle>(
    problem: Problem,
    results: &[CaseResult<P>],
) -> Vec<Observation> {
    let wrong = results.iter().filter(|result| result.has_failed()).count();
    let (mut unexplained, mut found): (Vec<_>, _) = (results.iter().collect(), Vec::new());
    while found.len() < 2
        && let Some((name, fault, matches)) = best_match(problem, &unexplained)
    {
        let Diagnosis { does, fix, .. } = Diagnosis::of_mistake(problem, name);
        unexplained.retain(|result| !result.board.exposes(problem, fault));
        found.push(Kind::Resembles.says(message!("resembles", does, fix, matches, wrong)));
    }
    found
}

/// Whether it printed the wrong number that a solver with the fault prints.
pub(super) fn answers_like<P: Puzzle>(
    problem: Problem,
    fault: P::Fault,
    result: &CaseResult<P>,
) -> bool {
    let predicted = result.board.mistaken_answer(problem, fault).map(|answer| answer.number);
    predicted.is_some()
        && predicted == result.number()
        && predicted != Some(result.board.answer(problem).number)
}

fn best_match<P: Puzzle>(
    problem: Problem,
    results: &[&CaseResult<P>],
) -> Option<(&'static str, P::Fault, usize)> {
    let failures: Vec<_> = results.iter().filter(|result| result.has_failed()).collect();
    let matches = |fault, result: &CaseResult<P>| answers_like(problem, fault, result);
    let sample = failures.iter().step_by(failures.len() / SIFTING_BOARDS + 1);
    let sifted =
        |name, fault| (sample.clone().filter(|result| matches(fault, result)).count(), name, fault);
    let forms = P::catalogue(problem).into_iter().map(|mistake| {
        mistake
            .faults
            .into_iter()
            .map(|fault| sifted(mistake.name, fault))
            .max_by_key(|form| form.0)
    });
    let mut finalists: Vec<_> = forms.flatten().filter(|form| form.0 > 0).collect();
    finalists.sort_by_key(|form| std::cmp::Reverse(form.0));

    let measured = finalists.into_iter().take(FINALISTS).filter_map(|(_, name, fault)| {
        let (shown, mut others): (Vec<&&CaseResult<P>>, Vec<_>) =
            results.iter().partition(|result| result.board.exposes(problem, fault));
        let count = shown.iter().filter(|result| matches(fault, result)).count();
        // Any program gets the trivial boards right.
        others.retain(|result| {
            result.board.depth() > 1
                && result.board.answer(problem).number != problem.number_for(None)
        });
        let other_failures = others.iter().filter(|result| result.has_failed()).count();
        // A program that is wrong nearly everywhere matches many mistakes by chance.
        let is_alike = 6 * count >= 5 * shown.len() && 4 * other_failures <= others.len();
        (is_alike && count >= FEWEST_MATCHES.max(failures.len() / 5))
            .then_some((name, fault, count))
    });
    measured.max_by_key(|&(.., count)| count)
}
