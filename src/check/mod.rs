//! What both puzzles' checks share: the guided search, shrinking, and the reports.

mod coverage;
mod disagreement;
mod draw;
#[cfg(feature = "fuzz")]
pub mod fuzz;
mod measures;
#[cfg(feature = "arbitrary")]
pub mod oracles;
mod reach;
mod run;
mod runs;
#[cfg(test)]
pub(crate) mod sat;
mod saved;
mod search;
mod shrink;
#[cfg(test)]
mod tests;

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;
use std::io::Read;

use self::coverage::Coverage;
pub(crate) use self::disagreement::Check;
pub use self::disagreement::Disagreement;
pub use self::draw::any_board;
#[cfg(feature = "arbitrary")]
pub(crate) use self::draw::written_or_seeded;
pub use self::measures::{Feature, Kind, Measures};
pub use self::reach::Reach;
pub use self::run::Budget;
pub(crate) use self::run::run;
pub use self::saved::CheckError;
pub use self::search::Search;
pub(crate) use self::shrink::{shrunk, shrunk_failure};
pub use crate::generate::Rng;
use crate::generate::fingerprint;
pub use crate::text::Options;
use crate::text::Reader;

/// What the checks need of a puzzle's board: to read, play, edit and shrink it.
pub trait Checkable: Copy + Eq + Hash + Display + Send + Sync + 'static {
    /// The puzzle's name, which is also its folder in `corpus/`.
    const PUZZLE: &str;
    /// The most that [`Self::enumerate`] takes.
    const MOST_CELLS: usize;

    /// What the naive engine says of a board.
    type Play;
    /// Why some cells make no legal board.
    type Illegal: Error + Copy + Send + Sync + 'static;

    fn read<R: Read>(source: R, options: Options) -> Reader<R, Self, Self::Illegal>;
    /// Reads only the text that a board prints. A program that reads no other leaves out the reader.
    fn from_own_text(text: &str) -> Option<Self>;

    /// Compares the fast engine with the naive one on each board.
    fn agree(boards: &[Self]) -> Result<(), Disagreement>;
    /// As [`Self::agree`], where every board that these lead to is checked as well.
    fn agree_among_all(boards: &[Self]) -> Result<(), Disagreement> {
        Self::agree(boards)
    }
    /// How many boards have at most so many cells or puyos, and the board of each number.
    fn enumerate(cells: usize) -> (u64, impl Fn(u64) -> Self + Sync + 'static);

    /// Fails only if the naive engine panics.
    fn play(&self) -> Result<Self::Play, Disagreement>;
    /// The search prefers a low one: such a board is quick to check, and has room to grow.
    fn cost(play: &Self::Play) -> usize;
    /// Notes what happens in the play.
    fn measure(play: &Self::Play, measures: &mut Measures);

    /// Boards that between them have every feature that a long search met, the most useful first.
    fn corpus() -> &'static [Self];
    /// A board that owes nothing to the search: a small one, or a random one.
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
