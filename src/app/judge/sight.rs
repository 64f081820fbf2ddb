//! What a few plain boards tell of a program: whether it sees its board, and which problem it solves.

use std::collections::HashSet;
use std::time::Duration;

use super::boards::{plain_boards, plainest_first, with_other_answers};
use super::executor::{Executor, Plan};
use super::gist::gist;
use super::{BEYOND_LUCK, CaseResult, Mode, Runner, RunnerError, Settings, Verdict};
use crate::app::problem::Problem;
use crate::app::puzzle::{Puzzle, for_puzzle};

/// A program that reads nothing often never ends.
const LONGEST_RUN: Duration = Duration::from_secs(2);

/// What a program did on those boards, each of which has another answer.
pub struct Sight {
    /// How many different things it did. One that cannot see does the same on every board.
    pub behaviors: usize,
    pub right_answers: usize,
    pub wrong_answers: usize,
    /// Its standard error on the first board.
    pub errors: String,
}

impl Sight {
    pub fn of<P: Puzzle>(runner: &dyn Runner, settings: &Settings<P>) -> Result<Self, RunnerError> {
        let executor = Executor::new(settings.problem, runner);
        let own = settings.own_boards.iter().flatten().next().copied();
        let boards = plain_boards(settings.problem, own);
        let mut results = executor.run(brief_plan(&executor), &boards)?;
        let behavior = |it: &CaseResult<P>| format!("{:?}{}", it.run.ending, gist(&it.run.output));
        let wrong_answers = results.iter().filter(|result| result.has_failed()).count();
        Ok(Self {
            behaviors: HashSet::<_>::from_iter(results.iter().map(behavior)).len(),
            right_answers: results.len() - wrong_answers,
            wrong_answers,
            errors: results.swap_remove(0).run.errors,
        })
    }

    pub fn solves(&self) -> bool {
        self.right_answers >= BEYOND_LUCK
    }
}

/// Whether it answers as another problem asks, on boards where this one asks for something else.
pub fn solves_another_than(runner: &dyn Runner, problem: Problem) -> Result<bool, RunnerError> {
    for other in Problem::ALL.into_iter().filter(|&other| other != problem) {
        if for_puzzle!(other, solves_instead(runner, other, problem))? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn solves_instead<P: Puzzle>(
    runner: &dyn Runner,
    other: Problem,
    problem: Problem,
) -> Result<bool, RunnerError> {
    let differs = |it: &P| problem.puzzle() != P::PUZZLE || it.answer(problem) != it.answer(other);
    let boards = with_other_answers(other, plainest_first().filter(differs), BEYOND_LUCK);
    let executor = Executor::new(other, runner);
    let plan = Plan { stops_at: &|verdict| verdict != Verdict::Accepted, ..brief_plan(&executor) };
    Ok(executor.run(plan, &boards)?.last().is_some_and(|last| !last.has_failed()))
}

fn brief_plan(executor: &Executor) -> Plan<'static> {
    Plan { time: executor.runner.limits().time.min(LONGEST_RUN), ..executor.plan(Mode::Fresh) }
}
