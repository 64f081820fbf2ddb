//! The boards that are one step simpler than a given one.

use super::{Board, Cell};

/// Shrinks a failing board: returns the simplest one it can find for which `fails` is true.
///
/// It runs no engine except those that `fails` calls. [`check::shrink`](crate::check::shrink()),
/// which it wraps, has an example.
pub fn shrink(board: &Board, fails: impl FnMut(&Board) -> bool) -> Board {
    crate::check::shrink(*board, fails)
}

/// Lower is simpler: smaller, then nearer to an open room or to solid wall, then with the
/// pieces nearer the top left.
pub(crate) fn complexity(board: &Board) -> [usize; 3] {
    let empty = board.floor.count_ones() as usize - 3;
    let walls = board.interior().count() - empty - 3;
    let pieces = [board.hole(), board.red(), board.blue()].map(|(row, column)| row + column);
    [board.height() * board.width(), walls.min(empty), pieces.iter().sum()]
}

/// Every board that one step makes simpler, the boldest steps first.
pub(crate) fn simpler(board: &Board) -> Vec<Board> {
    let mut steps = Vec::new();
    steps.extend((1..board.height() - 1).filter_map(|row| board.without_row(row)));
    steps.extend((1..board.width() - 1).filter_map(|column| board.without_column(column)));
    for cell in [Cell::Wall, Cell::Empty] {
        steps.extend(board.interior().filter_map(|(r, c)| board.edited(|rows| rows[r][c] = cell)));
    }
    for (from_row, from_column) in [board.red(), board.blue(), board.hole()] {
        for (row, column) in board.interior() {
            steps.extend(board.edited(|rows| {
                let piece =
                    std::mem::replace(&mut rows[from_row][from_column], board.cell(row, column));
                rows[row][column] = piece;
            }));
        }
    }

    let current = complexity(board);
    steps.retain(|step| complexity(step) < current);
    steps.dedup();
    steps
}
