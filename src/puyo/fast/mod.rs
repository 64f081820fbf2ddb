//! The optimized engine: three bit planes, with no flood fill and no loop over cells.

mod kernel;
mod portable;

use super::{Field, Step};

/// The number of steps in which something pops.
pub fn chains(field: &Field) -> u32 {
    std::iter::successors(step(field), |last| step(&last.field)).count() as u32
}

/// Each step of the chain, in order.
pub fn steps(field: &Field) -> Vec<Step> {
    std::iter::successors(step(field), |last| step(&last.field)).collect()
}

/// The cells that pop next.
pub(crate) fn popping(field: &Field) -> u128 {
    kernel::popping(*field.planes())
}

/// The next step, if anything pops.
pub(crate) fn step(field: &Field) -> Option<Step> {
    let popped = popping(field);
    let fall = || Field::from_planes(kernel::fallen(*field.planes(), popped));
    (popped != 0).then(|| Step { popped, field: fall() })
}
