//! What the naive engine says of a field, and the batches that can be made of that.

use crate::generate::Rng;
use crate::puyo::{Field, Step, naive};

/// Enough to fill the widest vectors twice over.
const LONGEST_BATCH: usize = 70;

/// A field and its chain.
pub struct Play {
    pub(crate) field: Field,
    pub(crate) steps: Vec<Step>,
}

/// A field in a batch: that of `play`, some steps into its chain.
#[derive(Clone, Copy)]
pub(super) struct Lane<'a> {
    pub play: &'a Play,
    pub steps_in: usize,
}

impl Play {
    pub(crate) fn of(field: &Field) -> Self {
        Self { field: *field, steps: naive::steps(field) }
    }

    /// The field after so many steps.
    pub(crate) fn field_after(&self, steps: usize) -> Field {
        self.steps[..steps].last().map_or(self.field, Step::field)
    }

    /// The field among its later ones, whose chains end at other times and are known already.
    /// The field alone decides the batch, so that it alone repeats a failure.
    pub(super) fn batch(&self) -> Vec<Lane<'_>> {
        let [a, b, c] = *self.field.planes();
        let mixed = a ^ b.rotate_left(5) ^ c.rotate_left(11);
        let mut rng = Rng::new(mixed as u64, (mixed >> 64) as u64);
        let length = if rng.percent(5) { rng.within(1..=LONGEST_BATCH) } else { 1 };
        let later = |_| Lane { play: self, steps_in: rng.within(0..=self.steps.len()) };
        let mut lanes = Vec::from_iter((1..length).map(later));
        lanes.insert(rng.below(length), Lane { play: self, steps_in: 0 });
        lanes
    }
}

impl<'a> Lane<'a> {
    pub fn field(&self) -> Field {
        self.play.field_after(self.steps_in)
    }

    pub fn steps(&self) -> &'a [Step] {
        &self.play.steps[self.steps_in..]
    }
}
