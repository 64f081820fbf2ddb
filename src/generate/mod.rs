//! What generating boards to order has in common for both puzzles: an even spread of answers,
//! no repeats, a bounded effort, and output that depends on the seed alone.

mod effort;
mod family;
mod refusal;
mod rng;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

pub use self::effort::Effort;
pub(crate) use self::family::families;
pub use self::refusal::{Conflict, Refusal};
pub use self::rng::Rng;

/// How many repeats of earlier boards use up the effort for one new board.
const MOST_REPEATS: u64 = 2000;
/// The share of the effort that one answer gets when others would do.
const SHARES: u64 = 16;

/// One puzzle's side of a request.
pub trait Generator: Sync {
    type Board: Copy + Eq + Hash + Send;

    /// The answers to spread the boards over, lowest first; `None` stands for any answer.
    fn targets(&self) -> Result<Vec<Option<i32>>, Refusal>;
    /// The candidates that one board may cost.
    fn effort(&self) -> u64;
    fn search(
        &self,
        target: Option<i32>,
        rng: &mut Rng,
        effort: &mut Effort,
    ) -> Option<Self::Board>;
    /// False if no request could be long enough to draw it again, so that it need not be kept.
    fn may_recur(&self, _board: &Self::Board) -> bool {
        true
    }
    /// The same for all boards that differ only by mirroring, turning or recolouring.
    fn canonical(board: &Self::Board) -> Self::Board;
}

/// The search for one board. Attempts do not depend on each other, so they can run side by side.
pub(crate) struct Attempt<B> {
    rng: Rng,
    effort: Effort,
    target: usize,
    /// A board, and the fingerprint of its canonical form if it may recur.
    found: Option<(B, Option<u64>)>,
}

/// The boards of one request and seed, in order.
pub(crate) struct Series<G: Generator> {
    generator: G,
    seed: u64,
    effort: u64,
    targets: Vec<Option<i32>>,
    seen: HashSet<u64>,
    found: u64,
}

impl<G: Generator> Series<G> {
    pub fn new(generator: G, seed: u64, effort: u64) -> Result<Self, Refusal> {
        Ok(Self {
            targets: generator.targets()?,
            generator,
            seed,
            effort,
            seen: HashSet::new(),
            found: 0,
        })
    }

    /// Searches for the board with this number.
    pub fn attempt(&self, number: u64) -> Attempt<G::Board> {
        // Each round of boards takes every answer once, in an order of its own.
        let answers = self.targets.len() as u64;
        let mut round: Vec<usize> = (0..self.targets.len()).collect();
        Rng::new(!self.seed, number / answers).shuffle(&mut round);
        let mut attempt = Attempt {
            rng: Rng::new(self.seed, number),
            effort: Effort(self.effort),
            target: round[(number % answers) as usize],
            found: None,
        };
        self.pursue(&mut attempt);
        attempt
    }

    fn pursue(&self, attempt: &mut Attempt<G::Board>) {
        let share = self.effort / if self.targets.len() > 1 { SHARES } else { 1 };
        while attempt.found.is_none() && attempt.effort.0 > 0 {
            let target = self.targets[attempt.target];
            let board = attempt
                .effort
                .lend(share, |effort| self.generator.search(target, &mut attempt.rng, effort));
            attempt.found = board.map(|board| {
                let may_recur = self.generator.may_recur(&board);
                (board, may_recur.then(|| fingerprint(&G::canonical(&board))))
            });
            if board.is_none() {
                // Lower answers are easier to meet.
                attempt.target = attempt.rng.below(if attempt.target > 0 {
                    attempt.target
                } else {
                    self.targets.len()
                });
            }
        }
    }

    /// Takes the attempts in order of number, and searches on if one found an earlier board again.
    pub fn accept(&mut self, mut attempt: Attempt<G::Board>) -> Result<G::Board, Refusal> {
        let mut repeats = 0;
        while let Some((board, fingerprint)) = attempt.found.take() {
            if fingerprint.is_none_or(|fingerprint| self.seen.insert(fingerprint)) {
                self.found += 1;
                return Ok(board);
            }
            attempt.effort.spend(self.effort.div_ceil(MOST_REPEATS));
            repeats += 1;
            if repeats % (MOST_REPEATS / SHARES) == 0 {
                attempt.target = attempt.rng.below(self.targets.len());
            }
            self.pursue(&mut attempt);
        }
        Err(Refusal::GaveUp { found: self.found, candidates: self.effort })
    }
}

/// Boards until the first refusal, which is the last item.
pub(crate) fn boards<G: Generator>(
    generator: G,
    seed: u64,
    effort: u64,
) -> impl Iterator<Item = Result<G::Board, Refusal>> {
    let mut series = Some(Series::new(generator, seed, effort));
    (0..).map_while(move |number| {
        Some(series.take()?.and_then(|mut rest| {
            let board = rest.accept(rest.attempt(number))?;
            series = Some(Ok(rest));
            Ok(board)
        }))
    })
}

/// The same in every run, so that what depends on it can be repeated.
pub(crate) fn fingerprint(value: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// For a search that feeds a check. If the engine that directs it panics, the check must go on,
/// and meet that panic on a board that it can show.
pub(crate) fn unless_it_panics<T>(search: impl FnOnce() -> Option<T>) -> Option<T> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(search)).ok()?
}
