//! What a program did on one board.

use super::gist::gist;
use super::position::AnswerPosition;
use super::{Ending, Mode, Run, RunnerError, Verdict};
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;

/// What runtimes say when they stop at their own memory limit.
const OUT_OF_MEMORY: [&str; 5] = [
    "OutOfMemoryError",
    "heap out of memory",
    "MemoryError",
    "std::bad_alloc",
    "memory allocation of",
];

#[derive(Clone)]
pub struct CaseResult<P> {
    pub board: P,
    pub verdict: Verdict,
    pub run: Run,
    /// Whether it comes from a new process that was not cut short.
    pub(super) is_final: bool,
    /// The answer among its debug prints, if the verdict is of that alone.
    answer: Option<String>,
}

impl<P: Puzzle> CaseResult<P> {
    pub(super) fn new(problem: Problem, board: P, run: Run, is_final: bool) -> Self {
        let verdict = verdict(problem, &board, &run, &run.output);
        Self { board, verdict, run, is_final, answer: None }
    }

    /// As if it had printed only what stands at that position.
    pub(super) fn seen_through(self, problem: Problem, position: Option<AnswerPosition>) -> Self {
        let position = position.filter(|_| self.verdict == Verdict::WrongAnswer);
        let answer = position.and_then(|position| position.answer_in(problem, &self.run.output));
        let output = answer.as_ref().unwrap_or(&self.run.output);
        Self { verdict: verdict(problem, &self.board, &self.run, output), answer, ..self }
    }

    /// No program is blamed on the word of the fast engine alone.
    pub(super) fn confirm_blame(&self, problem: Problem) -> Result<(), RunnerError> {
        let board = self.board;
        if self.has_failed() && board.naive_answer(problem).number != board.answer(problem).number {
            let fault = "tiltpop's two engines disagree on this board, so there is no verdict";
            return Err(format!("{fault}; please report it:\n{board}").into());
        }
        Ok(())
    }

    /// Keeps only what is needed of a run that no report will show.
    pub(super) fn abridged(mut self, mode: Mode) -> Self {
        if mode != Mode::Recorded {
            self.run.output = gist(&self.run.output).into();
            self.answer = self.answer.as_deref().map(|answer| gist(answer).into());
        }
        if mode == Mode::Fresh {
            self.run.errors = String::new();
        }
        self
    }

    /// The output that the verdict is of.
    pub(super) fn output(&self) -> &str {
        self.answer.as_ref().unwrap_or(&self.run.output)
    }

    /// The number that starts that, if it came to its end.
    pub(super) fn number(&self) -> Option<i32> {
        let has_ended = self.run.ending == Ending::Finished;
        self.output().split_whitespace().next().filter(|_| has_ended)?.parse().ok()
    }

    /// The same, unless another number follows: then the first may be a debug print.
    pub(super) fn sole_number(&self) -> Option<i32> {
        let mut rest = self.output().split_whitespace().skip(1).flat_map(str::chars);
        self.number().filter(|_| !rest.any(|letter| letter.is_ascii_digit()))
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.verdict != Verdict::Accepted
    }

    /// Whether two results count as the same. What a stopped run has printed depends on its buffers.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match [self, other].map(|result| result.verdict == Verdict::WrongAnswer) {
            [true, true] => {
                gist(self.output()).split_whitespace().eq(gist(other.output()).split_whitespace())
            }
            [false, false] => self.has_failed() == other.has_failed(),
            _ => false,
        }
    }
}

fn verdict<P: Puzzle>(problem: Problem, board: &P, run: &Run, output: &str) -> Verdict {
    let words: Vec<_> = output.split_whitespace().take(3).collect();
    match run.ending {
        Ending::OutOfTime => Verdict::TimeLimit,
        Ending::OutOfMemory => Verdict::MemoryLimit,
        Ending::Flooded => Verdict::OutputLimit,
        Ending::Crashed(_) if OUT_OF_MEMORY.iter().any(|sign| run.errors.contains(sign)) => {
            Verdict::MemoryLimit
        }
        Ending::Crashed(_) => Verdict::RuntimeError,
        Ending::Finished if board.accepts(problem, &words) => Verdict::Accepted,
        Ending::Finished => Verdict::WrongAnswer,
    }
}
