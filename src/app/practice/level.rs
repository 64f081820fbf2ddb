//! The board for each level.

use crate::app::problem::Problem;
use crate::app::puzzle::{BoardSpec, Puzzle};
use crate::generate::Rng;

pub(crate) fn highest_level(problem: Problem) -> usize {
    match problem {
        Problem::Puyo => 15,
        Problem::MarbleUnlimited => 24,
        _ => 8,
    }
}

/// The board with this number in a seed's round. Each level has three answers, so that knowing
/// the level does not tell which; from the second on, some marble boards have no win.
pub fn posed<P: Puzzle>(problem: Problem, level: usize, seed: u64, number: usize) -> P {
    let mut rng = Rng::new(seed, number as u64);
    let level = level.clamp(1, highest_level(problem));
    let depth = (level + rng.below(3)) as i32;
    let hopeless_percent = if problem == Problem::MarblePossible { 40 } else { 12 };
    let (problem, answer) = match problem {
        Problem::Puyo => (problem, depth - 1),
        _ if level > 1 && rng.percent(hopeless_percent) => (Problem::MarbleUnlimited, -1),
        _ => (Problem::MarbleUnlimited, depth),
    };
    let spec = BoardSpec { answers: Some(answer..=answer), is_tidy: true, ..BoardSpec::default() };
    let mut search =
        || spec.boards(problem, rng.bits()).expect("every level can be asked for").next()?.ok();
    std::iter::repeat_with(&mut search)
        .flatten()
        .next()
        .expect("the searches go on until one finds a board")
}
