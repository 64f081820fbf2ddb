//! The runs in a sequence of values.

use std::cmp::Ordering;

use super::Kind;

/// A run is followed no further, which keeps a long sequence from taking quadratic time.
const FURTHEST: usize = 32;

/// What holds all through a run.
#[derive(Clone, Copy, Debug)]
pub(super) enum Trend {
    /// Each value compares so with the next.
    Steps(Ordering),
    /// All values are one value.
    Level,
    /// No value compares so with one of them, its bound.
    Never(Ordering),
}

pub(super) const TRENDS: [Trend; 6] = [
    Trend::Steps(Ordering::Less),
    Trend::Steps(Ordering::Equal),
    Trend::Steps(Ordering::Greater),
    Trend::Level,
    Trend::Never(Ordering::Less),
    Trend::Never(Ordering::Greater),
];

impl Trend {
    pub fn kind(self) -> Kind {
        if matches!(self, Self::Steps(_)) { Kind::Trend } else { Kind::Plateau }
    }
}

/// Tells `found` of each whole run of several values: its level or bound, or else 0, and its length.
#[inline]
pub(super) fn each(trend: Trend, values: &[usize], mut found: impl FnMut(usize, usize)) {
    let order = if let Trend::Steps(order) = trend { order } else { Ordering::Equal };
    let mut start = 0;
    for run in values.chunk_by(|one, next| one.cmp(next) == order) {
        let (before, after) = (&values[..start], &values[start + run.len()..]);
        let (value, length) = match trend {
            Trend::Steps(_) => (0, run.len()),
            Trend::Level => (run[0], run.len()),
            Trend::Never(order) => {
                let holds = |other: &&usize| (*other).cmp(&run[0]) != order;
                let earlier = before.iter().rev().take(FURTHEST).take_while(holds).count();
                let later = after.iter().take(FURTHEST).take_while(holds).count();
                (run[0], earlier + run.len() + later)
            }
        };
        if length > 1 {
            found(value, length);
        }
        start += run.len();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_trend_gives_its_whole_runs() {
        let runs = TRENDS.map(|trend| {
            let mut runs = Vec::new();
            each(trend, &[1, 3, 4, 4, 2], |value, length| runs.push((value, length)));
            runs
        });
        let [rising, equal, falling, level, at_least, at_most] = runs;
        assert_eq!([rising, equal, falling, level], [[(0, 3)], [(0, 2)], [(0, 2)], [(4, 2)]]);
        assert_eq!(at_least, [(1, 5), (3, 3), (4, 2), (2, 4)]);
        assert_eq!(at_most, [(3, 2), (4, 5)]);
    }
}
