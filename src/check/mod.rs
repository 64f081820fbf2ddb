//! What both puzzles' checks share: the guided search, shrinking, and the reports.

mod coverage;
mod disagreement;
mod distill;
#[cfg(any(feature = "judge", feature = "arbitrary", feature = "quickcheck"))]
mod draw;
#[cfg(feature = "fuzz")]
pub mod fuzz;
mod reach;
mod run;
mod saved;
mod search;
mod shrink;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;

pub(crate) use self::coverage::{Coverage, Scene};
pub(crate) use self::disagreement::Check;
pub use self::disagreement::Disagreement;
#[cfg(any(feature = "judge", feature = "quickcheck"))]
pub(crate) use self::draw::any_board;
#[cfg(feature = "arbitrary")]
pub(crate) use self::draw::written_or_seeded;
pub use self::reach::Reach;
pub use self::run::Budget;
pub(crate) use self::run::run;
pub use self::saved::CheckError;
pub use self::search::Search;
pub(crate) use self::shrink::{shrunk, shrunk_failure};
use crate::generate::Rng;

/// What the search and the shrinker need of a puzzle's board.
pub trait Searchable: Copy + Eq + Hash + Display + 'static {
    /// The puzzle's name, which is also its folder in `corpus/`.
    const PUZZLE: &str;

    /// What the naive engine says of a board.
    type Play;
    /// Why a file holds no boards.
    type Unreadable: Error + Send + Sync + 'static;

    /// Every board in a file.
    fn read_all(bytes: &[u8]) -> Result<Vec<Self>, Self::Unreadable>;

    /// Fails only if the naive engine panics.
    fn play(&self) -> Result<Self::Play, Disagreement>;
    /// The search prefers a low one: such a board is quick to check, and has room to grow.
    fn cost(play: &Self::Play) -> usize;
    /// Notes what happens in the play.
    fn measure(play: &Self::Play, coverage: &mut Coverage<Self>);

    /// Boards that between them reach every situation that a long search did.
    fn distilled() -> &'static [Self];
    /// A board that owes nothing to the search: a random one, or one of a family.
    fn drawn(rng: &mut Rng) -> Self;
    /// With one small change.
    fn mutated(&self, rng: &mut Rng) -> Self;
    /// With a part of `other` in place of its own.
    fn crossed(&self, other: &Self, rng: &mut Rng) -> Self;
    /// Any copy that plays the same: mirrored, turned or recoloured.
    fn disguised(&self, rng: &mut Rng) -> Self;

    /// Every board that one step makes simpler, the boldest steps first.
    fn simpler(&self) -> Vec<Self>;
    /// Lower is simpler. The first number is its size.
    fn complexity(&self) -> [usize; 3];
}
