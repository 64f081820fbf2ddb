//! Marble boards, as the application needs them.

mod calibration;
mod comparison;
mod features;
#[cfg(feature = "cli")]
pub(crate) mod hardest;
pub mod mistakes;
pub(super) mod replay;

use std::collections::BTreeSet;

use super::{BoardSpec, Comparison, Feature, GROUP, Mistake, Puzzle, Recording, Replay};
use crate::app::message::{Locale, Message, message};
use crate::app::problem::{Answer, Problem};
use crate::check::any_board;
use crate::generate::{Effort, Rng};
use crate::marble::generate::{Family, Goal, Request, Size, random, sample};
use crate::marble::{Board, Cell, fast, naive};

impl Puzzle for Board {
    type Request = Request;
    type Fault = mistakes::Fault;

    fn size(&self) -> (usize, usize) {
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

    fn generated(problem: Problem, rng: &mut Rng) -> [Self; GROUP] {
        let deepest = if problem.tilt_limit().is_none() && rng.percent(30) { 24 } else { 12 };
        let telling = match rng.below(100) {
            ..25 => at_or_past_the_limit(rng, deepest),
            25..35 => sample(rng, 100),
            35..45 => any_board(rng),
            45..70 => return std::array::from_fn(|_| Self::small(rng)),
            _ => return std::array::from_fn(|_| sample(rng, 0)),
        };
        std::array::from_fn(|way| telling.oriented(way))
    }

    /// With few walls, the marbles meet and the hole is in line all the time.
    fn small(rng: &mut Rng) -> Self {
        let size = Size { height: rng.within(4..=7), width: rng.within(4..=7) };
        let wall_percent = rng.within(0..=20);
        random::scattered(rng, size, wall_percent)
    }

    fn symmetries(&self) -> Vec<Self> {
        (1..GROUP).map(|way| self.oriented(way)).collect()
    }

    fn neighbors(&self) -> Vec<Self> {
        let changed = |(row, column): (usize, usize)| {
            [Cell::Wall, Cell::Empty].map(|new| self.edited(|rows| rows[row][column] = new))
        };
        self.interior().flat_map(changed).flatten().filter(|other| other != self).collect()
    }

    fn calibration_boards() -> Vec<Self> {
        vec![calibration::board()]
    }

    fn compare(
        &self,
        problem: Problem,
        number: Option<i32>,
        own: &Recording,
        calibrations: &[Recording],
    ) -> Option<Comparison> {
        comparison::of(self, problem, number?, own, calibrations.first()?)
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

/// A board that needs from ten to so many tilts, unless a short search finds none.
fn at_or_past_the_limit(rng: &mut Rng, most: usize) -> Board {
    let family = rng.pick(&[None, None, Some(Family::Staircase), Some(Family::Corridors)]);
    let goal = Goal { tilts: Some(rng.within(10..=most) as u32), family, size: None };
    goal.search(rng, &mut Effort(1000)).unwrap_or_else(|| sample(rng, 0))
}
