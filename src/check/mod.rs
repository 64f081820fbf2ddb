//! Guided differential testing, for any problem that has a simple reference solution.
//!
//! A check gives the same inputs to your solver and to the reference, and stops where they differ.
//! Random inputs seldom trigger a rare fault, so the search is guided. You describe what happens on
//! an input in plain numbers, its [`Measures`]. Each value, and each pair of values, is a *coverage
//! feature*, and the search mutates the inputs that have the rarest features. An input that fails
//! is *shrunk*: it is made as simple as possible while it still fails. The report of it is a
//! *finding*.
//!
//! The guide `docs/differential-testing.md` in the repository explains the method at more length.
//!
//! Implement [`Input`] for your input type, and call [`check`]:
//!
//! ```
//! use tiltpop::check::{self, Budget, CheckError, Input, Measures, Rng};
//!
//! /// How deeply does this text nest its brackets?
//! #[derive(Clone, Hash)]
//! struct Brackets(String);
//!
//! impl Input for Brackets {
//!     type Expected = usize;
//!
//!     fn generate(rng: &mut Rng) -> Self {
//!         Self((0..rng.below(20)).map(|_| rng.pick(&['(', ')'])).collect())
//!     }
//!
//!     fn mutate(&self, rng: &mut Rng) -> Self {
//!         let mut text = self.0.clone();
//!         text.insert(rng.within(0..=text.len()), rng.pick(&['(', ')']));
//!         text.truncate(100);
//!         Self(text)
//!     }
//!
//!     fn simplify(&self) -> Vec<Self> {
//!         let without = |at| Self([&self.0[..at], &self.0[at + 1..]].concat());
//!         (0..self.0.len()).map(without).collect()
//!     }
//!
//!     fn reference(&self) -> usize {
//!         depths(&self.0).max().unwrap_or(0)
//!     }
//!
//!     fn measure(&self, deepest: &usize, measures: &mut Measures) {
//!         measures.list([("deepest nesting", *deepest), ("brackets", self.0.len())]);
//!     }
//! }
//!
//! fn depths(text: &str) -> impl Iterator<Item = usize> {
//!     text.chars().scan(0_usize, |depth, bracket| {
//!         *depth = if bracket == '(' { *depth + 1 } else { depth.saturating_sub(1) };
//!         Some(*depth)
//!     })
//! }
//!
//! // A finding is shown and saved as this text.
//! impl std::fmt::Display for Brackets {
//!     fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
//!         f.write_str(&self.0)
//!     }
//! }
//!
//! impl std::str::FromStr for Brackets {
//!     type Err = std::convert::Infallible;
//!
//!     fn from_str(text: &str) -> Result<Self, Self::Err> {
//!         Ok(Self(text.trim().into()))
//!     }
//! }
//!
//! // No fresh input nests 32 deep, so only the search can find this fault.
//! let solver = |input: &Brackets| input.reference() % 32;
//! let Err(CheckError::Disagreement(found)) = check::check(solver, Budget::inputs(20_000)) else {
//!     panic!("the fault was missed")
//! };
//! assert_eq!(found.input::<Brackets>().unwrap().0, "(".repeat(32));
//! ```
//!
//! In a test, `println!("{}", check::check(solver, budget).unwrap())` prints either the finding or
//! what the run reached. With the feature `fuzz`, `tiltpop::fuzz_target!(Brackets, solver)` is a
//! whole cargo-fuzz target. `examples/own_problem.rs` checks one move of the game 2048.
//!
//! # When the solver does not return
//!
//! A wrong answer or a panic is returned as an error. That is not possible if the solver runs or
//! waits too long, takes more than a gigabyte of memory, overflows its stack, aborts or exits. The
//! check then prints the finding itself, and ends the process with the status 101.
//!
//! On Linux, a check first forks a copy of the process, before the solver has run. Findings are
//! shrunk there, so no state that one input leaves behind can mislead the report.

mod comparison;
mod coverage;
mod disagreement;
mod draw;
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub mod fuzz;
mod guard;
mod input;
mod investigate;
mod measures;
mod panics;
#[cfg_attr(not(target_os = "linux"), path = "pristine/absent.rs")]
mod pristine;
mod reach;
mod run;
mod runs;
mod saved;
mod search;
mod shrink;
mod tester;
#[cfg(test)]
mod tests;

pub use self::comparison::{Comparison, Solver, agree};
use self::coverage::Coverage;
pub use self::disagreement::{CheckError, Disagreement};
pub use self::draw::any_input;
#[cfg(feature = "arbitrary")]
pub use self::draw::written_or_seeded;
pub use self::input::Input;
pub use self::measures::Measures;
#[doc(hidden)]
pub use self::measures::{Feature, Kind};
pub use self::reach::Reach;
pub use self::run::{Budget, check, find_disagreement};
pub use self::search::Search;
pub use self::shrink::shrink;
pub use crate::generate::Rng;
use crate::generate::fingerprint;
