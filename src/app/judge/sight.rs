//! Whether a program gets to see its board at all, told by a few small boards.

use std::collections::HashSet;
use std::time::Duration;

use super::executor::{Executor, Plan};
use super::{CaseResult, Mode, Runner, RunnerError, Settings, suite};
use crate::app::puzzle::Puzzle;

const BOARDS: usize = 3;
/// A program that reads nothing often never ends.
const LONGEST_RUN: Duration = Duration::from_secs(2);

/// What a program did on those boards.
pub struct Sight {
    /// How many different things it did. One that cannot see does the same on every board.
    pub behaviors: usize,
    /// How many different answers it got right. One may be luck.
    pub right_answers: usize,
    /// Its standard error on the first board.
    pub errors: String,
}

impl Sight {
    pub fn of<P: Puzzle>(runner: &dyn Runner, settings: &Settings<P>) -> Result<Self, RunnerError> {
        let (problem, mut answers) = (settings.problem, HashSet::new());
        let mut small = suite::<P>().to_vec();
        small.sort_by_key(|board| (board.depth() == 0, board.complexity()));
        let own = settings.own_boards.iter().flatten().take(1).copied();
        let differing =
            own.chain(small).filter(|board| answers.insert(board.answer(problem).number));

        let executor = Executor::new(problem, runner);
        let plan =
            Plan { time: runner.limits().time.min(LONGEST_RUN), ..executor.plan(Mode::Fresh) };
        let mut results = executor.run(plan, &Vec::from_iter(differing.take(BOARDS)))?;
        let behavior =
            |result: &CaseResult<P>| format!("{:?}{}", result.run.ending, result.run.output);
        Ok(Self {
            behaviors: HashSet::<_>::from_iter(results.iter().map(behavior)).len(),
            right_answers: results.iter().filter(|result| !result.has_failed()).count(),
            errors: results.swap_remove(0).run.errors,
        })
    }
}
