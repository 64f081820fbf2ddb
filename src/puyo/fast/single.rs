//! The simulation loop for one field, with each bit plane in one 128-bit register. It alternates
//! the kernels for popping and falling until nothing pops.

use fearless_simd::Simd;

use super::kernel::{self, LonePlane};
use super::{ENDLESS, vector};
use crate::puyo::{Field, Step};

/// Counts the steps, and records them if given somewhere to.
#[inline(always)]
pub(super) fn chains<S: Simd>(simd: S, field: &Field, mut steps: Option<&mut Vec<Step>>) -> u32 {
    let mut planes = vector::planes(simd, field);
    for chains in 0..ENDLESS {
        let popped = kernel::popping(planes);
        if popped.is_zero() {
            return chains;
        }
        planes = kernel::fallen_gap_by_gap(planes, popped);
        if let Some(steps) = &mut steps {
            steps.push(Step {
                popped: vector::bits(popped),
                field: Field::from_planes(planes.map(vector::bits)),
            });
        }
    }
    ENDLESS
}
