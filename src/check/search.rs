//! The one stream of boards, the most useful first.
//!
//! It takes turns between three sources: the built-in corpus, for as long as that lasts; fresh
//! boards; and the guided search, which mutates the boards that have the rarest features.

use std::collections::HashSet;

use super::{Check, Checkable, Coverage, Disagreement, Feature, Kind, Reach, fingerprint};
use crate::generate::Rng;

#[derive(Clone, Copy)]
enum Source {
    Corpus,
    Fresh,
    Mutation,
}

/// They go round in order, so that a prefix has the same corpus boards with every seed.
const TURNS: [Source; 10] = {
    use Source::*;
    [Corpus, Corpus, Corpus, Fresh, Corpus, Corpus, Corpus, Mutation, Corpus, Corpus]
};
/// Pairs are by far the most features, and would crowd out the others in a draw among all.
const KINDS: [Kind; 8] = {
    use Kind::*;
    [Pair, Pair, Pair, Pair, Value, Trend, Plateau, State]
};
/// The rarest of so many features is picked: few spread the work, and many push the frontier.
const TOURNAMENT_SIZES: [usize; 4] = [4, 16, 32, 96];
const CHEAP_TOURNAMENT_SIZE: usize = 32;
const CROSSED_PERCENT: usize = 10;
const ONE_MORE_EDIT_PERCENT: usize = 35;
/// No board comes twice within so many. To remember all would take memory without bound.
const REMEMBERED: usize = 1 << 19;
/// A problem may have few inputs, and then one has to come again.
const TRIES_AT_A_NEW_BOARD: usize = 100;

/// Boards without end. The same seed gives the same boards.
pub struct Search<B: 'static> {
    pub(super) rng: Rng,
    /// The boards of the corpus that have yet to be proposed.
    pub(super) corpus: std::slice::Iter<'static, B>,
    pub(super) coverage: Coverage<B>,
    /// Of the picks, those that go to a cheap board and not to a rare one.
    pub(super) cheap_percent: usize,
    turn: usize,
    proposed: HashSet<u64>,
    /// The feature that the latest board's parent was picked for.
    pursued: Option<u32>,
}

impl<B: Checkable> Search<B> {
    pub fn new(seed: u64) -> Self {
        Self::starting_from(B::corpus(), seed)
    }

    pub fn starting_from(corpus: &'static [B], seed: u64) -> Self {
        let (cheap_percent, turn, proposed, pursued) = Default::default();
        let (rng, corpus, coverage) = (Rng::new(seed, 0), corpus.iter(), Coverage::new());
        Self { rng, corpus, coverage, cheap_percent, turn, proposed, pursued }
    }

    /// The next board to try.
    pub(super) fn propose(&mut self) -> B {
        if self.proposed.len() == REMEMBERED {
            self.proposed.clear();
        }
        let source = TURNS[self.turn];
        self.turn = (self.turn + 1) % TURNS.len();
        let mut board = self.draw(source);
        for _ in 0..TRIES_AT_A_NEW_BOARD {
            if self.proposed.insert(fingerprint(&board)) {
                break;
            }
            board = self.draw(source);
        }
        board
    }

    fn draw(&mut self, source: Source) -> B {
        self.pursued = None;
        let board = match source {
            Source::Corpus => self.corpus.next().copied().or_else(|| self.mutation()),
            Source::Mutation => self.mutation(),
            Source::Fresh => None,
        };
        board.unwrap_or_else(|| B::drawn(&mut self.rng))
    }

    fn mutation(&mut self) -> Option<B> {
        let feature = self.tournament()?;
        let mut board = self.coverage.pick(feature);
        if self.rng.percent(CROSSED_PERCENT) {
            let other = self.tournament().map(|other| self.coverage.pick(other))?;
            board = board.crossed(&other, &mut self.rng);
        }
        self.pursued = Some(feature);
        Some(varied(&board, &mut self.rng))
    }

    /// The rarest or the cheapest of a few features of one kind. `None` before the first is reached.
    fn tournament(&mut self) -> Option<u32> {
        let Self { rng, coverage, .. } = self;
        let kinds = KINDS.iter().cycle().skip(rng.below(KINDS.len())).take(KINDS.len());
        let features = kinds.map(|&kind| coverage.reached(kind)).find(|all| !all.is_empty())?;
        if rng.percent(self.cheap_percent) {
            let entrants = (0..CHEAP_TOURNAMENT_SIZE).map(|_| rng.pick(features));
            return entrants.min_by_key(|&feature| coverage.cost(feature));
        }
        let entrants = (0..rng.pick(&TOURNAMENT_SIZES)).map(|_| rng.pick(features));
        entrants.min_by_key(|&feature| coverage.visits(feature))
    }

    /// Plays a board by the rules, and keeps it if it goes somewhere rare.
    pub(super) fn learn(&mut self, board: &B) -> Result<B::Play, Disagreement> {
        let (play, pursued) = (board.play()?, self.pursued.take());
        // Measuring panics only on a play that makes no sense, which is the naive engine's fault.
        Check { engine: "naive", board }.call(|| self.coverage.learn(board, &play, pursued))?;
        Ok(play)
    }

    /// What the boards so far have gone through.
    pub fn reach(&self) -> Reach {
        self.coverage.reach()
    }

    /// For each feature so far, a board that has it. Many come several times.
    pub fn kept(&self) -> impl Iterator<Item = B> {
        self.coverage.boards()
    }

    /// Whether the feature is a state of this name.
    pub fn is_state(&self, name: &str, feature: &Feature) -> bool {
        self.coverage
            .measures
            .last_state(name)
            .is_some_and(|last| (last.kind, last.scale) == (feature.kind, feature.scale))
    }

    /// The features of a board, some of them several times, and its cost.
    pub fn features(&mut self, board: &B) -> Result<(Vec<Feature>, usize), Disagreement> {
        let (cost, measures) = (B::cost(&self.learn(board)?), &self.coverage.measures);
        Ok((measures.features.iter().map(|&number| measures.feature(number)).collect(), cost))
    }
}

impl<B: Checkable> Iterator for Search<B> {
    type Item = B;

    fn next(&mut self) -> Option<B> {
        let board = self.propose();
        // If the naive engine panics, the check that gets this board reports it.
        drop(self.learn(&board));
        Some(board)
    }
}

/// After one edit or a few, under any symmetry, so that what happens on one side of a board is
/// tried on the others too.
pub(super) fn varied<B: Checkable>(board: &B, rng: &mut Rng) -> B {
    let mut board = board.mutated(rng);
    while rng.percent(ONE_MORE_EDIT_PERCENT) {
        board = board.mutated(rng);
    }
    board.disguised(rng)
}
