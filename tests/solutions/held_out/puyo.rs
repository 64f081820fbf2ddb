//! A flood-fill Puyo solver with one optional fault.

use Fault::*;

const ROWS: usize = 12;
const COLUMNS: usize = 6;
const EMPTY: u8 = b'.';

type Field = [[u8; COLUMNS]; ROWS];
type Marks = [[bool; COLUMNS]; ROWS];
type Cell = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// The fill tests `> 0` instead of `>= 0` going up, so it never steps into row 0.
    UpBoundTight,
    /// The fill never goes up, as the scan is thought to have covered everything above.
    FillNeverClimbs,
    /// On a flat array, the right neighbour of a row's last cell is the next row's first.
    RightEdgeWraps,
    /// Cells are marked on leaving the queue, so duplicates overflow its 72 slots.
    LateMarkOverflowsQueue,
    /// The list of a group's cells has room for only half the field.
    GroupArrayTooSmall,
    /// Groups under three are skipped; the rest assign the popped flag, so a triple clears it.
    TripleResetsFlag,
    /// The list of cells is cleared only between groups of a step, so the last one's cells linger.
    StaleLastGroup,
    /// Gravity's loop over the rows stops before row 0.
    TopRowNeverFalls,
    /// Gravity drops by one cell a pass, for as many passes as there are columns.
    FallPassesUseWidth,
    /// Gravity closes only the lowest gap of each column.
    OnlyLowestGapCloses,
    /// Gravity runs only on the columns of the step's last group.
    DirtyColumnsOverwritten,
    /// Gravity stops at the first empty column, as if the rest were empty too.
    EmptyColumnEndsGravity,
    /// The early exit for too few puyos tests `<= 4` instead of `< 4`.
    LastFourIgnored,
}

pub const FAULTS: [Fault; 13] = [
    UpBoundTight,
    FillNeverClimbs,
    RightEdgeWraps,
    LateMarkOverflowsQueue,
    GroupArrayTooSmall,
    TripleResetsFlag,
    StaleLastGroup,
    TopRowNeverFalls,
    FallPassesUseWidth,
    OnlyLowestGapCloses,
    DirtyColumnsOverwritten,
    EmptyColumnEndsGravity,
    LastFourIgnored,
];

fn neighbours(fault: Option<Fault>, (row, column): Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    if row > usize::from(fault == Some(UpBoundTight)) && fault != Some(FillNeverClimbs) {
        cells.push((row - 1, column));
    }
    if row + 1 < ROWS {
        cells.push((row + 1, column));
    }
    if column > 0 {
        cells.push((row, column - 1));
    }
    if column + 1 < COLUMNS {
        cells.push((row, column + 1));
    } else if fault == Some(RightEdgeWraps) && row + 1 < ROWS {
        cells.push((row + 1, 0));
    }
    cells
}

/// The unmarked cells joined to `start` by its colour.
fn fill(fault: Option<Fault>, field: &Field, seen: &mut Marks, start: Cell) -> Vec<Cell> {
    let mut queue = vec![start];
    let mut head = 0;
    while let Some(&cell) = queue.get(head) {
        head += 1;
        seen[cell.0][cell.1] = true;
        for (row, column) in neighbours(fault, cell) {
            if !seen[row][column] && field[row][column] == field[start.0][start.1] {
                seen[row][column] = fault != Some(LateMarkOverflowsQueue);
                queue.push((row, column));
            }
        }
        let capacity = if fault == Some(GroupArrayTooSmall) { 36 } else { ROWS * COLUMNS };
        assert!(queue.len() <= capacity, "index out of bounds");
    }
    queue
}

fn fall(fault: Option<Fault>, field: &mut Field, column: usize) {
    let top = usize::from(fault == Some(TopRowNeverFalls));
    let longest_drop = if fault == Some(FallPassesUseWidth) { COLUMNS } else { ROWS };
    let mut gap = 0;
    let mut gap_is_measured = false;
    for row in (top..ROWS).rev() {
        let puyo = std::mem::replace(&mut field[row][column], EMPTY);
        if puyo != EMPTY {
            field[row + gap.min(longest_drop)][column] = puyo;
            gap_is_measured = gap > 0;
        } else if !(gap_is_measured && fault == Some(OnlyLowestGapCloses)) {
            gap += 1;
        }
    }
}

/// Pops and settles once, and tells whether anything popped. `group` outlives the step.
fn step(fault: Option<Fault>, field: &mut Field, group: &mut Vec<Cell>) -> bool {
    let mut seen = Marks::default();
    let mut dirty = [false; COLUMNS];
    let mut popped = false;
    for (row, column) in (0..ROWS * COLUMNS).map(|index| (index / COLUMNS, index % COLUMNS)) {
        if field[row][column] == EMPTY || seen[row][column] {
            continue;
        }
        if !(fault == Some(StaleLastGroup) && seen == Marks::default()) {
            group.clear();
        }
        group.extend(fill(fault, field, &mut seen, (row, column)));
        if group.len() >= 4 {
            popped = true;
            if fault == Some(DirtyColumnsOverwritten) {
                dirty.fill(false);
            }
            for &(row, column) in group.iter() {
                field[row][column] = EMPTY;
                dirty[column] = true;
            }
        } else if group.len() == 3 && fault == Some(TripleResetsFlag) {
            popped = false;
        }
    }
    for (column, is_dirty) in dirty.into_iter().enumerate() {
        if fault == Some(EmptyColumnEndsGravity) && field.iter().all(|row| row[column] == EMPTY) {
            break;
        }
        if is_dirty || fault != Some(DirtyColumnsOverwritten) {
            fall(fault, field, column);
        }
    }
    popped
}

/// The number of steps in which something pops.
pub fn solve(fault: Option<Fault>, input: &str) -> i32 {
    let mut field = [[EMPTY; COLUMNS]; ROWS];
    for (row, line) in field.iter_mut().zip(input.split_whitespace()) {
        row.copy_from_slice(line.as_bytes());
    }
    let fewest = if fault == Some(LastFourIgnored) { 5 } else { 4 };
    let mut group = Vec::new();
    let mut steps = 0;
    while field.iter().flatten().filter(|&&cell| cell != EMPTY).count() >= fewest
        && step(fault, &mut field, &mut group)
    {
        steps += 1;
    }
    steps
}
