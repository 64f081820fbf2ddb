//! Following play from a board: along one route, or everywhere it can go.

use super::{Board, Outcome, Tilt, fast};

/// Each board along `route` with the outcome of its tilt, up to the first marble that falls.
pub(crate) fn replay(
    board: &Board,
    route: &[Tilt],
    engine: fn(&Board, Tilt) -> Outcome,
) -> impl Iterator<Item = (Board, Tilt, Outcome)> {
    route.iter().scan(Some(*board), move |next, &tilt| {
        let board = (*next)?;
        let outcome = engine(&board, tilt);
        *next = board.after(outcome);
        Some((board, tilt, outcome))
    })
}

/// Whether the route wins, at its last tilt and no sooner.
pub(crate) fn wins(board: &Board, route: &[Tilt], engine: fn(&Board, Tilt) -> Outcome) -> bool {
    replay(board, route, engine).position(|(.., outcome)| outcome.is_win()).map(|at| at + 1)
        == Some(route.len())
}

/// Every state that play can reach with both marbles on the board, nearest first.
pub(crate) fn reachable(board: &Board) -> Vec<Board> {
    let mut blues_seen_by_red = [0_u64; 64];
    let mut is_new = |state: &Board| {
        let blues = &mut blues_seen_by_red[usize::from(state.red)];
        std::mem::replace(blues, *blues | 1 << state.blue) != *blues
    };
    is_new(board);
    let mut states = vec![*board];
    let mut expanded = 0;
    while let Some(&state) = states.get(expanded) {
        let next = Tilt::ALL.into_iter().filter_map(|tilt| state.after(fast::tilt(&state, tilt)));
        states.extend(next.filter(&mut is_new));
        expanded += 1;
    }
    states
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
    let drops_red = |state: &Board| Tilt::ALL.iter().any(|&t| fast::tilt(state, t).red().is_none());
    if room_around(board.red, board.floor) >> board.hole & 1 == 0 {
        Obstacle::WalledOff
    } else if reachable(board).iter().any(drops_red) {
        Obstacle::BlueFallsToo
    } else {
        Obstacle::NeverInLine
    }
}

/// The squares of `floor` that are joined to `square`.
pub(super) fn room_around(square: u8, floor: u64) -> u64 {
    let mut room = 1 << square;
    loop {
        let grown = (room | neighbors(room)) & floor;
        if grown == room {
            return room;
        }
        room = grown;
    }
}

/// The squares that share a side with any of `squares`.
pub(super) fn neighbors(squares: u64) -> u64 {
    const FIRST_COLUMN: u64 = u64::MAX / 0xFF;
    (squares << 1) & !FIRST_COLUMN | (squares & !FIRST_COLUMN) >> 1 | squares << 8 | squares >> 8
}
