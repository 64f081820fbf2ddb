//! tiltpop's own engines, behind the same trait as anyone's.

use std::sync::LazyLock;

use crate::puyo::fast::{self, Backend};
use crate::puyo::{Engine, Field, Snapshot, Step};

const MOST_STEPS: usize = 18;

/// [`fast`] as an [`Engine`]. It has a variant for each set of vector instructions that this CPU
/// can run.
#[derive(Clone, Copy, Debug)]
pub struct FastEngine;

impl Engine for FastEngine {
    fn chains(&self, field: &Field) -> u32 {
        fast::chains(field)
    }

    fn steps(&self, field: &Field) -> Option<Vec<Snapshot>> {
        Some(snapshots(&fast::steps(field)))
    }

    fn chains_batch(&self, fields: &[Field]) -> Option<Vec<u32>> {
        Some(fast::chains_batch(fields))
    }

    fn variants(&self) -> Vec<&dyn Engine> {
        static BACKENDS: LazyLock<Vec<Backend>> = LazyLock::new(|| Backend::available().collect());
        BACKENDS.iter().map(|backend| backend as _).collect()
    }

    fn name(&self) -> &str {
        "fast"
    }
}

impl Engine for Backend {
    fn chains(&self, field: &Field) -> u32 {
        Backend::chains(*self, field, None)
    }

    fn steps(&self, field: &Field) -> Option<Vec<Snapshot>> {
        let mut steps = Vec::with_capacity(MOST_STEPS);
        Backend::chains(*self, field, Some(&mut steps));
        Some(snapshots(&steps))
    }

    fn chains_batch(&self, fields: &[Field]) -> Option<Vec<u32>> {
        Some(Backend::chains_batch(*self, fields, None))
    }

    fn steps_batch(&self, fields: &[Field]) -> Option<Vec<Vec<Snapshot>>> {
        let mut steps = Vec::from_iter(fields.iter().map(|_| Vec::with_capacity(MOST_STEPS)));
        Backend::chains_batch(*self, fields, Some(&mut steps));
        Some(steps.iter().map(|steps| snapshots(steps)).collect())
    }

    fn name(&self) -> &str {
        Backend::name(*self)
    }
}

fn snapshots(steps: &[Step]) -> Vec<Snapshot> {
    steps.iter().map(|&step| step.into()).collect()
}
