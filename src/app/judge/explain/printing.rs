//! Faults in how a program prints answers that are right.

use super::Diagnosis;
use crate::app::judge::CaseResult;
use crate::app::judge::position::{AnswerPosition, words};
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;
use crate::app::puzzle::marble::mistakes::orders;
use crate::marble::{Tilt, spelled};

/// So many words may stand before or after an answer.
const MOST_WORDS: usize = 50;

/// Each fault without which all these results would be right. The first of them is a failure.
pub(super) fn accounting_for<P: Puzzle>(
    problem: Problem,
    results: &[&CaseResult<P>],
) -> Vec<Diagnosis> {
    let always = |is_right: &dyn Fn(&CaseResult<P>) -> bool| {
        results.iter().all(|result| result.verdict.is_answer() && is_right(result))
    };
    let with_routes = |mend: &dyn Fn(&str) -> String| {
        always(&|result| match Vec::from_iter(result.output().split_whitespace())[..] {
            [number, route] => result.board.accepts(problem, &[number, &mend(route)]),
            _ => !result.has_failed(),
        })
    };
    let with_letters = |meant: [Tilt; 4]| {
        let [printed, meant] = [Tilt::ALL, meant].map(|tilts| spelled(&tilts));
        let meaning =
            |letter| printed.find(letter).map_or(letter, |at| meant.as_bytes()[at].into());
        with_routes(&|route| route.chars().map(meaning).collect())
    };
    let mut positions = (0..MOST_WORDS)
        .flat_map(|count| [AnswerPosition::WordsBefore(count), AnswerPosition::WordsAfter(count)])
        .chain([AnswerPosition::OnlyLineWithJustANumber]);
    // Between `marble` and `marble-unlimited`, the catalogue has a more exact hint.
    let sibling = match problem {
        Problem::Marble => Some(Problem::MarblePossible),
        Problem::MarblePossible | Problem::MarbleRoute => Some(Problem::Marble),
        Problem::Puyo | Problem::MarbleUnlimited => None,
    };
    let answers = |other| always(&|result| result.board.accepts(other, &words(result.output())));
    let lacks_last_tilt = always(&|result| {
        let mut words = result.output().split_whitespace();
        let (number, route) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
        let ends_with = |tilt: &Tilt| {
            result.board.accepts(problem, &[number, &format!("{route}{}", tilt.letter())])
        };
        !result.has_failed() || words.next().is_none() && Tilt::ALL.iter().any(ends_with)
    });
    let faults = [
        ("route-lacks-last-tilt", lacks_last_tilt),
        ("extra-output", positions.any(|at| always(&|result| at.holds_answer(problem, result)))),
        ("route-backwards", with_routes(&|route| route.chars().rev().collect())),
        ("route-letters-mixed-up", orders().any(with_letters)),
        ("other-problem", sibling.is_some_and(answers)),
    ];
    faults
        .into_iter()
        .filter(|fault| fault.1)
        .map(|(name, _)| Diagnosis::of_printing(name))
        .collect()
}
