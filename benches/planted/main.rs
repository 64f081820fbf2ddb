//! How soon each way of making boards meets rare faults.
//!
//! `cargo bench --no-default-features --bench planted -- [--seeds N] COMMIT...` counts boards for
//! the ways that need no fuzzer. It then times plain cargo-fuzz on the last commit, and each
//! commit's own targets. That needs git, tar and cargo-fuzz, on Linux.
//! With `2048` before the commit, it does the like for `examples/own_problem.rs`.
//!
//! The blind faults were written with no sight of the search's measures. Never tune for them.

mod blind_2048;
mod blind_marble;
mod blind_puyo;
mod checkout;
mod game_2048;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/own_problem.rs"]
mod own_problem;
mod plain;
mod sighted_marble;
mod sighted_puyo;
mod table;

use std::error::Error;
use std::fmt::Debug;
use std::iter::repeat_with;
use std::str::FromStr;

use quickcheck::Gen;
use tiltpop::check::{Input, Search};

use self::checkout::Checkout;
use self::table::{BOARDS, SECONDS, Table, Unit};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The fast engine would be wrong on exactly the boards that trigger it.
struct Fault<B> {
    name: &'static str,
    /// A board that triggers it, which shows that it can be found.
    witness: &'static str,
    is_triggered: fn(&B) -> bool,
}

struct Puzzle<B: 'static> {
    sighted: &'static [Fault<B>],
    blind: &'static [Fault<B>],
    seeds: u64,
}

fn main() -> Result<()> {
    let words = Vec::from_iter(std::env::args().skip(1).filter(|word| word != "--bench"));
    let (seeds, commits) = match &words[..] {
        [flag, seeds, commits @ ..] if flag == "--seeds" => (seeds.parse()?, commits),
        commits => (3, commits),
    };
    let mut table = Table::default();
    match commits {
        [game, commit @ ..] if game == "2048" => {
            game_2048::compare(&mut table, seeds, commit.last())?
        }
        _ => compare_on_the_puzzles(&mut table, seeds, commits)?,
    }
    print!("{table}");
    Ok(())
}

fn compare_on_the_puzzles(table: &mut Table, seeds: u64, commits: &[String]) -> Result<()> {
    let puyo = Puzzle { sighted: sighted_puyo::FAULTS, blind: blind_puyo::FAULTS, seeds };
    let marble = Puzzle { sighted: sighted_marble::FAULTS, blind: blind_marble::FAULTS, seeds };
    puyo.count_boards(table, |source| plain::puyo(below(source)));
    marble.count_boards(table, |source| plain::marble(below(source)));

    let plain = commits.last().map(|commit| ("plain cargo-fuzz", commit, true));
    let own = commits.iter().map(|commit| (commit.as_str(), commit, false));
    for (method, commit, is_plain) in plain.into_iter().chain(own) {
        let checkout = Checkout::of(commit, is_plain)?;
        puyo.time_fuzzer(table, method, SECONDS, &checkout)?;
        marble.time_fuzzer(table, method, SECONDS, &checkout)?;
    }
    Ok(())
}

fn below(source: &mut Gen) -> impl FnMut(usize) -> usize {
    let numbers = Vec::from_iter(0..64);
    move |bound| *source.choose(&numbers[..bound]).expect("there is one")
}

impl<B: Input + FromStr<Err: Debug>> Puzzle<B> {
    fn faults(&self) -> impl Iterator<Item = &'static Fault<B>> {
        self.sighted.iter().chain(self.blind)
    }

    fn check_witnesses(&self) {
        for Fault { name, witness, is_triggered } in self.faults() {
            assert!(is_triggered(&witness.parse().expect(name)), "no witness: {name}");
        }
    }

    fn count_boards(&self, table: &mut Table, plain: fn(&mut Gen) -> B) {
        self.check_witnesses();
        for seed in 1..=self.seeds {
            let mut source = Gen::from_size_and_seed(100, seed);
            let methods: [(_, &mut dyn Iterator<Item = B>); 4] = [
                ("plain quickcheck", &mut repeat_with(|| plain(&mut source))),
                ("the search from nothing", &mut Search::starting_from(&[], seed)),
                ("the corpus alone", &mut B::corpus().iter().cloned()),
                ("samples", &mut Search::new(seed)),
            ];
            for (method, boards) in methods {
                self.record(table, method, BOARDS, (1..).map(f64::from).zip(boards));
            }
        }
    }

    fn time_fuzzer(
        &self,
        table: &mut Table,
        method: &str,
        unit: Unit,
        checkout: &Checkout,
    ) -> Result<()> {
        (1..=self.seeds).try_for_each(|seed| {
            checkout.watch(&B::folder(), seed, |boards| self.record(table, method, unit, boards))
        })
    }

    /// Notes for each fault the time of the first board that triggers it.
    fn record(
        &self,
        table: &mut Table,
        method: &str,
        unit: Unit,
        boards: impl Iterator<Item = (f64, B)>,
    ) {
        let mut found = Vec::from_iter(self.faults().map(|_| None));
        for (time, board) in boards.take_while(|&(time, _)| time <= unit.most) {
            for (at, fault) in found.iter_mut().zip(self.faults()) {
                *at = at.or_else(|| (fault.is_triggered)(&board).then_some(time));
            }
            if !found.contains(&None) {
                break;
            }
        }
        for (index, (fault, time)) in self.faults().zip(found).enumerate() {
            table.add(method, unit, fault.name, index >= self.sighted.len(), time);
        }
    }
}
