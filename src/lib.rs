//! Two contest puzzles, each solved twice: by a literal simulation and by an optimized engine.
//!
//! - [`puyo`]: how many steps does a field of falling puyos chain for?
//! - [`marble`]: how few tilts drop the red marble into the hole, and not the blue one?
//!
//! Both modules have the same parts. A board type holds only legal boards. `naive` and `fast` are
//! the two solvers, or *engines*. `agree_with` checks any engine against the naive one, and
//! `generate` makes boards with the properties that you ask for.
//!
//! ```
//! use tiltpop::puyo::{Field, fast};
//!
//! let field: Field = "
//!     G.....
//!     R.....
//!     RG....
//!     RRGG..".parse()?;
//! assert_eq!(fast::chains(&field), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`check`] offers the same method, guided differential testing, for any problem of your own.
//!
//! # Test your own solver
//!
//! Any function from a board to its answer is an engine. The first board that it gets wrong is
//! *shrunk*, or made as simple as possible while it still fails, and then shown:
//!
//! ```
//! use tiltpop::puyo::{self, Field};
//!
//! let my_solver = |field: &Field| puyo::fast::chains(field).min(1);
//! let found = puyo::check(&my_solver, tiltpop::Budget::boards(10_000)).unwrap_err();
//! assert!(found.to_string().contains("the answer"));
//! ```
//!
//! With the feature `fuzz`, `tiltpop::fuzz_target!(puyo, my_solver)` is a whole cargo-fuzz target.
//!
//! With the feature `quickcheck`, boards are generated and shrunk for you:
//!
//! ```
//! use tiltpop::puyo::{Field, fast};
//! # use tiltpop::puyo::naive::chains as my_solver;
//!
//! fn matches_tiltpop(field: Field) -> bool {
//!     my_solver(&field) == fast::chains(&field)
//! }
//! quickcheck::quickcheck(matches_tiltpop as fn(Field) -> bool);
//! ```
//!
//! With the feature `arbitrary`, any bytes from a fuzzer become a legal board:
//!
//! ```
//! use arbitrary::Unstructured;
//! use tiltpop::marble::{Board, fast};
//! # use tiltpop::marble::naive::fewest_tilts as my_solver;
//!
//! let board: Board = Unstructured::new(b"bytes from a fuzzer").arbitrary()?;
//! assert_eq!(my_solver(&board, Some(10)), fast::fewest_tilts(&board, Some(10)), "{board:?}");
//! # Ok::<(), arbitrary::Error>(())
//! ```
//!
//! The default feature `cli` builds the `tiltpop` command, which is all in `src/app/`. A library
//! user can turn it off.

pub mod check;
pub mod marble;
pub mod puyo;

#[cfg(feature = "fuzz")]
mod fuzz_target;
mod generate;
#[cfg(test)]
mod sat;
mod simd;
mod text;

// Public only so that the rest of this repository can reach them. Not API.
#[cfg(feature = "judge")]
#[doc(hidden)]
pub mod app;
#[cfg(feature = "arbitrary")]
#[doc(hidden)]
pub mod oracles;

pub use check::{Budget, CheckError, Disagreement, Reach};
pub use generate::Refusal;
pub use text::name::UnknownName;
pub use text::{Note, ParseError, ReadError, Reader, SyntaxError};
