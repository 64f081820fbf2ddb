//! Domain-specific coverage: features come from numbers that describe an input, and not from the
//! branches of a program.
//!
//! Each measure gives a feature for its value. Values are also put in buckets, called *levels*,
//! much as AFL does with hit counts. Each pair of levels in a list is a feature (pairwise
//! coverage), and so is each run in a sequence of steps (`runs.rs`). Features are numbered in
//! blocks, so the coverage map is a plain array.

use std::array::from_fn;
use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use super::fingerprint;
use super::reach::Extent;
use super::runs::{self, TRENDS};

/// Small values have a level each. Larger ones share one, up to where a counter might overflow.
const LEVEL_STARTS: [usize; 26] = [
    0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 16, 18, 24, 32, 48, 64, 96, 128, 192, 256, 384,
    512,
];
const LEVELS: u32 = 32;
/// Features are numbered in blocks of one kind. A block holds the values of one measure, or all
/// pairs of two levels.
const BLOCK: usize = (LEVELS * LEVELS) as usize;
/// Further ones are ignored, so that memory stays bounded.
const MOST_STATES: usize = 1 << 18;

static LEVEL_OF: [u8; BLOCK] = {
    let (mut levels, mut value, mut level) = ([0; BLOCK], 0, 0);
    while value < BLOCK {
        level += (level + 1 < LEVEL_STARTS.len() && value == LEVEL_STARTS[level + 1]) as usize;
        levels[value] = level as u8;
        value += 1;
    }
    levels
};

/// What a feature says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    /// A measure has this value.
    Value,
    /// Two measures of one list have these levels.
    Pair,
    /// A measure rises, falls or stays the same for so many steps.
    Trend,
    /// A measure stays at, over or under this level for so many steps.
    Plateau,
    /// The input goes through this state.
    State,
}

/// A feature, with what is needed to tell whether it is an extreme one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feature {
    /// What it says.
    pub kind: Kind,
    /// The same for those that differ only in one value, level or length, and for states of one name.
    pub scale: u32,
    /// It rises with that.
    pub rank: u32,
}

/// Collects the description of an input in [`Input::measure`](super::Input::measure), from which
/// the search derives its coverage features.
///
/// A *measure* is a named number, such as the count of something. A *coverage feature* is a fact
/// about the measures: that one has a certain value, that two in one list have certain values, or
/// that one rises, falls or holds for a certain number of steps. The search keeps an input for each
/// feature, and mutates the inputs of the rarest features. That pushes every measure, and every
/// pair, to its extremes.
///
/// Small counts work best, because nearby values are merged above 128, or above 12 in a pair.
/// Twenty measures in a list are fine. The summary of a run shows the first four measures.
///
/// ```
/// use tiltpop::check::Measures;
///
/// fn measure(words: &[&str], measures: &mut Measures) {
///     measures.list([("words", words.len())]);
///     measures.steps(words.iter().map(|word| [("letters", word.len())]));
///     measures.state("first letter", words.first().and_then(|word| word.chars().next()));
/// }
/// # measure(&["a", "few", "words"], &mut Measures::default());
/// ```
///
/// [The module's example](super) shows measures guiding a whole check.
#[derive(Default)]
pub struct Measures {
    pub(super) features: Vec<u32>,
    blocks: Vec<Kind>,
    lists: Vec<List>,
    /// By a state's fingerprint, its feature.
    states: HashMap<u64, u32>,
    /// By a name, the number for its next new state.
    next_states: BTreeMap<&'static str, u32>,
}

struct List {
    extents: Vec<Extent>,
    first_feature: u32,
}

