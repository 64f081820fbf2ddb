//! Chooses the judge's fixed suites by measured power, and writes them. Run it after changing a
//! catalogue of mistakes: `cargo run --release -F tools --example choose_suite PROBLEM...`
//!
//! A board earns its place by what it shows that the boards before it have seldom shown: faults of
//! our faulty solvers, the situations of the guided search, and the judge's features. Situations
//! are blind to how a board is turned, but faults and features are not.

mod marble_blind_spots;
mod puyo_blind_spots;

use std::collections::{BTreeMap, HashSet};

use rayon::prelude::*;
use tiltpop::app::judge::Boards;
use tiltpop::app::problem::Problem;
use tiltpop::app::puzzle::Puzzle;
use tiltpop::check::{Checkable, Search};
use tiltpop::marble::{self, Board};
use tiltpop::puyo::{self, Field};

/// Each costs a new process, which in Java is a tenth of a second.
const BOARDS: usize = 128;
const SEARCHED: usize = 8000;
/// Each mistake is shown so many times. A fault that fewer boards of the pool show is sought among
/// many more.
const RARE: usize = 3;
const RESERVE: usize = 30_000;
/// Each further board that shows a thing is worth this share of the one before.
const DIMINISHING: f64 = 0.3;
/// Against one kind of blind spot. A kind with many faults counts by the root of their number.
const MISTAKE_WEIGHT: f64 = 3.0;
const FEATURES_WEIGHT: f64 = 30.0;
const SITUATIONS_WEIGHT: f64 = 100.0;
/// How many boards are shrunk to find a mistake's smallest.
const SHRINK_STARTS: usize = 30;

fn main() -> std::io::Result<()> {
    let named: Vec<_> = std::env::args().skip(1).collect();
    for problem in
        Problem::ALL.into_iter().filter(|problem| named.iter().any(|name| name == problem.name()))
    {
        match problem {
            Problem::Puyo => write(problem, puyo_candidates())?,
            Problem::MarbleRoute => println!("marble-route uses the suite of marble"),
            Problem::Marble | Problem::MarblePossible | Problem::MarbleUnlimited => {
                write(problem, marble_candidates(problem))?
            }
        }
    }
    Ok(())
}

struct Candidates<P: Puzzle> {
    blind_spots: Vec<Vec<P::Fault>>,
    pool: Vec<P>,
    reserve: Vec<P>,
    /// Taken whatever they measure: the extremes of the rules.
    by_rule: Vec<P>,
}

fn write<P: Puzzle>(problem: Problem, candidates: Candidates<P>) -> std::io::Result<()> {
    let Candidates { mut pool, reserve, by_rule, blind_spots } = candidates;
    let mistakes = Vec::from_iter(P::catalogue(problem).into_iter().flat_map(|kind| kind.faults));
    let showing = |boards: &[P], fault| {
        Vec::from_iter(
            boards.iter().copied().filter(|board| board.exposes(problem, fault)).take(RARE),
        )
    };
    let faults = [mistakes.clone(), blind_spots.concat()].concat();
    let rare = faults.into_par_iter().filter(|&fault| showing(&pool, fault).len() < RARE);
    let found: Vec<_> = rare.flat_map(|fault| showing(&reserve, fault)).collect();
    pool.extend(found);
    pool.sort_by_key(P::complexity);

    let mut seen = HashSet::new();
    let mut boards = [by_rule, smallest_examples(problem, &pool, &mistakes)].concat();
    boards.retain(|&board| seen.insert(board));
    let required = boards.len();
    boards.extend(pool.into_iter().filter(|&board| seen.insert(board)));

    let mut table = Table::of(problem, &boards, blind_spots);
    let mut choosing = table.clone();
    let unused =
        |chosen: &[usize]| Vec::from_iter((0..boards.len()).filter(|at| !chosen.contains(at)));
    let mut chosen = choosing.take_best((0..required).collect(), required);
    // After half of the rest, few mistakes are still shown too seldom.
    chosen.extend(choosing.take_best(unused(&chosen), (BOARDS - required) / 2));
    for &fault in &mistakes {
        let shows = |&at: &usize| boards[at].exposes(problem, fault);
        let missing = RARE.saturating_sub(chosen.iter().copied().filter(shows).count());
        if missing > 0 {
            let showing = unused(&chosen).into_iter().filter(shows).collect();
            chosen.extend(choosing.take_best(showing, missing));
        }
    }
    chosen.extend(choosing.take_best(unused(&chosen), BOARDS - chosen.len()));

    let suite = Vec::from_iter(table.take_best(chosen, BOARDS).into_iter().map(|at| boards[at]));
    let reached = HashSet::<_>::from_iter(situations(problem, &suite).into_iter().flatten());
    println!("{}: {BOARDS} boards reach {} situations", problem.name(), reached.len());
    let texts = Vec::from_iter(suite.iter().map(P::to_string));
    std::fs::write(format!("src/app/judge/suite/{}.txt", problem.name()), texts.join("\n"))
}

