//! Run detection in a sequence of values, for the coverage features of a process with steps.
//!
//! The sequence is split into maximal runs that rise, fall or stay equal. Each stretch of equal
//! values is then extended both ways, to find how long the sequence stays at least, or at most,
//! that high.

use super::Kind;

/// A run is followed no further, which keeps a long sequence from taking quadratic time.
const FURTHEST: usize = 32;

/// What holds all through a run.
#[derive(Clone, Copy)]
pub(super) enum Trend {
    Rising,
    /// At whatever value.
    Equal,
    Falling,
    Exactly,
    AtLeast,
    AtMost,
}

pub(super) const TRENDS: [Trend; 6] = {
    use Trend::*;
    [Rising, Equal, Falling, Exactly, AtLeast, AtMost]
};

impl Trend {
    pub fn kind(self) -> Kind {
        if matches!(self, Self::Rising | Self::Equal | Self::Falling) {
            Kind::Trend
        } else {
            Kind::Plateau
        }
    }
}

/// Tells `found` of each whole run of several values: its trend, its value or bound or else 0, and
/// its length.
#[inline]
pub(super) fn each(values: &[usize], mut found: impl FnMut(Trend, usize, usize)) {
    let mut found = |trend, value, length| {
        if length > 1 {
            found(trend, value, length);
        }
    };
    values.chunk_by(|one, next| one < next).for_each(|run| found(Trend::Rising, 0, run.len()));
    values.chunk_by(|one, next| one > next).for_each(|run| found(Trend::Falling, 0, run.len()));
    let mut start = 0;
    for run in values.chunk_by(|one, next| one == next) {
        let (value, end) = (run[0], start + run.len());
        let before = &values[start.saturating_sub(FURTHEST)..start];
        let after = &values[end..values.len().min(end + FURTHEST)];
        found(Trend::Equal, 0, run.len());
        found(Trend::Exactly, value, run.len());
        found(Trend::AtLeast, value, run.len() + reach(before, after, |other| other >= value));
        found(Trend::AtMost, value, run.len() + reach(before, after, |other| other <= value));
        start = end;
    }
}

/// For how many of the nearest values on both sides it holds.
#[inline]
fn reach(before: &[usize], after: &[usize], holds: impl Fn(usize) -> bool) -> usize {
    let holds = |other: &&usize| holds(**other);
    before.iter().rev().take_while(holds).count() + after.iter().take_while(holds).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_trend_gives_its_whole_runs() {
        let mut runs = TRENDS.map(|_| Vec::new());
        each(&[1, 3, 4, 4, 2], |trend, value, length| runs[trend as usize].push((value, length)));
        let [rising, equal, falling, exactly, at_least, at_most] = runs;
        assert_eq!([rising, equal, falling, exactly], [[(0, 3)], [(0, 2)], [(0, 2)], [(4, 2)]]);
        assert_eq!(at_least, [(1, 5), (3, 3), (4, 2), (2, 4)]);
        assert_eq!(at_most, [(3, 2), (4, 5)]);
    }
}
