//! Run-time SIMD dispatch. Each entry point runs the generic kernels as compiled for one *back
//! end*, which is a set of vector instructions.

use super::{batch, single};
use crate::puyo::{Field, Step};
use crate::simd::{Backend, run_on};

impl Backend {
    /// The answer. The steps are recorded too, if there is a list for them.
    #[inline]
    pub fn chains(self, field: &Field, steps: Option<&mut Vec<Step>>) -> u32 {
        match steps {
            None => run_on!(self, simd => single::chains(simd, field, None)),
            steps => run_on!(self, simd => single::chains(simd, field, steps)),
        }
    }

    /// The same for many fields, with a list for each.
    pub fn chains_batch(self, fields: &[Field], steps: Option<&mut [Vec<Step>]>) -> Vec<u32> {
        // Early AVX-512 adds no lanes here, and slows the clock.
        fearless_simd::dispatch!(self.level, simd => batch::chains(simd, fields, steps))
    }
}
