//! Chooses the suites by measured power. To rewrite them after changing a catalogue:
//! `cargo test --release --lib rewrite_ -- --ignored`

use rayon::prelude::*;

use crate::dice::Dice;
use crate::judge::Subject;
use crate::marble::{self, Board};
use crate::problem::Problem;
use crate::puyo::{self, Field};

const POOL: u64 = 5000;
const RARE: usize = 3;
const RARE_SEARCH: u64 = 50_000;
const POWERFUL_BOARDS: usize = 70;
/// Each further board that shows a fault is worth this share of the one before.
const DIMINISHING: f64 = 0.3;
/// A catalogued mistake against one kind of blind spot, before each is shared among its faults.
const MISTAKE_WEIGHT: f64 = 3.0;
/// How many boards are shrunk to find a mistake's smallest.
const SHRINK_STARTS: usize = 60;

/// `reserve` is only searched for faults that the `pool` hardly shows.
fn choose<S: Subject>(
    problem: Problem,
    mut pool: Vec<S>,
    mut reserve: Vec<S>,
    by_rule: Vec<S>,
) -> Vec<S> {
    pool.extend(
        (0..POOL)
            .into_par_iter()
            .map(|number| S::varied(&mut Dice::new(1, number), 60))
            .collect::<Vec<_>>(),
    );
    pool.extend(&by_rule);
    reserve
        .extend((POOL..POOL + RARE_SEARCH).map(|number| S::varied(&mut Dice::new(1, number), 0)));
    let catalogue: Vec<_> =
        S::catalogue(problem).into_iter().map(|mistake| mistake.faults).collect();
    let is_rare = |&fault: &S::Fault| {
        pool.iter().filter(|board| board.exposes(problem, fault)).nth(RARE).is_none()
    };
    let sought = |fault| {
        reserve.iter().copied().filter(move |board| board.exposes(problem, fault)).take(RARE)
    };
    let faults = [catalogue.concat(), S::blind_spots(problem).concat()].concat();
    let found: Vec<S> = faults.into_par_iter().filter(is_rare).flat_map_iter(sought).collect();
    pool.extend(found);
    pool.sort_by_key(S::complexity);
    let weighted = |kinds: Vec<Vec<S::Fault>>, weight: f64| {
        kinds.into_iter().flat_map(move |faults| {
            let each = weight / (faults.len() as f64).sqrt();
            faults.into_iter().map(move |fault| (fault, each))
        })
    };
    let (faults, mut worth): (Vec<_>, Vec<_>) = weighted(catalogue.clone(), MISTAKE_WEIGHT)
        .chain(weighted(S::blind_spots(problem), 1.0))
        .unzip();
    let shown_by = |board: &S| {
        (0..faults.len()).filter(|&fault| board.exposes(problem, faults[fault])).collect()
    };
    let mut shown: Vec<Vec<usize>> = pool.par_iter().map(shown_by).collect();

    let mut suite = Vec::new();
    let mut take = |index: usize, worth: &mut [f64], shown: &mut [Vec<usize>]| {
        std::mem::take(&mut shown[index]).into_iter().for_each(|fault| worth[fault] *= DIMINISHING);
        suite.push(pool[index]);
    };
    for _ in 0..POWERFUL_BOARDS {
        let power = |index: &usize| shown[*index].iter().map(|&fault| worth[fault]).sum::<f64>();
        // Of equals, the last is taken, which here is the simplest.
        let best = (0..pool.len()).rev().max_by(|a, b| power(a).total_cmp(&power(b))).unwrap();
        take(best, &mut worth, &mut shown);
    }
    // The boards picked by rule take every third place, so that none of them comes late.
    for (index, board) in by_rule.into_iter().enumerate() {
        suite.insert((3 * index + 2).min(suite.len()), board);
    }
    suite.extend(smallest_examples(problem, &pool, &catalogue.concat()));
    let mut seen = std::collections::HashSet::new();
    suite.retain(|&board| seen.insert(board));
    suite
}

