//! What the application needs of a puzzle, so that the judge and each command are written once.

mod comparison;
mod feature;
pub mod marble;
mod mistake;
pub mod puyo;
mod replay;
mod spec;

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Debug;
use std::io::Read;

pub use self::comparison::{Comparison, Panel, WrongStep};
pub use self::feature::Feature;
pub use self::mistake::Mistake;
pub use self::replay::{Frame, Piece, Replay, State};
pub use self::spec::BoardSpec;
use crate::app::message::{Locale, Message};
use crate::app::problem::{Answer, Illegal, Problem, route};
use crate::check::{Disagreement, Input};
pub use crate::for_puzzle;
use crate::generate::{Generator, Rng};
use crate::marble::{Board, Tilt, naive, walk};
use crate::puyo::Field;
pub use crate::text::Options;
use crate::text::Reader;

/// Implemented by each puzzle's board type.
pub trait Puzzle: Input + Copy + Eq {
    /// The puzzle's name.
    const PUZZLE: &str;
    /// The most that [`Self::enumerate`] takes.
    const MOST_CELLS: usize;

    /// Why some cells make no legal board.
    type Illegal: Error + Copy + Send + Sync + Into<Illegal> + 'static;
    type Request: Generator<Board = Self> + 'static;
    /// One way for a solver to be wrong.
    type Fault: Copy + Debug + Send + Sync;

    fn read<R: Read>(source: R, options: Options) -> Reader<R, Self, Self::Illegal>;
    /// Reads only the text that a board prints. A program that reads no other leaves out the reader.
    fn from_own_text(text: &str) -> Option<Self>;

    /// Compares the fast engine with the naive one on each board.
    fn agree(boards: &[Self]) -> Result<(), Disagreement>;
    /// As [`Self::agree`], where every board that these lead to is checked as well.
    fn agree_among_all(boards: &[Self]) -> Result<(), Disagreement> {
        Self::agree(boards)
    }
    /// How many boards have at most so many cells or puyos, and the board of each number.
    fn enumerate(cells: usize) -> (u64, impl Fn(u64) -> Self + Sync + 'static);

    /// Lower is simpler. The first number is its [`Input::size`].
    fn complexity(&self) -> [usize; 3];
    /// Rows and columns.
    fn dimensions(&self) -> (usize, usize);
    /// Itself, if it is played with tilts. Any other board is only answered.
    fn as_marble(&self) -> Option<Board> {
        None
    }
    /// Itself, if it is a Puyo field.
    fn as_field(&self) -> Option<Field> {
        None
    }

    fn answer(&self, problem: Problem) -> Answer;
    fn naive_answer(&self, problem: Problem) -> Answer;
    /// The number that starts each board's answer, by the quickest way there is.
    fn numbers(boards: &[Self], problem: Problem) -> Vec<i32>;
    /// The steps of its chain or of a shortest route.
    fn depth(&self) -> usize;
    fn replay(&self, problem: Problem, locale: Locale) -> Replay;

    fn request(problem: Problem, spec: &BoardSpec) -> Result<Self::Request, Message>;
    /// One on which little happens.
    fn small(rng: &mut Rng) -> Self;
    /// The boards that differ from it in about one cell.
    fn neighbors(&self) -> Vec<Self>;

    fn features(&self, problem: Problem) -> BTreeSet<Feature>;
    fn catalogue(problem: Problem) -> Vec<Mistake<Self::Fault>>;
    /// What a solver with the fault prints, or `None` if it never stops.
    fn mistaken_answer(&self, problem: Problem, fault: Self::Fault) -> Option<Answer>;

    /// Whether a solver with the fault prints a wrong number here, or none.
    fn exposes(&self, problem: Problem, fault: Self::Fault) -> bool {
        self.mistaken_answer(problem, fault).map(|answer| answer.number)
            != Some(self.answer(problem).number)
    }

    /// Whether these words are a right output. Any shortest route is right.
    fn accepts(&self, problem: Problem, words: &[&str]) -> bool {
        let Answer { number, route: shortest } = self.answer(problem);
        let is_shortest_route = |letters| {
            self.as_marble().zip(route::parse(letters)).is_some_and(|(board, route)| {
                route.len() == shortest.len() && walk::wins(&board, &route, naive::tilt)
            })
        };
        match words {
            [first] => *first == number.to_string() && shortest.is_empty(),
            [first, letters] => *first == number.to_string() && is_shortest_route(letters),
            _ => false,
        }
    }

    /// These tilts, up to the first marble that falls.
    fn replay_route(&self, problem: Problem, tilts: &[Tilt], locale: Locale) -> Option<Replay> {
        let board = self.as_marble()?;
        Some(marble::replay::played(&board, tilts, &route::ending(problem, &board, tilts), locale))
    }
}

/// Calls a generic function with the board type of a problem's puzzle.
#[doc(hidden)]
#[macro_export]
macro_rules! for_puzzle {
    ($problem:expr, $($function:ident)::+($($argument:expr),*)) => {
        match $problem {
            $crate::app::problem::Problem::Puyo => $($function)::+::<$crate::puyo::Field>($($argument),*),
            _ => $($function)::+::<$crate::marble::Board>($($argument),*),
        }
    };
}
