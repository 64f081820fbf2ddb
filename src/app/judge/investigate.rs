//! The steps from a first failure to its report. With `--input`, those that need other boards are
//! skipped.

use std::time::Duration;

use super::course::Course;
use super::executor::{Executor, hang_limit};
use super::explain::{self, answers, catalogue, condition, output, probe, slow, state, twin};
use super::position::AnswerPosition;
use super::{
    Boards, CaseResult, Failure, Kind, Observation, RunnerError, Score, Verdict, evidence, score,
    shrink,
};
use crate::app::message::message;
use crate::app::puzzle::Puzzle;

/// Fewer results than this are evidence of nothing.
const FEWEST_BOARDS: usize = 20;
const SMALL_BOARDS: usize = 600;
/// A condition that removes this share of the uncertainty needs no help from small boards.
const SHARP: f64 = 0.9;

pub(super) struct Investigation<'a, P> {
    executor: &'a Executor<'a>,
    course: &'a Course<'a, P>,
    hang_limit: Duration,
    /// Its results on many boards.
    evidence: Vec<CaseResult<P>>,
    is_flaky: bool,
    pub failure: Failure<P>,
    pub is_complete: bool,
}

impl<'a, P: Puzzle> Investigation<'a, P> {
    /// `slowest` is the longest that it took on a board before.
    pub fn new(
        executor: &'a Executor,
        course: &'a Course<P>,
        result: CaseResult<P>,
        board_number: usize,
        slowest: Duration,
    ) -> Self {
        let (limits, has_ended) = (executor.runner.limits(), result.verdict != Verdict::TimeLimit);
        let slowest = if has_ended { slowest.max(result.run.time) } else { slowest };
        let (is_minimal, hint, comparison, twin, score) = Default::default();
        Self {
            executor,
            course,
            hang_limit: hang_limit(slowest).min(limits.time),
            evidence: Vec::new(),
            is_flaky: false,
            failure: Failure {
                result,
                board_number,
                is_minimal,
                hint,
                comparison,
                twin,
                score,
                limits,
            },
            is_complete: true,
        }
    }

    /// Tries the rest of the course, for a mark.
    pub fn score(&mut self) -> Result<(), RunnerError> {
        let board_number = self.failure.board_number;
        self.evidence = score::later_results(self.executor, self.course, board_number)?;
        self.failure.score = Some(Score::of(board_number - 1, &self.evidence));
        Ok(())
    }

    pub fn gather_evidence(&mut self) -> Result<(), RunnerError> {
        self.is_flaky = explain::is_flaky(self.executor, &self.failure.result)?;
        // Counts would say nothing of a program that answers at random.
        if let Some(boards) = self.course.generated().filter(|_| !self.is_flaky) {
            self.evidence = self.results_on(&|at| boards.at(at), usize::MAX)?;
            self.see_through_prints()?;
        }
        Ok(())
    }

    pub fn shrink(&mut self) -> Result<(), RunnerError> {
        let Some(boards) = self.course.generated() else { return Ok(()) };
        let (result, is_minimal) =
            shrink::shrink(self.executor, &self.failure.result, &boards.suite, self.hang_limit)?;
        if !self.is_flaky && result.board != self.failure.result.board {
            self.is_flaky = explain::is_flaky(self.executor, &result)?;
        }
        (self.failure.result, self.failure.is_minimal) = (result, Some(is_minimal));
        self.is_complete &= is_minimal;
        Ok(())
    }