/// A small board for every fault. Shrinking tries these first, since it can get stuck on its own.
fn smallest_examples<S: Subject>(problem: Problem, pool: &[S], faults: &[S::Fault]) -> Vec<S> {
    let mut examples: Vec<S> = Vec::new();
    for &fault in faults {
        let exposes = |board: &S| board.exposes(problem, fault);
        let shrunk = |start: S| {
            std::iter::successors(Some(start), |board| board.simpler().into_iter().find(exposes))
                .last()
                .unwrap()
        };
        let starts: Vec<_> = pool.iter().copied().filter(exposes).take(SHRINK_STARTS).collect();
        let smallest = starts
            .into_par_iter()
            .map(shrunk)
            .min_by_key(S::complexity)
            .unwrap_or_else(|| panic!("{fault:?} never shows"));
        if !examples
            .iter()
            .any(|known| known.complexity()[0] <= smallest.complexity()[0] && exposes(known))
        {
            examples.push(smallest);
        }
    }
    examples
}

fn write<S: Subject>(problem: Problem, pool: Vec<S>, reserve: Vec<S>, by_rule: Vec<S>) {
    let boards: Vec<_> = choose(problem, pool, reserve, by_rule).iter().map(S::to_string).collect();
    std::fs::write(format!("src/judge/suite/{}.txt", problem.name()), boards.join("\n")).unwrap();
}

#[test]
#[ignore = "rewrites the suite"]
fn rewrite_puyo_suite() {
    use puyo::generate::{Family, Request};

    let of_family =
        |&family: &Family| Request::new().family(family).generate(1).take(150).flatten();
    let mut pool: Vec<Field> = Family::ALL.iter().flat_map(of_family).collect();
    // Filling a field with one colour gives groups of every size.
    let solid: Field = "PPPPPP\n".repeat(12).parse().unwrap();
    pool.extend((0..72).map(|cells| solid.without(|row, column| 6 * row + column < cells)));
    let extreme = |family, chains| {
        Request::new().family(family).answers(chains..=chains).generate(2).flatten().next().unwrap()
    };
    let by_rule = vec![
        extreme(Family::Full, 18),
        extreme(Family::Full, 0),
        solid,
        Field::default(),
        extreme(Family::AllClear, 5),
    ];
    // Only on a brimful field does the top row pop in a later step, or a column get many gaps.
    let brimful = |number| {
        let mut dice = Dice::new(2, number);
        let colors = &puyo::Color::ALL[..dice.within(3..=5)];
        Field::stacked(&std::array::from_fn(|_| std::array::from_fn(|_| Some(dice.pick(colors)))))
    };
    write(Problem::Puyo, pool, (0..RARE_SEARCH).map(brimful).collect(), by_rule);
}

fn rewrite_marble(problem: Problem) {
    use marble::generate::{Family, Request};

    let with_tilts = |request: Request, tilts, count| {
        request.unlimited().answers(tilts).generate(1).take(count).flatten()
    };
    let family = |family| Request::new().family(family);
    let mut pool: Vec<Board> = with_tilts(Request::new().size(10, 10), 8..=11, 1500).collect();
    pool.extend(with_tilts(Request::new(), 9..=12, 1500));
    pool.extend(with_tilts(family(Family::ManyStates).size(10, 10), 10..=16, 300));
    for size in marble::generate::Size::all() {
        pool.extend(
            Request::new().unlimited().size(size.height, size.width).generate(1).take(3).flatten(),
        );
    }
    let smallest_eleven = with_tilts(Request::new().size(5, 7), 11..=11, 1).next().unwrap();
    pool.extend((0..8).map(|way| smallest_eleven.oriented(way)));

    // A limit fault can depend on the direction of the last tilt and on the queue being short.
    let staircase = with_tilts(family(Family::Staircase), 11..=11, 200)
        .min_by_key(|board| marble::walk::reachable(board).len())
        .unwrap();
    let smallest: Board = "#####\n#ROB#\n#####".parse().unwrap();
    let mut by_rule = vec![smallest, smallest.oriented(4)];
    match problem.tilt_limit() {
        Some(_) => by_rule.extend((0..8).map(|way| staircase.oriented(way))),
        None => {
            by_rule.push(include_str!("../../../corpus/marble/hardest-10x10.in").parse().unwrap())
        }
    }
    write(problem, pool, Vec::new(), by_rule);
}

#[test]
#[ignore = "rewrites the suite"]
fn rewrite_marble_suite() {
    rewrite_marble(Problem::Marble);
}

#[test]
#[ignore = "rewrites the suite"]
fn rewrite_marble_possible_suite() {
    rewrite_marble(Problem::MarblePossible);
}

#[test]
#[ignore = "rewrites the suite"]
fn rewrite_marble_unlimited_suite() {
    rewrite_marble(Problem::MarbleUnlimited);
}
