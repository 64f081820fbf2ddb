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
/// One in this many. A condition that more failures lack only goes along with the cause.
const SELDOM: usize = 10;
/// A second feature must make the evidence this many times stronger.
const WORTH_A_SECOND: f64 = 1.25;
/// The share of the uncertainty about which boards fail that a condition must remove.
const USEFUL_SHARE: f64 = 0.2;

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

    /// The G statistic, or zero unless failures are seldom without the condition, both as
    /// a share of all failures and as a rate.
    fn evidence(self) -> f64 {
        let Self { with: (boards, failures), without: (others, other_failures) } = self;
        let stands_out = failures * others > SELDOM * other_failures * boards
            && SELDOM * other_failures <= failures + other_failures;
        let after = Self::uncertainty(self.with) + Self::uncertainty(self.without);
        if stands_out { self.uncertainty_before() - after } else { 0.0 }
    }
}

/// One that holds for the board shown.
pub fn best<P: Puzzle>(
    problem: Problem,
    results: &[CaseResult<P>],
    shown: &P,
) -> Option<Observation> {
    let features = Vec::from_iter(results.iter().map(|result| result.board.features(problem)));
    let holders =
        |feature| (feature, Vec::from_iter(features.iter().map(|all| all.contains(&feature))));
    let holds: BTreeMap<_, _> = shown.features(problem).into_iter().map(holders).collect();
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
        && all.evidence() >= USEFUL_SHARE * all.uncertainty_before();
    let condition = if one == other {
        one.message()
    } else {
        message!("both", one = one.message(), other = other.message())
    };
    let Counts { with: (boards, failures), without: (others, other_failures) } = all;
    (stands && !(one.is_vague() && other.is_vague())).then(|| {
        let message = message!("condition", condition, boards, failures, others, other_failures);
        Kind::Condition.says(message)
    })
}
