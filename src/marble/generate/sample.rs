//! Boards of every kind, for checking engines and solutions.

use super::{Size, random};
use crate::check::Search;
use crate::generate::Rng;
use crate::marble::Board;

/// An endless iterator over the boards that a check tries, the most useful first.
///
/// It mixes a built-in corpus of known boards, fresh random ones, and mutations of those with the
/// rarest [coverage features](crate::check::Measures). It uses bounded memory. The boards of a seed
/// may change between releases.
///
/// ```
/// use tiltpop::marble::{agree, generate::samples};
///
/// assert!(samples(1).take(20).all(|board| agree(&board).is_ok()));
/// ```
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
