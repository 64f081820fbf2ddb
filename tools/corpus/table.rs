//! What each board shows, what that is worth, and the greedy choice among them.

use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashSet};

use rayon::prelude::*;
use tiltpop::app::puzzle::Puzzle;
use tiltpop::check::{Feature, Kind, Search};

use crate::Plan;

/// At first, each further board that shows a thing is worth this share of the one before. Meeting a fault
/// does not always change the answer, so a second board is of use.
const DIMINISHING: f64 = 0.3;
/// Of one kind of fault. A kind with many faults counts by the root of their number.
const MISTAKE_WEIGHT: f64 = 100.0;
const BLIND_SPOT_WEIGHT: f64 = 8.0;
/// Of the conditions that the judge can name in a report.
const CONDITIONS_WEIGHT: f64 = 100.0;
/// Added to each board's cost, since each also takes a place in the stream.
const COST_OF_A_PLACE: usize = 300;

/// For each kind, the weight that its features share, and what the extreme ones share besides. The
/// board with the highest count or the longest run shows every fault of too little room for it.
const FEATURE_WEIGHTS: [(Kind, f64, f64); 4] = [
    (Kind::Value, 50.0, 700.0),
    (Kind::Pair, 100.0, 150.0),
    (Kind::Trend, 50.0, 300.0),
    (Kind::Plateau, 50.0, 400.0),
];
/// Of the states of one name, by the root of their number.
const STATES_WEIGHT: f64 = 16.0;
const VITAL_STATES_WEIGHT: f64 = 64.0;

/// Few of these boards that between them have all their features.
pub fn minimized<P: Puzzle>(plan: &Plan<P>, boards: Vec<P>) -> Vec<P> {
    Table::of_features(plan, &boards).cover_the_rest().into_iter().map(|at| boards[at]).collect()
}

/// The highest feature of each scale, and the lowest value too.
fn extremes<'a>(features: impl Iterator<Item = &'a Feature>) -> BTreeSet<Feature> {
    let mut sorted = Vec::from_iter(HashSet::<Feature>::from_iter(features.copied()));
    sorted.sort_unstable();
    let scales = sorted.chunk_by(|one, next| (one.kind, one.scale) == (next.kind, next.scale));
    let lowest = scales.clone().map(|scale| scale[0]).filter(|one| one.kind == Kind::Value);
    lowest.chain(scales.map(|scale| scale[scale.len() - 1])).collect()
}

#[derive(Clone)]
pub struct Table {
    /// By a board's number.
    shown: Vec<Vec<u32>>,
    costs: Vec<f64>,
    /// By a thing's number, what showing it once more is worth, and whether a board has shown it.
    worth: Vec<f64>,
    is_shown: Vec<bool>,
}

impl Table {
    fn of_features<P: Puzzle>(plan: &Plan<P>, boards: &[P]) -> Self {
        let mut search = Search::<P>::new(0);
        let measured = boards.iter().map(|board| search.features(board));
        let (features, costs): (Vec<_>, Vec<_>) = measured
            .map(|(features, cost)| (Vec::from_iter(BTreeSet::from_iter(features)), cost))
            .unzip();
        let costs = costs.into_iter().map(|cost| (cost + COST_OF_A_PLACE) as f64).collect();
        let (shown, worth, is_shown) = (vec![Vec::new(); boards.len()], Vec::new(), Vec::new());
        let mut table = Self { shown, costs, worth, is_shown };
        // Past a problem's limit, the answer tells nothing of what happens on the way.
        let mut shares = BTreeMap::new();
        for (problem, share) in plan.problems {
            *shares.entry(problem.tilt_limit()).or_insert(0.0) += share;
        }
        for (limit, share) in shares {
            let counts = |board: &P| limit.is_none_or(|limit| board.depth() <= limit as usize + 1);
            let counted = Vec::from_iter(
                boards
                    .iter()
                    .zip(&features)
                    .map(|(board, all)| if counts(board) { &all[..] } else { &[] }),
            );
            let extremes = extremes(counted.iter().copied().flatten());
            for (kind, weight, of_extremes) in FEATURE_WEIGHTS {
                let of_kind = counted.iter().map(|all| all.iter().filter(|one| one.kind == kind));
                table.add(share * weight, of_kind.clone());
                let extreme = of_kind.map(|all| all.filter(|one| extremes.contains(one)));
                table.add(share * of_extremes, extreme);
            }
            // The highest rank of a name's states tells how many there are.
            for last in extremes.iter().filter(|one| one.kind == Kind::State) {
                let is_named_so = |one: &&Feature| (one.kind, one.scale) == (last.kind, last.scale);
                let is_vital = plan.vital_states.iter().any(|name| search.is_state(name, last));
                let weight = if is_vital { VITAL_STATES_WEIGHT } else { STATES_WEIGHT };
                let weight = weight * f64::from(last.rank + 1).sqrt();
                table.add(share * weight, counted.iter().map(|all| all.iter().filter(is_named_so)));
            }
        }
        table
    }

