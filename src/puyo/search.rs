//! What the guided search needs of a field.

use std::sync::LazyLock;

use super::agree::Play;
use super::{Field, FieldError, generate, measure, mutate, shrink};
use crate::ParseError;
use crate::check::{Coverage, Disagreement, Searchable};
use crate::generate::Rng;

impl Searchable for Field {
    const PUZZLE: &str = "puyo";

    type Play = Play;
    type Unreadable = ParseError<FieldError>;

    fn read_all(bytes: &[u8]) -> Result<Vec<Self>, Self::Unreadable> {
        super::read_all(bytes)
    }

    fn play(&self) -> Result<Play, Disagreement> {
        Play::of(self)
    }

    fn measure(play: &Play, coverage: &mut Coverage<Self>) {
        measure::measure(play, coverage);
    }

    fn cost(play: &Play) -> usize {
        play.field.puyos()
    }

    fn distilled() -> &'static [Self] {
        static DISTILLED: LazyLock<Vec<Field>> = LazyLock::new(|| {
            super::read_all(include_bytes!("../../corpus/puyo/distilled.txt")).expect("it is legal")
        });
        &DISTILLED
    }

    fn drawn(rng: &mut Rng) -> Self {
        generate::sample(rng, 3)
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
