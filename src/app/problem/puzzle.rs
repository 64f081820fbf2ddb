//! What the commands need from a puzzle, so that each is written once for both.

use std::io::Read;

use super::{Answer, Problem, Told};
use crate::Disagreement;
use crate::check::Searchable;
use crate::marble::{self, Board};
use crate::puyo::{self, Field};
use crate::text::{Options, Reader};

#[derive(Clone, Copy, PartialEq)]
pub enum Engine {
    Fast,
    Naive,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PuzzleKind {
    Puyo,
    Marble,
}

impl PuzzleKind {
    pub fn name(self) -> &'static str {
        ["puyo", "marble"][self as usize]
    }
}

/// Implemented by each puzzle's board type.
pub trait Puzzle: Searchable + Send + Sync {
    type Illegal: Told;

    /// The most that [`Self::enumerate`] takes.
    const MOST_CELLS: usize;

    fn read<R: Read>(source: R, options: Options) -> Reader<R, Self, Self::Illegal>;

    fn from_own_text(text: &str) -> Option<Self>;

    /// Rows and columns.
    fn size(&self) -> (usize, usize);

    fn answer(&self, problem: Problem, engine: Engine) -> Answer;
    /// The number that starts each board's answer, by the quickest way there is.
    fn numbers(boards: &[Self], problem: Problem) -> Vec<i32>;
    fn agree(boards: &[Self]) -> Result<(), Disagreement>;
    /// How many boards have at most so many cells or puyos, and the board of each number.
    fn enumerate(cells: usize) -> (u64, impl Fn(u64) -> Self + Sync + 'static);
    /// As [`Self::agree`], where every board that these lead to is checked as well.
    fn agree_among_all(boards: &[Self]) -> Result<(), Disagreement> {
        Self::agree(boards)
    }
}

/// Calls a generic function with the board type of a problem's puzzle.
#[doc(hidden)]
#[macro_export]
macro_rules! for_puzzle {
    ($problem:expr, $function:ident($($argument:expr),*)) => {
        match $problem.puzzle() {
            $crate::app::problem::PuzzleKind::Puyo => $function::<$crate::puyo::Field>($($argument),*),
            $crate::app::problem::PuzzleKind::Marble => $function::<$crate::marble::Board>($($argument),*),
        }
    };
}

impl Puzzle for Field {
    type Illegal = puyo::FieldError;

    const MOST_CELLS: usize = puyo::enumerate::MOST_CELLS;

    fn read<R: Read>(source: R, options: Options) -> Reader<R, Self, Self::Illegal> {
        puyo::read_with(source, options)
    }

    fn from_own_text(text: &str) -> Option<Self> {
        Self::from_own_text(text)
    }

    fn size(&self) -> (usize, usize) {
        (puyo::HEIGHT, puyo::WIDTH)
    }

    fn enumerate(cells: usize) -> (u64, impl Fn(u64) -> Self + Sync + 'static) {
        puyo::enumerate::fields(cells)
    }

    fn answer(&self, _: Problem, engine: Engine) -> Answer {
        let chains = match engine {
            Engine::Fast => puyo::fast::chains(self),
            Engine::Naive => puyo::naive::chains(self),
        };
        Answer::number(chains.cast_signed())
    }

    fn numbers(fields: &[Self], _: Problem) -> Vec<i32> {
        puyo::fast::chains_batch(fields).into_iter().map(u32::cast_signed).collect()
    }

    fn agree(fields: &[Self]) -> Result<(), Disagreement> {
        puyo::agree_batch(fields)
    }
}

impl Puzzle for Board {
    type Illegal = marble::BoardError;

    const MOST_CELLS: usize = marble::enumerate::MOST_CELLS;

    fn read<R: Read>(source: R, options: Options) -> Reader<R, Self, Self::Illegal> {
        marble::read_with(source, options)
    }

    fn from_own_text(text: &str) -> Option<Self> {
        Self::from_own_text(text)
    }

    fn size(&self) -> (usize, usize) {
        (self.height(), self.width())
    }

    fn enumerate(cells: usize) -> (u64, impl Fn(u64) -> Self + Sync + 'static) {
        marble::enumerate::boards(cells)
    }

    fn agree_among_all(boards: &[Self]) -> Result<(), Disagreement> {
        boards.iter().try_for_each(marble::agree_at_start)
    }

    fn answer(&self, problem: Problem, engine: Engine) -> Answer {
        let limit = problem.tilt_limit();
        if problem == Problem::MarbleRoute {
            let route = match engine {
                Engine::Fast => marble::fast::shortest_route(self, limit),
                Engine::Naive => marble::naive::shortest_route(self, limit),
            };
            let number = problem.number_for(route.as_ref().map(|route| route.len() as u32));
            return Answer { number, route: route.unwrap_or_default() };
        }
        Answer::number(problem.number_for(match engine {
            Engine::Fast => marble::fast::fewest_tilts(self, limit),
            Engine::Naive => marble::naive::fewest_tilts(self, limit),
        }))
    }

    fn numbers(boards: &[Self], problem: Problem) -> Vec<i32> {
        let tilts =
            boards.iter().map(|board| marble::fast::fewest_tilts(board, problem.tilt_limit()));
        tilts.map(|tilts| problem.number_for(tilts)).collect()
    }

    fn agree(boards: &[Self]) -> Result<(), Disagreement> {
        boards.iter().try_for_each(marble::agree)
    }
}
