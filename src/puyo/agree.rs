//! The one place where the Puyo engines are compared.

use super::{Field, fast, naive};
use crate::Disagreement;

/// Checks that the engines pop the same cells and leave the same field at every step.
///
/// # Errors
/// If they differ, which is a bug in tiltpop.
pub fn agree(field: &Field) -> Result<(), Disagreement> {
    let (naive_steps, fast_steps) = (naive::steps(field), fast::steps(field));
    for index in 0..naive_steps.len().max(fast_steps.len()) {
        let (naive, fast) = (naive_steps.get(index), fast_steps.get(index));
        Disagreement::unless_equal(field, format_args!("step {}", index + 1), naive, fast)?;
    }
    Disagreement::unless_equal(field, "the answer", naive::chains(field), fast::chains(field))
}
