//! The Puyo rules, written out on a grid of cells.
//!
//! Two puyos are joined if they have the same colour and their cells share a side; a corner is
//! not enough. A group is a puyo and all that can be reached from it through such joins.
//!
//! A step first removes all groups of at least four, together, and then lets the other puyos
//! drop as far as they can. Steps repeat until no group is large enough. The answer counts
//! steps, not groups.

use super::field::{Color, Field, HEIGHT, WIDTH};
use super::step::Step;

const SMALLEST_POPPING_GROUP: usize = 4;

/// Row 0 is the top one, and `None` is an empty cell.
type Grid = [[Option<Color>; WIDTH]; HEIGHT];
/// A `(row, column)`.
type Position = (usize, usize);

/// The number of steps in which something pops.
///
/// ```
/// let field = "RRRRG.".parse().unwrap();
/// assert_eq!(tiltpop::puyo::naive::chains(&field), 1);
/// ```
pub fn chains(field: &Field) -> u32 {
    steps(field).len() as u32
}

/// Every step of the chain, in order. Empty if nothing pops.
///
/// ```
/// let steps = tiltpop::puyo::naive::steps(&"RRRRG.".parse().unwrap());
/// assert_eq!(steps[0].field(), "....G.".parse().unwrap());
/// ```
pub fn steps(field: &Field) -> Vec<Step> {
    let mut grid = field.rows();
    let mut steps = Vec::new();
    loop {
        // All groups are found before any puyo moves, because a fall could split one.
        let popping = popping_puyos(&grid);
        if popping.is_empty() {
            return steps;
        }
        for &(row, column) in &popping {
            grid[row][column] = None;
        }
        fall(&mut grid);
        let settled = Field::from_rows(grid).expect("no puyo floats after a fall");
        steps.push(Step::new(&popping, settled));
    }
}

/// The puyos of every group that is large enough to pop.
fn popping_puyos(grid: &Grid) -> Vec<Position> {
    let mut popping = Vec::new();
    let mut seen = [[false; WIDTH]; HEIGHT];
    let mut group = Vec::new();
    for row in 0..HEIGHT {
        for column in 0..WIDTH {
            let Some(color) = grid[row][column] else { continue };
            group.clear();
            flood_fill(grid, color, (row, column), &mut seen, &mut group);
            if group.len() >= SMALLEST_POPPING_GROUP {
                popping.extend_from_slice(&group);
            }
        }
    }
    popping
}

/// If this cell holds an unseen puyo of `color`, adds it and all that is joined to it to `group`.
fn flood_fill(
    grid: &Grid,
    color: Color,
    (row, column): Position,
    seen: &mut [[bool; WIDTH]; HEIGHT],
    group: &mut Vec<Position>,
) {
    if seen[row][column] || grid[row][column] != Some(color) {
        return;
    }
    seen[row][column] = true;
    group.push((row, column));
    if row > 0 {
        flood_fill(grid, color, (row - 1, column), seen, group);
    }
    if row + 1 < HEIGHT {
        flood_fill(grid, color, (row + 1, column), seen, group);
    }
    if column > 0 {
        flood_fill(grid, color, (row, column - 1), seen, group);
    }
    if column + 1 < WIDTH {
        flood_fill(grid, color, (row, column + 1), seen, group);
    }
}

/// Moves each puyo down, one cell at a time, until it rests on the floor or on another.
fn fall(grid: &mut Grid) {
    // Lowest first, so that a puyo only ever lands on one that has already stopped.
    for row in (0..HEIGHT).rev() {
        for column in 0..WIDTH {
            if grid[row][column].is_some() {
                drop_puyo(grid, (row, column));
            }
        }
    }
}

fn drop_puyo(grid: &mut Grid, (mut row, column): Position) {
    while row + 1 < HEIGHT && grid[row + 1][column].is_none() {
        grid[row + 1][column] = grid[row][column].take();
        row += 1;
    }
}