    /// What is true of the failure, the most useful first.
    pub fn explain(&mut self) -> Result<Vec<Observation>, RunnerError> {
        let (executor, boards, shown) =
            (self.executor, self.course.generated(), self.failure.result.clone());
        let (problem, hang_limit) = (executor.problem, self.hang_limit);
        let mut found = explain::from_source(executor, &shown, boards.map_or(&[], |b| &b.suite))?;
        found.extend(self.is_flaky.then(|| Kind::Flaky.says(message!("flaky"))));
        let evidence = std::mem::take(&mut self.evidence);
        let has_enough = !self.is_flaky && evidence.len() >= FEWEST_BOARDS;
        match executor.position.get() {
            Some(position) => found.push(answers::among_prints(position, &shown, &evidence)),
            None if has_enough => {
                self.failure.hint = catalogue::diagnosis(problem, &shown, &evidence)
            }
            None => {}
        }
        let hint = self.failure.hint.as_ref().map(|hint| hint.name);
        found.extend(output::faults(problem, &shown).filter(|_| hint != Some("extra-output")));
        if !self.is_flaky {
            self.failure.comparison = state::comparison(executor, &shown)?;
        }
        let comparison = self.failure.comparison.as_ref();
        found.extend(comparison.map(|compared| Kind::State.says(compared.message.clone())));
        let Some(boards) = boards.filter(|_| !self.is_flaky) else { return Ok(found) };
        if shown.verdict == Verdict::TimeLimit {
            found.push(slow::growth(executor, &evidence, boards)?);
        }
        if let Some(constant) = answers::constant(problem, &evidence) {
            found.push(constant);
            return Ok(found);
        }
        found.extend(self.causes(&evidence, boards)?);
        if shown.verdict.is_quick_failure() {
            found.extend(twin::symmetry(executor, &shown.board, hang_limit, hint.is_some())?);
            self.failure.twin = twin::nearest(executor, &shown.board, hang_limit)?;
        }
        found.extend(answers::tendency(problem, &evidence).filter(|_| hint.is_none()));
        Ok(found)
    }

    fn results_on(
        &mut self,
        board_at: &(dyn Fn(usize) -> P + Sync),
        most: usize,
    ) -> Result<Vec<CaseResult<P>>, RunnerError> {
        let (results, is_complete) =
            evidence::gather(self.executor, board_at, most, self.hang_limit)?;
        self.is_complete &= is_complete;
        Ok(results)
    }

    /// If debug prints hide another fault, that one is pursued from here on.
    fn see_through_prints(&mut self) -> Result<(), RunnerError> {
        let (executor, problem) = (self.executor, self.executor.problem);
        let position @ Some(_) = AnswerPosition::find(problem, &self.evidence) else {
            return Ok(());
        };
        let seen = |result: &CaseResult<P>| result.clone().seen_through(problem, position);
        let answers = Vec::from_iter(self.evidence.iter().map(seen));
        executor.position.set(position);
        if self.failure.result.verdict == Verdict::WrongAnswer {
            let is_wrong = |result: &CaseResult<P>| result.verdict == Verdict::WrongAnswer;
            let wrong = answers.iter().filter(|result| is_wrong(result));
            let mut simplest = wrong.min_by_key(|result| result.board.complexity()).cloned();
            simplest.iter_mut().try_for_each(|result| executor.confirm(result).map(drop))?;
            let Some(result) = simplest.filter(is_wrong) else {
                executor.position.set(None);
                return Ok(());
            };
            self.failure.result = result;
        }
        self.evidence = answers;
        Ok(())
    }

    /// The mistakes that it resembles, and when it fails. Where that is not plain, it meets small
    /// boards too, on which its faults hide each other less and a slow program is quick.
    fn causes(
        &mut self,
        results: &[CaseResult<P>],
        boards: &Boards<P>,
    ) -> Result<Vec<Observation>, RunnerError> {
        let (problem, shown) = (self.executor.problem, self.failure.result.board);
        let has_hint = self.failure.hint.is_some();
        let mut alike =
            if has_hint { Vec::new() } else { catalogue::resemblances(problem, results) };
        let mut condition = condition::best(problem, results, &shown);
        let failures = results.iter().filter(|result| result.has_failed()).count();
        let is_slow = self.failure.result.verdict == Verdict::TimeLimit;
        let is_plain = has_hint || condition.as_ref().is_some_and(|&(share, _)| share > SHARP);
        if !is_plain && !is_slow && (condition.is_none() || 8 * failures > results.len()) {
            let small = self.results_on(&|at| boards.small(at), SMALL_BOARDS)?;
            let among_small =
                |seen: Observation| seen.kind.says(message!("among-small", finding = seen.message));
            if alike.is_empty() {
                alike.extend(catalogue::resemblances(problem, &small).into_iter().map(among_small));
            }
            let sharper = condition::best(problem, &small, &shown)
                .filter(|(share, _)| condition.as_ref().is_none_or(|(other, _)| share > other));
            condition = sharper.map(|(share, seen)| (share, among_small(seen))).or(condition);
        }
        if alike.is_empty() && !has_hint {
            let (executor, shown) = (self.executor, &self.failure.result);
            let (finding, is_complete) =
                probe::mistake(executor, shown, results, boards, self.hang_limit)?;
            self.is_complete &= is_complete;
            alike.extend(finding);
        }
        alike.extend(condition.map(|(_, seen)| seen));
        Ok(alike)
    }
}
