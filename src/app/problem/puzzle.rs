//! What the commands need from a puzzle, so that each is written once for both.

use super::{Answer, Localize, Problem};
use crate::check::Checkable;
use crate::marble::{self, Board};
use crate::puyo::{self, Field};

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
pub trait Puzzle: Checkable<Illegal: Localize> {
    /// Rows and columns.
    fn size(&self) -> (usize, usize);

    fn answer(&self, problem: Problem, engine: Engine) -> Answer;
    /// The number that starts each board's answer, by the quickest way there is.
    fn numbers(boards: &[Self], problem: Problem) -> Vec<i32>;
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
    fn size(&self) -> (usize, usize) {
        (puyo::HEIGHT, puyo::WIDTH)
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
}

impl Puzzle for Board {
    fn size(&self) -> (usize, usize) {
        (self.height(), self.width())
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
}
