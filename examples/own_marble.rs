//! A marble solver of one's own, with one honest bug. `cargo run --example own_marble` finds it.

use std::collections::HashSet;

use tiltpop::Budget;
use tiltpop::marble::{self, Board, Cell, Engine, Outcome, Tilt};

type Position = (usize, usize);

struct MySolver;

impl Engine for MySolver {
    fn fewest_tilts(&self, board: &Board, limit: Option<u32>) -> Option<u32> {
        let (mut seen, mut level) = (HashSet::from([*board]), vec![*board]);
        for tilts in 1..=limit.unwrap_or(u32::MAX) {
            let played = level.iter().flat_map(|state| Tilt::ALL.map(|tilt| play(state, tilt)));
            let outcomes: Vec<_> = played.collect();
            if outcomes.iter().any(Outcome::is_win) {
                return Some(tilts);
            }
            level = outcomes.into_iter().filter_map(|outcome| board.after(outcome)).collect();
            level.retain(|state| seen.insert(*state));
            level.first()?;
        }
        None
    }

    fn tilt(&self, board: &Board, tilt: Tilt) -> Option<Outcome> {
        Some(play(board, tilt))
    }
}

fn main() {
    match marble::check(&MySolver, Budget::boards(10_000)) {
        Ok(reach) => print!("{reach}"),
        Err(disagreement) => print!("{disagreement}"),
    }
}

fn play(board: &Board, tilt: Tilt) -> Outcome {
    let red = roll(board, board.red(), Some(board.blue()), tilt);
    let blue = roll(board, board.blue(), red, tilt);
    Outcome::new(red, blue)
}

/// Where a marble stops, or `None` if it falls.
fn roll(board: &Board, mut at: Position, other: Option<Position>, tilt: Tilt) -> Option<Position> {
    loop {
        let ahead = match tilt {
            Tilt::Left => (at.0, at.1 - 1),
            Tilt::Right => (at.0, at.1 + 1),
            Tilt::Up => (at.0 - 1, at.1),
            Tilt::Down => (at.0 + 1, at.1),
        };
        match board.cell(ahead.0, ahead.1) {
            Cell::Hole => return None,
            Cell::Wall => return Some(at),
            _ if other == Some(ahead) => return Some(at),
            _ => at = ahead,
        }
    }
}
