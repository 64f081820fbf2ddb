//! A breadth-first solver for the 10-tilt marble problem with one optional fault.

use std::collections::{HashSet, VecDeque};

use Fault::*;

const LIMIT: i32 = 10;
const LEFT: Cell = (0, -1);
const RIGHT: Cell = (0, 1);
const UP: Cell = (-1, 0);
const DOWN: Cell = (1, 0);

type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The test for which marble trails was copied from down to up without flipping it.
    UpOrderCopiedFromDown,
    /// Rolling down is bounded by M instead of N.
    DownBoundUsesWidth,
    /// The loop for rolling up runs 6 times, one short of the longest roll.
    UpRollCappedAtSix,
    /// Rolling right, blue is tested for the hole only where it would stop.
    BlueSkipsHoleGoingRight,
    /// The search stops after 100 states, a guard sized by cells instead of pairs of cells.
    GivesUpAfterHundredStates,
    /// The visited key numbers a cell as `row * N + column`.
    KeyStrideUsesHeight,
    /// The visited key is a mask of occupied cells, so swapped marbles look the same.
    KeyForgetsColours,
    /// The visited key gives each coordinate 3 bits, so an 8 spills into its neighbour.
    KeyPacksThreeBits,
    /// Visited is tested and set before marbles on one cell are pulled apart.
    VisitedBeforeSeparation,
    /// The queue is a plain array with one slot for each of the 64 inner cells.
    QueueTooSmall,
    /// A tilt that puts red back on its start cell is pruned as a cycle, wherever blue is.
    PruneRedBackAtStart,
    /// When both marbles fall, `break` drops the state's other tilts.
    BothFallingBreaks,
    /// Repeats of the last tilt are pruned, and the last tilt starts as left instead of none.
    FirstTiltNeverLeft,
}

pub const FAULTS: [Fault; 13] = [
    UpOrderCopiedFromDown,
    DownBoundUsesWidth,
    UpRollCappedAtSix,
    BlueSkipsHoleGoingRight,
    GivesUpAfterHundredStates,
    KeyStrideUsesHeight,
    KeyForgetsColours,
    KeyPacksThreeBits,
    VisitedBeforeSeparation,
    QueueTooSmall,
    PruneRedBackAtStart,
    BothFallingBreaks,
    FirstTiltNeverLeft,
];

struct Solver<'a> {
    fault: Option<Fault>,
    rows: Vec<&'a [u8]>,
}

impl Solver<'_> {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn at(&self, (row, column): Cell) -> u8 {
        self.rows[row as usize][column as usize]
    }

    fn find(&self, symbol: u8) -> Cell {
        let index = self.rows.concat().iter().position(|&cell| cell == symbol);
        let (index, width) = (index.expect("a clean board") as i32, self.rows[0].len() as i32);
        (index / width, index % width)
    }

    /// Where a marble stops if it is alone on the board.
    fn roll(&self, mut cell: Cell, tilt: Cell, is_red: bool) -> Cell {
        let skips_hole = self.has(BlueSkipsHoleGoingRight) && !is_red && tilt == RIGHT;
        let longest = if self.has(UpRollCappedAtSix) && tilt == UP { 6 } else { 7 };
        for _ in 0..longest {
            let next = (cell.0 + tilt.0, cell.1 + tilt.1);
            let past_width = tilt == DOWN && next.0 >= self.rows[0].len() as i32;
            if self.at(next) == b'#'
                || (self.at(cell) == b'O' && !skips_hole)
                || (self.has(DownBoundUsesWidth) && past_width)
            {
                break;
            }
            cell = next;
        }
        cell
    }

    fn key(&self, red: Cell, blue: Cell) -> (i32, i32) {
        let stride = if self.has(KeyStrideUsesHeight) { self.rows.len() as i32 } else { 10 };
        let number = |(row, column): Cell| row * stride + column;
        match self.fault {
            Some(KeyForgetsColours) => (number(red.min(blue)), number(red.max(blue))),
            Some(KeyPacksThreeBits) => (red.0 << 9 | red.1 << 6 | blue.0 << 3 | blue.1, 0),
            _ => (number(red), number(blue)),
        }
    }

    fn red_trails(&self, red: Cell, blue: Cell, tilt: Cell) -> bool {
        let tilt = if self.has(UpOrderCopiedFromDown) && tilt == UP { DOWN } else { tilt };
        (blue.0 - red.0) * tilt.0 + (blue.1 - red.1) * tilt.1 > 0
    }

    fn search(&self) -> Option<i32> {
        let (red, blue, hole) = (self.find(b'R'), self.find(b'B'), self.find(b'O'));
        let mut seen = HashSet::from([self.key(red, blue)]);
        let mut queue = VecDeque::from([(red, blue, 0)]);
        while let Some((red, blue, tilts)) = queue.pop_front() {
            if tilts == LIMIT || (self.has(GivesUpAfterHundredStates) && seen.len() > 100) {
                break;
            }
            for tilt in [LEFT, RIGHT, UP, DOWN] {
                if self.has(FirstTiltNeverLeft) && tilts == 0 && tilt == LEFT {
                    continue;
                }
                let mut new_red = self.roll(red, tilt, true);
                let mut new_blue = self.roll(blue, tilt, false);
                match (new_red == hole, new_blue == hole) {
                    (true, true) if self.has(BothFallingBreaks) => break,
                    (_, true) => continue,
                    (true, false) => return Some(tilts + 1),
                    (false, false) => {}
                }
                let early_key = self.key(new_red, new_blue);
                if new_red == new_blue {
                    let red_trails = self.red_trails(red, blue, tilt);
                    let trailing = if red_trails { &mut new_red } else { &mut new_blue };
                    *trailing = (trailing.0 - tilt.0, trailing.1 - tilt.1);
                }
                if self.has(PruneRedBackAtStart) && new_red != red && self.at(new_red) == b'R' {
                    continue;
                }
                let key = self.key(new_red, new_blue);
                if seen.insert(if self.has(VisitedBeforeSeparation) { early_key } else { key }) {
                    assert!(!self.has(QueueTooSmall) || seen.len() <= 64, "index out of bounds");
                    queue.push_back((new_red, new_blue, tilts + 1));
                }
            }
        }
        None
    }
}

/// The fewest tilts that win, or -1 if 10 are not enough.
pub fn solve(fault: Option<Fault>, input: &str) -> i32 {
    let rows = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    Solver { fault, rows }.search().unwrap_or(-1)
}
