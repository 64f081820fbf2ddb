//! The fixed boards that every solution meets first, most telling first.
//! `tools/choose_suite/` writes them.

use crate::app::problem::Problem;
use crate::app::puzzle::Puzzle;
use crate::text;

pub fn boards<P: Puzzle>(problem: Problem) -> Vec<P> {
    let text = match problem {
        Problem::Puyo => include_str!("puyo.txt"),
        Problem::Marble | Problem::MarbleRoute => include_str!("marble.txt"),
        Problem::MarblePossible => include_str!("marble-possible.txt"),
        Problem::MarbleUnlimited => include_str!("marble-unlimited.txt"),
    };
    text::read_all(P::read(text.as_bytes(), Default::default()))
        .unwrap_or_else(|fault| panic!("bad suite: {fault}"))
}
