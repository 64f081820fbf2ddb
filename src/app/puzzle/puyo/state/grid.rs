//! A field as a program holds it, and the fields that the rules lead to.

use std::fmt;

use crate::puyo::field::positions;
use crate::puyo::{Color, Field, HEIGHT, WIDTH, fast};

pub(super) type Cell = (usize, usize);

/// Puyos may float, and `?` is a value that means nothing.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Grid(pub [[char; WIDTH]; HEIGHT]);

impl Grid {
    fn of(field: &Field) -> Self {
        Self(field.rows().map(|row| row.map(|cell| cell.map_or('.', Color::letter))))
    }

    /// With all that is no puyo taken as empty, as programs mark popped cells in many ways.
    pub fn puyos_only(self) -> Self {
        Self(self.0.map(|row| row.map(|letter| if letter == '?' { '.' } else { letter })))
    }

    pub fn at(self, (row, column): Cell) -> char {
        self.0[row][column]
    }

    pub fn column(self, column: usize) -> [char; HEIGHT] {
        self.0.map(|row| row[column])
    }

    pub fn differences(self, other: Self) -> impl Iterator<Item = Cell> + Clone {
        positions().filter(move |&cell| self.at(cell) != other.at(cell))
    }

    pub fn is_settled(self) -> bool {
        (0..WIDTH).all(|at| self.puyos_only().column(at).is_sorted_by_key(|&cell| cell != '.'))
    }

    /// Each column's puyos in order, which a fall never changes.
    pub fn stacks(self) -> [Vec<char>; WIDTH] {
        std::array::from_fn(|at| {
            self.column(at).into_iter().filter(char::is_ascii_uppercase).collect()
        })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}

/// What the rules make of a field.
pub(super) struct Chain {
    /// The start, and the field after each step.
    pub fallen: Vec<Grid>,
    /// Within each step, between its pop and its fall.
    pub popped: Vec<Grid>,
}

impl Chain {
    pub fn of(field: &Field) -> Self {
        let mut chain = Self { fallen: vec![Grid::of(field)], popped: Vec::new() };
        for step in fast::steps(field) {
            let mut grid = chain.end();
            step.popped().for_each(|(row, column)| grid.0[row][column] = '.');
            chain.popped.push(grid);
            chain.fallen.push(Grid::of(&step.field()));
        }
        chain
    }

    /// Steps past the last change nothing.
    pub fn after(&self, steps: usize) -> Grid {
        self.fallen[steps.min(self.popped.len())]
    }

    pub fn end(&self) -> Grid {
        self.fallen[self.popped.len()]
    }
}
