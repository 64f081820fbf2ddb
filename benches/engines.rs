//! Times every engine in turn, and prints each one's speed-up over the naive one.
//!
//! `cargo bench` generates its workloads; `cargo bench -- FILE...` uses those files of boards.

use std::hint::black_box;
use std::time::{Duration, Instant};

use tiltpop::marble::{self, Board, TILT_LIMIT};
use tiltpop::puyo::{self, Field};

/// Enough that a branch predictor cannot learn them by heart.
const BOARDS: usize = 16_384;
const ROUNDS: usize = 7;
const ROUND: Duration = Duration::from_millis(20);

/// A name, and a run over the whole workload that gives the sum of the answers.
type Engine<'a> = (String, Box<dyn Fn() -> i64 + 'a>);

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let files: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    for file in &files {
        let bytes = std::fs::read(file).map_err(|error| format!("cannot read {file}: {error}"))?;
        match (puyo::read_all(&bytes), marble::read_all(&bytes)) {
            (Ok(fields), _) => time_puyo(file, &fields),
            (_, Ok(boards)) => time_marble(file, &boards),
            (Err(one), Err(other)) => Err(format!("{file}: as Puyo, {one}; as marble, {other}"))?,
        }
    }
    if files.is_empty() {
        let fields = |request: puyo::generate::Request| {
            request.colors(4).generate(1).take(BOARDS).collect::<Result<Vec<_>, _>>()
        };
        let boards = |request: marble::generate::Request| {
            request.size(10, 10).generate(1).take(BOARDS).collect::<Result<Vec<_>, _>>()
        };
        time_puyo(
            "random fields",
            &fields(puyo::generate::Request::new().family(puyo::generate::Family::Random))?,
        );
        time_puyo("chains of 10 to 13", &fields(puyo::generate::Request::new().answers(10..=13))?);
        time_marble(
            "random boards",
            &boards(marble::generate::Request::new().family(marble::generate::Family::Random))?,
        );
        time_marble(
            "boards of 8 to 10 tilts",
            &boards(marble::generate::Request::new().answers(8..=10))?,
        );
    }
    Ok(())
}

fn one_by_one<'a, B>(name: String, boards: &'a [B], answer: impl Fn(&B) -> i64 + 'a) -> Engine<'a> {
    (name, Box::new(move || black_box(boards).iter().map(&answer).sum()))
}

fn time_puyo(workload: &str, fields: &[Field]) {
    let mut engines =
        vec![one_by_one("naive".into(), fields, |field| puyo::naive::chains(field).into())];
    for backend in puyo::fast::Backend::available() {
        engines.push(one_by_one(backend.name().into(), fields, move |field| {
            backend.chains(field, None).into()
        }));
        let batch =
            move || backend.chains_batch(black_box(fields), None).into_iter().map(i64::from).sum();
        engines.push((format!("{}, batch", backend.name()), Box::new(batch)));
    }
    compare(workload, fields.len(), &engines);
}

fn time_marble(workload: &str, boards: &[Board]) {
    let printed = |tilts: Option<u32>| tilts.map_or(-1, i64::from);
    let limit = Some(TILT_LIMIT);
    let mut engines = vec![one_by_one("naive".into(), boards, move |board| {
        printed(marble::naive::fewest_tilts(board, limit))
    })];
    for backend in marble::fast::Backend::available() {
        engines.push(one_by_one(backend.name().into(), boards, move |board| {
            printed(backend.fewest_tilts(board, limit))
        }));
    }
    compare(workload, boards.len(), &engines);
}

/// Takes the engines in turn, round after round, and keeps each one's fastest pass. On a shared
/// machine that is far steadier than a mean.
fn compare(workload: &str, boards: usize, engines: &[Engine]) {
    let sum = engines[0].1();
    let mut fastest = vec![Duration::MAX; engines.len()];
    for _ in 0..ROUNDS {
        for ((name, run), fastest) in engines.iter().zip(&mut fastest) {
            let round = Instant::now();
            while round.elapsed() < ROUND {
                let pass = Instant::now();
                assert_eq!(run(), sum, "{name} gives other answers");
                *fastest = pass.elapsed().min(*fastest);
            }
        }
    }
    println!("{workload}: {boards} boards, sum of answers {sum}");
    for ((name, _), time) in engines.iter().zip(&fastest) {
        let nanoseconds = time.as_secs_f64() * 1e9 / boards as f64;
        println!(
            "  {name:<16}{nanoseconds:>9.1} ns a board{:>8.1}x",
            fastest[0].div_duration_f64(*time)
        );
    }
}
