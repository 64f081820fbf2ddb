//! Boards of every kind, for checking engines and solutions.

use super::{Size, random};
use crate::check::Search;
use crate::generate::Rng;
use crate::marble::Board;

/// The boards that every check tries, the most useful first, without end and in bounded memory.
/// A built-in corpus takes turns with fresh boards and with mutations of those on which the rarest
/// things happen. Which ones a seed gives may change between releases.
pub fn samples(seed: u64) -> impl Iterator<Item = Board> {
    Search::new(seed)
}

/// A board that owes nothing to a search or to an engine. Most faults show on a small one.
pub(crate) fn sample(rng: &mut Rng) -> Board {
    if rng.percent(50) {
        return random::open_room(rng);
    }
    let (size, wall_percent) = (Size::draw(rng), rng.within(0..=45));
    random::scattered(rng, size, wall_percent)
}
