//! Matches a program's results against the catalogue of mistakes.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::{Diagnosis, printing};
use crate::app::judge::{CaseResult, Kind, Observation, Verdict};
use crate::app::message::message;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

/// Forms are ranked on about this many results.
const RANKING_BOARDS: usize = 100;
/// For a resemblance, a form must show in one of about this many failures.
const WITNESSES: usize = 40;
const FEWEST_MATCHES: usize = 8;
const MOST_SUSPECTS: usize = 8;

/// One form of a mistake, which a program may have.
#[derive(Clone, Copy)]
pub(super) struct Hypothesis<P: Puzzle> {
    problem: Problem,
    name: &'static str,
    fault: P::Fault,
}

/// Of the results on boards that show a fault, those that are as it predicts, and the others.
pub(super) struct Fit {
    pub alike: usize,
    pub unlike: usize,
}

impl Fit {
    pub fn is_close(&self) -> bool {
        self.alike >= 5 * self.unlike
    }
}

impl<P: Puzzle> Hypothesis<P> {
    /// Every form that one of these results shows.
    fn shown_by(problem: Problem, witnesses: &[&CaseResult<P>]) -> impl Iterator<Item = Self> {
        let forms = P::catalogue(problem).into_iter().flat_map(move |mistake| {
            mistake.faults.into_iter().map(move |fault| Self { problem, name: mistake.name, fault })
        });
        forms.filter(|form| witnesses.iter().any(|result| form.matches(result) == Some(true)))
    }

    /// The best few mistakes among those, each in the form that fits the results best.
    pub fn suspects(
        problem: Problem,
        witnesses: &[&CaseResult<P>],
        results: &[CaseResult<P>],
    ) -> impl Iterator<Item = Self> + use<P> {
        let (mut forms, mut names) =
            (Vec::from_iter(Self::shown_by(problem, witnesses)), HashSet::new());
        forms.sort_by_cached_key(|form| {
            let Fit { alike, unlike } =
                form.fit(results.iter().step_by(results.len() / RANKING_BOARDS + 1));
            Reverse(100 * (alike + 1) / (alike + unlike + 2))
        });
        forms.into_iter().filter(move |form| names.insert(form.name)).take(MOST_SUSPECTS)
    }

    /// Whether the program did as a solver with the fault does; `None` where the fault does no
    /// harm. Only the number is compared, since a route depends on the order of the search.
    fn matches(&self, result: &CaseResult<P>) -> Option<bool> {
        let Some(predicted) = self.number_on(&result.board) else {
            return Some(result.verdict == Verdict::TimeLimit);
        };
        (predicted != result.board.answer(self.problem).number)
            .then(|| result.number() == Some(predicted))
    }

    pub fn fit<'a>(&self, results: impl IntoIterator<Item = &'a CaseResult<P>>) -> Fit {
        let matches = Vec::from_iter(results.into_iter().filter_map(|result| self.matches(result)));
        let alike = matches.iter().filter(|&&is_alike| is_alike).count();
        Fit { alike, unlike: matches.len() - alike }
    }

    /// `None` if it would never stop.
    pub fn number_on(&self, board: &P) -> Option<i32> {
        board.mistaken_answer(self.problem, self.fault).map(|answer| answer.number)
    }

    pub fn is_exposed_by(&self, board: &P) -> bool {
        board.exposes(self.problem, self.fault)
    }

    pub fn diagnosis(&self) -> Diagnosis {
        Diagnosis::of_mistake(self.problem, self.name)
    }
}

/// The one mistake, or fault of printing, that accounts for every result.
pub fn diagnosis<P: Puzzle>(
    problem: Problem,
    shown: &CaseResult<P>,
    results: &[CaseResult<P>],
) -> Option<Diagnosis> {
    // Failures refute the most hypotheses, so they go first.
    let mut results = Vec::from_iter([shown].into_iter().chain(results));
    results.sort_by_key(|result| !result.has_failed());
    let most_words = if problem == Problem::MarbleRoute { 2 } else { 1 };
    let accounts_for = |form: &Hypothesis<P>, result: &CaseResult<P>| {
        let is_right = || result.number() == Some(result.board.answer(problem).number);
        let prints_more = result.output().split_whitespace().nth(most_words).is_some();
        form.matches(result).unwrap_or_else(is_right)
            && !(prints_more && result.verdict.is_answer())
    };
    let witness = [shown];
    let mut forms = Hypothesis::shown_by(problem, &witness);
    let mut found = printing::accounting_for(problem, &results);
    while let Some(form) = forms.find(|form| {
        !found.contains(&form.diagnosis())
            && results.iter().all(|result| accounts_for(form, result))
    }) {
        found.push(form.diagnosis());
    }
    found.pop().filter(|_| found.is_empty())
}

/// A mistake that accounts for some of the failures, and then another for the rest.
pub fn resemblances<P: Puzzle>(problem: Problem, results: &[CaseResult<P>]) -> Vec<Observation> {
    let wrong = results.iter().filter(|result| result.has_failed()).count();
    let (mut unexplained, mut found) = (results.to_vec(), Vec::new());
    while found.len() < 2
        && let Some((form, matches)) = closest(problem, &unexplained)
    {
        let Diagnosis { does, fix, .. } = form.diagnosis();
        unexplained.retain(|result| !form.is_exposed_by(&result.board));
        found.push(Kind::Resembles.says(message!("resembles", does, fix, matches, wrong)));
    }
    found
}

fn closest<P: Puzzle>(
    problem: Problem,
    results: &[CaseResult<P>],
) -> Option<(Hypothesis<P>, usize)> {
    let failures = Vec::from_iter(results.iter().filter(|result| result.has_failed()));
    let witnesses =
        Vec::from_iter(failures.iter().copied().step_by(failures.len() / WITNESSES + 1));
    // Any program gets the trivial boards right.
    let is_trivial =
        |board: &P| board.depth() <= 1 || board.answer(problem).number == problem.number_for(None);
    let measured = Hypothesis::suspects(problem, &witnesses, results).filter_map(|form| {
        let fit = form.fit(results);
        let is_other = |board| !is_trivial(board) && !form.is_exposed_by(board);
        let others = Vec::from_iter(results.iter().filter(|result| is_other(&result.board)));
        // A program that is wrong nearly everywhere matches many mistakes by chance.
        let is_mostly_right =
            4 * others.iter().filter(|other| other.has_failed()).count() <= others.len();
        (fit.is_close() && is_mostly_right && fit.alike >= FEWEST_MATCHES.max(failures.len() / 5))
            .then_some((form, fit))
    });
    // A wider mistake matches the same failures, but also predicts some that did not happen.
    let best = measured.max_by_key(|(_, fit)| (fit.alike, Reverse(fit.unlike)));
    best.map(|(form, fit)| (form, fit.alike))
}
