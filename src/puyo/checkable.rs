//! What the checks need of a field.

use std::io::Read;
use std::sync::LazyLock;

use super::agree::Play;
use super::{Field, FieldError, agree, enumerate, generate, measure, mutate, read, shrink};
use crate::check::{Checkable, Disagreement, Measures};
use crate::generate::Rng;
use crate::text::{Options, Reader};

impl Checkable for Field {
    const PUZZLE: &str = "puyo";
    const MOST_CELLS: usize = enumerate::MOST_CELLS;

    type Play = Play;
    type Illegal = FieldError;

    fn read<R: Read>(source: R, options: Options) -> Reader<R, Self, FieldError> {
        read::read_with(source, options)
    }

    fn from_own_text(text: &str) -> Option<Self> {
        read::own_text(text)
    }

    fn agree(fields: &[Self]) -> Result<(), Disagreement> {
        agree::agree_batch(fields)
    }

    fn enumerate(cells: usize) -> (u64, impl Fn(u64) -> Self + Sync + 'static) {
        enumerate::fields(cells)
    }

    fn play(&self) -> Result<Play, Disagreement> {
        Play::of(self)
    }

    fn measure(play: &Play, measures: &mut Measures) {
        measure::measure(play, measures);
    }

    fn cost(play: &Play) -> usize {
        play.field.puyos()
    }

    fn corpus() -> &'static [Self] {
        static CORPUS: LazyLock<Vec<Field>> =
            LazyLock::new(|| super::read_all(include_bytes!("corpus.txt")).expect("it is legal"));
        &CORPUS
    }

    fn drawn(rng: &mut Rng) -> Self {
        generate::sample(rng)
    }

    fn mutated(&self, rng: &mut Rng) -> Self {
        mutate::mutated(self, rng)
    }

    fn crossed(&self, other: &Self, rng: &mut Rng) -> Self {
        mutate::crossed(self, other, rng)
    }

    fn disguised(&self, rng: &mut Rng) -> Self {
        mutate::disguised(self, rng)
    }

    fn simpler(&self) -> Vec<Self> {
        shrink::simpler(self)
    }

    fn complexity(&self) -> [usize; 3] {
        shrink::complexity(self)
    }
}
