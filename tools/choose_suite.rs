//! Chooses the judge's fixed suites by measured power, and writes them. Run it after changing a
//! catalogue of mistakes: `cargo run --release --example choose_suite PROBLEM...`

use std::collections::HashSet;

use rayon::prelude::*;
use tiltpop::check::Searchable;
use tiltpop::judge::{Boards, Subject};
use tiltpop::marble::{self, Board};
use tiltpop::problem::Problem;
use tiltpop::puyo::{self, Field};

const MOST_BOARDS: usize = 200;
const POOL: usize = 5000;
/// A fault that fewer boards of the pool show is sought among many more.
const RARE: usize = 3;
const RESERVE: usize = 100_000;
const POWERFUL_BOARDS: usize = 60;
/// Each further board that shows a fault is worth this share of the one before.
const DIMINISHING: f64 = 0.3;
/// A catalogued mistake against one kind of blind spot, before each is shared among its faults.
const MISTAKE_WEIGHT: f64 = 3.0;
/// How many boards are shrunk to find a mistake's smallest.
const SHRINK_STARTS: usize = 60;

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

struct Candidates<S> {
    pool: Vec<S>,
    reserve: Vec<S>,
    /// Taken whatever they measure: extremes of the rules, and plain boards, which know nothing
    /// of our own faults.
    by_rule: Vec<S>,
}

fn write<S: Subject>(problem: Problem, candidates: Candidates<S>) -> std::io::Result<()> {
    let Candidates { mut pool, reserve, by_rule } = candidates;
    let catalogue: Vec<_> =
        S::catalogue(problem).into_iter().map(|mistake| mistake.faults).collect();
    let weighted = |kinds: Vec<Vec<S::Fault>>, weight: f64| {
        kinds.into_iter().flat_map(move |faults| {
            let each = weight / (faults.len() as f64).sqrt();
            faults.into_iter().map(move |fault| (fault, each))
        })
    };
    let (faults, worth): (Vec<_>, Vec<_>) = weighted(catalogue.clone(), MISTAKE_WEIGHT)
        .chain(weighted(S::blind_spots(problem), 1.0))
        .unzip();
    let showing = |boards: &[S], fault| {
        Vec::from_iter(
            boards.iter().copied().filter(|board| board.exposes(problem, fault)).take(RARE),
        )
    };
    let rare = faults.par_iter().filter(|&&fault| showing(&pool, fault).len() < RARE);
    let found: Vec<_> = rare.flat_map(|&fault| showing(&reserve, fault)).collect();
    pool.extend(found);
    pool.sort_by_key(S::complexity);

    let mut suite = most_powerful(problem, &pool, &faults, worth);
    suite.extend(smallest_examples(problem, &pool, &catalogue.concat()));
    for fault in catalogue.concat() {
        let missing = RARE - showing(&suite, fault).len();
        let unused =
            pool.iter().filter(|board| board.exposes(problem, fault) && !suite.contains(board));
        suite.extend(unused.take(missing).copied().collect::<Vec<_>>());
    }
    // The boards picked by rule take every third place, and then what room is left.
    for (index, board) in by_rule.into_iter().take(MOST_BOARDS - suite.len()).enumerate() {
        suite.insert((3 * index + 2).min(suite.len()), board);
    }
    let mut seen = HashSet::new();
    let texts: Vec<_> =
        suite.iter().filter(|&board| seen.insert(board)).map(S::to_string).collect();
    println!("{}: {} boards", problem.name(), texts.len());
    std::fs::write(format!("src/judge/suite/{}.txt", problem.name()), texts.join("\n"))
}

