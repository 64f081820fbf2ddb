//! Times every engine in turn, and prints each one's speed-up over the naive one.
//!
//! `cargo bench --bench engines` generates its workloads; `-- FILE...` uses those files of boards.

mod timing;

use std::error::Error;
use std::hint::black_box;

use tiltpop::marble::{self, Board, TILT_LIMIT, Tilt};
use tiltpop::puyo::{self, Field};
use timing::{Contender, contender};

/// Enough that a branch predictor cannot learn them by heart.
const BOARDS: usize = 16_384;
const ROUNDS: usize = 7;

/// A pass gives the sum of its answers.
type Engine<'a> = Contender<'a, usize>;

fn main() -> Result<(), Box<dyn Error>> {
    let files = timing::arguments();
    for file in &files {
        let bytes = std::fs::read(file).map_err(|error| format!("cannot read {file}: {error}"))?;
        match (puyo::read_all(&bytes), marble::read_all(&bytes)) {
            (Ok(fields), _) => time_puyo(file, &fields),
            (_, Ok(boards)) => time_marble(file, &boards, Some(TILT_LIMIT)),
            (Err(one), Err(other)) => Err(format!("{file}: as Puyo, {one}; as marble, {other}"))?,
        }
    }
    if files.is_empty() { time_generated() } else { Ok(()) }
}

fn time_generated() -> Result<(), Box<dyn Error>> {
    let field = puyo::generate::Request::new().colors(4);
    for (workload, request) in [
        ("random fields", field.clone().family(puyo::generate::Family::Random)),
        ("chains of 10 to 13", field.answers(10..=13)),
    ] {
        time_puyo(workload, &request.generate(1).take(BOARDS).collect::<Result<Vec<_>, _>>()?);
    }
    let sized = |side| marble::generate::Request::new().size(side, side);
    let (random, limit) = (marble::generate::Family::Random, Some(TILT_LIMIT));
    for (workload, request, limit) in [
        ("random 10x10 boards", sized(10).family(random), limit),
        ("random 6x6 boards", sized(6).family(random), limit),
        ("boards of 8 to 10 tilts", sized(10).answers(8..=10), limit),
        ("random 10x10 boards, no limit", sized(10).family(random), None),
        ("boards of 11 to 30 tilts, no limit", sized(10).unlimited().answers(11..=30), None),
    ] {
        let boards = request.generate(1).take(BOARDS).collect::<Result<Vec<_>, _>>()?;
        time_marble(workload, &boards, limit);
    }
    Ok(())
}

fn one_by_one<'a, B>(name: &str, boards: &'a [B], answer: impl Fn(&B) -> usize + 'a) -> Engine<'a> {
    contender(name, move || black_box(boards).iter().map(&answer).sum())
}

fn time_puyo(workload: &str, fields: &[Field]) {
    let mut engines = vec![one_by_one("naive", fields, |field| puyo::naive::chains(field) as _)];
    for backend in puyo::fast::Backend::available() {
        let batch = move || backend.chains_batch(black_box(fields), None).iter().sum::<u32>() as _;
        engines.extend([
            one_by_one(backend.name(), fields, move |field| backend.chains(field, None) as _),
            contender(&format!("{}, batch", backend.name()), batch),
        ]);
    }
    engines
        .push(one_by_one("each step", fields, |field| black_box(puyo::fast::steps(field)).len()));
    compare(workload, fields.len(), &engines);
}

fn time_marble(workload: &str, boards: &[Board], limit: Option<u32>) {
    let count = |tilts: Option<u32>| tilts.unwrap_or(0) as usize;
    let naive = move |board: &_| count(marble::naive::fewest_tilts(board, limit));
    let mut engines = vec![one_by_one("naive", boards, naive)];
    for backend in marble::fast::Backend::available() {
        let fewest = move |board: &_| count(backend.fewest_tilts(board, limit));
        engines.push(one_by_one(backend.name(), boards, fewest));
    }
    let route = move |board: &_| black_box(marble::fast::shortest_route(board, limit));
    engines
        .push(one_by_one("a route", boards, move |board| route(board).map_or(0, |all| all.len())));
    compare(workload, boards.len(), &engines);

    // Each board gets another of the four.
    let tilted = |name, tilt: fn(&Board, Tilt) -> marble::Outcome| {
        let row = move |(board, way)| tilt(board, way).red().map_or(0, |(row, _)| row);
        contender(name, move || boards.iter().zip(Tilt::ALL.into_iter().cycle()).map(row).sum())
    };
    let engines = [tilted("naive", marble::naive::tilt), tilted("fast", marble::fast::tilt)];
    compare(&format!("one tilt of {workload}"), boards.len(), &engines);
}

fn compare(workload: &str, boards: usize, engines: &[Engine]) {
    let results = timing::race(ROUNDS, engines);
    let (naive, sum) = results[0];
    println!("{workload}: {boards} boards");
    for ((name, _), (time, own_sum)) in engines.iter().zip(results) {
        assert_eq!(own_sum, sum, "{name} gives other answers");
        let nanoseconds = time.as_secs_f64() * 1e9 / boards as f64;
        println!("  {name:<16}{nanoseconds:>9.1} ns a board{:>8.1}x", naive.div_duration_f64(time));
    }
}
