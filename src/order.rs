//! What generating boards to order has in common for both puzzles: an even spread of answers,
//! no repeats, a bounded effort, and output that depends on the seed alone.

use std::collections::HashSet;
use std::hash::Hash;

use crate::dice::Dice;

/// How many repeats of earlier boards use up the effort for one new board.
const MOST_REPEATS: u64 = 2000;
/// The share of the effort that one answer gets when others would do.
const SHARES: u64 = 16;

/// Why no board was generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// No board can meet the request, or none is known that comes near.
    #[error("{reason}")]
    #[non_exhaustive]
    Impossible {
        /// Why, and what to ask for instead.
        reason: String,
    },
    /// The search gave up. Such a board may still exist.
    #[error(
        "gave up on board {} after trying {candidates} candidates{}; there may be no more such boards, so ask for fewer or easier ones",
        found + 1,
        if *found > 0 { " (a mirrored or recoloured copy is not a new board)" } else { "" }
    )]
    #[non_exhaustive]
    GaveUp {
        /// How many boards it had found before.
        found: u64,
        /// The effort spent on the next one.
        candidates: u64,
    },
}

impl Refusal {
    pub(crate) fn impossible<T>(reason: impl Into<String>) -> Result<T, Self> {
        Err(Self::Impossible { reason: reason.into() })
    }
}

/// Candidates left to try. It counts work and not time, so that every machine gives up alike.
pub(crate) struct Effort(pub u64);

impl Effort {
    /// Pays for `candidates`, and says whether there was anything left to pay with.
    pub fn spend(&mut self, candidates: u64) -> bool {
        let had_any = self.0 > 0;
        self.0 = self.0.saturating_sub(candidates);
        had_any
    }

    /// Lets `work` use up to `most` candidates, and keeps what it leaves.
    pub fn lend<T>(&mut self, most: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut loan = Self(most.min(self.0));
        self.0 -= loan.0;
        let result = work(&mut loan);
        self.0 += loan.0;
        result
    }
}

/// One puzzle's side of a request.
pub(crate) trait Order: Sync {
    type Board: Copy + Eq + Hash + Send;

    /// The answers to spread the boards over, lowest first; `None` stands for any answer.
    fn targets(&self) -> Result<Vec<Option<i32>>, Refusal>;
    /// The candidates that one board may cost.
    fn effort(&self) -> u64;
    fn search(
        &self,
        target: Option<i32>,
        dice: &mut Dice,
        effort: &mut Effort,
    ) -> Option<Self::Board>;
    /// The same for all boards that differ only by mirroring, turning or recolouring.
    fn canonical(board: &Self::Board) -> Self::Board;
}

/// The search for one board. Hunts do not depend on each other, so they can run side by side.
pub(crate) struct Hunt<B> {
    dice: Dice,
    effort: Effort,
    target: usize,
    /// A board, and its canonical form.
    catch: Option<(B, B)>,
}

/// The boards of one request and seed, in order.
pub(crate) struct Series<O: Order> {
    order: O,
    seed: u64,
    effort: u64,
    targets: Vec<Option<i32>>,
    seen: HashSet<O::Board>,
}

impl<O: Order> Series<O> {
    pub fn new(order: O, seed: u64, effort: u64) -> Result<Self, Refusal> {
        Ok(Self { targets: order.targets()?, order, seed, effort, seen: HashSet::new() })
    }

    /// Searches for the board with this number.
    pub fn hunt(&self, number: u64) -> Hunt<O::Board> {
        // Each round of boards takes every answer once, in an order of its own.
        let answers = self.targets.len() as u64;
        let mut round: Vec<usize> = (0..self.targets.len()).collect();
        Dice::new(!self.seed, number / answers).shuffle(&mut round);
        let mut hunt = Hunt {
            dice: Dice::new(self.seed, number),
            effort: Effort(self.effort),
            target: round[(number % answers) as usize],
            catch: None,
        };
        self.pursue(&mut hunt);
        hunt
    }

    fn pursue(&self, hunt: &mut Hunt<O::Board>) {
        let share = self.effort / if self.targets.len() > 1 { SHARES } else { 1 };
        while hunt.catch.is_none() && hunt.effort.0 > 0 {
            let target = self.targets[hunt.target];
            let board =
                hunt.effort.lend(share, |effort| self.order.search(target, &mut hunt.dice, effort));
            hunt.catch = board.map(|board| (board, O::canonical(&board)));
            if board.is_none() {
                // Lower answers are easier to meet.
                hunt.target =
                    hunt.dice.below(if hunt.target > 0 { hunt.target } else { self.targets.len() });
            }
        }
    }

    /// Takes the hunts in order of number, and searches on if one found an earlier board again.
    pub fn accept(&mut self, mut hunt: Hunt<O::Board>) -> Result<O::Board, Refusal> {
        let mut repeats = 0;
        while let Some((board, canonical)) = hunt.catch.take() {
            if self.seen.insert(canonical) {
                return Ok(board);
            }
            hunt.effort.spend(self.effort.div_ceil(MOST_REPEATS));
            repeats += 1;
            if repeats % (MOST_REPEATS / SHARES) == 0 {
                hunt.target = hunt.dice.below(self.targets.len());
            }
            self.pursue(&mut hunt);
        }
        Err(Refusal::GaveUp { found: self.seen.len() as u64, candidates: self.effort })
    }
}

/// Boards until the first refusal, which is the last item.
pub(crate) fn boards<O: Order>(
    order: O,
    seed: u64,
    effort: u64,
) -> impl Iterator<Item = Result<O::Board, Refusal>> {
    let mut series = Some(Series::new(order, seed, effort));
    (0..).map_while(move |number| {
        let next =
            series.take()?.and_then(|mut series| Ok((series.accept(series.hunt(number))?, series)));
        Some(next.map(|(board, rest)| {
            series = Some(Ok(rest));
            board
        }))
    })
}

/// Declares a puzzle's `Family` enum, so that each name and description is written once.
macro_rules! families {
    ($($variant:ident $name:literal $about:literal,)*) => {
        /// A kind of board to generate.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Family {
            $(#[doc = $about] $variant,)*
        }

        impl Family {
            /// Every family. Later releases may add more.
            pub const ALL: &[Family] = &[$(Self::$variant),*];

            /// The name that `tiltpop gen --family` takes.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            pub(crate) fn about(self) -> &'static str {
                [$($about),*][self as usize]
            }
        }
    };
}
pub(crate) use families;
