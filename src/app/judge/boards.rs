//! The boards that a solution meets, in order: those of the one stream, with the suite first.

use std::collections::HashSet;
use std::sync::Mutex;

use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;
use crate::check::Search;
use crate::generate::Rng;

/// Each costs a new process, which in Java is a tenth of a second.
pub const SUITE_SIZE: usize = 128;
const PLAIN_BOARDS: usize = 4;
const SMALL_DEPTHS: [usize; 7] = [0, 1, 1, 2, 2, 2, 3];
const SMALL_DRAWS: usize = 200;

/// The boards that every solution meets first, whatever the seed: the start of the corpus.
pub fn suite<P: Puzzle>() -> &'static [P] {
    &P::corpus()[..SUITE_SIZE]
}

pub struct Boards<P: 'static> {
    seed: u64,
    /// The stream, and the boards taken from it by the first of the runner's threads to need them.
    later: Mutex<(Search<P>, Vec<P>)>,
}

impl<P: Puzzle> Boards<P> {
    pub fn new(seed: u64) -> Self {
        Self { seed, later: Mutex::new((Search::new(seed), Vec::new())) }
    }

    pub fn at(&self, index: usize) -> P {
        let Some(index) = index.checked_sub(SUITE_SIZE) else { return suite()[index] };
        let (stream, taken) = &mut *self.later.lock().unwrap();
        let missing = (index + 1).saturating_sub(taken.len());
        taken.extend(stream.filter(|board| !suite().contains(board)).take(missing));
        taken[index]
    }

    /// So little happens on these that a program with several faults shows one at a time.
    pub fn small(&self, index: usize) -> P {
        let (mut rng, depth) =
            (Rng::new(!self.seed, index as u64), SMALL_DEPTHS[index % SMALL_DEPTHS.len()]);
        let found =
            (0..SMALL_DRAWS).map(|_| P::small(&mut rng)).find(|board| board.depth() == depth);
        found.unwrap_or_else(|| P::small(&mut rng))
    }
}

pub(super) fn plain_boards<P: Puzzle>(problem: Problem, first: Option<P>) -> Vec<P> {
    with_other_answers(problem, first.into_iter().chain(plainest_first()), PLAIN_BOARDS)
}

pub(super) fn plainest_first<P: Puzzle>() -> impl Iterator<Item = P> {
    let mut boards = suite::<P>().to_vec();
    boards.sort_by_cached_key(|board| (board.depth(), board.complexity()));
    boards.into_iter()
}

pub(super) fn with_other_answers<P: Puzzle>(
    problem: Problem,
    boards: impl Iterator<Item = P>,
    most: usize,
) -> Vec<P> {
    let mut answers = HashSet::new();
    boards.filter(|board| answers.insert(board.answer(problem).number)).take(most).collect()
}
