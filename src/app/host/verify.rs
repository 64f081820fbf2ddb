//! Checking the engines against each other on many boards.

use std::collections::BTreeMap;
use std::ops::Range;

use rayon::prelude::*;

use crate::Disagreement;
use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;
use crate::check::Search;

/// They are checked side by side in the batch engine.
const BATCH: u64 = 512;
/// Each search starts anew from the distilled boards, so that several can run at once.
const BOARDS_PER_SEARCH: u64 = 25_000;

type Agree<P> = fn(&[P]) -> Result<(), Disagreement>;

/// Boards with a number each, so that any range of them can be checked on its own.
pub(crate) struct Numbered<P> {
    pub count: u64,
    /// The boards of a range of numbers within one task.
    boards: Box<dyn Fn(Range<u64>) -> Vec<P> + Sync>,
    per_task: u64,
    agree: Agree<P>,
}

impl<P: Puzzle> Numbered<P> {
    pub fn sampled(count: u64, seed: u64) -> Self {
        let boards = move |numbers: Range<u64>| {
            let search = Search::new(seed, numbers.start / BOARDS_PER_SEARCH);
            let skipped = (numbers.start % BOARDS_PER_SEARCH) as usize;
            search.skip(skipped).take(numbers.count()).collect()
        };
        Self { count, boards: Box::new(boards), per_task: BOARDS_PER_SEARCH, agree: P::agree }
    }

    /// `None` if there are too many to count.
    pub fn exhaustive(cells: usize) -> Option<Self> {
        let (count, board) = (cells <= P::MOST_CELLS).then(|| P::enumerate(cells))?;
        let boards = Box::new(move |numbers: Range<u64>| numbers.map(&board).collect());
        Some(Self { count, boards, per_task: BATCH, agree: P::agree_among_all })
    }

    /// `advance` hears of progress.
    pub fn check(
        &self,
        problem: Problem,
        numbers: Range<u64>,
        advance: &(dyn Fn(u64) + Sync),
    ) -> Tally<P> {
        let nothing = || Tally::of(problem, &[], self.agree);
        let check_batch = |boards: &[P]| {
            advance(boards.len() as u64);
            Tally::of(problem, boards, self.agree)
        };
        let check_task = |task: usize| {
            let first = task as u64 * self.per_task;
            let end = first.saturating_add(self.per_task).min(numbers.end);
            let boards = (self.boards)(first.max(numbers.start)..end);
            boards.par_chunks(BATCH as usize).map(check_batch).reduce(nothing, Tally::merged)
        };
        let tasks =
            (numbers.start / self.per_task) as usize..numbers.end.div_ceil(self.per_task) as usize;
        // Small pieces keep every core busy to the end.
        tasks.into_par_iter().with_max_len(4).map(check_task).reduce(nothing, Tally::merged)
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
            answers: BTreeMap::new(),
            hardest: BTreeMap::new(),
        };
        for (answer, &board) in P::numbers(boards, problem).into_iter().zip(boards) {
            *tally.answers.entry(answer).or_default() += 1;
            tally.keep_if_hardest(answer, board);
        }
        tally
    }

    fn keep_if_hardest(&mut self, answer: i32, board: P) {
        let hardest = self.hardest.entry(board.size()).or_insert((answer, board));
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
