//! A bound on a search.

/// Candidates left to try. It counts work and not time, so that every machine gives up alike.
pub struct Effort(pub u64);

impl Effort {
    /// Pays for `candidates`, and says whether there was anything left to pay with.
    pub(crate) fn spend(&mut self, candidates: u64) -> bool {
        let had_any = self.0 > 0;
        self.0 = self.0.saturating_sub(candidates);
        had_any
    }

    /// Lets `work` use up to `most` candidates, and keeps what it leaves.
    pub(crate) fn lend<T>(&mut self, most: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut loan = Self(most.min(self.0));
        self.0 -= loan.0;
        let result = work(&mut loan);
        self.0 += loan.0;
        result
    }
}