impl Measures {
    /// Describes the input, or one part of it, by named numbers. A list is identified by its first
    /// name, and must have the same names on every call.
    pub fn list<const N: usize>(&mut self, measures: [(&'static str, usize); N]) {
        self.steps([measures]);
    }

    /// Describes a process by one [list](Self::list) for each of its steps. The search also looks
    /// for long runs of steps in which a measure rises, falls or holds.
    pub fn steps<const N: usize>(
        &mut self,
        steps: impl IntoIterator<Item = [(&'static str, usize); N]>,
    ) {
        let mut steps = steps.into_iter().peekable();
        let Some(list) = steps.peek().map(|first| self.list_of(first)) else { return };
        let rows = Vec::from_iter(steps.map(|step| step.map(|(_, value)| value)));
        let (List { extents, first_feature }, features) =
            (&mut self.lists[list], &mut self.features);
        let mut block = *first_feature;
        // Over a thousand features an input, so these loops are kept simple enough for vectors.
        for row in &rows {
            let levels = row.map(level);
            let halves: [u32; N] = from_fn(|index| (index * BLOCK) as u32 + levels[index] * LEVELS);
            block = *first_feature;
            for (index, (extent, &value)) in extents.iter_mut().zip(row).enumerate() {
                (extent.least, extent.most) = (extent.least.min(value), extent.most.max(value));
                let start = block + levels[index];
                features.extend(halves[..index].iter().map(|half| start + half));
                features.push(block + (index * BLOCK) as u32 + rounded(value));
                block += ((index + 1) * BLOCK) as u32;
            }
        }
        let mut values = Vec::new();
        for index in (0..N).filter(|_| rows.len() > 1) {
            values.clear();
            values.extend(rows.iter().map(|row| row[index]));
            runs::each(&values, |trend, value, length| {
                let offset = level(value) * LEVELS + (length as u32).min(LEVELS - 1);
                features.push(block + trend as u32 * BLOCK as u32 + offset);
            });
            block += (TRENDS.len() * BLOCK) as u32;
        }
    }

    /// Records a state that the input reaches, such as a small event at one place. Each distinct
    /// state is a coverage feature of its own, so keep their number to a few thousand.
    pub fn state(&mut self, name: &'static str, state: impl Hash) {
        let key = fingerprint(&(name, state));
        if let Some(&feature) = self.states.get(&key) {
            self.features.push(feature);
        } else if self.states.len() < MOST_STATES {
            let next = self.next_states.get(name).copied();
            let in_block = next.filter(|&next| !(next as usize).is_multiple_of(BLOCK));
            let feature = in_block.unwrap_or_else(|| self.add_blocks([Kind::State]));
            self.next_states.insert(name, feature + 1);
            self.states.insert(key, feature);
            self.features.push(feature);
        }
    }

    fn list_of(&mut self, measures: &[(&'static str, usize)]) -> usize {
        let is_same = |list: &List| {
            let mut names = list.extents.iter().zip(measures).take(1);
            list.extents.len() == measures.len() && names.all(|(known, new)| known.name == new.0)
        };
        self.lists.iter().position(is_same).unwrap_or_else(|| {
            let with_earlier = |index| std::iter::repeat_n(Kind::Pair, index).chain([Kind::Value]);
            let runs = measures.iter().flat_map(|_| TRENDS.map(runs::Trend::kind));
            let first_feature =
                self.add_blocks((0..measures.len()).flat_map(with_earlier).chain(runs));
            let extent = |&(name, value)| Extent { name, least: value, most: value };
            self.lists.push(List { extents: measures.iter().map(extent).collect(), first_feature });
            self.lists.len() - 1
        })
    }

    /// Gives their first feature.
    fn add_blocks(&mut self, kinds: impl IntoIterator<Item = Kind>) -> u32 {
        let first = self.numbers() as u32;
        self.blocks.extend(kinds);
        first
    }

    /// Every feature so far has a lower number than this.
    pub(super) fn numbers(&self) -> usize {
        self.blocks.len() * BLOCK
    }

    pub(super) fn kind(&self, feature: u32) -> Kind {
        self.blocks[feature as usize / BLOCK]
    }

    pub(super) fn feature(&self, number: u32) -> Feature {
        let kind = self.kind(number);
        let ranks = if matches!(kind, Kind::Value | Kind::State) { BLOCK as u32 } else { LEVELS };
        Feature { kind, scale: number / ranks, rank: number % ranks }
    }

    pub(super) fn last_state(&self, name: &str) -> Option<Feature> {
        self.next_states.get(name).map(|next| self.feature(next - 1))
    }

    pub(super) fn extents(&self) -> Vec<Extent> {
        self.lists.iter().flat_map(|list| list.extents.clone()).collect()
    }
}

/// Exact while it is small. A large count has too many values for each to be worth an input.
#[inline]
fn rounded(value: usize) -> u32 {
    const EXACT: usize = 128;
    value.min(EXACT + value.saturating_sub(EXACT) / 8).min(BLOCK - 1) as u32
}

#[inline]
fn level(value: usize) -> u32 {
    LEVEL_OF[value.min(BLOCK - 1)].into()
}
