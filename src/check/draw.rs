//! Inputs for those who take one at a time, with no search to go on from.

use super::search::varied;
use super::{Input, Rng};

/// One input with no feedback, as for quickcheck: a fresh one, one of the corpus, or a mutation
/// of one of the corpus.
pub fn any_input<I: Input>(rng: &mut Rng) -> I {
    if I::corpus().is_empty() || rng.percent(25) {
        return I::generate(rng);
    }
    // The most useful come first in the corpus, so those are drawn most often.
    let among = I::corpus().len().div_ceil(1 << rng.below(8));
    let known = &I::corpus()[rng.below(among)];
    if rng.percent(33) { known.clone().symmetry(rng) } else { varied(known, rng) }
}

/// The input that a fuzzer's bytes are the text of. For one in four of other bytes, an input that
/// they seed, since a fuzzer that only changes bytes does not find what is long or rare.
///
/// # Errors
/// Never: bytes that have run out count as zeros.
#[cfg(feature = "arbitrary")]
pub fn written_or_seeded<I: Input>(
    bytes: &mut arbitrary::Unstructured,
) -> arbitrary::Result<Option<I>> {
    let text = bytes.peek_bytes(bytes.len()).and_then(|all| str::from_utf8(all).ok());
    if let Some(input) = text.and_then(|text| text.parse().ok()) {
        bytes.bytes(bytes.len())?;
        return Ok(Some(input));
    }
    let is_seed = bytes.arbitrary::<u8>()? % 4 == 3;
    is_seed.then(|| Ok(any_input(&mut Rng::new(bytes.arbitrary()?, 0)))).transpose()
}
