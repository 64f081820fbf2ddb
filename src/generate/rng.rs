//! Random choices that a seed repeats on every platform.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// A seeded random number generator that gives the same values on every platform.
///
/// It uses only the raw output of xoshiro256++, because `rand` does not promise that its own range
/// sampling stays the same between versions.
///
/// ```
/// let mut rng = tiltpop::check::Rng::new(1, 0);
/// assert!((1..=6).contains(&rng.within(1..=6)));
/// assert!("RGB".contains(rng.pick(&['R', 'G', 'B'])));
/// ```
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// Makes a generator. Each `stream` of a seed is an independent sequence, so parallel jobs can
    /// take one each.
    pub fn new(seed: u64, stream: u64) -> Self {
        let scrambled = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(scrambled ^ stream))
    }

    /// 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// A number in the range, which must not be empty.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    /// Returns true with a probability of `chance` percent.
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    /// Picks one of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Puts the items in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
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
