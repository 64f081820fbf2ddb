//! Random choices that a seed repeats on every platform.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// Draws only on the generator's raw output: `rand` does not promise that its own range
/// sampling stays the same between versions.
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// Each `stream` of a seed is independent, so work can be spread over cores in any way.
    pub(crate) fn new(seed: u64, stream: u64) -> Self {
        let scrambled = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ stream))
    }

    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    pub(crate) fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(feature = "quickcheck")]
impl From<&mut quickcheck::Gen> for Rng {
    fn from(source: &mut quickcheck::Gen) -> Self {
        // Two draws, because quickcheck favours a few special values in each.
        let mut draw = || quickcheck::Arbitrary::arbitrary(source);
        Self::new(draw(), draw())
    }
}
