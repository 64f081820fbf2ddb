//! From a first failure to a report: survey the program, shrink the board, and explain.

use std::time::Duration;

use super::examiner::{Examiner, hang_limit};
use super::explain::{self, answers, condition, diagnose, output, probe, resembles, slow, twin};
use super::place::Place;
use super::shrink::shrink;
use super::survey::survey;
use super::{
    Boards, Failure, Observation, Outcome, Progress, Report, Stage, Subject, Trial, Trouble,
    Verdict,
};
use crate::app::message::message;

const SMALL_BOARDS: usize = 600;
/// A condition that removes this share of the uncertainty needs no help from small boards.
const SHARP: f64 = 0.9;

struct Investigation<'a, S> {
    examiner: Examiner<'a>,
    boards: &'a Boards<S>,
    hang_limit: Duration,
    failure: Failure<S>,
    observations: Vec<Observation>,
    is_complete: bool,
}

pub(super) fn investigate<S: Subject>(
    examiner: Examiner,
    failure: Failure<S>,
    boards: &Boards<S>,
    slowest: Duration,
    progress: &dyn Progress,
) -> Result<Report<S>, Trouble> {
    let has_ended = failure.trial.verdict != Verdict::TimeLimit;
    let slowest = slowest.max(if has_ended { failure.trial.run.time } else { Duration::ZERO });
    let hang_limit = hang_limit(slowest).min(failure.limits.time);
    let mut case = Investigation {
        examiner,
        boards,
        hang_limit,
        failure,
        observations: Vec::new(),
        is_complete: true,
    };

    progress.stage(Stage::Shrinking, None);
    let first_board = case.failure.trial.board;
    let mut flaky = explain::flakiness(&examiner, &case.failure.trial)?;
    // Counts would say nothing of a program that answers at random.
    let trials =
        if flaky.is_none() { case.survey(&|at| boards.at(at), usize::MAX)? } else { Vec::new() };
    let answers = case.see_through_prints(&trials)?;
    let shrunk = shrink(&case.examiner, &case.failure.trial, &boards.suite, hang_limit)?;
    (case.failure.trial, case.failure.is_minimal) = (shrunk.trial, Some(shrunk.is_minimal));
    case.is_complete &= shrunk.is_minimal;

    progress.stage(Stage::Explaining, None);
    let trial = &case.failure.trial;
    if flaky.is_none() && trial.board != first_board {
        flaky = explain::flakiness(&case.examiner, trial)?;
    }
    case.observations = explain::from_source(&case.examiner, trial, &boards.suite)?;
    if let Some(flaky) = flaky {
        case.observations.push(flaky);
        case.observations.extend(output::faults(examiner.problem, trial));
    } else {
        case.explain(answers.as_ref().unwrap_or(&trials))?;
    }
    let Investigation { mut failure, observations, is_complete, .. } = case;
    if answers.is_some() && failure.trial.verdict == Verdict::WrongAnswer {
        // The report shows all that it printed.
        let whole = examiner.run_afresh(failure.trial.board)?;
        if whole.has_failed() {
            failure.trial.run.output = whole.run.output;
        }
    }
    Ok(Report { observations, is_complete, ..Report::of(Outcome::Failed(Box::new(failure))) })
}

impl<S: Subject> Investigation<'_, S> {
    fn survey(
        &mut self,
        board_at: &(dyn Fn(usize) -> S + Sync),
        most: usize,
    ) -> Result<Vec<Trial<S>>, Trouble> {
        let survey = survey(&self.examiner, board_at, most, self.hang_limit)?;
        self.is_complete &= survey.is_complete;
        Ok(survey.trials)
    }

    /// If debug prints hide another fault, that one is pursued from here on. Gives the trials as
    /// they would be without the prints.
    fn see_through_prints(
        &mut self,
        trials: &[Trial<S>],
    ) -> Result<Option<Vec<Trial<S>>>, Trouble> {
        let problem = self.examiner.problem;
        let Some(place) = Place::find(problem, trials) else { return Ok(None) };
        let examiner = Examiner { place: Some(place), ..self.examiner };
        let answers: Vec<_> =
            trials.iter().map(|trial| trial.clone().seen_through(problem, Some(place))).collect();
        if self.failure.trial.verdict == Verdict::WrongAnswer {
            let wrong = answers.iter().filter(|trial| trial.verdict == Verdict::WrongAnswer);
            let simplest = wrong.map(|trial| trial.board).min_by_key(S::complexity);
            let confirmed = simplest.map(|board| examiner.run_afresh(board)).transpose()?;
            let Some(trial) = confirmed.filter(|trial| trial.verdict == Verdict::WrongAnswer)
            else {
                return Ok(None);
            };
            self.failure.trial = trial;
        }
        self.examiner = examiner;
        Ok(Some(answers))
    }

    /// Adds what many runs show, the most useful first.
    fn explain(&mut self, trials: &[Trial<S>]) -> Result<(), Trouble> {
        let (examiner, trial) = (self.examiner, self.failure.trial.clone());
        let (problem, hang_limit) = (examiner.problem, self.hang_limit);
        match examiner.place {
            Some(place) => self.observations.push(answers::among_prints(place, &trial, trials)),
            None => self.failure.hint = diagnose::diagnose(problem, &trial, trials),
        }
        let hint = self.failure.hint.as_ref().map(|hint| hint.name);
        if hint != Some("extra-output") {
            self.observations.extend(output::faults(problem, &trial));
        }
        if trial.verdict == Verdict::TimeLimit {
            self.observations.push(slow::growth(&examiner, trials, self.boards)?);
        }
        if let Some(constant) = answers::constant(problem, trials) {
            self.observations.push(constant);
            return Ok(());
        }
        let causes = self.causes(trials, hint.is_some())?;
        self.observations.extend(causes);
        if trial.verdict.is_quick_failure() {
            self.observations.extend(twin::symmetry(
                &examiner,
                &trial.board,
                hang_limit,
                hint.is_some(),
            )?);
            self.failure.twin = twin::nearest(&examiner, &trial.board, hang_limit)?;
        }
        self.observations.extend(answers::tendency(problem, trials).filter(|_| hint.is_none()));
        Ok(())
    }

    /// The mistakes that it resembles, and when it fails. Where that is not plain, it meets small
    /// boards too, on which its faults hide each other less and a slow program is quick.
    fn causes(&mut self, trials: &[Trial<S>], has_hint: bool) -> Result<Vec<Observation>, Trouble> {
        let (problem, boards, shown) =
            (self.examiner.problem, self.boards, self.failure.trial.board);
        let mut alike = if has_hint { Vec::new() } else { resembles::mistakes(problem, trials) };
        let mut condition = condition::best(problem, trials, &shown);
        let failures = trials.iter().filter(|trial| trial.has_failed()).count();
        let is_slow = self.failure.trial.verdict == Verdict::TimeLimit;
        let is_plain = has_hint || condition.as_ref().is_some_and(|&(share, _)| share > SHARP);
        if !is_plain && !is_slow && (condition.is_none() || 8 * failures > trials.len()) {
            let small = self.survey(&|at| boards.small(at), SMALL_BOARDS)?;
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
            let (examiner, shown) = (&self.examiner, &self.failure.trial);
            let (finding, is_complete) =
                probe::mistake(examiner, shown, trials, boards, self.hang_limit)?;
            self.is_complete &= is_complete;
            alike.extend(finding);
        }
        alike.extend(condition.map(|(_, seen)| seen));
        Ok(alike)
    }
}