    /// With the faults that each board exposes too.
    pub fn of<P: Puzzle>(plan: &Plan<P>, boards: &[P]) -> Self {
        let mut table = Self::of_features(plan, boards);
        for &(problem, share) in plan.problems {
            let mistakes =
                P::catalogue(problem).into_iter().map(|kind| (kind.faults, MISTAKE_WEIGHT));
            let blind_spots =
                (plan.blind_spots)(problem).into_iter().map(|faults| (faults, BLIND_SPOT_WEIGHT));
            for (faults, weight) in mistakes.chain(blind_spots) {
                let exposed = |board: &P| {
                    Vec::from_iter(
                        (0..faults.len()).filter(|&at| board.exposes(problem, faults[at])),
                    )
                };
                let exposed: Vec<_> = boards.par_iter().map(exposed).collect();
                table.add(share * weight * (faults.len() as f64).sqrt(), exposed);
            }
            table
                .add(share * CONDITIONS_WEIGHT, boards.iter().map(|board| board.features(problem)));
        }
        table
    }

    /// Takes each board's things of one kind, which share this weight.
    fn add(&mut self, weight: f64, things: impl IntoIterator<Item: IntoIterator<Item: Ord>>) {
        let (first, mut numbers) = (self.worth.len(), BTreeMap::new());
        for (shown, things) in self.shown.iter_mut().zip(things) {
            for thing in things {
                let next = (first + numbers.len()) as u32;
                shown.push(*numbers.entry(thing).or_insert(next));
            }
        }
        self.worth.resize(first + numbers.len(), weight / numbers.len() as f64);
        self.is_shown.resize(self.worth.len(), false);
    }

    /// Few and cheap boards that show all that none has shown so far.
    pub fn cover_the_rest(mut self) -> Vec<usize> {
        for (worth, &is_shown) in self.worth.iter_mut().zip(&self.is_shown) {
            *worth = if is_shown { 0.0 } else { *worth };
        }
        let costs = std::mem::take(&mut self.costs);
        self.take_best(0..costs.len(), usize::MAX, 0.0, |board| costs[board])
    }

    /// Up to so many of these boards, each the most useful after those before it, whatever it costs.
    pub fn take(&mut self, boards: impl IntoIterator<Item = usize>, count: usize) -> Vec<usize> {
        self.take_best(boards, count, DIMINISHING, |_| 1.0)
    }

    /// Lazy greedy set cover: a board's gain can only shrink, so a gain that is still current is
    /// the largest. It ends early if nothing is left to gain.
    fn take_best(
        &mut self,
        boards: impl IntoIterator<Item = usize>,
        count: usize,
        diminishing: f64,
        cost: impl Fn(usize) -> f64,
    ) -> Vec<usize> {
        // Positive floats are ordered as their bits are.
        let mut queue = BinaryHeap::from_iter(boards.into_iter().map(|board| (u64::MAX, board)));
        let mut taken = Vec::new();
        while let Some((old_gain, board)) = queue.pop().filter(|_| taken.len() < count) {
            let things = self.shown[board].iter().map(|&thing| thing as usize);
            let worth: f64 = things.clone().map(|thing| self.worth[thing]).sum();
            match (worth.abs() / cost(board)).to_bits() {
                0 => {}
                gain if gain < old_gain => queue.push((gain, board)),
                _ => {
                    for thing in things {
                        self.worth[thing] *= diminishing;
                        self.is_shown[thing] = true;
                    }
                    taken.push(board);
                }
            }
        }
        taken
    }
}
