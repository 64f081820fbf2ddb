//! A breadth-first solver of `marble`, with faults that can be switched on one at a time.

use std::collections::{HashSet, VecDeque};

const LIMIT: i32 = 10;
/// Up, down, left and right, as steps of row and column.
const TILTS: [Cell; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// Numbers cells as `row * N + col`, so on wide boards two cells share a number.
    KeyStrideIsRowCount,
    /// Packs each coordinate into three bits, so an 8 spills into its neighbour.
    KeyFieldsTooNarrow,
    /// Keeps a visited grid for each marble and skips a state when both cells are marked.
    SeparateVisitedGrids,
    /// Gives the queue 100 slots, one for each cell, and drops the states that do not fit.
    QueueSizedByCells,
    /// Takes states from the back of the queue, so the first win need not be the shortest.
    QueueUsedAsStack,
    /// Writes `break` for `continue` when blue falls, losing the state's remaining tilts.
    BreaksWhenBlueFalls,
    /// Skips a tilt that leaves red where it was, though blue may have moved.
    SkipsTiltIfRedStays,
    /// Forbids repeating or undoing the last tilt, but starts with "last tilt" set to up.
    FirstTiltNeverVertical,
    /// Rolls for at most N cells in every direction, too few on a low, wide board.
    RollBoundedByRowCount,
    /// Leaves the letter `B` on the board, where it stops marbles like a wall.
    BlueStartStaysSolid,
    /// Declares the "red fell" flag outside the loop over tilts, so a lost tilt leaves it set.
    RedFellFlagStale,
    /// Builds the visited key from blue's row twice, leaving out its column.
    KeyOmitsBlueColumn,
}

pub const FAULTS: [Fault; 12] = [
    Fault::KeyStrideIsRowCount,
    Fault::KeyFieldsTooNarrow,
    Fault::SeparateVisitedGrids,
    Fault::QueueSizedByCells,
    Fault::QueueUsedAsStack,
    Fault::BreaksWhenBlueFalls,
    Fault::SkipsTiltIfRedStays,
    Fault::FirstTiltNeverVertical,
    Fault::RollBoundedByRowCount,
    Fault::BlueStartStaysSolid,
    Fault::RedFellFlagStale,
    Fault::KeyOmitsBlueColumn,
];

struct Solver<'a> {
    fault: Option<Fault>,
    rows: Vec<&'a [u8]>,
    seen: HashSet<i32>,
}

impl Solver<'_> {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn find(&self, letter: u8) -> Cell {
        let in_row = |(row, line): (usize, &&[u8])| {
            line.iter().position(|&cell| cell == letter).map(|col| (row as i32, col as i32))
        };
        self.rows.iter().enumerate().find_map(in_row).expect("the board has both marbles")
    }

    /// Where a marble comes to rest, or `None` if it falls.
    fn roll(&self, mut at: Cell, step: Cell, other: Option<Cell>) -> Option<Cell> {
        let reach =
            if self.has(Fault::RollBoundedByRowCount) { self.rows.len() } else { usize::MAX };
        for _ in 0..reach {
            let next = (at.0 + step.0, at.1 + step.1);
            match self.rows[next.0 as usize][next.1 as usize] {
                b'O' => return None,
                b'#' => break,
                b'B' if self.has(Fault::BlueStartStaysSolid) => break,
                _ if Some(next) == other => break,
                _ => at = next,
            }
        }
        Some(at)
    }

    /// Rolls the leading marble, then the one behind it. Returns red, then blue.
    fn tilt(&self, red: Cell, blue: Cell, step: Cell) -> (Option<Cell>, Option<Cell>) {
        if (red.0 - blue.0) * step.0 + (red.1 - blue.1) * step.1 > 0 {
            let red = self.roll(red, step, None);
            (red, self.roll(blue, step, red))
        } else {
            let blue = self.roll(blue, step, None);
            (self.roll(red, step, blue), blue)
        }
    }

    /// Marks a state as visited and tells whether it is new.
    fn visit(&mut self, red: Cell, blue: Cell) -> bool {
        let stride = if self.has(Fault::KeyStrideIsRowCount) { self.rows.len() as i32 } else { 10 };
        let number = |(row, col): Cell| row * stride + col;
        if self.has(Fault::SeparateVisitedGrids) {
            self.seen.insert(number(red)) | self.seen.insert(100 + number(blue))
        } else if self.has(Fault::KeyFieldsTooNarrow) {
            self.seen.insert((red.0 << 9) | (red.1 << 6) | (blue.0 << 3) | blue.1)
        } else if self.has(Fault::KeyOmitsBlueColumn) {
            self.seen.insert(number(red) * 100 + number((blue.0, blue.0)))
        } else {
            self.seen.insert(number(red) * 100 + number(blue))
        }
    }
}

/// The fewest tilts that sink red alone, or -1 if ten are not enough.
pub fn solve(fault: Option<Fault>, input: &str) -> i32 {
    let rows = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    let mut solver = Solver { fault, rows, seen: HashSet::new() };
    let (red, blue) = (solver.find(b'R'), solver.find(b'B'));
    let mut slots = if solver.has(Fault::QueueSizedByCells) { 99 } else { usize::MAX };
    let as_stack = solver.has(Fault::QueueUsedAsStack);
    solver.visit(red, blue);
    let mut queue = VecDeque::from([(red, blue, 0, TILTS[0])]);
    while let Some(state) = if as_stack { queue.pop_back() } else { queue.pop_front() } {
        let (red, blue, tilts, last) = state;
        if tilts == LIMIT {
            continue;
        }
        let mut red_fell = false;
        for step in TILTS {
            if solver.has(Fault::FirstTiltNeverVertical) && step.0.abs() == last.0.abs() {
                continue;
            }
            let (new_red, new_blue) = solver.tilt(red, blue, step);
            red_fell = new_red.is_none() || (red_fell && solver.has(Fault::RedFellFlagStale));
            let Some(new_blue) = new_blue else {
                if solver.has(Fault::BreaksWhenBlueFalls) {
                    break;
                }
                continue;
            };
            let Some(new_red) = new_red.filter(|_| !red_fell) else {
                return tilts + 1;
            };
            if solver.has(Fault::SkipsTiltIfRedStays) && new_red == red {
                continue;
            }
            if solver.visit(new_red, new_blue) && slots > 0 {
                slots -= 1;
                queue.push_back((new_red, new_blue, tilts + 1, step));
            }
        }
    }
    -1
}
