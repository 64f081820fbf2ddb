//! One step of a chain: the result type that both engines share.

use std::fmt;

use super::field::{Field, bit_index, bits, positions};

/// One step of a chain: what popped, and the field once the rest had fallen.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Step {
    pub(crate) popped: u128,
    pub(crate) field: Field,
}

impl Step {
    pub(super) fn new(popped: &[(usize, usize)], field: Field) -> Self {
        Self { popped: bits(popped.iter().copied()), field }
    }

    /// The `(row, column)` of each puyo that popped, in reading order. Row 0 is the top one.
    pub fn popped(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let popped = self.popped;
        positions().filter(move |&(row, column)| popped >> bit_index(row, column) & 1 == 1)
    }

    /// The field after the fall.
    pub fn field(&self) -> Field {
        self.field
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let popped: Vec<_> = self.popped().collect();
        write!(f, "pops {popped:?} and leaves{:?}", self.field)
    }
}
