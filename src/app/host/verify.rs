//! Checking the engines against each other on many boards.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use rayon::prelude::*;

use crate::Disagreement;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;
use crate::check::Search;
use crate::generate::fingerprint;

/// They are checked side by side in the batch engine.
const BATCH: usize = 512;
/// While so many boards of the stream are checked, the next are drawn.
const ROUND: usize = 16 * BATCH;

type Agree<P> = fn(&[P]) -> Result<(), Disagreement>;
/// Hears how many more boards have been checked.
type Advance<'a> = &'a (dyn Fn(u64) + Sync);

/// Distinct boards with a number each, so that any range of them can be checked on its own.
pub(crate) enum Numbered<P> {
    Stream { seed: u64 },
    Enumeration(Box<dyn Fn(u64) -> P + Sync>),
}

impl<P: Puzzle> Numbered<P> {
    pub fn check(&self, problem: Problem, numbers: Range<u64>, advance: Advance) -> Tally<P> {
        let Range { start, end } = numbers;
        let tally = |boards: &[P], agree| {
            advance(boards.len() as u64);
            Tally::of(problem, boards, agree)
        };
        match self {
            Self::Enumeration(board) => {
                let batch = |index: usize| {
                    let numbers = (start + (index * BATCH) as u64..end).take(BATCH);
                    tally(&Vec::from_iter(numbers.map(board)), P::agree_among_all)
                };
                let batches = (0..(end - start).div_ceil(BATCH as u64) as usize).into_par_iter();
                // Small pieces keep every core busy to the end.
                batches.with_max_len(4).map(batch).reduce(Tally::default, Tally::merged)
            }
            &Self::Stream { seed } => {
                // The stream remembers only its latest boards.
                let mut seen = HashSet::new();
                let distinct = Search::new(seed).filter(|board| seen.insert(fingerprint(board)));
                let mut boards = distinct.take(end as usize).skip(start as usize);
                let mut draw = || Vec::from_iter(boards.by_ref().take(ROUND));
                let (mut round, mut total) = (draw(), Tally::default());
                while !round.is_empty() {
                    let batches = round.par_chunks(BATCH).map(|batch| tally(batch, P::agree));
                    let check = || batches.reduce(Tally::default, Tally::merged);
                    let (next, checked) = rayon::join(&mut draw, check);
                    (round, total) = (next, total.merged(checked));
                }
                total
            }
        }
    }
}

pub(crate) struct Tally<P> {
    pub boards: u64,
    pub disagreements: u64,
    pub first_disagreement: Option<Disagreement>,
    /// How many boards had each answer.
    pub answers: BTreeMap<i32, u64>,
    /// For each size, the highest answer and the first board that has it.
    pub hardest: BTreeMap<(usize, usize), (i32, P)>,
}

impl<P> Default for Tally<P> {
    fn default() -> Self {
        let (boards, disagreements, first_disagreement, answers, hardest) = Default::default();
        Self { boards, disagreements, first_disagreement, answers, hardest }
    }
}

impl<P: Puzzle> Tally<P> {
    fn of(problem: Problem, boards: &[P], agree: Agree<P>) -> Self {
        let first_disagreement = agree(boards).err();
        // A fault that needs the whole batch shows on no board alone, and counts as one.
        let count =
            |_| boards.chunks(1).filter(|&board| agree(board).is_err()).count().max(1) as u64;
        let mut tally = Self {
            boards: boards.len() as u64,
            disagreements: first_disagreement.as_ref().map_or(0, count),
            first_disagreement,
            ..Self::default()
        };
        for (answer, &board) in P::numbers(boards, problem).into_iter().zip(boards) {
            *tally.answers.entry(answer).or_default() += 1;
            tally.keep_if_hardest(answer, board);
        }
        tally
    }

    fn keep_if_hardest(&mut self, answer: i32, board: P) {
        let hardest = self.hardest.entry(board.dimensions()).or_insert((answer, board));
        if answer > hardest.0 {
            *hardest = (answer, board);
        }
    }

    fn merged(mut self, later: Self) -> Self {
        self.boards += later.boards;
        self.disagreements += later.disagreements;
        self.first_disagreement = self.first_disagreement.or(later.first_disagreement);
        for (answer, count) in later.answers {
            *self.answers.entry(answer).or_default() += count;
        }
        for (answer, board) in later.hardest.into_values() {
            self.keep_if_hardest(answer, board);
        }
        self
    }
}
