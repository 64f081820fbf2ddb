//! Puyo fields, as the application needs them.

mod features;
pub mod mistakes;
mod replay;
pub mod state;

use std::collections::BTreeSet;
use std::io::Read;

use super::{BoardSpec, Feature, Mistake, Puzzle, Replay};
use crate::Disagreement;
use crate::app::message::{Locale, Message, message};
use crate::app::problem::{Answer, Problem};
use crate::generate::Rng;
use crate::puyo::field::positions;
use crate::puyo::generate::{Request, random};
use crate::puyo::{
    Color, Field, FieldError, HEIGHT, WIDTH, agree_batch, enumerate, fast, naive, read, shrink,
};
use crate::text::{Options, Reader};

impl Puzzle for Field {
    const PUZZLE: &str = "puyo";
    const MOST_CELLS: usize = enumerate::MOST_CELLS;

    type Illegal = FieldError;
    type Request = Request;
    type Fault = mistakes::Fault;

    fn read<R: Read>(source: R, options: Options) -> Reader<R, Self, FieldError> {
        read::read_with(source, options)
    }

    fn from_own_text(text: &str) -> Option<Self> {
        read::own_text(text)
    }

    fn agree(fields: &[Self]) -> Result<(), Disagreement> {
        agree_batch(fields)
    }

    fn enumerate(cells: usize) -> (u64, impl Fn(u64) -> Self + Sync + 'static) {
        enumerate::fields(cells)
    }

    fn complexity(&self) -> [usize; 3] {
        shrink::complexity(self)
    }

    fn dimensions(&self) -> (usize, usize) {
        (HEIGHT, WIDTH)
    }

    fn as_field(&self) -> Option<Field> {
        Some(*self)
    }

    fn answer(&self, _: Problem) -> Answer {
        Answer::number(fast::chains(self).cast_signed())
    }

    fn naive_answer(&self, _: Problem) -> Answer {
        Answer::number(naive::chains(self).cast_signed())
    }

    fn numbers(fields: &[Self], _: Problem) -> Vec<i32> {
        fast::chains_batch(fields).into_iter().map(u32::cast_signed).collect()
    }

    fn depth(&self) -> usize {
        fast::chains(self) as usize
    }

    fn replay(&self, _: Problem, locale: Locale) -> Replay {
        replay::chain(self, locale)
    }

    fn request(_: Problem, spec: &BoardSpec) -> Result<Request, Message> {
        if spec.size.is_some() {
            return Err(message!("no-size-for-puyo"));
        }
        let BoardSpec { answers, colors, is_tidy, .. } = spec.clone();
        Ok(Request { answers, family: spec.family()?, colors, is_tidy })
    }

    /// A few puyos of two or three colours, in neighbouring columns.
    fn small(rng: &mut Rng) -> Self {
        let (colors, width, height) = (rng.within(2..=3), rng.within(1..=4), rng.within(2..=7));
        let (palette, left) = (random::palette(rng, colors), rng.within(0..=WIDTH - width));
        let is_outside = |row, at| row < HEIGHT - height || !(left..left + width).contains(&at);
        let field = random::scattered(rng, 0, &palette).without(is_outside);
        if field.puyos() <= 14 { field } else { Self::small(rng) }
    }

    fn neighbors(&self) -> Vec<Self> {
        let contents = || Color::ALL.map(Some).into_iter().chain([None]);
        let changed = |(row, column): (usize, usize)| {
            contents().map(move |new| self.edited(|rows| rows[row][column] = new))
        };
        let filled = positions().filter(|&(row, column)| self.cell(row, column).is_some());
        filled.flat_map(changed).filter(|other| other != self).collect()
    }

    fn features(&self, _: Problem) -> BTreeSet<Feature> {
        features::of(self).0
    }

    fn catalogue(_: Problem) -> Vec<Mistake<Self::Fault>> {
        mistakes::catalogue()
    }

    fn mistaken_answer(&self, _: Problem, fault: Self::Fault) -> Option<Answer> {
        mistakes::chains(self, fault).map(|chains| Answer::number(chains.cast_signed()))
    }
}

/// The field that has these rows at its bottom.
fn field_of(rows: &str) -> Field {
    rows.parse().expect("it is a field")
}
