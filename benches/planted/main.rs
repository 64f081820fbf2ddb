//! How soon the fuzz targets and `samples` meet rare faults.
//!
//! `cargo bench --no-default-features --bench planted -- [--seeds N] COMMIT...` compares the
//! commits' targets with those of the first. It needs git, tar and cargo-fuzz, on Linux.
//!
//! The blind faults were written with no sight of the search's measures. Never tune for them.

mod blind_marble;
mod blind_puyo;
mod checkout;
mod sighted_marble;
mod sighted_puyo;

use std::error::Error;
use std::fmt::Debug;
use std::str::FromStr;

use tiltpop::{marble, puyo};

use self::checkout::Checkout;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SAMPLES: usize = 100_000;
/// CPU seconds. A miss counts as this.
const CAP: f64 = 60.0;

/// The fast engine would be wrong on exactly the boards that trigger it.
struct Fault<B> {
    name: &'static str,
    /// A board that triggers it, which shows that it can be found.
    witness: &'static str,
    is_triggered: fn(&B) -> bool,
}

/// For each seed, when a fault was first met.
type Times = Vec<Option<f64>>;

struct Row {
    name: &'static str,
    is_blind: bool,
    /// In boards of `samples`.
    sampled: Times,
    /// For each commit, in CPU seconds.
    fuzzed: Vec<Times>,
}

struct Puzzle<B: 'static> {
    target: &'static str,
    faults: Vec<&'static Fault<B>>,
    rows: Vec<Row>,
}

fn main() -> Result<()> {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let (seeds, commits) = match &words[..] {
        [flag, seeds, commits @ ..] if flag == "--seeds" => (seeds.parse()?, commits),
        commits => (3, commits),
    };
    let mut puyo = Puzzle::new("puyo", sighted_puyo::FAULTS, blind_puyo::FAULTS);
    let mut marble = Puzzle::new("marble", sighted_marble::FAULTS, blind_marble::FAULTS);
    for seed in 1..=seeds {
        puyo.sample(puyo::generate::samples(seed));
        marble.sample(marble::generate::samples(seed));
    }
    for commit in commits {
        let checkout = Checkout::of(commit)?;
        puyo.fuzz(&checkout, seeds)?;
        marble.fuzz(&checkout, seeds)?;
    }

    let rows = Vec::from_iter(puyo.rows.iter().chain(&marble.rows));
    println!("\nBoards of `samples`, then CPU seconds of {commits:?}, for each seed; - is a miss.");
    for row in &rows {
        let fuzzed = String::from_iter(row.fuzzed.iter().map(|times| shown(times, 2)));
        let kind = if row.is_blind { "blind" } else { "" };
        println!("{kind:5} {:60}{}{fuzzed}", row.name, shown(&row.sampled, 0));
    }
    for (name, kinds) in [("sighted", &[false][..]), ("blind", &[true]), ("all", &[false, true])] {
        let rows = rows.iter().copied().filter(|row| kinds.contains(&row.is_blind));
        summarize(name, &Vec::from_iter(rows), commits);
    }
    Ok(())
}

impl<B: FromStr<Err: Debug>> Puzzle<B> {
    fn new(target: &'static str, sighted: &'static [Fault<B>], blind: &'static [Fault<B>]) -> Self {
        let faults = Vec::from_iter(sighted.iter().chain(blind));
        let row = |(index, &&Fault { name, witness, is_triggered }): (usize, &&Fault<B>)| {
            assert!(is_triggered(&witness.parse().expect(name)), "no witness: {name}");
            Row { name, is_blind: index >= sighted.len(), sampled: Vec::new(), fuzzed: Vec::new() }
        };
        Self { target, rows: faults.iter().enumerate().map(row).collect(), faults }
    }

    fn sample(&mut self, boards: impl Iterator<Item = B>) {
        let found = self.first_met((1..=SAMPLES).map(|count| count as f64).zip(boards));
        self.rows.iter_mut().zip(found).for_each(|(row, at)| row.sampled.push(at));
    }

    fn fuzz(&mut self, checkout: &Checkout, seeds: u64) -> Result<()> {
        let rate = checkout.inputs_a_second(self.target, CAP)?;
        println!("{} {}: {rate:.0} inputs a CPU second", checkout.commit, self.target);
        let mut times = vec![Times::new(); self.rows.len()];
        for seed in 1..=seeds {
            let found = checkout.watch(self.target, seed, |boards| {
                self.first_met(boards.take_while(|&(seconds, _)| seconds <= CAP))
            })?;
            times.iter_mut().zip(found).for_each(|(times, at)| times.push(at));
        }
        self.rows.iter_mut().zip(times).for_each(|(row, times)| row.fuzzed.push(times));
        Ok(())
    }

    /// For each fault, the time of the first board that triggers it.
    fn first_met(&self, boards: impl Iterator<Item = (f64, B)>) -> Times {
        let mut found = vec![None; self.faults.len()];
        for (time, board) in boards {
            for (at, fault) in found.iter_mut().zip(&self.faults) {
                *at = at.or_else(|| (fault.is_triggered)(&board).then_some(time));
            }
            if !found.contains(&None) {
                break;
            }
        }
        found
    }
}

fn shown(times: &Times, digits: usize) -> String {
    let one =
        |time: &Option<f64>| time.map_or(format!("{:>7}", '-'), |at| format!("{at:7.digits$}"));
    format!(" |{}", String::from_iter(times.iter().map(one)))
}

fn summarize(name: &str, rows: &[&Row], commits: &[String]) {
    let found =
        |times: &[Option<f64>]| format!("{} of {}", times.iter().flatten().count(), times.len());
    let sampled = Vec::from_iter(rows.iter().flat_map(|row| row.sampled.clone()));
    println!("\n{} faults, {name}:\n  {SAMPLES} samples found {}", rows.len(), found(&sampled));
    let mut first_mean = None;
    for (index, commit) in commits.iter().enumerate() {
        let times = Vec::from_iter(rows.iter().flat_map(|row| row.fuzzed[index].clone()));
        let logs: f64 = times.iter().map(|time| time.unwrap_or(CAP).ln()).sum();
        let mean = (logs / times.len() as f64).exp();
        let ratio = *first_mean.get_or_insert(mean) / mean;
        println!(
            "  {commit} found {}; geometric mean {mean:.2} s, {ratio:.1} times as soon",
            found(&times)
        );
    }
}
