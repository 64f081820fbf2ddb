//! The marble rules, written out on a grid of cells.
//!
//! Tilting the board sends red and blue the same way, and the tilt lasts for as long as either
//! can go on. A wall or the other marble holds a marble back. One that rolls onto the hole is
//! gone, so the marble behind it may follow it in.
//!
//! The aim is to end a tilt with red gone and blue still on the board. A route that drops blue
//! has failed, whatever became of red.

use super::board::{Board, Cell};
use super::tilt::{Outcome, Tilt};

/// The most rows or columns a board can have, border included.
const MAX_SIDE: usize = 10;

/// A `(row, column)`.
type Position = (usize, usize);
/// Only its walls and hole are consulted: the marbles move, so they are tracked apart from it.
type Grid = [[Cell; MAX_SIDE]; MAX_SIDE];

/// Where one tilt leaves the marbles.
///
/// ```
/// use tiltpop::marble::{Tilt, naive};
///
/// let board = "#####\n#BRO#\n#####".parse().unwrap();
/// assert_eq!(naive::tilt(&board, Tilt::Right).blue(), None);
/// ```
pub fn tilt(board: &Board, tilt: Tilt) -> Outcome {
    tilt_among_walls_of(board)(board, tilt)
}

/// [`tilt`] for many boards that differ from this one only in where the marbles are.
pub(crate) fn tilt_among_walls_of(board: &Board) -> impl Fn(&Board, Tilt) -> Outcome + use<> {
    let grid = copy_grid(board);
    move |marbles, tilt| roll(&grid, marbles.red(), marbles.blue(), tilt)
}

/// The length of a [`shortest_route`], or `None` if there is none within `limit` tilts.
pub fn fewest_tilts(board: &Board, limit: Option<u32>) -> Option<u32> {
    shortest_route(board, limit).map(|route| route.len() as u32)
}

/// A winning route with the fewest tilts, or `None` if there is none within `limit` tilts.
///
/// A `limit` of `None` allows any number of tilts, and `Some(0)` allows no tilt.
///
/// ```
/// use tiltpop::marble::{Tilt, naive};
///
/// let board = "#####\n#R.B#\n##O##\n#####".parse().unwrap();
/// assert_eq!(naive::shortest_route(&board, None), Some(vec![Tilt::Right, Tilt::Down]));
/// assert_eq!(naive::fewest_tilts(&board, Some(1)), None);
/// ```
pub fn shortest_route(board: &Board, limit: Option<u32>) -> Option<Vec<Tilt>> {
    let grid = copy_grid(board);
    let (red, blue) = (board.red(), board.blue());
    let mut seen = [[[[false; MAX_SIDE]; MAX_SIDE]; MAX_SIDE]; MAX_SIDE];
    seen[red.0][red.1][blue.0][blue.1] = true;

    // Breadth first: states are taken in order of tilts made, so the first win is a shortest one.
    // They stay in the queue afterwards, so that the route can be traced back through them.
    let mut queue = vec![State { red, blue, tilts: 0, came_from: None }];
    let mut index = 0;
    while let Some(&state) = queue.get(index) {
        if limit.is_some_and(|limit| state.tilts >= limit) {
            return None;
        }
        for tilt in Tilt::ALL {
            let outcome = roll(&grid, state.red, state.blue, tilt);
            match (outcome.red(), outcome.blue()) {
                // Blue fell. That ends this route, but another may still win.
                (_, None) => {}
                (None, Some(_)) => return Some(trace_route(&queue, index, tilt)),
                (Some(red), Some(blue)) => {
                    if !seen[red.0][red.1][blue.0][blue.1] {
                        seen[red.0][red.1][blue.0][blue.1] = true;
                        let came_from = Some((index, tilt));
                        queue.push(State { red, blue, tilts: state.tilts + 1, came_from });
                    }
                }
            }
        }
        index += 1;
    }
    None
}

/// A placing of the two marbles that the search has reached.
#[derive(Clone, Copy)]
struct State {
    red: Position,
    blue: Position,
    tilts: u32,
    /// The previous state's index in the queue and the tilt made there; `None` at the start.
    came_from: Option<(usize, Tilt)>,
}

/// The tilts that led to `queue[index]`, followed by `winning_tilt`.
fn trace_route(queue: &[State], mut index: usize, winning_tilt: Tilt) -> Vec<Tilt> {
    let mut route = vec![winning_tilt];
    while let Some((previous, tilt)) = queue[index].came_from {
        route.push(tilt);
        index = previous;
    }
    route.reverse();
    route
}

fn copy_grid(board: &Board) -> Grid {
    std::array::from_fn(|row| std::array::from_fn(|column| board.cell(row, column)))
}

/// Steps the marbles in turn until neither can move. A marble that has fallen is `None`.
fn roll(grid: &Grid, red: Position, blue: Position, tilt: Tilt) -> Outcome {
    let (mut red, mut blue) = (Some(red), Some(blue));
    loop {
        let before = (red, blue);
        // Red going first changes nothing: if blue is in its way, it tries again next time round.
        red = step(grid, red, blue, tilt);
        blue = step(grid, blue, red, tilt);
        if (red, blue) == before {
            return Outcome::new(red, blue);
        }
    }
}

/// Where `marble` is after trying to move one cell.
fn step(
    grid: &Grid,
    marble: Option<Position>,
    other: Option<Position>,
    tilt: Tilt,
) -> Option<Position> {
    let (row, column) = marble?;
    // The border is all wall, so the cell ahead is always on the grid.
    let ahead = match tilt {
        Tilt::Left => (row, column - 1),
        Tilt::Right => (row, column + 1),
        Tilt::Up => (row - 1, column),
        Tilt::Down => (row + 1, column),
    };
    match grid[ahead.0][ahead.1] {
        Cell::Hole => None,
        Cell::Wall => marble,
        _ if other == Some(ahead) => marble,
        _ => Some(ahead),
    }
}
