//! Where the answer stands among debug prints.

use super::{CaseResult, Verdict};
use crate::app::problem::{Problem, route};
use crate::app::puzzle::Puzzle;

/// Where an answer stands in an output. It must be the same on every board, or a debug print that
/// happened to hold the right number would count.
#[derive(Clone, Copy)]
pub(super) enum AnswerPosition {
    WordsBefore(usize),
    WordsAfter(usize),
    OnlyLineWithJustANumber,
}

/// Also splits a label from its value, as in `answer=3`.
pub(super) fn words(output: &str) -> Vec<&str> {
    output
        .split(|letter: char| letter.is_whitespace() || matches!(letter, '=' | ':'))
        .filter(|word| !word.is_empty())
        .collect()
}

impl AnswerPosition {
    /// Where a program that prints more than its answer seems to put it.
    pub fn find<P: Puzzle>(problem: Problem, results: &[CaseResult<P>]) -> Option<Self> {
        let right_at = |position: Self| {
            results.iter().filter(|result| position.holds_answer(problem, result)).count()
        };
        let passed = results.iter().filter(|result| !result.has_failed()).count();
        let (right, best) =
            [Self::WordsBefore(0), Self::OnlyLineWithJustANumber, Self::WordsAfter(0)]
                .map(|position| (right_at(position), position))
                .into_iter()
                .max_by_key(|&(right, _)| right)?;
        // A debug print holds the right number now and then by chance, but seldom ends every output.
        let ends_a_long_output = |result: &&CaseResult<P>| {
            let mut lines = result.run.output.trim().lines();
            let is_number = lines.next_back().is_some_and(|last| last.parse::<i32>().is_ok());
            result.verdict == Verdict::WrongAnswer && is_number && lines.next().is_some()
        };
        if right > passed && 4 * right > results.len() {
            Some(best)
        } else {
            (2 * results.iter().filter(ends_a_long_output).count() > results.len())
                .then_some(Self::WordsAfter(0))
        }
    }

    pub fn holds_answer<P: Puzzle>(self, problem: Problem, result: &CaseResult<P>) -> bool {
        !result.clone().seen_through(problem, Some(self)).has_failed()
    }

    /// The number here, with its route if the problem has routes and one follows it.
    pub fn answer_in(self, problem: Problem, output: &str) -> Option<String> {
        let words = words(output);
        let at = |length| {
            self.start(output, words.len(), length)
                .and_then(|start| words.get(start..start + length))
        };
        let has_route =
            |both: &&[&str]| problem == Problem::MarbleRoute && route::parse(both[1]).is_some();
        Some(at(2).filter(has_route).or_else(|| at(1))?.join("\n"))
    }

    fn start(self, output: &str, all_words: usize, length: usize) -> Option<usize> {
        match self {
            Self::WordsBefore(count) => Some(count),
            Self::WordsAfter(count) => all_words.checked_sub(count + length),
            Self::OnlyLineWithJustANumber => {
                let is_number = |line: &&str| line.trim().parse::<i32>().is_ok();
                let before = output.lines().take_while(|line| !is_number(line));
                (output.lines().filter(is_number).count() == 1)
                    .then(|| before.flat_map(words).count())
            }
        }
    }
}
