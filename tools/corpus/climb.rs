//! Pushes each measure and each run to its most, by plain hill climbs.
//!
//! The search keeps one board for a feature and shares its time among thousands, so it can stay
//! under a peak that a climb from elsewhere reaches.

use std::collections::BTreeSet;

use tiltpop::app::puzzle::Puzzle;
use tiltpop::check::{Feature, Kind, Rng, Search};

const CLIMBS: usize = 3;

/// The search learns every board on the way, and they are so many in all.
pub fn every_scale<P: Puzzle>(search: &mut Search<P>, boards: usize) {
    let mut rng = Rng::new(boards as u64, 1);
    let mut features = |board: &P| search.features(board).0;
    let known = P::corpus().iter().flat_map(&mut features);
    let climbed = known.filter(|feature| matches!(feature.kind, Kind::Value | Kind::Trend));
    let scales = BTreeSet::from_iter(climbed.map(|feature| (feature.kind, feature.scale)));
    for scale in scales.iter().flat_map(|&scale| [scale; CLIMBS]) {
        let mut height = |board: &P| {
            let is_on_scale = |feature: &Feature| (feature.kind, feature.scale) == scale;
            features(board).into_iter().filter(is_on_scale).map(|feature| feature.rank).max()
        };
        let (mut best, mut record) = (P::generate(&mut rng), None);
        for _ in 0..boards / (CLIMBS * scales.len()) {
            let edits = rng.within(1..=2);
            let changed = (0..edits).fold(best, |board, _| board.mutate(&mut rng));
            let reached = height(&changed);
            if reached >= record {
                (best, record) = (changed, reached);
            }
        }
    }
}
