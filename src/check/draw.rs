//! Random input generation without coverage feedback, for quickcheck and `arbitrary`, which ask for
//! one input at a time. Drawing from the built-in corpus gives them the rare cases that they would
//! not reach by chance.

use super::search::varied;
use super::{Input, Rng};

/// Draws one random input without coverage feedback, as quickcheck needs. It is a fresh input, one
/// from [`Input::corpus`], or a mutation of one from there.
///
/// ```
/// use tiltpop::check::{Rng, any_input};
/// use tiltpop::puyo::{Field, agree};
///
/// let field: Field = any_input(&mut Rng::new(1, 0));
/// assert!(agree(&field).is_ok());
/// ```
pub fn any_input<I: Input>(rng: &mut Rng) -> I {
    if I::corpus().is_empty() || rng.percent(25) {
        return I::generate(rng);
    }
    // The most useful come first in the corpus, so those are drawn most often.
    let among = I::corpus().len().div_ceil(1 << rng.below(8));
    let known = &I::corpus()[rng.below(among)];
    if rng.percent(33) { known.clone().symmetry(rng) } else { varied(known, rng) }
}

/// Makes an input of a fuzzer's bytes, to help implement `Arbitrary`.
///
/// If the bytes are the text of an input, it returns that input. Otherwise, one time in four, it
/// uses them as the seed for [`any_input`], since changing bytes alone seldom finds a long or rare
/// input. In the other cases it returns `None`, and you decode the remaining bytes yourself.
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
