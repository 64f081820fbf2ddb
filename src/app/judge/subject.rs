//! What the judge needs from a puzzle.

use std::collections::BTreeSet;
use std::fmt::Debug;

use super::boards::GROUP;
use crate::app::message::Message;
use crate::app::problem::{Answer, Engine, Problem, Puzzle, route};
use crate::app::puzzle;
use crate::app::puzzle::feature::Feature;
use crate::app::puzzle::mistake::Mistake;
use crate::check::any_board;
use crate::generate::Rng;
use crate::marble::{self, Board, Cell, Tilt, walk};
use crate::puyo::{self, Color, Field};

pub trait Subject: Puzzle {
    type Fault: Copy + Debug + Send + Sync;

    fn catalogue(problem: Problem) -> Vec<Mistake<Self::Fault>>;
    fn blind_spots(problem: Problem) -> Vec<Vec<Self::Fault>>;
    /// What a solver with the fault prints, or `None` if it never stops.
    fn mistaken_answer(&self, problem: Problem, fault: Self::Fault) -> Option<Answer>;

    /// Plain boards, or telling ones in all their orientations.
    fn fresh_boards(problem: Problem, rng: &mut Rng) -> [Self; GROUP];
    fn small(rng: &mut Rng) -> Self;
    /// Itself first, and then its copies that have the same answer by symmetry.
    fn orientations(&self) -> Vec<Self>;

    /// Copies with the same answer, each with the message that says what a pass on it points to.
    fn symmetries(&self) -> Vec<(&'static str, Self)>;
    /// The boards that differ from it in about one cell.
    fn neighbors(&self) -> Vec<Self>;
    fn features(&self, problem: Problem) -> BTreeSet<Feature>;
    /// The steps of its chain or of a shortest route.
    fn depth(&self) -> usize;

    fn route_ending(&self, _route: &[Tilt]) -> Option<Message> {
        None
    }

    fn is_won_by(&self, _route: &[Tilt]) -> bool {
        false
    }

    fn expected(&self, problem: Problem) -> Answer {
        self.answer(problem, Engine::Fast)
    }

    /// Whether a solver with the fault prints a wrong number here, or none.
    fn exposes(&self, problem: Problem, fault: Self::Fault) -> bool {
        self.mistaken_answer(problem, fault).map(|answer| answer.number)
            != Some(self.expected(problem).number)
    }

    /// Whether these words are a right output. Any shortest route is right.
    fn accepts(&self, expected: &Answer, words: &[&str]) -> bool {
        let is_shortest_route = |letters: &str| {
            route::parse(letters)
                .is_some_and(|route| route.len() == expected.route.len() && self.is_won_by(&route))
        };
        let is_number = |word: &str| word == expected.number.to_string();
        match words {
            [number] => is_number(number) && expected.route.is_empty(),
            [number, letters] => is_number(number) && is_shortest_route(letters),
            _ => false,
        }
    }
}

impl Subject for Field {
    type Fault = puzzle::puyo::mistakes::Fault;

    fn catalogue(_: Problem) -> Vec<Mistake<Self::Fault>> {
        puzzle::puyo::mistakes::catalogue()
    }

    fn blind_spots(_: Problem) -> Vec<Vec<Self::Fault>> {
        puzzle::puyo::mistakes::blind_spots()
    }

    fn mistaken_answer(&self, _: Problem, fault: Self::Fault) -> Option<Answer> {
        puzzle::puyo::mistakes::chains(self, fault)
            .map(|chains| Answer::number(chains.cast_signed()))
    }

    fn orientations(&self) -> Vec<Self> {
        vec![*self, self.mirrored()]
    }

    fn symmetries(&self) -> Vec<(&'static str, Self)> {
        let shifted =
            |by| self.recolored(|color| Color::ALL[(color as usize + by) % Color::ALL.len()]);
        let recolored = (1..Color::ALL.len()).map(|by| ("passes-recolored", shifted(by)));
        recolored.chain([("passes-mirrored", self.mirrored())]).collect()
    }

