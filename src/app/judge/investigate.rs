//! From a first failure to a report: survey the program, shrink the board, and explain.

use std::time::Duration;

use super::evidence::evidence;
use super::executor::{Executor, hang_limit};
use super::explain::{self, answers, condition, diagnose, output, probe, resembles, slow, twin};
use super::position::AnswerPosition;
use super::shrink::shrink;
use super::{
    Boards, CaseResult, Conclusion, Failure, Observation, Progress, Report, RunnerError, Stage,
    Verdict,
};
use crate::app::message::message;
use crate::app::puzzle::Puzzle;

const SMALL_BOARDS: usize = 600;
/// A condition that removes this share of the uncertainty needs no help from small boards.
const SHARP: f64 = 0.9;

struct Investigation<'a, P> {
    executor: Executor<'a>,
    boards: &'a Boards<P>,
    hang_limit: Duration,
    failure: Failure<P>,
    observations: Vec<Observation>,
    is_complete: bool,
}

pub(super) fn investigate<P: Puzzle>(
    executor: Executor,
    failure: Failure<P>,
    boards: &Boards<P>,
    slowest: Duration,
    progress: &dyn Progress,
) -> Result<Report<P>, RunnerError> {
    let has_ended = failure.result.verdict != Verdict::TimeLimit;
    let slowest = slowest.max(if has_ended { failure.result.run.time } else { Duration::ZERO });
    let hang_limit = hang_limit(slowest).min(failure.limits.time);
    let mut case = Investigation {
        executor,
        boards,
        hang_limit,
        failure,
        observations: Vec::new(),
        is_complete: true,
    };

    progress.stage(Stage::Shrinking, None);
    let first_board = case.failure.result.board;
    let mut flaky = explain::flakiness(&executor, &case.failure.result)?;
    // Counts would say nothing of a program that answers at random.
    let results =
        if flaky.is_none() { case.evidence(&|at| boards.at(at), usize::MAX)? } else { Vec::new() };
    let answers = case.see_through_prints(&results)?;
    let shrunk = shrink(&case.executor, &case.failure.result, &boards.suite, hang_limit)?;
    (case.failure.result, case.failure.is_minimal) = (shrunk.result, Some(shrunk.is_minimal));
    case.is_complete &= shrunk.is_minimal;

    progress.stage(Stage::Explaining, None);
    let result = &case.failure.result;
    if flaky.is_none() && result.board != first_board {
        flaky = explain::flakiness(&case.executor, result)?;
    }
    case.observations = explain::from_source(&case.executor, result, &boards.suite)?;
    if let Some(flaky) = flaky {
        case.observations.push(flaky);
        case.observations.extend(output::faults(executor.problem, result));
    } else {
        case.explain(answers.as_ref().unwrap_or(&results))?;
    }
    let Investigation { mut failure, observations, is_complete, .. } = case;
    if answers.is_some() && failure.result.verdict == Verdict::WrongAnswer {
        // The report shows all that it printed.
        let whole = executor.run_afresh(failure.result.board)?;
        if whole.has_failed() {
            failure.result.run.output = whole.run.output;
        }
    }
    Ok(Report { observations, is_complete, ..Report::of(Conclusion::Failed(Box::new(failure))) })
}

