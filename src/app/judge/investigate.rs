//! The steps from a first failure to its report. With `--input`, those that need other boards are
//! skipped.

use std::time::Duration;

use super::course::Course;
use super::executor::{Executor, Plan, hang_limit};
use super::explain::{
    self, answers, catalogue, checked, condition, crash, output, probe, shifts, slow, state, stuck,
    twin,
};
use super::position::AnswerPosition;
use super::{
    Boards, CaseResult, Diagnosis, Failure, Kind, Mode, Observation, RunnerError, Score, Verdict,
    evidence, score, shrink,
};
use crate::app::message::message;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;
use crate::app::puzzle::puyo::mistakes::any_order;

/// Fewer results than this are evidence of nothing.
const FEWEST_BOARDS: usize = 20;

pub(super) struct Investigation<'a, P: 'static> {
    executor: &'a Executor<'a>,
    course: &'a Course<'a, P>,
    hang_limit: Duration,
    /// Its results on many boards.
    evidence: Vec<CaseResult<P>>,
    is_flaky: bool,
    /// The shrunk failure, if the search has it already.
    pub shrunk: Option<CaseResult<P>>,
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
        Self {
            executor,
            course,
            hang_limit: hang_limit(slowest).min(limits.time),
            evidence: Vec::new(),
            is_flaky: false,
            shrunk: None,
            failure: Failure {
                result,
                board_number,
                never_starts: false,
                is_minimal: None,
                hint: None,
                comparison: None,
                twin: None,
                score: None,
                limits,
            },
            is_complete: true,
        }
    }

    /// Tries the rest of the course, for a mark.
    pub fn score(&mut self) -> Result<(), RunnerError> {
        let board_number = self.failure.board_number;
        self.evidence = score::later_results(self.executor, self.course, board_number)?;
        let later = self.evidence.iter().filter(|result| !result.has_failed()).count();
        let (passed, boards) = (board_number - 1 + later, board_number + self.evidence.len());
        self.failure.score = Some(Score { passed, boards });
        Ok(())
    }

    /// All that there is to say, if no board has a part in the failure.
    pub fn explain_start(&mut self) -> Result<Option<Vec<Observation>>, RunnerError> {
        let Failure { result, board_number, never_starts, .. } = &mut self.failure;
        *never_starts = *board_number == 1 && crash::never_starts(self.executor, result)?;
        let findings = never_starts.then(|| checked::of_failure(self.executor, result, &[]));
        Ok(findings.transpose()?.map(|findings| findings.causes))
    }

    pub fn gather_evidence(&mut self) -> Result<(), RunnerError> {
        self.is_flaky = explain::is_flaky(self.executor, &self.failure.result)?;
        // A mark that overruns cut short has met the same boards already, with more patience.
        let is_known = self.failure.score.is_some_and(|score| score.boards < self.course.most);
        // Counts would say nothing of a program that answers at random.
        if let Some(boards) = self.course.generated().filter(|_| !self.is_flaky) {
            // Each hang ends a warm runtime, and one that starts must be given longer.
            let Failure { result, board_number, .. } = &self.failure;
            let hangs_often =
                result.verdict == Verdict::TimeLimit && *board_number <= FEWEST_BOARDS;
            let mode = if hangs_often { Mode::Fresh } else { self.executor.quick.get() };
            if !is_known {
                (self.evidence, self.is_complete) =
                    evidence::gather(self.executor, boards, mode, self.hang_limit)?;
            }
            self.see_through_prints()?;
        }
        Ok(())
    }

    pub fn shrink(&mut self) -> Result<(), RunnerError> {
        if self.course.generated().is_none() {
            return Ok(());
        }
        let (result, is_minimal) = match self.shrunk.take() {
            Some(result) => (result, true),
            None => shrink::shrink(self.executor, &self.failure.result, self.hang_limit)?,
        };
        if !self.is_flaky && result.board != self.failure.result.board {
            self.is_flaky = explain::is_flaky(self.executor, &result)?;
        }
        (self.failure.result, self.failure.is_minimal) = (result, Some(is_minimal));
        self.is_complete &= is_minimal;
        Ok(())
    }

    /// What is true of the failure, the most useful first.
    pub fn explain(&mut self) -> Result<Vec<Observation>, RunnerError> {
        let (executor, shown) = (self.executor, self.failure.result.clone());
        let (problem, evidence) = (executor.problem, std::mem::take(&mut self.evidence));
        let passed =
            evidence.iter().filter(|result| !result.has_failed()).map(|result| result.board);
        let passing = match self.course.generated() {
            Some(_) => passed.collect(),
            None => self.course.fixed()[..self.failure.board_number - 1].to_vec(),
        };
        let checked::Findings { causes: mut found, aside } =
            checked::of_failure(executor, &shown, &passing)?;
        found.extend(stuck::in_a_loop(executor, &shown)?);
        found.extend(self.is_flaky.then(|| Kind::Flaky.says(message!("flaky"))));
        let state::Seen { comparison, shifts_wrongly } =
            if self.is_flaky { state::Seen::default() } else { state::watch(executor, &shown)? };
        match executor.position.get() {
            Some(position) => found.push(answers::among_prints(position, &shown, &evidence)),
            None if evidence.len() >= FEWEST_BOARDS && !self.is_flaky => {
                self.failure.hint = self.hint(&evidence, shifts_wrongly)?;
            }
            None => {}
        }
        let hint = self.failure.hint.as_ref().map(|hint| hint.name);
        found.extend(output::faults(problem, &shown).filter(|_| hint != Some("extra-output")));
        found.extend(comparison.iter().map(|compared| Kind::State.says(compared.message.clone())));
        self.failure.comparison = comparison;
        if shifts_wrongly && hint != Some(any_order::NAME) {
            let Diagnosis { does, fix, .. } = Diagnosis::of_mistake(problem, any_order::NAME);
            found.push(Kind::Resembles.says(message!("seen-to-do", does, fix)));
        }
        if let Some(boards) = self.course.generated().filter(|_| !self.is_flaky) {
            found.extend(self.patterns(&evidence, boards)?);
        }
        found.extend(aside.filter(|_| hint.is_none() && self.failure.comparison.is_none()));
        Ok(found)
    }

    fn hint(
        &self,
        evidence: &[CaseResult<P>],
        shifts_wrongly: bool,
    ) -> Result<Option<Diagnosis>, RunnerError> {
        let (executor, problem) = (self.executor, self.executor.problem);
        let exact = catalogue::diagnosis(problem, &self.failure.result, evidence);
        let plan = Plan { time: self.hang_limit, ..executor.quick_plan() };
        let shifts = exact.is_none()
            && problem == Problem::Puyo
            && shifts::account_for(executor, plan, evidence, shifts_wrongly)?;
        Ok(exact.or(shifts.then(|| Diagnosis::of_mistake(problem, any_order::NAME))))
    }

    /// What its results on other boards say. Once its fault has been drawn, a guess adds nothing.
    fn patterns(
        &mut self,
        evidence: &[CaseResult<P>],
        boards: &Boards<P>,
    ) -> Result<Vec<Observation>, RunnerError> {
        let (executor, problem, shown) =
            (self.executor, self.executor.problem, &self.failure.result);
        let is_drawn = self.failure.comparison.as_ref().is_some_and(|seen| !seen.panels.is_empty());
        let mut found = Vec::new();
        if shown.verdict == Verdict::TimeLimit {
            found.push(slow::growth(executor, evidence, self.hang_limit)?);
        }
        if let Some(constant) = answers::constant(problem, executor.runner.source(), evidence) {
            found.push(constant);
            return Ok(found);
        }
        if self.failure.hint.is_none() && !is_drawn {
            let alike = catalogue::resemblances(problem, evidence);
            if alike.is_empty() && shown.verdict.is_answer() {
                let (probed, is_complete) =
                    probe::mistake(executor, shown, evidence, boards, self.hang_limit)?;
                self.is_complete &= is_complete;
                found.extend(probed);
            }
            found.extend(alike);
        }
        found.extend(condition::best(problem, evidence, &shown.board));
        if shown.verdict.is_quick_failure() && !is_drawn {
            self.failure.twin = twin::nearest(executor, &shown.board, self.hang_limit)?;
        }
        Ok(found)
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
            let simplest = wrong.map(|result| result.board).min_by_key(P::complexity);
            let simplest = executor.run(executor.plan(Mode::Fresh), simplest.as_slice())?.pop();
            let Some(result) = simplest.filter(is_wrong) else {
                executor.position.set(None);
                return Ok(());
            };
            self.failure.result = result;
        }
        self.evidence = answers;
        Ok(())
    }
}
