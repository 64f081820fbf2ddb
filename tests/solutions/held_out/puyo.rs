//! A flood-fill solver of `puyo`, with faults that can be switched on one at a time.

const ROWS: usize = 12;
const COLS: usize = 6;
const EMPTY: u8 = b'.';

type Field = [[u8; COLS]; ROWS];
type Cell = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// Checks only for too large a row, so Python's index -1 joins the top row to the bottom.
    NegativeRowWraps,
    /// Checks only the flat index, so the end of one row touches the start of the next.
    FlatIndexWraps,
    /// Fills left, right and down only, since the scan comes from above.
    FillNeverClimbs,
    /// Clears the visited marks between steps from row 1, leaving the top row's in place.
    TopMarksStale,
    /// Empties the list of cells only after a pop, so small groups vanish with the next big one.
    SmallGroupsStayListed,
    /// Sizes the buffer of a group's cells by the row count and drops those that do not fit.
    GroupBufferTooShort,
    /// Bounds the chain by the row count, as if each step used up a row.
    OneStepPerRow,
    /// Ends the falling loop at `row > 0`, so the top row hangs in the air.
    TopRowNeverFalls,
    /// Shifts a column down over its lowest gap and overlooks any other gap.
    ClosesOneGap,
    /// Resets the flags of the columns to settle for each group instead of each step.
    SettlesLastGroupOnly,
    /// Ends the chain when nothing fell, before counting the step that just popped.
    StopsWhenNothingFalls,
    /// Skips a column whose bottom cell is empty, even if that cell has only just popped.
    SkipsColumnWithoutBase,
}

pub const FAULTS: [Fault; 12] = [
    Fault::NegativeRowWraps,
    Fault::FlatIndexWraps,
    Fault::FillNeverClimbs,
    Fault::TopMarksStale,
    Fault::SmallGroupsStayListed,
    Fault::GroupBufferTooShort,
    Fault::OneStepPerRow,
    Fault::TopRowNeverFalls,
    Fault::ClosesOneGap,
    Fault::SettlesLastGroupOnly,
    Fault::StopsWhenNothingFalls,
    Fault::SkipsColumnWithoutBase,
];

struct Solver {
    fault: Option<Fault>,
    field: Field,
    seen: [[bool; COLS]; ROWS],
}

impl Solver {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn neighbours(&self, (row, col): Cell) -> Vec<Cell> {
        let mut cells = Vec::new();
        if row > 0 && !self.has(Fault::FillNeverClimbs) {
            cells.push((row - 1, col));
        } else if row == 0 && self.has(Fault::NegativeRowWraps) {
            cells.push((ROWS - 1, col));
        }
        if row + 1 < ROWS {
            cells.push((row + 1, col));
        }
        if col > 0 {
            cells.push((row, col - 1));
        } else if row > 0 && self.has(Fault::FlatIndexWraps) {
            cells.push((row - 1, COLS - 1));
        }
        if col + 1 < COLS {
            cells.push((row, col + 1));
        } else if row + 1 < ROWS && self.has(Fault::FlatIndexWraps) {
            cells.push((row + 1, 0));
        }
        cells
    }

    /// Marks and returns the unmarked cells joined to `start`, nearest first.
    fn fill(&mut self, start: Cell) -> Vec<Cell> {
        let colour = self.field[start.0][start.1];
        self.seen[start.0][start.1] = true;
        let mut group = vec![start];
        let mut head = 0;
        while let Some(&cell) = group.get(head) {
            head += 1;
            for (row, col) in self.neighbours(cell) {
                if !self.seen[row][col] && self.field[row][col] == colour {
                    self.seen[row][col] = true;
                    group.push((row, col));
                }
            }
        }
        if self.has(Fault::GroupBufferTooShort) {
            group.truncate(ROWS);
        }
        group
    }

    /// Pops every large group and flags the columns that lost a puyo.
    fn pop(&mut self) -> [bool; COLS] {
        let first = usize::from(self.has(Fault::TopMarksStale));
        self.seen[first..].fill([false; COLS]);
        let mut touched = [false; COLS];
        let mut listed = Vec::new();
        for (row, col) in (0..ROWS * COLS).map(|index| (index / COLS, index % COLS)) {
            if self.field[row][col] == EMPTY || self.seen[row][col] {
                continue;
            }
            let group = self.fill((row, col));
            listed.extend_from_slice(&group);
            if group.len() >= 4 {
                if self.has(Fault::SettlesLastGroupOnly) {
                    touched = [false; COLS];
                }
                for (row, col) in listed.drain(..) {
                    self.field[row][col] = EMPTY;
                    touched[col] = true;
                }
            } else if !self.has(Fault::SmallGroupsStayListed) {
                listed.clear();
            }
        }
        touched
    }

    fn settle(&mut self, col: usize) {
        if self.has(Fault::SkipsColumnWithoutBase) && self.field[ROWS - 1][col] == EMPTY {
            return;
        }
        let top = usize::from(self.has(Fault::TopRowNeverFalls));
        let mut drop = 0;
        let mut gap_closed = false;
        for row in (top..ROWS).rev() {
            let puyo = std::mem::replace(&mut self.field[row][col], EMPTY);
            if puyo != EMPTY {
                self.field[row + drop][col] = puyo;
                gap_closed = drop > 0;
            } else if !(gap_closed && self.has(Fault::ClosesOneGap)) {
                drop += 1;
            }
        }
    }
}

/// The number of steps in which something pops.
pub fn solve(fault: Option<Fault>, input: &str) -> i32 {
    let mut field = [[EMPTY; COLS]; ROWS];
    for (row, line) in field.iter_mut().zip(input.split_whitespace()) {
        row.copy_from_slice(line.as_bytes());
    }
    let mut solver = Solver { fault, field, seen: [[false; COLS]; ROWS] };
    let mut steps = 0;
    loop {
        let touched = solver.pop();
        if !touched.contains(&true) {
            return steps;
        }
        let before = solver.field;
        for col in (0..COLS).filter(|&col| touched[col]) {
            solver.settle(col);
        }
        if solver.has(Fault::StopsWhenNothingFalls) && solver.field == before {
            return steps;
        }
        steps += 1;
        if solver.has(Fault::OneStepPerRow) && steps == ROWS as i32 {
            return steps;
        }
    }
}