fn most_powerful<S: Subject>(
    problem: Problem,
    pool: &[S],
    faults: &[S::Fault],
    mut worth: Vec<f64>,
) -> Vec<S> {
    let shown_by =
        |board: &S| (0..faults.len()).filter(|&at| board.exposes(problem, faults[at])).collect();
    let mut shown: Vec<Vec<usize>> = pool.par_iter().map(shown_by).collect();
    let take_best = |_| {
        let power = |index: &usize| shown[*index].iter().map(|&fault| worth[fault]).sum::<f64>();
        // Of equals, the last is taken, which here is the simplest.
        let best = (0..pool.len()).rev().max_by(|a, b| power(a).total_cmp(&power(b)))?;
        std::mem::take(&mut shown[best]).into_iter().for_each(|fault| worth[fault] *= DIMINISHING);
        Some(pool[best])
    };
    (0..POWERFUL_BOARDS).map_while(take_best).collect()
}

/// A small board for every fault. Shrinking tries these first, since it can get stuck on its own.
fn smallest_examples<S: Subject>(problem: Problem, pool: &[S], faults: &[S::Fault]) -> Vec<S> {
    let mut examples: Vec<S> = Vec::new();
    for &fault in faults {
        let exposes = |board: &S| board.exposes(problem, fault);
        let shrunk = |start: S| {
            std::iter::successors(Some(start), |board| board.simpler().into_iter().find(exposes))
                .last()
        };
        let starts: Vec<_> = pool.iter().copied().filter(exposes).take(SHRINK_STARTS).collect();
        let smallest = starts.into_par_iter().filter_map(shrunk).min_by_key(S::complexity);
        let smallest = smallest.unwrap_or_else(|| panic!("{fault:?} never shows"));
        let is_as_small = |known: &&S| known.complexity()[0] <= smallest.complexity()[0];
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
    let is_dense = |field: &Field| field.complexity()[0] >= 54 && puyo::fast::chains(field) >= 2;
    let judged = Boards::new(Problem::Puyo, 2);
    let plain = samples(3).filter(is_dense).take(MOST_BOARDS);
    Candidates {
        pool: Family::ALL
            .iter()
            .flat_map(of_family)
            .chain((0..=72).map(solid))
            .chain(samples(1).take(POOL))
            .collect(),
        reserve: (0..RESERVE).map(|index| judged.at(index)).collect(),
        by_rule: extremes.chain([72, 0].map(solid)).chain(plain).collect(),
    }
}

fn marble_candidates(problem: Problem) -> Candidates<Board> {
    use marble::generate::{Family, Request, samples};

    let with_tilts = |request: Request, tilts, count| {
        request.unlimited().answers(tilts).generate(1).take(count).flatten()
    };
    let family = |family| Request::new().family(family);
    let mut pool: Vec<Board> = samples(1).take(POOL).collect();
    pool.extend(with_tilts(Request::new().size(10, 10), 8..=11, 1500));
    pool.extend(with_tilts(Request::new(), 9..=12, 1500));
    pool.extend(with_tilts(family(Family::ManyStates).size(10, 10), 10..=16, 300));
    pool.extend(with_tilts(Request::new().size(5, 7), 11..=11, 1).flat_map(|b| b.orientations()));

    let parse = |text: &str| text.parse::<Board>().expect("it is legal");
    let mut by_rule = parse("#####\n#ROB#\n#####").orientations();
    // A limit fault can depend on the direction of the last tilt and on the queue being short.
    let telling = match problem.tilt_limit() {
        Some(_) => [11, 10, 11, 12, 11]
            .into_iter()
            .zip(0..)
            .flat_map(|(tilts, skipped)| {
                with_tilts(family(Family::Staircase), tilts..=tilts, 9).nth(skipped)
            })
            .collect(),
        None => vec![parse(include_str!("../corpus/marble/hardest-10x10.in"))],
    };
    by_rule.extend(telling.iter().flat_map(Board::orientations));
    let is_small_and_open =
        |board: &Board| (25..=42).contains(&board.complexity()[0]) && board.complexity()[1] <= 3;
    let near_the_limit = with_tilts(Request::new(), 10..=12, MOST_BOARDS);
    by_rule
        .extend(samples(3).filter(is_small_and_open).zip(near_the_limit).flat_map(<[_; 2]>::from));
    Candidates { pool, reserve: samples(2).take(RESERVE).collect(), by_rule }
}
