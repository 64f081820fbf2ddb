//! Every legal board up to a size, numbered so that the work can be split exactly.

use super::Board;
use super::generate::Size;
use super::generate::random::pieces;
use super::shape::squares;

/// With more, the boards could not be counted in 64 bits, let alone checked.
pub const MOST_CELLS: usize = 40;

/// How many boards have at most `cells` cells inside the border, and the board of each number.
pub fn boards(cells: usize) -> (u64, impl Fn(u64) -> Board + Sync) {
    let (mut total, mut first_numbers) = (0, Vec::new());
    for size in Size::all().filter(|size| size.cells() <= cells) {
        first_numbers.push((total, size));
        let cells = size.cells() as u64;
        total += (cells * (cells - 1) * (cells - 2)) << (cells - 3);
    }
    let board = move |number| {
        let (first, size) =
            first_numbers[first_numbers.partition_point(|&(first, _)| first <= number) - 1];
        of_size(size, number - first)
    };
    (total, board)
}

/// The digits of `number` place the three pieces, and its remaining bits the walls.
fn of_size(size: Size, mut number: u64) -> Board {
    let mut digit = |base: usize| {
        let digit = number % base as u64;
        number /= base as u64;
        digit as usize
    };
    let pieces = pieces(size.interior(), &mut digit);
    let others = squares(size.interior()).filter(|square| !pieces.contains(square));
    size.board(others.fold(0, |floor, square| floor | (digit(2) as u64) << square), pieces)
}

/// Every line of eight cells, in every row and column of an open board. The pieces that are not
/// in the line wait in the next.
#[cfg(test)]
pub(super) fn every_line() -> impl Iterator<Item = Board> {
    use super::Cell;

    const PIECES: [Cell; 3] = [Cell::Hole, Cell::Red, Cell::Blue];
    let line = |code: usize| std::array::from_fn(|at| Cell::ALL[code / 5_usize.pow(at as u32) % 5]);
    let in_row = |line: [Cell; 8], row: usize| {
        let mut rows = [[Cell::Wall; 10]; 10];
        rows[1..=8].iter_mut().for_each(|row| row[1..=8].fill(Cell::Empty));
        rows[row][1..=8].copy_from_slice(&line);
        for (column, piece) in (1..).zip(PIECES).filter(|(_, piece)| !line.contains(piece)) {
            rows[row % 8 + 1][column] = piece;
        }
        Board::from_rows(&rows).ok()
    };
    let lines = (0..5_usize.pow(8)).map(line);
    let upright = lines.flat_map(move |line| (1..=8).map_while(move |row| in_row(line, row)));
    upright.flat_map(|board| [board, board.oriented(4)])
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_numbers_give_every_board_once() {
        assert_eq!([12, 18].map(|cells| boards(cells).0), [2_974_140, 437_723_580]);
        let (total, board) = boards(7);
        let legal: HashSet<_> =
            (0..total).map(|number| Board::from_rows(&board(number).rows()).unwrap()).collect();
        assert_eq!(legal.len() as u64, total);
    }
}
