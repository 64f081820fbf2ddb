//! Coverage-guided mutational fuzzing, with tournament selection of rare features.
//!
//! The search takes turns between three sources: the built-in corpus, for as long as that lasts;
//! fresh inputs; and mutations. A tournament favours rare features without keeping them sorted:
//!
//! ```text
//! choose a kind of feature, and draw 4, 16, 32 or 96 reached features of that kind
//! take the input that is kept for the least visited of them
//! one time in ten, cross it over with the winner of another tournament
//! mutate it once or more, and apply a random symmetry
//! if the result was proposed recently, start again
//! ```

use std::collections::HashSet;

use super::{Coverage, Feature, Input, Kind, Reach, Rng, fingerprint, panics};

#[derive(Clone, Copy)]
enum Source {
    Corpus,
    Fresh,
    Mutation,
}

/// They go round in order, so that a prefix has the same corpus inputs with every seed.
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
/// No input comes twice within so many. To remember all would take memory without bound.
const REMEMBERED: usize = 1 << 19;
/// A problem may have few inputs, and then one has to come again.
const TRIES_AT_A_NEW_INPUT: usize = 100;

/// An endless iterator over the inputs that [`check`](super::check) tries. It uses bounded memory.
///
/// Of every ten inputs, one is fresh, and eight are from [`Input::corpus`] while that lasts. The
/// others are mutations of the inputs that have the rarest [coverage features](super::Measures).
///
/// ```
/// use tiltpop::{check::Search, puyo::Field};
///
/// let mut search = Search::<Field>::new(1);
/// let fields: Vec<Field> = search.by_ref().take(100).collect();
/// assert_eq!(search.reach().boards(), fields.len() as u64);
/// ```
pub struct Search<I: 'static> {
    pub(super) rng: Rng,
    /// The inputs of the corpus that have yet to be proposed.
    pub(super) corpus: std::slice::Iter<'static, I>,
    pub(super) coverage: Coverage<I>,
    /// Of the picks, those that go to a cheap input and not to a rare one.
    pub(super) cheap_percent: usize,
    turn: usize,
    proposed: HashSet<u64>,
    /// The feature that the latest input's parent was picked for.
    pursued: Option<u32>,
}

impl<I: Input> Search<I> {
    /// Starts a search. The same seed gives the same inputs.
    pub fn new(seed: u64) -> Self {
        Self::starting_from(I::corpus(), seed)
    }

    /// Starts a search from `corpus` instead of [`Input::corpus`].
    pub fn starting_from(corpus: &'static [I], seed: u64) -> Self {
        let (cheap_percent, turn, proposed, pursued) = Default::default();
        let (rng, corpus, coverage) = (Rng::new(seed, 0), corpus.iter(), Coverage::new());
        Self { rng, corpus, coverage, cheap_percent, turn, proposed, pursued }
    }

    /// The next input to try.
    pub(super) fn propose(&mut self) -> I {
        if self.proposed.len() == REMEMBERED {
            self.proposed.clear();
        }
        let source = TURNS[self.turn];
        self.turn = (self.turn + 1) % TURNS.len();
        let mut input = self.draw(source);
        for _ in 0..TRIES_AT_A_NEW_INPUT {
            if self.proposed.insert(fingerprint(&input)) {
                break;
            }
            input = self.draw(source);
        }
        input
    }

    fn draw(&mut self, source: Source) -> I {
        self.pursued = None;
        let input = match source {
            Source::Corpus => self.corpus.next().cloned().or_else(|| self.mutation()),
            Source::Mutation => self.mutation(),
            Source::Fresh => None,
        };
        input.unwrap_or_else(|| I::generate(&mut self.rng))
    }

    fn mutation(&mut self) -> Option<I> {
        let feature = self.tournament()?;
        let mut input = self.coverage.pick(feature);
        if self.rng.percent(CROSSED_PERCENT) {
            let other = self.tournament().map(|other| self.coverage.pick(other))?;
            input = input.crossover(&other, &mut self.rng);
        }
        self.pursued = Some(feature);
        Some(varied(&input, &mut self.rng))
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

    /// Keeps the input if it goes somewhere rare.
    pub(super) fn learn(&mut self, input: &I, expected: &I::Expected) {
        self.coverage.learn(input, expected, self.pursued.take());
    }

    /// Summarizes the coverage of the inputs so far.
    pub fn reach(&self) -> Reach {
        self.coverage.reach()
    }

    /// For each feature so far, an input that has it. Many come several times.
    #[doc(hidden)]
    pub fn kept(&self) -> impl Iterator<Item = I> {
        self.coverage.inputs()
    }

    /// Whether the feature is a state of this name.
    #[doc(hidden)]
    pub fn is_state(&self, name: &str, feature: &Feature) -> bool {
        self.coverage
            .measures
            .last_state(name)
            .is_some_and(|last| (last.kind, last.scale) == (feature.kind, feature.scale))
    }

    /// The features of an input, some of them several times, and its cost.
    #[doc(hidden)]
    pub fn features(&mut self, input: &I) -> (Vec<Feature>, usize) {
        let expected = input.reference();
        self.learn(input, &expected);
        let measures = &self.coverage.measures;
        let features = measures.features.iter().map(|&number| measures.feature(number));
        (features.collect(), input.cost(&expected))
    }
}

impl<I: Input> Iterator for Search<I> {
    type Item = I;

    fn next(&mut self) -> Option<I> {
        let input = self.propose();
        // If the reference panics, the check that gets this input reports it.
        _ = panics::catch(|| self.learn(&input, &input.reference()));
        Some(input)
    }
}

/// After one edit or a few, under any symmetry, so that what happens on one side of an input is
/// tried on the others too.
pub(super) fn varied<I: Input>(input: &I, rng: &mut Rng) -> I {
    let mut input = input.mutate(rng);
    while rng.percent(ONE_MORE_EDIT_PERCENT) {
        input = input.mutate(rng);
    }
    input.symmetry(rng)
}
