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

/// The board with this number in a seed's round. A level takes from half as many steps or tilts to
/// two more, so that it does not tell the answer. From the second on, some marble boards have no win.
pub fn posed<P: Puzzle>(problem: Problem, level: usize, seed: u64, number: usize) -> P {
    let mut rng = Rng::new(seed, number as u64);
    let level = level.clamp(1, highest_level(problem));
    let least = (level / 2).max(usize::from(problem != Problem::Puyo));
    let depth = rng.within(least..=level + 2) as i32;
    let hopeless_percent = if problem == Problem::MarblePossible { 40 } else { 12 };
    let (problem, answer) = match problem {
        Problem::Puyo => (problem, depth),
        _ if level > 1 && rng.percent(hopeless_percent) => (Problem::MarbleUnlimited, -1),
        _ => (Problem::MarbleUnlimited, depth),
    };
    let spec = BoardSpec { answers: Some(answer..=answer), is_tidy: true, ..BoardSpec::default() };
    loop {
        let mut boards = spec.boards(problem, rng.bits()).expect("every level can be asked for");
        if let Some(Ok(board)) = boards.next() {
            return board;
        }
    }
}
