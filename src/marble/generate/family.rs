//! The named kinds of board, and the property that each name claims.

use std::ops::RangeInclusive;

use crate::generate::families;
use crate::marble::board::position;
use crate::marble::shape::{FIRST_COLUMN, neighbors, room_around, squares};
use crate::marble::walk::{self, Obstacle};
use crate::marble::{Board, Outcome, TILT_LIMIT, Tilt, fast};

families! {
    Random "random" "Plain random size, walls and pieces; a seed's output never changes",
    Corridors "corridors" "All the floor is one maze, nowhere two cells wide",
    Staircase "staircase" "Red is in a single lane, a third or more of which is corners",
    Collisions "collisions" "On a shortest route, one marble rolls into the other",
    BlueFollowsRed "blue-follows-red" "On a shortest route, a tempting tilt drops red and then blue",
    OnlyBlueMoves "only-blue-moves" "A shortest route has a tilt that moves only blue",
    CrossesStart "crosses-start" "On a shortest route, a marble rolls over a cell where one started",
    WalledOff "walled-off" "No win: walls cut red off from the hole",
    BlueFallsToo "blue-falls-too" "No win: red can fall, but only with blue",
    NeverInLine "never-in-line" "No win: red is not cut off, but no tilt ever drops it",
    JustOverLimit "just-over-limit" "The shortest route has 11 or 12 tilts",
    ManyStates "many-states" "Play can reach three positions or more for each cell inside the border",
}

impl Family {
    /// The fewest tilts that a board of the family can need, or `None` if it cannot be won.
    pub(super) fn possible_tilts(self) -> Option<RangeInclusive<u32>> {
        match self {
            Self::WalledOff | Self::BlueFallsToo | Self::NeverInLine => None,
            Self::JustOverLimit => Some(TILT_LIMIT + 1..=TILT_LIMIT + 2),
            Self::Collisions | Self::BlueFollowsRed | Self::OnlyBlueMoves | Self::CrossesStart => {
                Some(2..=u32::MAX)
            }
            _ => Some(1..=u32::MAX),
        }
    }

    /// Whether the family has boards that can never be won.
    pub(super) fn can_be_hopeless(self) -> bool {
        use Family::*;
        self.possible_tilts().is_none()
            || matches!(self, Random | Corridors | Staircase | ManyStates)
    }

    /// Given that the board's answer is one that the family allows.
    pub(crate) fn includes(self, board: &Board) -> bool {
        let on_route = |holds: &dyn Fn(Board, Tilt, Outcome) -> bool| {
            let route = fast::shortest_route(board, None).unwrap_or_default();
            walk::replay(board, &route, fast::tilt)
                .any(|(state, tilt, outcome)| holds(state, tilt, outcome))
        };
        match self {
            Self::Random | Self::JustOverLimit => true,
            Self::Corridors => is_corridor(board.floor),
            Self::Staircase => is_staircase(room_around(board.red, board.floor)),
            Self::Collisions => on_route(&collides),
            Self::BlueFollowsRed => {
                on_route(&|state, _, _| Tilt::ALL.iter().any(|&tilt| blue_follows(&state, tilt)))
            }
            Self::OnlyBlueMoves => {
                on_route(&|state, _, outcome| outcome.red() == Some(state.red()))
            }
            Self::CrossesStart => on_route(&|state, _, outcome| {
                let crosses = |from, to: Option<_>, start| {
                    start != from && is_between(start, from, to.unwrap_or(board.hole()))
                };
                [board.red(), board.blue()].into_iter().any(|start| {
                    crosses(state.red(), outcome.red(), start)
                        || crosses(state.blue(), outcome.blue(), start)
                })
            }),
            Self::WalledOff => walk::obstacle(board) == Obstacle::WalledOff,
            Self::BlueFallsToo => walk::obstacle(board) == Obstacle::BlueFallsToo,
            Self::NeverInLine => walk::obstacle(board) == Obstacle::NeverInLine,
            Self::ManyStates => walk::count_states(board) >= 3 * board.interior().count(),
        }
    }
}

pub(super) fn is_corridor(floor: u64) -> bool {
    const LAST_COLUMN: u64 = FIRST_COLUMN << 7;
    let pairs = floor & floor >> 1 & !LAST_COLUMN;
    pairs & pairs >> 8 == 0 && room_around(floor.trailing_zeros() as u8, floor) == floor
}

fn is_staircase(lane: u64) -> bool {
    let exits = |square: u8| neighbors(1 << square) & lane;
    let is_corner = |&square: &u8| {
        let mut exits = squares(exits(square)).map(position);
        exits.next().zip(exits.next()).is_some_and(|(a, b)| a.0 != b.0 && a.1 != b.1)
    };
    squares(lane).all(|square| exits(square).count_ones() <= 2)
        && 3 * squares(lane).filter(is_corner).count() >= lane.count_ones() as usize
}

/// Whether the marble behind moved, and stopped against the one ahead.
pub(crate) fn collides(state: Board, tilt: Tilt, outcome: Outcome) -> bool {
    let Some((red, blue)) = outcome.red().zip(outcome.blue()) else { return false };
    let ahead_of = |(row, column): (usize, usize)| match tilt {
        Tilt::Left => (row, column - 1),
        Tilt::Right => (row, column + 1),
        Tilt::Up => (row - 1, column),
        Tilt::Down => (row + 1, column),
    };
    ahead_of(red) == blue && red != state.red() || ahead_of(blue) == red && blue != state.blue()
}

fn blue_follows(state: &Board, tilt: Tilt) -> bool {
    let outcome = fast::tilt(state, tilt);
    outcome.red().or(outcome.blue()).is_none()
        && is_between(state.red(), state.blue(), state.hole())
}

/// For ends in one row or column, which count as between.
fn is_between(cell: (usize, usize), one: (usize, usize), other: (usize, usize)) -> bool {
    let within = |value, a: usize, b: usize| (a.min(b)..=a.max(b)).contains(&value);
    within(cell.0, one.0, other.0) && within(cell.1, one.1, other.1)
}
