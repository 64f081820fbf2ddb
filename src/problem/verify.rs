//! Checking the engines against each other on many boards.

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;

use super::{Problem, Puzzle};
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
    fn of<P: Puzzle>(
        problem: Problem,
        boards: &[P],
        agree: fn(&[P]) -> Result<(), Disagreement>,
    ) -> Self {
        let mut tally = Self { boards: boards.len() as u64, ..Self::default() };
        for answer in P::numbers(boards, problem) {
            *tally.answers.entry(answer).or_default() += 1;
        }
        if let Err(disagreement) = agree(boards) {
            // A fault that needs the whole batch shows on no board alone, and counts as one.
            tally.disagreements =
                boards.chunks(1).filter(|&board| agree(board).is_err()).count().max(1) as u64;
            tally.first_disagreement = Some(disagreement);
        }
        tally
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
        let numbers = (first..numbers.end).take(BOARDS_PER_TASK as usize);
        let boards: Vec<_> =
            numbers.map(|number| P::varied(&mut Dice::new(seed, number), FAMILY_PERCENT)).collect();
        let tally = Tally::of(problem, &boards, P::agree);
        advance(tally.boards);
        tally
    };
    let tasks = (numbers.end - numbers.start).div_ceil(BOARDS_PER_TASK);
    (0..tasks).into_par_iter().map(check_task).reduce(Tally::default, Tally::merged)
}
