//! A breadth-first solver for the 10-tilt marble problem with one optional fault.

use std::collections::{HashSet, VecDeque};

use Fault::*;

const LIMIT: i32 = 10;

/// An index into the board, row by row.
type Cell = i32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The marbles step together, and the loop ends as soon as red is at a wall.
    RollEndsWhenRedStops,
    /// Blue's letter is left on the board, where it stops red like a wall.
    BlueStartStopsRed,
    /// The loop over one level rereads the queue's length while the queue changes.
    LevelSizeReread,
    /// A tilt is skipped unless a marble has floor next to it that way, and the hole is not floor.
    HoleIsNotAnOpening,
    /// The marbles step together, and blue gets just one more step once red has fallen.
    BlueGetsOneStepAfterRed,
    /// The test for a tilt that moves nothing compares blue's row twice and its column never.
    StillTestMissesBlueColumn,
    /// The first state is marked visited with blue's row and column swapped.
    StartMarkedTransposed,
    /// When red falls, blue is taken to follow if it is behind in that line, even past a wall.
    FollowerIgnoresWalls,
    /// The flag for red falling is cleared per state, so it outlives a tilt that drops both.
    RedFellFlagLingers,
    /// A first check that red has a path to the hole treats blue as a wall.
    PrecheckBlockedByBlue,
    /// The `continue` for blue falling alone skips putting red back for the next tilt.
    RedNotRestoredAfterLoss,
    /// For each red cell, blue's visited rows and columns are kept in two separate tables.
    BlueRowAndColumnSeenApart,
}

pub const FAULTS: [Fault; 12] = [
    RollEndsWhenRedStops,
    BlueStartStopsRed,
    LevelSizeReread,
    HoleIsNotAnOpening,
    BlueGetsOneStepAfterRed,
    StillTestMissesBlueColumn,
    StartMarkedTransposed,
    FollowerIgnoresWalls,
    RedFellFlagLingers,
    PrecheckBlockedByBlue,
    RedNotRestoredAfterLoss,
    BlueRowAndColumnSeenApart,
];

struct Solver {
    fault: Option<Fault>,
    cells: Vec<u8>,
    width: i32,
}

impl Solver {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn at(&self, cell: Cell) -> u8 {
        self.cells[cell as usize]
    }

    fn find(&self, symbol: u8) -> Cell {
        self.cells.iter().position(|&cell| cell == symbol).expect("a clean board") as Cell
    }

    /// Up, down, left and right, as offsets between cells.
    fn tilts(&self) -> [i32; 4] {
        [-self.width, self.width, -1, 1]
    }

    /// Where a marble stops if it is alone on the board, and after how many steps.
    fn roll(&self, mut cell: Cell, tilt: i32, solid: &[u8], longest: i32) -> (Cell, i32) {
        let mut steps = 0;
        while steps < longest && self.at(cell) != b'O' && !solid.contains(&self.at(cell + tilt)) {
            cell += tilt;
            steps += 1;
        }
        (cell, steps)
    }

    fn roll_both(&self, red: Cell, blue: Cell, tilt: i32) -> [(Cell, i32); 2] {
        let solid: &[u8] = if self.has(BlueStartStopsRed) { b"#B" } else { b"#" };
        let (red, steps) = self.roll(red, tilt, solid, i32::MAX);
        let longest = match (self.fault, self.at(red)) {
            (Some(BlueGetsOneStepAfterRed), b'O') => steps + 1,
            (Some(RollEndsWhenRedStops), symbol) if symbol != b'O' => steps,
            _ => i32::MAX,
        };
        [(red, steps), self.roll(blue, tilt, b"#", longest)]
    }

    fn has_path_around_blue(&self) -> bool {
        let mut stack = vec![self.find(b'R')];
        let mut seen = HashSet::new();
        while let Some(cell) = stack.pop() {
            if !b"#B".contains(&self.at(cell)) && seen.insert(cell) {
                stack.extend(self.tilts().map(|tilt| cell + tilt));
            }
        }
        seen.contains(&self.find(b'O'))
    }

