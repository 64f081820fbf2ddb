//! The guided search as a libFuzzer target.
//!
//! An input is a board's text. libFuzzer keeps those that reach a new situation as it does those
//! that reach new code, and its mutator and crossover edit them as boards.

mod finding;
mod libfuzzer;

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use arbitrary::{Arbitrary, Unstructured};

pub use self::libfuzzer::initialize;
use super::search::varied;
use super::{Checkable, Disagreement, Search, saved, shrunk_failure};
use crate::generate::Rng;

/// Defines a whole cargo-fuzz target that checks an engine against the naive one. It needs the
/// feature `fuzz`, and `libfuzzer-sys` among the dependencies.
///
/// The first argument is `puyo` or `marble`, and the second is any `Engine` of that puzzle:
///
/// ```text
/// #![no_main]
///
/// tiltpop::fuzz_target!(marble, my_crate::MySolver);
/// ```
#[macro_export]
macro_rules! fuzz_target {
    (puyo, $engine:expr $(,)?) => { $crate::fuzz_target!(@ puyo Field, $engine); };
    (marble, $engine:expr $(,)?) => { $crate::fuzz_target!(@ marble Board, $engine); };
    (@ $puzzle:ident $board:ident, $engine:expr) => {
        ::std::thread_local! {
            static TILTPOP_FUZZER: ::std::cell::RefCell<$crate::check::fuzz::Fuzzer<$crate::$puzzle::$board>> =
                $crate::$puzzle::fuzzer($engine, ::std::env!("CARGO_MANIFEST_DIR")).into();
        }
        ::libfuzzer_sys::fuzz_target!(
            init: $crate::check::fuzz::initialize(),
            |board: $crate::$puzzle::$board| TILTPOP_FUZZER.with_borrow_mut(|fuzzer| fuzzer.test(board))
        );
        ::libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
            TILTPOP_FUZZER.with_borrow_mut(|fuzzer| fuzzer.mutate(data, size, max_size, seed))
        });
        ::libfuzzer_sys::fuzz_crossover!(|one: &[u8], other: &[u8], out: &mut [u8], seed: u32| {
            TILTPOP_FUZZER.with_borrow_mut(|fuzzer| fuzzer.cross(one, other, out, seed))
        });
    };
}

/// The crossovers that are made, of the many that libFuzzer asks for. Few keep a long chain.
const CROSSOVER_PERCENT: usize = 5;
/// The inputs that the search proposes. Only it knows how rare each board still is.
const OWN_CHOICE_PERCENT: usize = 92;
/// The picks that go to a cheap board. A rare one takes longer, and so still gets much of the time.
const CHEAP_PERCENT: usize = 75;
const FIRST_SUMMARY: u64 = 1 << 16;

type Compare<B> = Box<dyn Fn(&<B as Checkable>::Play) -> Result<(), Disagreement>>;

/// The state of one fuzz target.
pub struct Fuzzer<B: Checkable> {
    search: Search<B>,
    compare: Compare<B>,
    /// Where the project keeps boards as tests.
    corpus: PathBuf,
    /// Those of them that have yet to be tried.
    saved: Vec<B>,
    next_summary: u64,
}

impl<B: Checkable + for<'a> Arbitrary<'a>> Fuzzer<B> {
    /// `fuzz_crate` is the folder `fuzz` of a project.
    pub(crate) fn new(fuzz_crate: &str, compare: Compare<B>) -> Self {
        let corpus = saved::folder::<B>(Path::new(fuzz_crate).parent().unwrap_or(Path::new("")));
        let saved = saved::boards(&corpus).unwrap_or_else(|error| {
            eprintln!("error: {error}");
            libfuzzer::exit(2)
        });
        let mut search = Search::new(0);
        search.cheap_percent = CHEAP_PERCENT;
        Self { search, compare, corpus, saved, next_summary: FIRST_SUMMARY }
    }

    /// Ends the process if the engines disagree.
    pub fn test(&mut self, board: B) {
        let known = self.search.coverage.count();
        if let Err(seen) = self.search.learn(&board).and_then(|play| (self.compare)(&play)) {
            let (board, report) =
                shrunk_failure(board, seen, |board| (self.compare)(&board.play()?));
            finding::save_and_report(&board, &report, &self.corpus);
            libfuzzer::exit(libfuzzer::FOUND_A_FAULT);
        }
        // One is enough to have the board kept, and libFuzzer slows down with each that it knows.
        if self.search.coverage.count() > known {
            libfuzzer::count(known);
        }
        // Ctrl-C leaves no time for a last word.
        if self.search.coverage.played == self.next_summary {
            self.next_summary *= 2;
            eprint!("{}", self.search.reach());
        }
    }

    /// Replaces the input in `data[..size]` with the next one, and gives its size.
    pub fn mutate(&mut self, data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
        self.search.rng = Rng::new(seed.into(), 0);
        let board = match self.saved.pop() {
            Some(saved) => saved,
            None if self.is_starting() || self.search.rng.percent(OWN_CHOICE_PERCENT) => {
                self.search.propose()
            }
            None => varied(&decoded(&data[..size]), &mut self.search.rng),
        };
        written(&board, &mut data[..max_size])
    }

    /// Writes a mix of two inputs and gives its size, or declines with 0.
    pub fn cross(&mut self, one: &[u8], other: &[u8], out: &mut [u8], seed: u32) -> usize {
        let mut rng = Rng::new(seed.into(), 0);
        if self.is_starting() || !rng.percent(CROSSOVER_PERCENT) {
            return 0;
        }
        written(&decoded::<B>(one).crossed(&decoded(other), &mut rng), out)
    }

    fn is_starting(&self) -> bool {
        !self.saved.is_empty() || self.search.corpus.len() > 0
    }
}

impl<B: Checkable> Drop for Fuzzer<B> {
    fn drop(&mut self) {
        eprint!("{}", self.search.reach());
    }
}

fn decoded<B: for<'a> Arbitrary<'a>>(bytes: &[u8]) -> B {
    Unstructured::new(bytes).arbitrary().expect("any bytes are a board")
}

/// The size of the text, or 0 if it does not fit.
fn written(board: &impl Checkable, out: &mut [u8]) -> usize {
    let mut out = Cursor::new(out);
    write!(out, "{board}").map_or(0, |()| out.position() as usize)
}
