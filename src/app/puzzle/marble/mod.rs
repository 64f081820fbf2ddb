//! Marble boards, as the application needs them.

mod features;
#[cfg(feature = "cli")]
pub(crate) mod hardest;
pub mod mistakes;
pub(super) mod replay;

use std::collections::BTreeSet;
use std::io::Read;

use super::{BoardSpec, Feature, Mistake, Puzzle, Replay};
use crate::Disagreement;
use crate::app::message::{Locale, Message, message};
use crate::app::problem::{Answer, Problem};
use crate::generate::Rng;
use crate::marble::generate::{Request, random};
use crate::marble::{Board, BoardError, Cell, agree, enumerate, fast, naive, read, shrink};
use crate::text::{Options, Reader};

impl Puzzle for Board {
    const PUZZLE: &str = "marble";
    const MOST_CELLS: usize = enumerate::MOST_CELLS;

    type Illegal = BoardError;
    type Request = Request;
    type Fault = mistakes::Fault;

    fn read<R: Read>(source: R, options: Options) -> Reader<R, Self, BoardError> {
        read::read_with(source, options)
    }

    fn from_own_text(text: &str) -> Option<Self> {
        read::own_text(text)
    }

    fn agree(boards: &[Self]) -> Result<(), Disagreement> {
        boards.iter().try_for_each(agree)
    }

    fn agree_among_all(boards: &[Self]) -> Result<(), Disagreement> {
        boards.iter().try_for_each(|board| agree::agree_up_to(board, 1))
    }

    fn enumerate(cells: usize) -> (u64, impl Fn(u64) -> Self + Sync + 'static) {
        enumerate::boards(cells)
    }

    fn complexity(&self) -> [usize; 3] {
        shrink::complexity(self)
    }

    fn dimensions(&self) -> (usize, usize) {
        (self.height(), self.width())
    }

    fn as_marble(&self) -> Option<Board> {
        Some(*self)
    }

    fn answer(&self, problem: Problem) -> Answer {
        Answer::by_route(problem, fast::shortest_route(self, problem.tilt_limit()))
    }

    fn naive_answer(&self, problem: Problem) -> Answer {
        Answer::by_route(problem, naive::shortest_route(self, problem.tilt_limit()))
    }

    fn numbers(boards: &[Self], problem: Problem) -> Vec<i32> {
        let tilts = boards.iter().map(|board| fast::fewest_tilts(board, problem.tilt_limit()));
        tilts.map(|tilts| problem.number_for(tilts)).collect()
    }

    fn depth(&self) -> usize {
        fast::fewest_tilts(self, None).unwrap_or(0) as usize
    }

    fn replay(&self, problem: Problem, locale: Locale) -> Replay {
        replay::best_route(self, problem, locale)
    }

    fn request(problem: Problem, spec: &BoardSpec) -> Result<Request, Message> {
        if spec.colors.is_some() {
            return Err(message!("no-colors-for-marbles"));
        }
        let plain = match problem {
            Problem::MarbleUnlimited => Request::new().unlimited(),
            Problem::MarblePossible => Request::new().yes_or_no(),
            _ => Request::new(),
        };
        let BoardSpec { answers, size, is_tidy, .. } = spec.clone();
        Ok(Request { answers, family: spec.family()?, size, is_tidy, ..plain })
    }

    fn small(rng: &mut Rng) -> Self {
        random::open_room(rng)
    }

    fn neighbors(&self) -> Vec<Self> {
        let changed = |(row, column): (usize, usize)| {
            [Cell::Wall, Cell::Empty].map(|new| self.edited(|rows| rows[row][column] = new))
        };
        self.interior().flat_map(changed).flatten().filter(|other| other != self).collect()
    }

    fn features(&self, problem: Problem) -> BTreeSet<Feature> {
        features::of(self, problem.tilt_limit()).0
    }

    fn catalogue(problem: Problem) -> Vec<Mistake<Self::Fault>> {
        mistakes::catalogue(problem.tilt_limit(), problem != Problem::MarblePossible)
    }

    fn mistaken_answer(&self, problem: Problem, fault: Self::Fault) -> Option<Answer> {
        let (tilts, route) = mistakes::solve(self, problem.tilt_limit(), fault).unzip();
        Some(Answer { number: problem.number_for(tilts), ..Answer::by_route(problem, route) })
    }
}