    fn place(&self, cell: Cell) -> (i32, i32) {
        (cell / self.width, cell % self.width)
    }

    fn distance(&self, from: Cell, to: Cell) -> i32 {
        let (from, to) = (self.place(from), self.place(to));
        (from.0 - to.0).abs() + (from.1 - to.1).abs()
    }

    fn is_behind(&self, red: Cell, blue: Cell, tilt: i32) -> bool {
        blue + tilt * self.distance(red, blue) == red
            && (tilt.abs() > 1 || self.place(red).0 == self.place(blue).0)
    }

    /// The states one tilt away, or `None` if a tilt wins.
    fn successors(&self, start: Cell, blue: Cell) -> Option<Vec<(Cell, Cell)>> {
        let mut states = Vec::new();
        let (mut red, mut red_fell) = (start, false);
        for tilt in self.tilts() {
            let is_shut = |cell| b"#O".contains(&self.at(cell + tilt));
            if self.has(HoleIsNotAnOpening) && is_shut(red) && is_shut(blue) {
                continue;
            }
            let [(mut new_red, red_steps), (mut new_blue, blue_steps)] =
                self.roll_both(red, blue, tilt);
            red_fell = self.at(new_red) == b'O' || (red_fell && self.has(RedFellFlagLingers));
            let follows = self.has(FollowerIgnoresWalls) && self.is_behind(red, blue, tilt);
            if self.at(new_blue) == b'O' || (red_fell && follows) {
                if self.has(RedNotRestoredAfterLoss) && !red_fell {
                    red = new_red;
                }
                continue;
            }
            if red_fell {
                return None;
            }
            if new_red == new_blue {
                let trailing = if red_steps > blue_steps { &mut new_red } else { &mut new_blue };
                *trailing -= tilt;
            }
            let looks_still = new_red == red && self.place(new_blue).0 == self.place(blue).0;
            let is_skipped = self.has(StillTestMissesBlueColumn) && looks_still;
            if !is_skipped && self.at(new_red) != b'#' && self.at(new_blue) != b'#' {
                states.push((new_red, new_blue));
            }
            red = start;
        }
        Some(states)
    }

    /// Marks a state, and tells whether it is new.
    fn visit(&self, seen: &mut HashSet<[i32; 3]>, (red, blue): (Cell, Cell)) -> bool {
        let (row, column) = self.place(blue);
        if self.has(BlueRowAndColumnSeenApart) {
            seen.insert([red, row, 0]) | seen.insert([red, 0, column])
        } else {
            seen.insert([red, row, column])
        }
    }

    fn search(&self) -> Option<i32> {
        if self.has(PrecheckBlockedByBlue) && !self.has_path_around_blue() {
            return None;
        }
        let mut queue = VecDeque::from([(self.find(b'R'), self.find(b'B'))]);
        let mut seen = HashSet::new();
        if self.has(StartMarkedTransposed) {
            let (row, column) = self.place(queue[0].1);
            seen.insert([queue[0].0, column, row]);
        } else {
            self.visit(&mut seen, queue[0]);
        }
        for tilts in 1..=LIMIT {
            let (level_size, mut done) = (queue.len(), 0);
            while done < if self.has(LevelSizeReread) { queue.len() } else { level_size } {
                let (red, blue) = queue.pop_front()?;
                let Some(states) = self.successors(red, blue) else { return Some(tilts) };
                queue.extend(states.into_iter().filter(|&state| self.visit(&mut seen, state)));
                done += 1;
            }
        }
        None
    }
}

/// The fewest tilts that win, or -1 if 10 are not enough.
pub fn solve(fault: Option<Fault>, input: &str) -> i32 {
    let rows: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    Solver { fault, cells: rows.concat(), width: rows[0].len() as i32 }.search().unwrap_or(-1)
}
