//! Finds one or two features that failing boards have and passing ones lack. They are chosen on
//! half of the boards, and said only if the other half fails to refute them.

use std::collections::BTreeMap;

use crate::app::judge::{CaseResult, Kind, Observation};
use crate::app::message::message;
use crate::app::problem::Problem;
use crate::app::puzzle::{Feature, Puzzle};

/// Chance gives a G statistic this high about once in 10,000 tries.
const SIGNIFICANT: f64 = 14.0;
/// And this high, in the half of the boards that had no say in the choice, once in 500.
const CONFIRMED: f64 = 8.0;
/// A condition that the shown board lacks must have this many times the evidence.
const WORTH_ANOTHER_BOARD: f64 = 2.0;
/// A second feature must make the evidence this many times stronger.
const WORTH_A_SECOND: f64 = 1.25;
/// The share of the uncertainty about which boards fail that a condition must remove, unless
/// failures are [`FAR_LIKELIER`] times as frequent with it, as with one of two rare faults.
const USEFUL_SHARE: f64 = 0.2;
const FAR_LIKELIER: usize = 5;

/// Boards and failures, with the condition and without it.
#[derive(Clone, Copy)]
struct Counts {
    with: (usize, usize),
    without: (usize, usize),
}

impl Counts {
    fn of(holds: impl Iterator<Item = bool>, is_wrong: &[bool]) -> Self {
        let mut counts = [(0, 0); 2];
        for (holds, &is_wrong) in holds.zip(is_wrong) {
            let (boards, failures) = &mut counts[usize::from(holds)];
            (*boards, *failures) = (*boards + 1, *failures + usize::from(is_wrong));
        }
        Self { with: counts[1], without: counts[0] }
    }

    fn uncertainty((boards, failures): (usize, usize)) -> f64 {
        let term = |count: usize| {
            if count == 0 { 0.0 } else { -2.0 * count as f64 * (count as f64 / boards as f64).ln() }
        };
        term(failures) + term(boards - failures)
    }

    fn uncertainty_before(self) -> f64 {
        Self::uncertainty((self.with.0 + self.without.0, self.with.1 + self.without.1))
    }

    /// The G statistic, or zero unless failures are twice as frequent with the condition.
    fn evidence(self) -> f64 {
        let after = Self::uncertainty(self.with) + Self::uncertainty(self.without);
        if self.is_likelier(2) { self.uncertainty_before() - after } else { 0.0 }
    }

    fn is_useful(self) -> bool {
        let stands_out = self.is_likelier(FAR_LIKELIER) && 5 * self.without.0 > self.with.0;
        stands_out || self.evidence() >= USEFUL_SHARE * self.uncertainty_before()
    }

    fn is_likelier(self, times: usize) -> bool {
        self.with.1 * self.without.0 > times * self.without.1 * self.with.0
    }
}

/// With the share of the uncertainty that it removes. `shown` has been shrunk, so what is left
/// of its features is the likeliest to matter.
pub(in crate::app::judge) fn best<P: Puzzle>(
    problem: Problem,
    results: &[CaseResult<P>],
    shown: &P,
) -> Option<(f64, Observation)> {
    let mut holds: BTreeMap<Feature, Vec<bool>> = BTreeMap::new();
    for (index, result) in results.iter().enumerate() {
        for feature in result.board.features(problem) {
            holds.entry(feature).or_insert_with(|| vec![false; results.len()])[index] = true;
        }
    }
    let any = best_among(&holds, results);
    let features = shown.features(problem);
    holds.retain(|feature, _| features.contains(feature));
    let is_strong = |(share, _): &(f64, _)| {
        any.as_ref().is_none_or(|(other, _)| WORTH_ANOTHER_BOARD * share > *other)
    };
    best_among(&holds, results).filter(is_strong).or(any)
}

/// `holds` says which of the boards have each feature.
fn best_among<P: Puzzle>(
    holds: &BTreeMap<Feature, Vec<bool>>,
    results: &[CaseResult<P>],
) -> Option<(f64, Observation)> {
    let is_wrong: Vec<_> = results.iter().map(|result| result.has_failed()).collect();
    let counts = |[one, other]: [Feature; 2], boards: std::ops::Range<usize>| {
        let [one, other] = [one, other].map(|feature| &holds[&feature][boards.clone()]);
        Counts::of(one.iter().zip(other).map(|(one, other)| one & other), &is_wrong[boards])
    };
    let half = results.len() / 2;
    let strongest = |candidates: Vec<[Feature; 2]>| {
        let scored = candidates.into_iter().map(|both| (counts(both, 0..half).evidence(), both));
        scored.max_by(|a, b| a.0.total_cmp(&b.0))
    };
    let single = strongest(holds.keys().map(|&one| [one, one]).collect())?;
    let pairs =
        holds.keys().flat_map(|&one| holds.range(..one).map(move |(&other, _)| [other, one]));
    let pair = strongest(pairs.collect())
        .filter(|pair| pair.0 > WORTH_A_SECOND * single.0 + SIGNIFICANT / 2.0);
    let (_, both @ [one, other]) = pair.unwrap_or(single);

    let all = counts(both, 0..results.len());
    let stands = counts(both, half..results.len()).evidence() >= CONFIRMED
        && all.evidence() >= SIGNIFICANT
        && all.is_useful();
    let condition = if one == other {
        one.message()
    } else {
        message!("both", one = one.message(), other = other.message())
    };
    let Counts { with: (boards, failures), without: (others, other_failures) } = all;
    (stands && !(one.is_vague() && other.is_vague())).then(|| {
        let message = message!("condition", condition, boards, failures, others, other_failures);
        (all.evidence() / all.uncertainty_before(), Kind::Condition.says(message))
    })
}
