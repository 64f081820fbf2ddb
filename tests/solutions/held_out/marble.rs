//! A breadth-first solver for `marble`, with one optional fault.

use std::collections::{HashMap, HashSet, VecDeque};

const LIMIT: i32 = 10;
const MAX_SIDE: i32 = 10;
/// Up, down, left, right, as steps in row and column.
const TILTS: [Cell; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

type Cell = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The visited key packs each coordinate into three bits, which an 8 overflows.
    ThreeBitCoordinates,
    /// The visited key numbers cells as `row * N + col`, with the row count for the width.
    StrideIsRowCount,
    /// Each marble has its own visited table, and a state is dropped if both cells are marked.
    SeparateVisitedTables,
    /// The visited key is an unordered set of two cells, which forgets which marble is where.
    UnorderedPairKey,
    /// Tilt counts live in a table indexed by red's cell, where later states overwrite them.
    DepthStoredByRedCell,
    /// The start is marked visited as (x, y), while the search looks states up as (row, column).
    StartMarkedTransposed,
    /// The rolling loop takes at most N steps, even along a row of M cells.
    RollBoundedByRowCount,
    /// The visited table is indexed by blue's row twice, a typo that leaves out blue's column.
    BlueRowIndexedTwice,
    /// A tilt that leaves red in place is skipped as useless, though blue may move.
    SkipsWhenRedRests,
    /// The flag for blue's fall is reset once per state instead of once per tilt.
    StaleBlueFlag,
    /// The rule against repeating a tilt starts with 0 as the last one, which bans an opening up.
    LastTiltStartsAtZero,
    /// Blue is assumed to follow red into the hole from behind, even with a wall between them.
    FollowsThroughWalls,
}

pub const FAULTS: [Fault; 12] = [
    Fault::ThreeBitCoordinates,
    Fault::StrideIsRowCount,
    Fault::SeparateVisitedTables,
    Fault::UnorderedPairKey,
    Fault::DepthStoredByRedCell,
    Fault::StartMarkedTransposed,
    Fault::RollBoundedByRowCount,
    Fault::BlueRowIndexedTwice,
    Fault::SkipsWhenRedRests,
    Fault::StaleBlueFlag,
    Fault::LastTiltStartsAtZero,
    Fault::FollowsThroughWalls,
];

struct Board<'a> {
    fault: Option<Fault>,
    rows: Vec<&'a [u8]>,
}

impl Board<'_> {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn find(&self, letter: u8) -> Cell {
        let mut rows = (0..).zip(&self.rows);
        rows.find_map(|(r, row)| Some((r, row.iter().position(|&cell| cell == letter)? as i32)))
            .expect("the board has one of each letter")
    }

    /// Where a marble comes to rest, or `None` if it falls.
    fn roll(&self, mut at: Cell, step: Cell, other: Option<Cell>) -> Option<Cell> {
        let bounded = self.has(Fault::RollBoundedByRowCount);
        for _ in 0..if bounded { self.rows.len() } else { usize::MAX } {
            let next = (at.0 + step.0, at.1 + step.1);
            match self.rows[next.0 as usize][next.1 as usize] {
                b'O' => return None,
                b'#' => break,
                _ if other == Some(next) => break,
                _ => at = next,
            }
        }
        Some(at)
    }

    /// Red and blue after a tilt. The marble in front rolls first.
    fn tilt(&self, red: Cell, blue: Cell, step: Cell) -> (Option<Cell>, Option<Cell>) {
        let gap = (red.0 - blue.0, red.1 - blue.1);
        if gap.0 * step.0 + gap.1 * step.1 > 0 {
            let red = self.roll(red, step, None);
            let behind = (gap.0.signum(), gap.1.signum()) == step;
            if red.is_none() && behind && self.has(Fault::FollowsThroughWalls) {
                return (None, None);
            }
            (red, self.roll(blue, step, red))
        } else {
            let blue = self.roll(blue, step, None);
            (self.roll(red, step, blue), blue)
        }
    }

    /// Marks a state as visited and tells whether it is new.
    fn visit(&self, seen: &mut HashSet<Cell>, red: Cell, blue: Cell) -> bool {
        let stride =
            if self.has(Fault::StrideIsRowCount) { self.rows.len() as i32 } else { MAX_SIDE };
        let [r, b] = [red, blue].map(|(row, col)| row * stride + col);
        match self.fault {
            Some(Fault::ThreeBitCoordinates) => {
                seen.insert((red.0 << 9 | red.1 << 6 | blue.0 << 3 | blue.1, 0))
            }
            Some(Fault::SeparateVisitedTables) => seen.insert((r, -1)) | seen.insert((-1, b)),
            Some(Fault::BlueRowIndexedTwice) => seen.insert((r, blue.0)),
            Some(Fault::UnorderedPairKey) => seen.insert((r.min(b), r.max(b))),
            _ => seen.insert((r, b)),
        }
    }
}

/// The fewest tilts that win, or -1 if ten are not enough.
pub fn solve(fault: Option<Fault>, input: &str) -> i32 {
    let rows = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    let board = Board { fault, rows };
    let (red, blue) = (board.find(b'R'), board.find(b'B'));
    let mut seen = HashSet::new();
    if board.has(Fault::StartMarkedTransposed) {
        board.visit(&mut seen, (red.1, red.0), (blue.1, blue.0));
    } else {
        board.visit(&mut seen, red, blue);
    }
    let mut depth_by_red = HashMap::from([(red, 0)]);
    let last = board.has(Fault::LastTiltStartsAtZero).then_some(0);
    let mut queue = VecDeque::from([(red, blue, 0, last)]);

    while let Some((red, blue, mut depth, last)) = queue.pop_front() {
        if board.has(Fault::DepthStoredByRedCell) {
            depth = depth_by_red[&red];
        }
        if depth >= LIMIT {
            continue;
        }
        let mut blue_fell = false;
        for (tilt, step) in TILTS.into_iter().enumerate() {
            if last == Some(tilt) {
                continue;
            }
            let after = board.tilt(red, blue, step);
            blue_fell = after.1.is_none() || (blue_fell && board.has(Fault::StaleBlueFlag));
            match after {
                _ if blue_fell => {}
                (None, _) => return depth + 1,
                (Some(rest), _) if rest == red && board.has(Fault::SkipsWhenRedRests) => {}
                (Some(red), Some(blue)) if board.visit(&mut seen, red, blue) => {
                    depth_by_red.insert(red, depth + 1);
                    queue.push_back((red, blue, depth + 1, Some(tilt)));
                }
                _ => {}
            }
        }
    }
    -1
}
