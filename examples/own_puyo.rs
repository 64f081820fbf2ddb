//! A Puyo solver of one's own, with one honest bug. `cargo run --example own_puyo` finds it.

use tiltpop::Budget;
use tiltpop::puyo::{self, Color, Engine, Field, HEIGHT, Snapshot, WIDTH};

type Grid = [[Option<Color>; WIDTH]; HEIGHT];

struct MySolver;

impl Engine for MySolver {
    fn chains(&self, field: &Field) -> u32 {
        grids_after_each_step(field.rows()).len() as u32
    }

    fn steps(&self, field: &Field) -> Option<Vec<Snapshot>> {
        Some(grids_after_each_step(field.rows()).into_iter().map(Snapshot::new).collect())
    }
}

fn main() {
    match puyo::check(&MySolver, Budget::boards(10_000)) {
        Ok(reach) => print!("{reach}"),
        Err(disagreement) => print!("{disagreement}"),
    }
}

fn grids_after_each_step(mut grid: Grid) -> Vec<Grid> {
    let mut grids = Vec::new();
    while pop(&mut grid) {
        fall(&mut grid);
        grids.push(grid);
    }
    grids
}

fn pop(grid: &mut Grid) -> bool {
    let before = *grid;
    for row in 0..HEIGHT {
        for column in 0..WIDTH {
            if before[row][column].is_some() && group_size(&before, row, column) >= 4 {
                grid[row][column] = None;
            }
        }
    }
    *grid != before
}

fn group_size(grid: &Grid, row: usize, column: usize) -> usize {
    let mut group = vec![(row, column)];
    let mut next = 0;
    while let Some(&(r, c)) = group.get(next) {
        for (r, c) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
            let is_alike = r < HEIGHT && c < WIDTH && grid[r][c] == grid[row][column];
            if is_alike && !group.contains(&(r, c)) {
                group.push((r, c));
            }
        }
        next += 1;
    }
    group.len()
}

fn fall(grid: &mut Grid) {
    for (row, column) in (1..HEIGHT).flat_map(|row| (0..WIDTH).map(move |column| (row, column))) {
        if grid[row][column].is_none() {
            grid[row][column] = grid[row - 1][column].take();
        }
    }
}
