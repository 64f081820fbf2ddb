//! Checking the engines against each other on many boards.

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;

use super::{Engine, Problem, Puzzle};
use crate::Disagreement;
use crate::dice::Dice;

const BOARDS_PER_TASK: u64 = 512;
const FAMILY_PERCENT: usize = 2;

#[derive(Default)]
pub(crate) struct Tally {
    pub boards: u64,
    pub disagreements: u64,
    pub first_disagreement: Option<Disagreement>,
    /// How many boards had each answer.
    pub answers: BTreeMap<i32, u64>,
}

impl Tally {
    fn record<P: Puzzle>(&mut self, problem: Problem, board: &P) {
        self.boards += 1;
        *self.answers.entry(board.answer(problem, Engine::Fast).number).or_default() += 1;
        if let Err(disagreement) = board.agree() {
            self.disagreements += 1;
            self.first_disagreement.get_or_insert(disagreement);
        }
    }

    fn merged(mut self, later: Self) -> Self {
        self.boards += later.boards;
        self.disagreements += later.disagreements;
        self.first_disagreement = self.first_disagreement.or(later.first_disagreement);
        for (answer, count) in later.answers {
            *self.answers.entry(answer).or_default() += count;
        }
        self
    }
}

/// Checks the boards of a seed that have these numbers. `advance` hears of progress.
pub(crate) fn sampled<P: Puzzle>(
    problem: Problem,
    seed: u64,
    numbers: Range<u64>,
    advance: &(dyn Fn(u64) + Sync),
) -> Tally {
    let check_task = |task: u64| {
        let first = numbers.start + task * BOARDS_PER_TASK;
        let mut tally = Tally::default();
        for number in (first..numbers.end).take(BOARDS_PER_TASK as usize) {
            tally.record(problem, &P::varied(&mut Dice::new(seed, number), FAMILY_PERCENT));
        }
        advance(tally.boards);
        tally
    };
    let tasks = (numbers.end - numbers.start).div_ceil(BOARDS_PER_TASK);
    (0..tasks).into_par_iter().map(check_task).reduce(Tally::default, Tally::merged)
}
