//! The optimized engine, a bit-sliced SIMD simulation with no flood fill and no loop over cells.
//!
//! A field is three *bit planes*: bitboards that each hold one bit of every cell's colour. A fixed
//! circuit of shifts and Boolean operations finds the groups of all colours at once, and a parallel
//! bit compress lets the other puyos fall.
//!
//! It picks its vector instructions at run time, and needs no compiler flags for that.

mod backend;
mod batch;
#[cfg(test)]
mod gravity_tests;
mod kernel;
#[cfg(test)]
mod proof;
mod single;
mod spread;
pub(super) mod vector;

use super::{Field, Step};
#[doc(hidden)]
pub use crate::simd::Backend;
use crate::simd::run_on;

/// No field chains this often. Stopping here turns a fault into a wrong answer, and not a hang.
const ENDLESS: u32 = 19;

/// The number of steps in which something pops.
///
/// ```
/// let field = "RRRRG.".parse().unwrap();
/// assert_eq!(tiltpop::puyo::fast::chains(&field), 1);
/// ```
#[inline]
pub fn chains(field: &Field) -> u32 {
    Backend::fastest().chains(field, None)
}

/// The [`chains`] of each field. From a few dozen fields on, this is several times faster.
///
/// ```
/// use tiltpop::puyo::{Field, fast};
///
/// let fields: [Field; 2] = ["RRRR..".parse()?, "RRRG..".parse()?];
/// assert_eq!(fast::chains_batch(&fields), [1, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn chains_batch(fields: &[Field]) -> Vec<u32> {
    Backend::fastest().chains_batch(fields, None)
}

/// Each step of the chain, in order. The [`puyo`](crate::puyo) module has an example.
pub fn steps(field: &Field) -> Vec<Step> {
    let mut steps = Vec::new();
    Backend::fastest().chains(field, Some(&mut steps));
    steps
}

/// The cells that pop next.
pub(crate) fn popping(field: &Field) -> u128 {
    run_on!(Backend::fastest(), simd => vector::bits(kernel::popping(vector::planes(simd, field))))
}
