//! Simulated annealing over walls and the hole, towards layouts with long shortest routes.

use super::layout::{Layout, Survey};
use crate::generate::Rng;
use crate::marble::shape::{neighbors, squares};

/// The typical loss of depth that is put up with, in thousandths of the depth. Found by trial.
const HOTTEST: u64 = 32;
const COLDEST: u64 = 16;

pub(crate) struct Annealer {
    pub layout: Layout,
    /// The layout's hardest answer, or one more than that.
    pub depth: u16,
    /// Of the layout, whenever [`Self::step`] has just returned true.
    pub survey: Survey,
}

impl Annealer {
    pub fn new(layout: Layout) -> Self {
        let mut survey = Survey::new();
        Self { layout, depth: survey.run(layout), survey }
    }

    /// Tries one small change that `allows` permits, and says whether it was kept.
    pub fn step(&mut self, rng: &mut Rng, heat: u64, allows: impl Fn(Layout) -> bool) -> bool {
        let changed = changed(self.layout, rng);
        if !allows(changed) {
            return false;
        }
        let depth = self.survey.run(changed);
        // An exponential draw in whole numbers, as floating point may differ between platforms.
        let luck = u64::from(rng.bits().leading_zeros()) * 1000 + rng.below(1000) as u64;
        let loss = u64::from(self.depth.saturating_sub(depth));
        let is_kept = loss * 1_000_000 <= luck * heat * u64::from(self.depth.max(20));
        if is_kept {
            (self.layout, self.depth) = (changed, depth);
        }
        is_kept
    }
}

fn changed(mut layout: Layout, rng: &mut Rng) -> Layout {
    let interior = layout.size.interior();
    let (square, kind) = (any_square(rng, interior), rng.below(100));
    match kind {
        ..10 => layout.hole = square,
        10..40 => layout.floor ^= 1 << square,
        // A wall slides to a cell nearby, or changes places with any floor.
        _ => {
            let is_floor = layout.floor >> square & 1 == 1;
            let unlike = interior & if is_floor { !layout.floor } else { layout.floor };
            let beside = neighbors(1 << square);
            let partners = unlike & if kind < 85 { beside | neighbors(beside) } else { unlike };
            layout.floor ^= 1 << square;
            if partners != 0 {
                layout.floor ^= 1 << any_square(rng, partners);
            }
        }
    }
    layout.floor |= 1 << layout.hole;
    layout
}

pub(crate) fn any_square(rng: &mut Rng, among: u64) -> u8 {
    squares(among).nth(rng.below(among.count_ones() as usize)).expect("there is a square to pick")
}

/// Cools evenly over a run of `steps`.
pub(crate) fn heat(step: u64, steps: u64) -> u64 {
    HOTTEST - (HOTTEST - COLDEST) * step / steps
}