/// Those of each board. Far past the limit, the answer tells nothing of what happens on the way.
fn situations<P: Puzzle>(problem: Problem, boards: &[P]) -> Vec<HashSet<u32>> {
    let mut search = Search::new(0, 0);
    let reached = |board: &P| match problem.tilt_limit() {
        Some(limit) if board.depth() > limit as usize + 1 => HashSet::new(),
        _ => search.situations(board).expect("the naive engine plays it").0,
    };
    boards.iter().map(reached).collect()
}

/// What each board shows, and what showing each thing once more is worth.
#[derive(Clone)]
struct Table {
    shown: Vec<Vec<usize>>,
    worth: Vec<f64>,
}

impl Table {
    fn of<P: Puzzle>(problem: Problem, boards: &[P], blind_spots: Vec<Vec<P::Fault>>) -> Self {
        let mut table = Self { shown: vec![Vec::new(); boards.len()], worth: Vec::new() };
        let mistakes = P::catalogue(problem).into_iter().map(|kind| (kind.faults, MISTAKE_WEIGHT));
        let blind_spots = blind_spots.into_iter().map(|faults| (faults, 1.0));
        for (faults, weight) in mistakes.chain(blind_spots) {
            let exposed = |board: &P| {
                Vec::from_iter((0..faults.len()).filter(|&at| board.exposes(problem, faults[at])))
            };
            let weight = weight * (faults.len() as f64).sqrt();
            table.add(weight, boards.par_iter().map(exposed).collect());
        }
        table.add(FEATURES_WEIGHT, boards.iter().map(|board| board.features(problem)).collect());
        table.add(SITUATIONS_WEIGHT, situations(problem, boards));
        table
    }

    /// Takes each board's things of one kind, which share this weight.
    fn add(&mut self, weight: f64, things: Vec<impl IntoIterator<Item: Ord>>) {
        let (first, mut numbers) = (self.worth.len(), BTreeMap::new());
        for (shown, things) in self.shown.iter_mut().zip(things) {
            for thing in things {
                let next = first + numbers.len();
                shown.push(*numbers.entry(thing).or_insert(next));
            }
            // The sums must not depend on a hash's order.
            shown.sort_unstable();
        }
        self.worth.resize(first + numbers.len(), weight / numbers.len() as f64);
    }

    /// So many of these boards, each the most telling after those before it.
    fn take_best(&mut self, mut left: Vec<usize>, count: usize) -> Vec<usize> {
        let take = |_| {
            let power = |&board: &usize| {
                self.shown[board].iter().map(|&thing| self.worth[thing]).sum::<f64>()
            };
            // Of equals, the last is taken, which here is the simplest.
            let (place, _) =
                left.iter().map(power).enumerate().rev().max_by(|a, b| a.1.total_cmp(&b.1))?;
            let best = left.remove(place);
            self.shown[best].iter().for_each(|&thing| self.worth[thing] *= DIMINISHING);
            Some(best)
        };
        (0..count).map_while(take).collect()
    }
}

/// A small board for every fault. Shrinking tries these first, since it can get stuck on its own.
fn smallest_examples<P: Puzzle>(problem: Problem, pool: &[P], faults: &[P::Fault]) -> Vec<P> {
    let mut examples: Vec<P> = Vec::new();
    for &fault in faults {
        let exposes = |board: &P| board.exposes(problem, fault);
        let shrunk = |start: P| {
            std::iter::successors(Some(start), |board| board.simpler().into_iter().find(exposes))
                .last()
        };
        let starts: Vec<_> = pool.iter().copied().filter(exposes).take(SHRINK_STARTS).collect();
        let smallest = starts.into_par_iter().filter_map(shrunk).min_by_key(P::complexity);
        let smallest = smallest.unwrap_or_else(|| panic!("{fault:?} never shows"));
        let is_as_small = |known: &&P| known.complexity()[0] <= smallest.complexity()[0];
        if !examples.iter().filter(is_as_small).any(exposes) {
            examples.push(smallest);
        }
    }
    examples
}

