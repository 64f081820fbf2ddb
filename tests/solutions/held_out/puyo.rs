//! A flood-fill solver for `puyo`, with one optional fault.

const ROWS: usize = 12;
const COLS: usize = 6;
const EMPTY: u8 = b'.';

type Field = [[u8; COLS]; ROWS];
type Marks = [[bool; COLS]; ROWS];
type Cell = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The gravity loop runs while `row > 0`, so puyos in the top row never fall.
    TopRowHangs,
    /// Gravity drops puyos one row per pass, and makes as many passes as there are columns.
    DropPassesByWidth,
    /// Gravity closes the lowest gap of each column and overlooks any gap above it.
    LowestGapOnly,
    /// Gravity leaves the column loop with `break`, not `continue`, at an empty column.
    EmptyColumnEndsGravity,
    /// Each popped group overwrites the set of columns to settle instead of adding to it.
    SettlesLastGroupColumns,
    /// The upward neighbour is not bounds-checked, so index -1 reads the bottom row.
    NegativeRowWraps,
    /// Cells are numbered in one flat array, so the end of a row touches the start of the next.
    FlatIndexJoinsRows,
    /// The visited marks are cleared between steps with the column count as the row bound.
    LowerMarksStayStale,
    /// The shortcut for too few puyos left to pop tests `<= 4`, so it misses the last four.
    QuitsWithFourLeft,
    /// The fill never looks up, on the belief that a top-down scan enters groups from above.
    FillNeverClimbs,
    /// The scan for groups counts rows from 1, so it misses a group that lies wholly in row 0.
    ScanStartsAtRowOne,
    /// The main loop runs once per row, on the belief that no chain outlasts the field's height.
    StepsBoundedByHeight,
}

pub const FAULTS: [Fault; 12] = [
    Fault::TopRowHangs,
    Fault::DropPassesByWidth,
    Fault::LowestGapOnly,
    Fault::EmptyColumnEndsGravity,
    Fault::SettlesLastGroupColumns,
    Fault::NegativeRowWraps,
    Fault::FlatIndexJoinsRows,
    Fault::LowerMarksStayStale,
    Fault::QuitsWithFourLeft,
    Fault::FillNeverClimbs,
    Fault::ScanStartsAtRowOne,
    Fault::StepsBoundedByHeight,
];

struct Game {
    fault: Option<Fault>,
    field: Field,
    seen: Marks,
}

impl Game {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn neighbours(&self, (row, col): Cell) -> Vec<Cell> {
        let flat = self.has(Fault::FlatIndexJoinsRows);
        let mut cells = Vec::new();
        if row > 0 && !self.has(Fault::FillNeverClimbs) {
            cells.push((row - 1, col));
        } else if self.has(Fault::NegativeRowWraps) {
            cells.push((ROWS - 1, col));
        }
        if row + 1 < ROWS {
            cells.push((row + 1, col));
        }
        if col > 0 {
            cells.push((row, col - 1));
        } else if flat && row > 0 {
            cells.push((row - 1, COLS - 1));
        }
        if col + 1 < COLS {
            cells.push((row, col + 1));
        } else if flat && row + 1 < ROWS {
            cells.push((row + 1, 0));
        }
        cells
    }

    /// Adds the group around a cell to `cells`.
    fn fill(&mut self, (row, col): Cell, cells: &mut Vec<Cell>) {
        self.seen[row][col] = true;
        cells.push((row, col));
        for (r, c) in self.neighbours((row, col)) {
            if !self.seen[r][c] && self.field[r][c] == self.field[row][col] {
                self.fill((r, c), cells);
            }
        }
    }

    /// Erases every large group and returns the columns that need settling.
    fn pop(&mut self) -> [bool; COLS] {
        let cleared = if self.has(Fault::LowerMarksStayStale) { COLS } else { ROWS };
        self.seen[..cleared].fill([false; COLS]);
        let mut touched = [false; COLS];
        for row in usize::from(self.has(Fault::ScanStartsAtRowOne))..ROWS {
            for col in 0..COLS {
                if self.field[row][col] == EMPTY || self.seen[row][col] {
                    continue;
                }
                let mut cells = Vec::new();
                self.fill((row, col), &mut cells);
                if cells.len() >= 4 {
                    if self.has(Fault::SettlesLastGroupColumns) {
                        touched = [false; COLS];
                    }
                    for (r, c) in cells {
                        self.field[r][c] = EMPTY;
                        touched[c] = true;
                    }
                }
            }
        }
        touched
    }

    /// Lets one column fall, a row per pass.
    fn settle(&mut self, col: usize) {
        let top = usize::from(self.has(Fault::TopRowHangs));
        let mut passes = if self.has(Fault::DropPassesByWidth) { COLS } else { ROWS };
        if self.has(Fault::LowestGapOnly) {
            // Moving everything above the lowest gap by its height keeps the other gaps open.
            let empty = (0..ROWS).rev().map(|row| self.field[row][col] == EMPTY);
            passes = empty.skip_while(|&gap| !gap).take_while(|&gap| gap).count();
        }
        for _ in 0..passes {
            for row in (top..ROWS - 1).rev() {
                if self.field[row + 1][col] == EMPTY {
                    self.field[row + 1][col] = self.field[row][col];
                    self.field[row][col] = EMPTY;
                }
            }
        }
    }

    /// Plays one step and tells whether anything popped.
    fn step(&mut self) -> bool {
        let left = self.field.as_flattened().iter().filter(|&&cell| cell != EMPTY).count();
        if left <= 4 && self.has(Fault::QuitsWithFourLeft) {
            return false;
        }
        let touched = self.pop();
        for (col, &needed) in touched.iter().enumerate() {
            let empty = self.field.iter().all(|row| row[col] == EMPTY);
            if empty && self.has(Fault::EmptyColumnEndsGravity) {
                break;
            }
            if needed {
                self.settle(col);
            }
        }
        touched.contains(&true)
    }
}

/// The number of steps in which something pops.
pub fn solve(fault: Option<Fault>, input: &str) -> i32 {
    let mut field = [[EMPTY; COLS]; ROWS];
    for (row, line) in field.iter_mut().zip(input.split_whitespace()) {
        row.copy_from_slice(line.as_bytes());
    }
    let mut game = Game { fault, field, seen: [[false; COLS]; ROWS] };
    let limit = if game.has(Fault::StepsBoundedByHeight) { ROWS } else { usize::MAX };
    (0..limit).take_while(|_| game.step()).count() as i32
}