    fn neighbors(&self) -> Vec<Self> {
        let cells =
            (0..puyo::HEIGHT).flat_map(|row| (0..puyo::WIDTH).map(move |column| (row, column)));
        let contents = || Color::ALL.map(Some).into_iter().chain([None]);
        let changed = |(row, column): (usize, usize)| {
            contents().map(move |new| self.edited(|rows| rows[row][column] = new))
        };
        let filled = cells.filter(|&(row, column)| self.cell(row, column).is_some());
        filled.flat_map(changed).filter(|other| other != self).collect()
    }

    fn features(&self, _: Problem) -> BTreeSet<Feature> {
        puzzle::puyo::features::of(self).0
    }

    fn depth(&self) -> usize {
        puyo::fast::chains(self) as usize
    }

    fn small(rng: &mut Rng) -> Self {
        puyo::generate::small(rng)
    }

    fn fresh_boards(_: Problem, rng: &mut Rng) -> [Self; GROUP] {
        use puyo::generate::{dense, sample};

        let [telling, other] = [sample(rng, 100), any_board(rng)];
        let [plain, a, b, c] = [sample(rng, 0), dense(rng), dense(rng), dense(rng)];
        [a, telling, b, telling.mirrored(), c, other, plain, other.mirrored()]
    }
}

impl Subject for Board {
    type Fault = puzzle::marble::mistakes::Fault;

    fn catalogue(problem: Problem) -> Vec<Mistake<Self::Fault>> {
        puzzle::marble::mistakes::catalogue(
            problem.tilt_limit(),
            problem != Problem::MarblePossible,
        )
    }

    fn blind_spots(problem: Problem) -> Vec<Vec<Self::Fault>> {
        puzzle::marble::mistakes::blind_spots(problem.tilt_limit())
    }

    fn mistaken_answer(&self, problem: Problem, fault: Self::Fault) -> Option<Answer> {
        let (tilts, route) =
            puzzle::marble::mistakes::solve(self, problem.tilt_limit(), fault).unzip();
        let route = route.filter(|_| problem == Problem::MarbleRoute).unwrap_or_default();
        Some(Answer { number: problem.number_for(tilts), route })
    }

    fn orientations(&self) -> Vec<Self> {
        (0..8).map(|way| self.oriented(way)).collect()
    }

    fn symmetries(&self) -> Vec<(&'static str, Self)> {
        let name =
            |way| ["passes-mirrored", "passes-flipped"].get(way - 1).unwrap_or(&"passes-turned");
        (1..8).map(|way| (*name(way), self.oriented(way))).collect()
    }

    fn neighbors(&self) -> Vec<Self> {
        let changed = |(row, column): (usize, usize)| {
            [Cell::Wall, Cell::Empty].map(|new| self.edited(|rows| rows[row][column] = new))
        };
        self.interior().flat_map(changed).flatten().filter(|other| other != self).collect()
    }

    fn features(&self, problem: Problem) -> BTreeSet<Feature> {
        puzzle::marble::features::of(self, problem.tilt_limit()).0
    }

    fn depth(&self) -> usize {
        marble::fast::fewest_tilts(self, None).unwrap_or(0) as usize
    }

    fn route_ending(&self, tilts: &[Tilt]) -> Option<Message> {
        Some(route::ending(self, tilts))
    }

    fn small(rng: &mut Rng) -> Self {
        marble::generate::small_and_open(rng)
    }

    fn fresh_boards(problem: Problem, rng: &mut Rng) -> [Self; GROUP] {
        use marble::generate::{sample, small_and_open, with_tilts};

        let deepest = if problem.tilt_limit().is_none() && rng.percent(30) { 24 } else { 12 };
        let telling = match rng.below(100) {
            ..25 => with_tilts(rng, 10..=deepest),
            25..35 => sample(rng, 100),
            35..45 => any_board(rng),
            45..70 => return std::array::from_fn(|_| small_and_open(rng)),
            _ => return std::array::from_fn(|_| sample(rng, 0)),
        };
        std::array::from_fn(|way| telling.oriented(way))
    }

    fn is_won_by(&self, route: &[Tilt]) -> bool {
        walk::wins(self, route, marble::naive::tilt)
    }
}
