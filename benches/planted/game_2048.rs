//! The search on a problem that it was not made for, with no corpus, against the usual tools.
//!
//! Every method gets the example's generator if it can take one, and runs both of its solvers.

use std::cell::RefCell;
use std::hint::black_box;
use std::time::Duration;

use proptest::prelude::{TestCaseError, any};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use quickcheck::{Arbitrary, Gen, QuickCheck};
use tiltpop::check::{self, Budget, Input, Rng};

use crate::blind_2048::FAULTS;
use crate::checkout::Checkout;
use crate::own_problem::{Move, packed};
use crate::table::{Table, Unit};
use crate::{Puzzle, Result};

const SECONDS: Unit = Unit { most: 20.0, ..crate::table::SECONDS };
/// Reading the clock costs more than a move.
const MOVES_PER_READING: u64 = 1024;

/// When the run under way first met each fault. quickcheck's property can capture nothing.
#[derive(Default)]
struct Sightings {
    start: f64,
    moves: u64,
    found: Vec<Option<f64>>,
}

thread_local!(static SIGHTINGS: RefCell<Sightings> = RefCell::default());

#[derive(Clone, Debug)]
struct Seed(u64);

impl Arbitrary for Seed {
    fn arbitrary(source: &mut Gen) -> Self {
        Self(Rng::from(source).bits())
    }
}

pub fn compare(table: &mut Table, seeds: u64, commit: Option<&String>) -> Result<()> {
    let puzzle = Puzzle { sighted: &[], blind: FAULTS, seeds };
    puzzle.check_witnesses();
    let methods =
        [("quickcheck", by_quickcheck as fn(u64)), ("proptest", by_proptest), ("check", by_check)];
    for (seed, (method, run)) in (1..=seeds).flat_map(|seed| methods.map(|method| (seed, method))) {
        SIGHTINGS.set(Sightings {
            start: cpu_seconds(),
            moves: 0,
            found: vec![None; FAULTS.len()],
        });
        run(seed);
        for (fault, time) in FAULTS.iter().zip(SIGHTINGS.take().found) {
            table.add(method, SECONDS, fault.name, true, time.filter(|&time| time <= SECONDS.most));
        }
    }
    let Some(commit) = commit else { return Ok(()) };
    puzzle.time_fuzzer(table, "plain cargo-fuzz", SECONDS, &Checkout::of(commit, true)?)
}

fn by_quickcheck(seed: u64) {
    let property: fn(Seed) -> bool = |Seed(seed)| goes_on_after_seed(seed);
    let source = Gen::from_size_and_seed(100, seed);
    _ = QuickCheck::new().rng(source).tests(u64::MAX).max_tests(u64::MAX).quicktest(property);
}

fn by_proptest(seed: u64) {
    let (cases, rng_seed) = (u32::MAX, RngSeed::Fixed(seed));
    let config = Config {
        cases,
        rng_seed,
        max_shrink_iters: 0,
        failure_persistence: None,
        ..Config::default()
    };
    let property = |seed| goes_on_after_seed(seed).then_some(()).ok_or(TestCaseError::fail("done"));
    _ = TestRunner::new(config).run(&any::<u64>(), property);
}

fn by_check(seed: u64) {
    let solver = |turn: &Move| {
        goes_on_after(turn);
        turn.reference()
    };
    let time = Duration::from_secs_f64(SECONDS.most);
    check::check(solver, Budget::time(time).seed(seed)).expect("the solver is the reference");
}

fn goes_on_after_seed(seed: u64) -> bool {
    let turn = Move::generate(&mut Rng::new(seed, 0));
    black_box(turn.reference());
    goes_on_after(&turn)
}

fn goes_on_after(turn: &Move) -> bool {
    black_box(packed(turn));
    SIGHTINGS.with_borrow_mut(|Sightings { start, moves, found }| {
        for (time, fault) in found.iter_mut().zip(FAULTS) {
            *time = time.or_else(|| (fault.is_triggered)(turn).then(|| cpu_seconds() - *start));
        }
        *moves += 1;
        *moves % MOVES_PER_READING != 0 || cpu_seconds() - *start < SECONDS.most
    })
}

#[allow(unsafe_code)]
fn cpu_seconds() -> f64 {
    unsafe extern "C" {
        safe fn clock() -> std::ffi::c_long;
    }
    clock() as f64 / 1e6
}
