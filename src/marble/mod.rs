//! The red-and-blue marble escape.
//!
//! A tilt rolls both marbles until neither can move. It wins if red falls into the hole and
//! blue does not. The answer is the fewest tilts that win. [`naive`] spells the rules out.
//!
//! ```
//! use tiltpop::marble::{Board, TILT_LIMIT, Tilt, agree, fast};
//!
//! let board: Board = "
//!     4 5
//!     ######
//!     #R.B#
//!     ###O##
//!     ######".parse()?;
//! assert_eq!(fast::fewest_tilts(&board, Some(TILT_LIMIT)), Some(2));
//! assert_eq!(fast::shortest_route(&board, None), Some(vec![Tilt::Right, Tilt::Down]));
//! agree(&board)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod fast;
pub mod generate;
pub mod naive;

pub(crate) mod agree;
pub(crate) mod board;
mod edit;
mod engine;
#[doc(hidden)]
pub mod enumerate;
mod explore;
mod fuzzing;
mod input;
mod measure;
mod mutate;
pub(crate) mod read;
mod shape;
pub(crate) mod shrink;
mod tilt;
pub(crate) mod walk;

#[doc(hidden)]
pub use agree::Checked;
pub use agree::{FastEngine, agree, agree_with, check, find_disagreement};
pub use board::{Board, BoardError, Cell};
pub use engine::{Engine, engine, engine_within};
pub use read::{read, read_all};
pub use shrink::shrink;
pub(crate) use tilt::spelled;
pub use tilt::{Outcome, Tilt};

/// The limit on the number of tilts in every marble problem except `marble-unlimited`.
pub const TILT_LIMIT: u32 = 10;
