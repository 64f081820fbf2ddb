//! Random changes to a board, for the guided search. The fast engine takes no part.

use super::generate::Size;
use super::shape::{neighbors, squares};
use super::{Board, Cell, Tilt, naive};
use crate::generate::Rng;

/// An edit gives `None` where the board has no room for it.
type Edit = fn(&Board, &mut Rng) -> Option<Board>;

const EDITS: [Edit; 10] = [
    flip_a_wall,
    flip_a_wall,
    slide_a_wall,
    move_a_marble,
    move_a_marble,
    move_the_hole,
    swap_the_marbles,
    play_a_tilt,
    |board, rng| on_a_row_or_column(insert_a_row, board, rng),
    |board, rng| on_a_row_or_column(remove_a_row, board, rng),
];

pub(super) fn mutated(board: &Board, rng: &mut Rng) -> Board {
    loop {
        if let Some(changed) = rng.pick(&EDITS)(board, rng) {
            return changed;
        }
    }
}

/// With the walls of the other in its first few rows.
pub(super) fn crossed(board: &Board, other: &Board, rng: &mut Rng) -> Board {
    let taken = Size::of(other).interior() & u64::MAX >> (8 * rng.within(1..=7));
    let floor = board.floor & !taken | other.floor & taken;
    Size::of(board).board(floor, [board.hole, board.red, board.blue])
}

fn flip_a_wall(board: &Board, rng: &mut Rng) -> Option<Board> {
    let square = any_square(Size::of(board).interior() & !pieces(board), rng)?;
    Some(Board { floor: board.floor ^ 1 << square, ..*board })
}

fn slide_a_wall(board: &Board, rng: &mut Rng) -> Option<Board> {
    let wall = 1 << any_square(Size::of(board).interior() & !board.floor, rng)?;
    let nearby = neighbors(wall) | neighbors(neighbors(wall));
    let empty = 1 << any_square(nearby & board.floor & !pieces(board), rng)?;
    Some(Board { floor: board.floor ^ wall ^ empty, ..*board })
}

fn move_a_marble(board: &Board, rng: &mut Rng) -> Option<Board> {
    let square = any_square(board.floor & !pieces(board), rng)?;
    Some(rng.pick(&[Board { red: square, ..*board }, Board { blue: square, ..*board }]))
}

fn move_the_hole(board: &Board, rng: &mut Rng) -> Option<Board> {
    let hole = any_square(Size::of(board).interior() & !pieces(board), rng)?;
    Some(Board { floor: board.floor | 1 << hole, hole, ..*board })
}

fn swap_the_marbles(board: &Board, _: &mut Rng) -> Option<Board> {
    Some(Board { red: board.blue, blue: board.red, ..*board })
}

fn play_a_tilt(board: &Board, rng: &mut Rng) -> Option<Board> {
    let tilt = rng.pick(&Tilt::ALL);
    let outcome = crate::generate::unless_it_panics(|| Some(naive::tilt(board, tilt)))?;
    board.after(outcome).filter(|after| after != board)
}

fn on_a_row_or_column(edit: Edit, board: &Board, rng: &mut Rng) -> Option<Board> {
    let upright_or_transposed = rng.pick(&[0, 4]);
    Some(edit(&board.oriented(upright_or_transposed), rng)?.oriented(upright_or_transposed))
}

/// It has the walls of the row above, so that the rolls get longer and little else changes.
fn insert_a_row(board: &Board, rng: &mut Rng) -> Option<Board> {
    let above = rng.below(board.height() - 1);
    let bare = |&cell: &Cell| if cell == Cell::Wall { cell } else { Cell::Empty };
    Size::new(board.height() + 1, board.width())?;
    board.edited(|rows| rows.insert(above + 1, rows[above].iter().map(bare).collect()))
}

fn remove_a_row(board: &Board, rng: &mut Rng) -> Option<Board> {
    board.without_row(rng.within(1..=board.height() - 2))
}

fn pieces(board: &Board) -> u64 {
    1 << board.hole | 1 << board.red | 1 << board.blue
}

fn any_square(among: u64, rng: &mut Rng) -> Option<u8> {
    squares(among).nth(rng.below(among.count_ones() as usize))
}
