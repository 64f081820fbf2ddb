//! The explanations that a failing program may have. Each predicts its output on any board.

use crate::app::judge::place::{Place, words};
use crate::app::judge::{Subject, Trial, Verdict};
use crate::app::message::{Message, message};
use crate::app::problem::Problem;
use crate::app::puzzle::marble::mistakes;
use crate::marble::Tilt;

#[derive(Clone, PartialEq)]
pub struct Hint {
    pub name: &'static str,
    /// Completes "a solver that ...".
    pub does: Message,
    pub fix: Message,
}

impl Hint {
    pub fn of_mistake(problem: Problem, name: &'static str) -> Self {
        Self::in_group(problem.puzzle().name(), name)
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

pub(super) struct Theory<F> {
    pub hint: Hint,
    pub cause: Cause<F>,
}

#[derive(Clone, Copy)]
pub(super) enum Cause<F> {
    Fault(F),
    ExtraOutput(Place),
    OtherProblem(Problem),
    RouteBackwards,
    RouteLetters([Tilt; 4]),
}

/// Every theory that explains this failure.
pub(super) fn explaining<S: Subject>(
    problem: Problem,
    failure: &Trial<S>,
) -> Vec<Theory<S::Fault>> {
    let mut theories = Vec::new();
    let mut add = |hint: Hint, causes: Vec<Cause<S::Fault>>| {
        let fitting = causes.into_iter().filter(|cause| cause.predicts(problem, failure));
        theories.extend(fitting.map(|cause| Theory { hint: hint.clone(), cause }));
    };
    let faults = |faults: Vec<_>| {
        faults
            .into_iter()
            .filter(|&fault| failure.board.exposes(problem, fault))
            .map(Cause::Fault)
            .collect()
    };
    for mistake in S::catalogue(problem) {
        add(Hint::of_mistake(problem, mistake.name), faults(mistake.faults));
    }

    let hint = |name| Hint::in_group("printing", name);
    let counts = 0..words(&failure.run.output).len().min(50);
    let places = counts.flat_map(|count| [Place::WordsBefore(count), Place::WordsAfter(count)]);
    add(
        hint("extra-output"),
        places.chain([Place::OnlyLineWithJustANumber]).map(Cause::ExtraOutput).collect(),
    );
    add(hint("route-backwards"), vec![Cause::RouteBackwards]);
    add(hint("route-letters-mixed-up"), mistakes::orders().map(Cause::RouteLetters).collect());
    // Between `marble` and `marble-unlimited`, the catalogue has a more exact hint.
    let sibling =
        if problem == Problem::Marble { Problem::MarblePossible } else { Problem::Marble };
    if !matches!(problem, Problem::Puyo | Problem::MarbleUnlimited) {
        add(hint("other-problem"), vec![Cause::OtherProblem(sibling)]);
    }
    theories
}

impl<F: Copy> Cause<F> {
    pub fn predicts<S: Subject<Fault = F>>(&self, problem: Problem, trial: &Trial<S>) -> bool {
        let (board, output) = (&trial.board, &*trial.run.output);
        let expected = board.expected(problem);
        let has_answered = trial.verdict.is_answer();
        let is_right_with_route =
            |mend: &dyn Fn(&str) -> String| match output.split_whitespace().collect::<Vec<_>>()[..]
            {
                [number, route] => board.accepts(&expected, &[number, &mend(route)]),
                _ => trial.verdict == Verdict::Accepted,
            };
        match *self {
            Self::Fault(fault) => match board.mistaken_answer(problem, fault) {
                None => trial.verdict == Verdict::TimeLimit,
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
            Self::ExtraOutput(place) => place.holds_answer(problem, trial),
            Self::OtherProblem(other) => board.accepts(&board.expected(other), &words(output)),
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
