//! Boards for those who take one at a time, with no search to go on from.

use super::Checkable;
use super::search::varied;
use crate::generate::Rng;

/// Mostly a board of the corpus, as it is or a little changed.
pub fn any_board<B: Checkable>(rng: &mut Rng) -> B {
    // The most useful come first in the corpus, so those are drawn most often.
    let among = B::corpus().len().div_ceil(1 << rng.below(8));
    let known = rng.pick(&B::corpus()[..among]);
    match rng.below(4) {
        0 => B::drawn(rng),
        1 => known.disguised(rng),
        _ => varied(&known, rng),
    }
}

/// The board that a fuzzer's bytes are the text of. For one in four of other bytes, a board that
/// they seed, since a fuzzer that only changes cells does not find long chains or routes.
#[cfg(feature = "arbitrary")]
pub(crate) fn written_or_seeded<B: Checkable + std::str::FromStr>(
    bytes: &mut arbitrary::Unstructured,
) -> arbitrary::Result<Option<B>> {
    let text = bytes.peek_bytes(bytes.len()).and_then(|all| str::from_utf8(all).ok());
    if let Some(board) = text.and_then(|text| B::from_own_text(text).or_else(|| text.parse().ok()))
    {
        bytes.bytes(bytes.len())?;
        return Ok(Some(board));
    }
    let is_seed = bytes.arbitrary::<u8>()? % 4 == 3;
    is_seed.then(|| Ok(any_board(&mut Rng::new(bytes.arbitrary()?, 0)))).transpose()
}
