//! A field as the input of a check.

use std::error::Error;
use std::sync::LazyLock;

use super::agree::Play;
use super::{Field, generate, measure, mutate, read, read_all, shrink};
use crate::check::{Input, Measures, Rng};
use crate::text::Options;

impl Input for Field {
    type Expected = Play;

    const NOUN: &str = "board";
    const REFERENCE: &str = "naive";

    fn generate(rng: &mut Rng) -> Self {
        generate::sample(rng)
    }

    fn mutate(&self, rng: &mut Rng) -> Self {
        mutate::mutated(self, rng)
    }

    fn simplify(&self) -> Vec<Self> {
        shrink::simpler(self)
    }

    fn reference(&self) -> Play {
        Play::of(self)
    }

    fn measure(&self, play: &Play, measures: &mut Measures) {
        measure::measure(play, measures);
    }

    fn corpus() -> &'static [Self] {
        static CORPUS: LazyLock<Vec<Field>> =
            LazyLock::new(|| read_all(include_bytes!("corpus.txt")).expect("it is legal"));
        &CORPUS
    }

    fn crossover(&self, other: &Self, rng: &mut Rng) -> Self {
        mutate::crossed(self, other, rng)
    }

    fn cost(&self, _: &Play) -> usize {
        self.puyos()
    }

    fn symmetry(self, rng: &mut Rng) -> Self {
        mutate::mirrored_or_recolored(&self, rng)
    }

    fn size(&self) -> usize {
        self.puyos()
    }

    fn folder() -> String {
        "puyo".into()
    }

    fn read_saved(bytes: &[u8]) -> Result<Vec<Self>, Box<dyn Error + Send + Sync>> {
        Ok(read::read_with(bytes, Options { whole: true, ..Options::default() }).every_board()?)
    }
}
