//! What the checks need of a board.

use std::io::Read;
use std::sync::LazyLock;

use super::agree::Play;
use super::{Board, BoardError, agree, enumerate, generate, measure, mutate, read, shrink};
use crate::check::{Checkable, Disagreement, Measures};
use crate::generate::Rng;
use crate::text::{Options, Reader};

impl Checkable for Board {
    const PUZZLE: &str = "marble";
    const MOST_CELLS: usize = enumerate::MOST_CELLS;

    type Play = Play;
    type Illegal = BoardError;

    fn read<R: Read>(source: R, options: Options) -> Reader<R, Self, BoardError> {
        read::read_with(source, options)
    }

    fn from_own_text(text: &str) -> Option<Self> {
        read::own_text(text)
    }

    fn agree(boards: &[Self]) -> Result<(), Disagreement> {
        boards.iter().try_for_each(agree::agree)
    }

    fn agree_among_all(boards: &[Self]) -> Result<(), Disagreement> {
        boards.iter().try_for_each(agree::agree_at_start)
    }

    fn enumerate(cells: usize) -> (u64, impl Fn(u64) -> Self + Sync + 'static) {
        enumerate::boards(cells)
    }

    fn play(&self) -> Result<Play, Disagreement> {
        Play::up_to(self, usize::MAX)
    }

    fn measure(play: &Play, measures: &mut Measures) {
        measure::measure(play, measures);
    }

    fn cost(play: &Play) -> usize {
        measure::cost(play)
    }

    fn corpus() -> &'static [Self] {
        static CORPUS: LazyLock<Vec<Board>> =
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
