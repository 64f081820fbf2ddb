//! Following play from a board: along one route, or everywhere it can go.

use std::mem::replace;

use super::shape::room_around;
use super::{Board, Outcome, Tilt, fast};

/// Each board along `route` with the outcome of its tilt, up to the first marble that falls.
pub(crate) fn replay(
    board: &Board,
    route: &[Tilt],
    engine: impl Fn(&Board, Tilt) -> Outcome,
) -> impl Iterator<Item = (Board, Tilt, Outcome)> {
    route.iter().scan(Some(*board), move |next, &tilt| {
        let board = (*next)?;
        let outcome = engine(&board, tilt);
        *next = board.after(outcome);
        Some((board, tilt, outcome))
    })
}

/// Whether the route wins, at its last tilt and no sooner.
pub(crate) fn wins(
    board: &Board,
    route: &[Tilt],
    engine: impl Fn(&Board, Tilt) -> Outcome,
) -> bool {
    replay(board, route, engine).position(|(.., outcome)| outcome.is_win()).map(|at| at + 1)
        == Some(route.len())
}

/// Every state that play can reach with both marbles on the board, nearest first, with the
/// outcomes of its tilts.
pub(crate) fn every_state<E: Fn(&Board, Tilt) -> Outcome>(
    board: &Board,
    engine: E,
) -> impl Iterator<Item = (Board, [Outcome; 4])> + use<E> {
    let mut states = vec![*board];
    // For each square of red, a bit for each of blue.
    let mut seen = [0_u64; 64];
    seen[usize::from(board.red)] = 1 << board.blue;
    (0..).map_while(move |played| {
        let state = *states.get(played)?;
        let outcomes = Tilt::ALL.map(|tilt| engine(&state, tilt));
        for next in outcomes.into_iter().filter_map(|outcome| state.after(outcome)) {
            let with_red = &mut seen[usize::from(next.red)];
            if replace(with_red, *with_red | 1 << next.blue) != *with_red {
                states.push(next);
            }
        }
        Some((state, outcomes))
    })
}

/// The same, tilt by tilt.
pub(crate) fn every_tilt(board: &Board) -> impl Iterator<Item = (Board, Tilt, Outcome)> + use<> {
    every_state(board, fast::tilt_among_walls_of(board))
        .flat_map(|(state, outcomes)| Tilt::ALL.map(|tilt| (state, tilt, outcomes[tilt as usize])))
}

/// How many states play can reach.
pub(crate) fn count_states(board: &Board) -> usize {
    every_state(board, fast::tilt_among_walls_of(board)).count()
}

/// Why a board can never be won.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Obstacle {
    WalledOff,
    BlueFallsToo,
    NeverInLine,
}

/// What stands in the way, given that no route wins.
pub(crate) fn obstacle(board: &Board) -> Obstacle {
    if room_around(board.red, board.floor) >> board.hole & 1 == 0 {
        Obstacle::WalledOff
    } else if every_tilt(board).any(|(.., outcome)| outcome.red().is_none()) {
        Obstacle::BlueFallsToo
    } else {
        Obstacle::NeverInLine
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::marble::naive;

    const BOARD: &str = "#####\n#R.B#\n##O##\n#####";

    #[test]
    fn the_walk_plays_each_tilt_of_each_state_once() {
        let board: Board = BOARD.parse().unwrap();
        let played = every_tilt(&board).take(99);
        let played: Vec<_> =
            played.map(|(state, tilt, _)| (state.red().1, state.blue().1, tilt)).collect();
        let states = [(1, 3), (1, 2), (2, 3)];
        assert_eq!(
            played,
            states.map(|(r, b)| Tilt::ALL.map(|tilt| (r, b, tilt))).concat(),
            "{board:?}"
        );
    }

    #[test]
    fn a_route_wins_only_at_its_last_tilt() {
        let board: Board = BOARD.parse().unwrap();
        let wins = |letters: &str| {
            let route: Vec<_> = letters.matches(|_| true).flat_map(str::parse).collect();
            wins(&board, &route, naive::tilt)
        };
        assert_eq!(
            ["RD", "URD", "R", "RDL", "LD", ""].map(wins),
            [true, true, false, false, false, false],
            "{board:?}"
        );
    }
}
