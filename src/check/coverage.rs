//! The coverage map of the search. For each coverage feature it keeps a hit count and one cheap
//! input that has the feature, much as AFL keeps a favoured input for each edge.
//!
//! ```text
//! for each feature of a new input:
//!     count a visit
//!     if the feature is new, or this input is the cheapest with it: keep the input for it
//! for its rarest feature, and the one that its parent was picked for if it has that too:
//!     if it costs little more than the cheapest: keep the input for it
//! ```
//!
//! The second rule is neutral drift: it lets the search cross a plateau where no mutation gains.

use std::sync::Arc;

use super::{Input, Kind, Measures, Reach};

/// An input may replace another that costs this much less.
const COST_SLACK: u32 = 2;
/// The way to a higher count or a longer run often leads through larger inputs.
const CLIMBING_SLACK: u32 = 50;

/// Its memory is bounded by the number of features that there are.
pub(super) struct Coverage<I> {
    pub(super) measures: Measures,
    /// By a feature's number.
    tallies: Vec<Tally>,
    /// By a feature's number, an input that has it at little cost.
    kept: Vec<Option<Arc<I>>>,
    /// By their kind, the features that an input has had, in the order first met.
    reached: [Vec<u32>; 5],
    pub(super) played: u64,
}

#[derive(Clone, Copy)]
struct Tally {
    /// The times that the feature was met or picked.
    visits: u32,
    least_cost: u32,
}

const UNREACHED: Tally = Tally { visits: 0, least_cost: u32::MAX };

impl<I: Input> Coverage<I> {
    pub(super) fn new() -> Self {
        let (measures, tallies, kept, reached, played) = Default::default();
        Self { measures, tallies, kept, reached, played }
    }

    /// The input is kept for each feature that is new or that it has at less cost. If it costs
    /// hardly more, it is also kept for its rarest and for the one that its parent was picked for.
    /// That lets the search drift where it cannot climb.
    pub(super) fn learn(&mut self, input: &I, expected: &I::Expected, pursued: Option<u32>) {
        self.played += 1;
        self.measures.features.clear();
        input.measure(expected, &mut self.measures);
        self.tallies.resize(self.measures.numbers(), UNREACHED);
        self.kept.resize(self.measures.numbers(), None);

        let (input, cost) =
            (Arc::new(input.clone()), input.cost(expected).min(u32::MAX as usize / 2) as u32);
        let pursued = pursued.map(|feature| (feature, self.tallies[feature as usize].visits));
        let mut rarest = u64::MAX;
        for &feature in &self.measures.features {
            let tally = &mut self.tallies[feature as usize];
            if cost < tally.least_cost {
                tally.least_cost = cost;
                if self.kept[feature as usize].replace(Arc::clone(&input)).is_none() {
                    self.reached[self.measures.kind(feature) as usize].push(feature);
                }
            }
            rarest = rarest.min(u64::from(tally.visits) << 32 | u64::from(feature));
            tally.visits = tally.visits.saturating_add(1);
        }

        self.drift(rarest as u32, &input, cost.saturating_sub(COST_SLACK));
        if let Some((feature, visits)) = pursued
            && self.visits(feature) > visits
        {
            let is_climbed = matches!(self.measures.kind(feature), Kind::Value | Kind::Trend);
            let slack = if is_climbed { CLIMBING_SLACK } else { COST_SLACK };
            self.drift(feature, &input, cost.saturating_sub(slack));
        }
    }

    fn drift(&mut self, feature: u32, input: &Arc<I>, cost: u32) {
        if self.tallies.get(feature as usize).is_some_and(|tally| cost <= tally.least_cost) {
            self.kept[feature as usize] = Some(Arc::clone(input));
        }
    }

    pub(super) fn reached(&self, kind: Kind) -> &[u32] {
        &self.reached[kind as usize]
    }

    pub(super) fn count(&self) -> usize {
        self.reached.iter().map(Vec::len).sum()
    }

    pub(super) fn visits(&self, feature: u32) -> u32 {
        self.tallies[feature as usize].visits
    }

    pub(super) fn cost(&self, feature: u32) -> u32 {
        self.tallies[feature as usize].least_cost
    }

    /// The input of a reached feature. Being picked counts as a visit, so a dead end is given up.
    pub(super) fn pick(&mut self, feature: u32) -> I {
        let visits = &mut self.tallies[feature as usize].visits;
        *visits = visits.saturating_add(1);
        I::clone(self.kept[feature as usize].as_ref().expect("it was reached"))
    }

    /// The input of each feature.
    pub(super) fn inputs(&self) -> impl Iterator<Item = I> {
        self.kept.iter().flatten().map(|input| I::clone(input))
    }

    pub(super) fn reach(&self) -> Reach {
        let (searched, features, extents) = (self.played, self.count(), self.measures.extents());
        Reach { noun: I::NOUN, searched, features, extents, ..Reach::default() }
    }
}
