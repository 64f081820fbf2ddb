//! Generates fields with the properties that you ask for.
//!
//! ```
//! use tiltpop::puyo::generate::{Family, Request};
//! use tiltpop::puyo::naive;
//!
//! let request = Request::new().answers(12..=12).colors(3).family(Family::AllClear);
//! for field in request.generate(1).take(3) {
//!     assert_eq!(naive::chains(&field?), 12);
//! }
//! # Ok::<(), tiltpop::Refusal>(())
//! ```

mod backward;
mod family;
pub(crate) mod random;
mod sample;
mod tidy;

use std::ops::RangeInclusive;

use self::backward::Builder;
pub use self::family::Family;
use self::family::MOST_CHAINS;
pub(crate) use self::sample::sample;
pub use self::sample::samples;
use super::{Color, Field, fast};
use crate::Refusal;
use crate::generate::{self, Conflict, Effort, Generator, Rng};

/// What the fields should be like. By default: any kind, with answers spread from 0 to 18.
///
/// [The module](self) has an example.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Request {
    pub(crate) answers: Option<RangeInclusive<i32>>,
    pub(crate) family: Option<Family>,
    pub(crate) colors: Option<usize>,
    pub(crate) is_tidy: bool,
}

impl Request {
    /// The default request.
    pub fn new() -> Self {
        Self::default()
    }

    /// Spreads the fields evenly over these chain lengths, leaving out any that the other settings
    /// rule out.
    pub fn answers(self, answers: RangeInclusive<i32>) -> Self {
        Self { answers: Some(answers), ..self }
    }

    /// Asks for one kind of field.
    pub fn family(self, family: Family) -> Self {
        Self { family: Some(family), ..self }
    }

    /// Asks for exactly the first `colors` of `R G B P Y`, instead of any 3 to 5.
    pub fn colors(self, colors: usize) -> Self {
        Self { colors: Some(colors), ..self }
    }

    /// Asks for fields that are small enough to work out by eye, and cannot be answered by counting:
    /// they have larger groups, two groups in one step, and chains that stall.
    pub fn tidy(self) -> Self {
        Self { is_tidy: true, ..self }
    }

    /// Returns an endless iterator of fields, none a mirrored or recoloured copy of another. If it
    /// cannot make another field, it ends with a [`Refusal`].
    ///
    /// A seed gives the same fields on every platform. Only those of [`Family::Random`] are
    /// also the same in every release.
    pub fn generate(&self, seed: u64) -> impl Iterator<Item = Result<Field, Refusal>> + use<> {
        generate::boards(self.clone(), seed, self.effort())
    }

    fn candidate(&self, chains: Option<i32>, rng: &mut Rng, effort: &mut Effort) -> Option<Field> {
        let palette = match self.colors {
            Some(colors) => Color::ALL[..colors].to_vec(),
            None => {
                let colors = rng.within(3..=5);
                random::palette(rng, colors)
            }
        };
        let Self { family, is_tidy, .. } = *self;
        // A tower of one colour would pop before it is built, but one is soon drawn.
        let is_drawn =
            family == Some(Family::Random) || family == Some(Family::TopRow) && palette.len() == 1;
        match chains.filter(|_| !is_drawn) {
            Some(chains) => {
                let mut builder = Builder { rng, effort, palette: &palette, family, is_tidy };
                let chains = chains as usize;
                if is_tidy { builder.build_tidy(chains) } else { builder.build(chains, 0) }
            }
            None => Some(random::scattered(rng, 0, &palette)),
        }
    }
}

impl Generator for Request {
    type Board = Field;

    fn targets(&self) -> Result<Vec<Option<i32>>, Refusal> {
        if self.colors.is_some_and(|colors| !(1..=Color::ALL.len()).contains(&colors)) {
            return Conflict::Colors.refuse();
        }
        match self.family {
            Some(family @ (Family::Random | Family::Full)) if self.is_tidy => {
                return Conflict::NotTidy { family: family.name() }.refuse();
            }
            Some(family @ (Family::SharedColumn | Family::LongFalls | Family::NearMisses))
                if self.colors == Some(1) =>
            {
                return Conflict::OneColor { family: family.name() }.refuse();
            }
            _ => {}
        }
        let asked = match &self.answers {
            None if self.family == Some(Family::Random) => return Ok(vec![None]),
            None => 0..=MOST_CHAINS,
            Some(asked) if *asked.start() >= 0 && *asked.end() <= MOST_CHAINS => asked.clone(),
            Some(_) => return Conflict::Chains.refuse(),
        };
        let (least, most) =
            self.family.map_or(0..=MOST_CHAINS, Family::possible_chains).into_inner();
        let most = if self.colors == Some(1) { 1 } else { most };
        let targets =
            Vec::from_iter((least..=most).filter(|chains| asked.contains(chains)).map(Some));
        if targets.is_empty() {
            return Conflict::OtherAnswers { least, most: Some(most) }.refuse();
        }
        Ok(targets)
    }

    fn effort(&self) -> u64 {
        16_000_000
    }

    fn search(&self, chains: Option<i32>, rng: &mut Rng, effort: &mut Effort) -> Option<Field> {
        // Starting afresh costs about as much as four insertions.
        while effort.spend(4) {
            if let Some(field) = self.candidate(chains, rng, effort)
                && chains.is_none_or(|chains| fast::chains(&field).cast_signed() == chains)
                && self.family.is_none_or(|family| family.includes(&field))
                && self.colors.is_none_or(|colors| field.colors().len() == colors)
            {
                return Some(field);
            }
        }
        None
    }

    fn may_recur(&self, field: &Field) -> bool {
        let is_plain = self.family == Some(Family::Random) && self.answers.is_none();
        let bits = field.puyos() * (field.colors().len().max(1).pow(2).ilog2() as usize) / 2;
        // The heights add 22 bits, so ten million such fields hardly ever hold two alike.
        !is_plain || bits < 42
    }

    fn canonical(field: &Field) -> Field {
        std::cmp::min_by_key(field.renamed(), field.mirrored().renamed(), |field| *field.planes())
    }
}
