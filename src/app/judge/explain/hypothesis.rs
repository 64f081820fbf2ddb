//! The explanations that a failing program may have. Each predicts its output on any board.

use crate::app::judge::position::{AnswerPosition, words};
use crate::app::judge::{CaseResult, Verdict};
use crate::app::message::{Message, message};
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;
use crate::app::puzzle::marble::mistakes;
use crate::marble::Tilt;

#[derive(Clone, PartialEq)]
pub struct Diagnosis {
    pub name: &'static str,
    /// Completes "a solver that ...".
    pub does: Message,
    pub fix: Message,
}

impl Diagnosis {
    pub fn of_mistake(problem: Problem, name: &'static str) -> Self {
        Self::in_group(problem.puzzle(), name)
    }

    fn in_group(group: &str, name: &'static str) -> Self {
        Self {
            name,
            does: message!(format!("{group}-does-{name}")),
            fix: message!(format!("{group}-fix-{name}")),
        }
    }

    pub fn message(&self) -> Message {
        let id = if self.does.id.starts_with("printing") { "printing-hint" } else { "hint" };
        message!(id, does = self.does.clone(), fix = self.fix.clone())
    }
}

pub(super) struct Hypothesis<F> {
    pub hint: Diagnosis,
    pub cause: Cause<F>,
}

#[derive(Clone, Copy)]
pub(super) enum Cause<F> {
    Fault(F),
    ExtraOutput(AnswerPosition),
    OtherProblem(Problem),
    RouteBackwards,
    RouteLetters([Tilt; 4]),
}

/// Every hypothesis that explains this failure.
pub(super) fn explaining<P: Puzzle>(
    problem: Problem,
    failure: &CaseResult<P>,
) -> Vec<Hypothesis<P::Fault>> {
    let mut hypotheses = Vec::new();
    let mut add = |hint: Diagnosis, causes: Vec<Cause<P::Fault>>| {
        let fitting = causes.into_iter().filter(|cause| cause.predicts(problem, failure));
        hypotheses.extend(fitting.map(|cause| Hypothesis { hint: hint.clone(), cause }));
    };
    let faults = |faults: Vec<_>| {
        faults
            .into_iter()
            .filter(|&fault| failure.board.exposes(problem, fault))
            .map(Cause::Fault)
            .collect()
    };
    for mistake in P::catalogue(problem) {
        add(Diagnosis::of_mistake(problem, mistake.name), faults(mistake.faults));
    }

    let hint = |name| Diagnosis::in_group("printing", name);
    let counts = 0..words(&failure.run.output).len().min(50);
    let places = counts
        .flat_map(|count| [AnswerPosition::WordsBefore(count), AnswerPosition::WordsAfter(count)]);
    add(
        hint("extra-output"),
        places.chain([AnswerPosition::OnlyLineWithJustANumber]).map(Cause::ExtraOutput).collect(),
    );
    add(hint("route-backwards"), vec![Cause::RouteBackwards]);
    add(hint("route-letters-mixed-up"), mistakes::orders().map(Cause::RouteLetters).collect());
    // Between `marble` and `marble-unlimited`, the catalogue has a more exact hint.
    let sibling =
        if problem == Problem::Marble { Problem::MarblePossible } else { Problem::Marble };
    if !matches!(problem, Problem::Puyo | Problem::MarbleUnlimited) {
        add(hint("other-problem"), vec![Cause::OtherProblem(sibling)]);
    }
    hypotheses
}

impl<F: Copy> Cause<F> {
    pub fn predicts<P: Puzzle<Fault = F>>(&self, problem: Problem, result: &CaseResult<P>) -> bool {
        let (board, output) = (&result.board, &*result.run.output);
        let has_answered = result.verdict.is_answer();
        let is_right_with_route =
            |mend: &dyn Fn(&str) -> String| match output.split_whitespace().collect::<Vec<_>>()[..]
            {
                [number, route] => board.accepts(problem, &[number, &mend(route)]),
                _ => result.verdict == Verdict::Accepted,
            };
        match *self {
            Self::Fault(fault) => match board.mistaken_answer(problem, fault) {
                None => result.verdict == Verdict::TimeLimit,
                // Only the number is compared, since a route depends on the order of the search.
                Some(answer) => {
                    let printed: Vec<_> = output.split_whitespace().take(3).collect();
                    let most = if problem == Problem::MarbleRoute { 2 } else { 1 };
                    has_answered
                        && printed.len() <= most
                        && printed.first() == Some(&&*answer.number.to_string())
                }
            },
            _ if !has_answered => false,
            Self::ExtraOutput(position) => position.holds_answer(problem, result),
            Self::OtherProblem(other) => board.accepts(other, &words(output)),
            Self::RouteBackwards => is_right_with_route(&|route| route.chars().rev().collect()),
            Self::RouteLetters(meant) => is_right_with_route(&|route| {
                let meaning = |letter| {
                    Tilt::ALL
                        .iter()
                        .position(|tilt| tilt.letter() == letter)
                        .map_or(letter, |at| meant[at].letter())
                };
                route.chars().map(meaning).collect()
            }),
        }
    }
}
