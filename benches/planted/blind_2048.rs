//! Faults in a move of 2048, written by a model with no sight of the example's measures.

use crate::Fault;
use crate::own_problem::{Move, Way};

pub(super) const FAULTS: &[Fault<Move>] = &[
    // A four-bit sum of the distances travelled carries into the grid.
    Fault {
        name: "Left: the tiles travel 16 cells or more in all",
        witness: "0 3 3 5  0 7 7 2  0 1 4 9  0 6 8 2  Left",
        is_triggered: |turn| turn.way == Way::Left && total(turn, |slid| slid.distance) >= 16,
    },
    // A full mask of the values seen is taken to mean that no two tiles are alike.
    Fault {
        name: "all 15 values are present and the one pair merges upward",
        witness: "1 2 3 4  5 6 7 8  9 6 10 11  12 13 14 0  Up",
        is_triggered: |turn| {
            turn.way == Way::Up
                && cells(turn).iter().fold(0_u16, |seen, &cell| seen | 1 << cell) == 0x7fff
                && merges(turn) > 0
        },
    },
    // The early exit for a full board tests the low bits, and its mask misses the last pair.
    Fault {
        name: "all odd, and only the last line's far pair merges",
        witness: "1 3 5 7  9 11 13 1  3 5 7 9  11 13 5 5  Left",
        is_triggered: |turn| {
            let [_, second, third, fourth] = lines(turn)[3];
            cells(turn).iter().all(|cell| cell % 2 == 1)
                && second != third
                && third == fourth
                && merges(turn) == 1
        },
    },
    // The score has 17 bits beside the row results, and spills into them.
    Fault {
        name: "the move scores 131072 or more",
        witness: "14 2 14 5  14 14 14 1  3 14 6 14  7 0 2 14  Down",
        is_triggered: |turn| total(turn, |slid| slid.score) >= 1 << 17,
    },
    // A board equal to its transpose is not marked as transposed, so is never turned back.
    Fault {
        name: "a vertical move changes a board equal to its transpose",
        witness: "1 2 3 4  2 5 0 7  3 0 8 9  4 7 9 6  Up",
        is_triggered: |turn| {
            is_vertical(turn)
                && (0..4).all(|row| (0..row).all(|at| turn.tiles[row][at] == turn.tiles[at][row]))
                && total(turn, |slid| slid.distance) > 0
        },
    },
    // Two reversed rows share a 32-bit word; when both could cascade, the merged marks are lost.
    Fault {
        name: "Right: both rows of one half could merge in a full chain",
        witness: "5 4 3 3  9 8 7 7  1 0 2 6  12 10 4 1  Right",
        is_triggered: |turn| {
            let [first, second, third, fourth] = lines(turn).map(is_chain);
            turn.way == Way::Right && (first && second || third && fourth)
        },
    },
    // The guard bits hold a carry through seven nibbles of 7, but not through eight.
    Fault {
        name: "a sideways move with eight 128s running in reading order",
        witness: "1 2 7 7  7 7 7 7  7 7 3 0  4 9 5 11  Right",
        is_triggered: |turn| !is_vertical(turn) && cells(turn).windows(8).any(|run| run == [7; 8]),
    },
    // A fast path with two bits to a cell cannot hold the exponent 4.
    Fault {
        name: "no tile is above 8, and two 8s merge",
        witness: "1 0 2 3  3 3 1 0  2 1 0 2  0 2 3 1  Left",
        is_triggered: |turn| {
            cells(turn).iter().all(|&cell| cell <= 3)
                && lines(turn).into_iter().any(|line| slide(line).largest_made == 4)
        },
    },
    // A three-bit count of merges wraps to zero, so the board is only slid.
    Fault {
        name: "all sixteen tiles merge",
        witness: "1 4 9 2  1 4 9 2  6 3 12 5  6 3 12 5  Up",
        is_triggered: |turn| merges(turn) == 8,
    },
    // A one-line memo swaps its key for its result on a hit, so the third use is stale.
    Fault {
        name: "three equal lines side by side, each with a merge",
        witness: "2 5 5 9  2 5 5 9  2 5 5 9  1 0 3 12  Right",
        is_triggered: |turn| {
            let [first, second, third, fourth] = lines(turn);
            second == third && (first == second || third == fourth) && slide(second).merges > 0
        },
    },
    // The path for sparse boards walks the set bits and remembers only one merge.
    Fault {
        name: "at most six tiles, and two merges or more",
        witness: "4 0 0 4  0 0 9 0  0 2 2 0  11 0 0 0  Left",
        is_triggered: |turn| {
            cells(turn).iter().filter(|&&cell| cell != 0).count() <= 6 && merges(turn) >= 2
        },
    },
    // When no tile has any neighbour, the downward move skips its merging pass.
    Fault {
        name: "Down: tiles and gaps form a chessboard, and a pair merges",
        witness: "3 0 5 0  0 8 0 1  3 0 12 0  0 2 0 6  Down",
        is_triggered: |turn| {
            turn.way == Way::Down && matches!(occupied(turn), 0x5a5a | 0xa5a5) && merges(turn) > 0
        },
    },
];

/// What happens to one line in a correct move.
#[derive(Default)]
struct Slid {
    merges: u32,
    score: u32,
    /// Cells travelled, summed over the tiles.
    distance: u32,
    /// The largest exponent made by a merge, or 0.
    largest_made: u8,
}

/// Slides a line towards its first cell.
fn slide(line: [u8; 4]) -> Slid {
    let mut slid = Slid::default();
    let mut placed = 0;
    let mut unmerged = 0;
    for (from, cell) in (0_u32..).zip(line).filter(|&(_, cell)| cell != 0) {
        if cell == unmerged {
            slid.merges += 1;
            slid.score += 2 << cell;
            slid.largest_made = slid.largest_made.max(cell + 1);
            unmerged = 0;
        } else {
            placed += 1;
            unmerged = cell;
        }
        slid.distance += from + 1 - placed;
    }
    slid
}

/// The rows or columns along the move, each starting at the wall.
fn lines(turn: &Move) -> [[u8; 4]; 4] {
    std::array::from_fn(|line| {
        std::array::from_fn(|step| match turn.way {
            Way::Left => turn.tiles[line][step],
            Way::Right => turn.tiles[line][3 - step],
            Way::Up => turn.tiles[step][line],
            Way::Down => turn.tiles[3 - step][line],
        })
    })
}

fn total(turn: &Move, part: fn(Slid) -> u32) -> u32 {
    lines(turn).into_iter().map(slide).map(part).sum()
}

fn merges(turn: &Move) -> u32 {
    total(turn, |slid| slid.merges)
}

/// The cells in reading order.
fn cells(turn: &Move) -> &[u8] {
    turn.tiles.as_flattened()
}

/// One bit for each cell, set where there is a tile.
fn occupied(turn: &Move) -> u16 {
    cells(turn).iter().fold(0, |mask, &cell| mask << 1 | u16::from(cell != 0))
}

fn is_vertical(turn: &Move) -> bool {
    matches!(turn.way, Way::Up | Way::Down)
}

/// Whether merging again and again would fold the whole line into one tile.
fn is_chain([first, second, third, fourth]: [u8; 4]) -> bool {
    first != 0 && second == first && third == first + 1 && fourth == first + 2
}