impl<P: Puzzle> Investigation<'_, P> {
    fn evidence(
        &mut self,
        board_at: &(dyn Fn(usize) -> P + Sync),
        most: usize,
    ) -> Result<Vec<CaseResult<P>>, RunnerError> {
        let evidence = evidence(&self.executor, board_at, most, self.hang_limit)?;
        self.is_complete &= evidence.is_complete;
        Ok(evidence.results)
    }

    /// If debug prints hide another fault, that one is pursued from here on. Gives the results as
    /// they would be without the prints.
    fn see_through_prints(
        &mut self,
        results: &[CaseResult<P>],
    ) -> Result<Option<Vec<CaseResult<P>>>, RunnerError> {
        let problem = self.executor.problem;
        let Some(position) = AnswerPosition::find(problem, results) else { return Ok(None) };
        let executor = Executor { position: Some(position), ..self.executor };
        let answers: Vec<_> = results
            .iter()
            .map(|result| result.clone().seen_through(problem, Some(position)))
            .collect();
        if self.failure.result.verdict == Verdict::WrongAnswer {
            let wrong = answers.iter().filter(|result| result.verdict == Verdict::WrongAnswer);
            let simplest = wrong.map(|result| result.board).min_by_key(P::complexity);
            let confirmed = simplest.map(|board| executor.run_afresh(board)).transpose()?;
            let Some(result) = confirmed.filter(|result| result.verdict == Verdict::WrongAnswer)
            else {
                return Ok(None);
            };
            self.failure.result = result;
        }
        self.executor = executor;
        Ok(Some(answers))
    }

    /// Adds what many runs show, the most useful first.
    fn explain(&mut self, results: &[CaseResult<P>]) -> Result<(), RunnerError> {
        let (executor, result) = (self.executor, self.failure.result.clone());
        let (problem, hang_limit) = (executor.problem, self.hang_limit);
        match executor.position {
            Some(position) => {
                self.observations.push(answers::among_prints(position, &result, results))
            }
            None => self.failure.hint = diagnose::diagnose(problem, &result, results),
        }
        let hint = self.failure.hint.as_ref().map(|hint| hint.name);
        if hint != Some("extra-output") {
            self.observations.extend(output::faults(problem, &result));
        }
        if result.verdict == Verdict::TimeLimit {
            self.observations.push(slow::growth(&executor, results, self.boards)?);
        }
        if let Some(constant) = answers::constant(problem, results) {
            self.observations.push(constant);
            return Ok(());
        }
        let causes = self.causes(results, hint.is_some())?;
        self.observations.extend(causes);
        if result.verdict.is_quick_failure() {
            self.observations.extend(twin::symmetry(
                &executor,
                &result.board,
                hang_limit,
                hint.is_some(),
            )?);
            self.failure.twin = twin::nearest(&executor, &result.board, hang_limit)?;
        }
        self.observations.extend(answers::tendency(problem, results).filter(|_| hint.is_none()));
        Ok(())
    }

    /// The mistakes that it resembles, and when it fails. Where that is not plain, it meets small
    /// boards too, on which its faults hide each other less and a slow program is quick.
    fn causes(
        &mut self,
        results: &[CaseResult<P>],
        has_hint: bool,
    ) -> Result<Vec<Observation>, RunnerError> {
        let (problem, boards, shown) =
            (self.executor.problem, self.boards, self.failure.result.board);
        let mut alike = if has_hint { Vec::new() } else { resembles::mistakes(problem, results) };
        let mut condition = condition::best(problem, results, &shown);
        let failures = results.iter().filter(|result| result.has_failed()).count();
        let is_slow = self.failure.result.verdict == Verdict::TimeLimit;
        let is_plain = has_hint || condition.as_ref().is_some_and(|&(share, _)| share > SHARP);
        if !is_plain && !is_slow && (condition.is_none() || 8 * failures > results.len()) {
            let small = self.evidence(&|at| boards.small(at), SMALL_BOARDS)?;
            let among_small =
                |seen: Observation| seen.kind.says(message!("among-small", finding = seen.message));
            if alike.is_empty() {
                alike.extend(resembles::mistakes(problem, &small).into_iter().map(among_small));
            }
            let sharper = condition::best(problem, &small, &shown)
                .filter(|(share, _)| condition.as_ref().is_none_or(|(other, _)| share > other));
            condition = sharper.map(|(share, seen)| (share, among_small(seen))).or(condition);
        }
        if alike.is_empty() && !has_hint {
            let (executor, shown) = (&self.executor, &self.failure.result);
            let (finding, is_complete) =
                probe::mistake(executor, shown, results, boards, self.hang_limit)?;
            self.is_complete &= is_complete;
            alike.extend(finding);
        }
        alike.extend(condition.map(|(_, seen)| seen));
        Ok(alike)
    }
}