fn puyo_candidates() -> Candidates<Field> {
    use puyo::generate::{Family, Request, samples};

    let of_family =
        |&family: &Family| Request::new().family(family).generate(1).take(150).flatten();
    // Filling a field with one colour gives groups of every size.
    let solid =
        |cells| (".".repeat(72 - cells) + &"P".repeat(cells)).parse().expect("it is settled");
    let extreme = |family, chains| {
        Request::new().family(family).answers(chains..=chains).generate(2).flatten().take(1)
    };
    let extremes = [(Family::Full, 18), (Family::Full, 0), (Family::AllClear, 5)];
    let extremes = extremes.into_iter().flat_map(|(family, chains)| extreme(family, chains));
    let searched = Vec::from_iter(samples(1).take(SEARCHED));
    // A fault in printing may show on one answer alone.
    let with_answer = |chains| {
        searched
            .iter()
            .copied()
            .filter(|field| field.depth() == chains)
            .max_by_key(Field::complexity)
    };
    let judged = Boards::new(Problem::Puyo, 2);
    Candidates {
        blind_spots: puyo_blind_spots::faults(),
        by_rule: extremes.chain([72, 0].map(solid)).chain((1..18).flat_map(with_answer)).collect(),
        pool: Family::ALL
            .iter()
            .flat_map(of_family)
            .chain((0..=72).map(solid))
            .chain(searched)
            .collect(),
        reserve: (0..RESERVE).map(|index| judged.at(index)).collect(),
    }
}

fn marble_candidates(problem: Problem) -> Candidates<Board> {
    use marble::generate::{Family, Request, samples};

    let with_tilts = |request: Request, tilts, count| {
        request.unlimited().answers(tilts).generate(1).take(count).flatten()
    };
    let family = |family| Request::new().family(family);
    let parse = |text: &str| text.parse::<Board>().expect("it is legal");
    let mut pool: Vec<Board> = samples(1).take(SEARCHED).collect();
    pool.extend(with_tilts(Request::new().size(10, 10), 8..=11, 500));
    pool.extend(with_tilts(Request::new(), 9..=12, 500));
    pool.extend(with_tilts(family(Family::ManyStates).size(10, 10), 10..=16, 200));
    pool.extend(with_tilts(Request::new().size(5, 7), 11..=11, 1).flat_map(orientations));

    let smallest = parse("#####\n#ROB#\n#####");
    // At the limit, a fault can depend on the last tilt's direction and on its being the only move.
    let telling: Vec<_> = match problem.tilt_limit() {
        Some(limit) => [limit, limit + 1].map(|tilts| corridor(tilts as usize)).into(),
        None => vec![parse(include_str!("../../corpus/marble/hardest-10x10.in"))],
    };
    let by_rule = telling.into_iter().chain([smallest]).flat_map(orientations).collect();
    pool.extend((1..=13).map(corridor).flat_map(orientations));
    let blind_spots = marble_blind_spots::faults(problem.tilt_limit());
    Candidates { blind_spots, pool, reserve: samples(2).take(RESERVE).collect(), by_rule }
}

fn orientations(board: Board) -> impl Iterator<Item = Board> {
    [board].into_iter().chain(board.symmetries())
}

/// A staircase one cell wide, with blue walled in: at each step, one tilt alone leads anywhere new.
fn corridor(tilts: usize) -> Board {
    let mut rows = [['#'; 10]; 10];
    let cell = |step: usize| (1 + step / 2, 1 + step.div_ceil(2));
    for (step, (row, column)) in (0..=tilts).map(cell).enumerate() {
        rows[row][column] = if step == 0 {
            'R'
        } else if step == tilts {
            'O'
        } else {
            '.'
        };
    }
    rows[8][1] = 'B';
    rows.map(String::from_iter).join("\n").parse().expect("it is legal")
}
