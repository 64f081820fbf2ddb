//! The generators that a user would write in a few minutes, for quickcheck or for a fuzzer's bytes.

use tiltpop::marble::{Board, Cell};
use tiltpop::puyo::{Color, Field, HEIGHT, WIDTH};

/// `below` gives a number under its argument.
pub fn puyo(mut below: impl FnMut(usize) -> usize) -> Field {
    let (mut rows, colors) = ([[None; WIDTH]; HEIGHT], 1 + below(Color::ALL.len()));
    for column in 0..WIDTH {
        for row in rows.iter_mut().rev().take(below(HEIGHT + 1)) {
            row[column] = Some(Color::ALL[below(colors)]);
        }
    }
    Field::from_rows(rows).expect("it is stacked from the floor")
}

pub fn marble(mut below: impl FnMut(usize) -> usize) -> Board {
    let height = 3 + below(8);
    let width = (3 + below(8)).max(if height < 5 { 8 - height } else { 3 });
    let (mut rows, mut inside) = (vec![vec![Cell::Wall; width]; height], Vec::new());
    for (row, cells) in rows.iter_mut().enumerate().take(height - 1).skip(1) {
        for (column, cell) in cells.iter_mut().enumerate().take(width - 1).skip(1) {
            *cell = if below(4) == 3 { Cell::Wall } else { Cell::Empty };
            inside.push((row, column));
        }
    }
    for piece in [Cell::Hole, Cell::Red, Cell::Blue] {
        let (row, column) = inside.swap_remove(below(inside.len()));
        rows[row][column] = piece;
    }
    Board::from_rows(&rows).expect("it has a border and one of each piece")
}
