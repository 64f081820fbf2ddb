//! A union-find Puyo solver with one optional fault.

use Fault::*;

const ROWS: usize = 12;
const COLUMNS: usize = 6;
const CELLS: usize = ROWS * COLUMNS;
const EMPTY: u8 = b'.';

/// The cells row by row, top row first.
type Field = [u8; CELLS];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// A union re-parents the cell instead of its root, cutting it off from its earlier group.
    UnionMovesCellNotRoot,
    /// The tally trusts one pass of path halving to have left every cell pointing at its root.
    TallyByGrandparent,
    /// Joining starts a row below the highest puyo, as that row has nothing above it to join.
    HighestRowNotJoined,
    /// Row -1 is not rejected and, as in Python, names the bottom row.
    NegativeRowWraps,
    /// Cells to pop are bits of a 64-bit mask, so the last 8 cells alias the first 8.
    PopMaskHas64Bits,
    /// Groups to pop are stored by colour, so a colour's later group replaces its earlier one.
    OneGroupPerColour,
    /// A root of 0 doubles as "no group", so the group rooted in the top left cell never pops.
    RootZeroMeansNone,
    /// After the first step, only groups holding a column's lowest fallen puyo are looked at.
    OnlyLowestLandingChecked,
    /// The chain ends when nothing fell, but each column with a pop overwrites that flag.
    FellFlagOverwritten,
    /// Gravity starts at the lowest popped row, which each group assigns instead of maximising.
    LowestRowFromLastGroup,
    /// The puyos above a gap are collected top down and put back bottom up.
    FallersLandReversed,
    /// Gravity is skipped for a column whose bottom cell is empty, as if it held nothing.
    EmptyBottomSkipsColumn,
}

pub const FAULTS: [Fault; 12] = [
    UnionMovesCellNotRoot,
    TallyByGrandparent,
    HighestRowNotJoined,
    NegativeRowWraps,
    PopMaskHas64Bits,
    OneGroupPerColour,
    RootZeroMeansNone,
    OnlyLowestLandingChecked,
    FellFlagOverwritten,
    LowestRowFromLastGroup,
    FallersLandReversed,
    EmptyBottomSkipsColumn,
];

struct Solver {
    fault: Option<Fault>,
    field: Field,
    parent: [usize; CELLS],
    /// The lowest puyo to fall in each column in the last step; `None` before the first.
    landings: Option<Vec<usize>>,
}

impl Solver {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn root(&self, mut cell: usize) -> usize {
        while self.parent[cell] != cell {
            cell = self.parent[cell];
        }
        cell
    }

    fn join_neighbours(&mut self) {
        self.parent = std::array::from_fn(|cell| cell);
        let is_blank = |row: &[u8]| row.iter().all(|&cell| cell == EMPTY);
        let blank_rows = self.field.chunks(COLUMNS).take_while(|row| is_blank(row)).count();
        let skipped = if self.has(HighestRowNotJoined) { blank_rows + 1 } else { blank_rows };
        for cell in skipped * COLUMNS..CELLS {
            let wrapped = self.has(NegativeRowWraps).then_some(cell + CELLS - COLUMNS);
            let above = cell.checked_sub(COLUMNS).or(wrapped);
            let left = (cell % COLUMNS > 0).then(|| cell - 1);
            for other in [above, left].into_iter().flatten() {
                let (ours, theirs) = (self.root(cell), self.root(other));
                let same_colour = self.field[cell] == self.field[other];
                if same_colour && self.field[cell] != EMPTY && ours != theirs {
                    let moved = if self.has(UnionMovesCellNotRoot) { cell } else { ours };
                    self.parent[moved] = theirs;
                }
            }
        }
    }

    /// The groups that pop, in the order of their roots.
    fn groups(&self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); CELLS];
        for cell in (0..CELLS).filter(|&cell| self.field[cell] != EMPTY) {
            let label = if self.has(TallyByGrandparent) {
                self.parent[self.parent[cell]]
            } else {
                self.root(cell)
            };
            groups[label].push(cell);
        }
        if self.has(RootZeroMeansNone) {
            groups[0].clear();
        }
        groups.retain(|group| group.len() >= 4);
        if let (Some(OnlyLowestLandingChecked), Some(landings)) = (self.fault, &self.landings) {
            groups.retain(|group| group.iter().any(|cell| landings.contains(cell)));
        }
        if self.has(OneGroupPerColour) {
            groups.reverse();
            groups.sort_by_key(|group| self.field[group[0]]);
            groups.dedup_by_key(|group| self.field[group[0]]);
        }
        groups
    }

    /// Settles a column down to row `floor`, and tells where its lowest falling puyo lands.
    fn fall(&mut self, column: usize, floor: usize) -> Option<usize> {
        if self.has(EmptyBottomSkipsColumn) && self.field[CELLS - COLUMNS + column] == EMPTY {
            return None;
        }
        let upwards = (0..=floor).rev().map(|row| row * COLUMNS + column);
        let cells: Vec<usize> = upwards.skip_while(|&cell| self.field[cell] != EMPTY).collect();
        let mut fallers: Vec<u8> =
            cells.iter().map(|&cell| std::mem::replace(&mut self.field[cell], EMPTY)).collect();
        fallers.retain(|&puyo| puyo != EMPTY);
        if self.has(FallersLandReversed) {
            fallers.reverse();
        }
        for (&cell, &puyo) in cells.iter().zip(&fallers) {
            self.field[cell] = puyo;
        }
        (!fallers.is_empty()).then(|| cells[0])
    }

    /// Pops the groups, settles the field and tells whether the chain may go on.
    fn pop(&mut self, groups: &[Vec<usize>]) -> bool {
        let popped = groups.concat();
        let bits = if self.has(PopMaskHas64Bits) { 64 } else { 128 };
        let mask = popped.iter().fold(0u128, |mask, cell| mask | 1 << (cell % bits));
        for cell in (0..CELLS).filter(|cell| mask >> (cell % bits) & 1 == 1) {
            self.field[cell] = EMPTY;
        }
        let last_cell = popped.last().filter(|_| self.has(LowestRowFromLastGroup));
        let floor = last_cell.map_or(ROWS - 1, |cell| cell / COLUMNS);
        let mut landings = Vec::new();
        let mut fell = false;
        for column in 0..COLUMNS {
            let landing = self.fall(column, floor);
            landings.extend(landing);
            if popped.iter().any(|cell| cell % COLUMNS == column) {
                fell = landing.is_some();
            }
        }
        self.landings = Some(landings);
        fell || !self.has(FellFlagOverwritten)
    }
}

/// The number of steps in which something pops.
pub fn solve(fault: Option<Fault>, input: &str) -> i32 {
    let cells: Vec<u8> = input.split_whitespace().flat_map(str::bytes).collect();
    let field = cells.try_into().expect("a clean field");
    let parent = std::array::from_fn(|cell| cell);
    let mut solver = Solver { fault, field, parent, landings: None };
    let mut steps = 0;
    loop {
        solver.join_neighbours();
        let groups = solver.groups();
        if groups.is_empty() {
            return steps;
        }
        steps += 1;
        if !solver.pop(&groups) {
            return steps;
        }
    }
}
