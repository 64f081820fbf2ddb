//! Boards and layouts drawn with no search.

use super::Size;
use super::anneal::any_square;
use super::family::is_corridor;
use super::layout::Layout;
use crate::generate::Rng;
use crate::marble::Board;
use crate::marble::shape::{neighbors, squares};

/// The squares of the hole, red and blue; `choose` picks an index below the number it is given.
pub(crate) fn pieces(mut free: u64, mut choose: impl FnMut(usize) -> usize) -> [u8; 3] {
    std::array::from_fn(|_| {
        let chosen = squares(free).nth(choose(free.count_ones() as usize));
        let square = chosen.expect("every size has room for three pieces");
        free &= !(1 << square);
        square
    })
}

/// Walls and pieces put anywhere.
///
/// [`super::Family::Random`] is this, so its use of the rng must never change.
pub(crate) fn scattered(rng: &mut Rng, size: Size, wall_percent: usize) -> Board {
    let open = squares(size.interior()).filter(|_| !rng.percent(wall_percent));
    let floor = open.fold(0, |floor, square| floor | 1 << square);
    size.board(floor, pieces(size.interior(), |bound| rng.below(bound)))
}

/// On a small board with few walls, the marbles meet and the hole is in line all the time.
pub(crate) fn open_room(rng: &mut Rng) -> Board {
    let size = Size { height: rng.within(4..=7), width: rng.within(4..=7) };
    let wall_percent = rng.within(0..=20);
    scattered(rng, size, wall_percent)
}

/// Digs outwards from the hole, wherever that opens no room.
pub(super) fn corridors(rng: &mut Rng, size: Size) -> Layout {
    let hole = any_square(rng, size.interior());
    let mut floor = 1 << hole;
    for _ in 0..2 * size.cells() {
        let dug = floor | 1 << any_square(rng, neighbors(floor) & size.interior());
        if is_corridor(dug) {
            floor = dug;
        }
    }
    Layout { size, floor, hole }
}

/// One lane that winds away from the hole and turns when it can, and perhaps a cell apart.
pub(super) fn staircase(rng: &mut Rng, size: Size) -> Layout {
    let hole = any_square(rng, size.interior());
    let (mut behind, mut previous, mut head) = (0_u64, hole, hole);
    loop {
        let ways = neighbors(1 << head) & size.interior() & !behind & !neighbors(behind);
        let turns = ways & !1_u64.unbounded_shl((2 * head).wrapping_sub(previous).into());
        behind |= 1 << head;
        if ways == 0 {
            break;
        }
        let choices = if turns != 0 && rng.percent(85) { turns } else { ways };
        (previous, head) = (head, any_square(rng, choices));
    }
    let apart = size.interior() & !behind & !neighbors(behind);
    let pocket = if apart == 0 { 0 } else { 1 << any_square(rng, apart) };
    Layout { size, floor: behind | pocket, hole }
}
