//! Tilts and what comes of them: the result types that both engines share.

use super::board::{Board, square};

/// A way to tilt the board. Its text is its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tilt {
    /// `L`
    Left,
    /// `R`
    Right,
    /// `U`
    Up,
    /// `D`
    Down,
}

impl Tilt {
    /// Every tilt, in the order `L R U D`.
    pub const ALL: [Tilt; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The letter that stands for this tilt in a route.
    pub const fn letter(self) -> char {
        b"LRUD"[self as usize] as char
    }
}

crate::text::name::named_by!(Tilt, letter);

/// A route's letters.
pub(crate) fn spelled(route: &[Tilt]) -> String {
    route.iter().map(|tilt| tilt.letter()).collect()
}

/// Where one tilt left the marbles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    red: Option<(usize, usize)>,
    blue: Option<(usize, usize)>,
}

impl Outcome {
    /// Each marble's `(row, column)`, or `None` if it fell into the hole.
    pub fn new(red: Option<(usize, usize)>, blue: Option<(usize, usize)>) -> Self {
        Self { red, blue }
    }

    /// The `(row, column)` where red stopped, or `None` if it fell.
    pub fn red(&self) -> Option<(usize, usize)> {
        self.red
    }

    /// The `(row, column)` where blue stopped, or `None` if it fell.
    pub fn blue(&self) -> Option<(usize, usize)> {
        self.blue
    }

    /// Whether red fell and blue did not.
    pub fn is_win(&self) -> bool {
        self.red.is_none() && self.blue.is_some()
    }
}

impl Board {
    /// This board with the marbles where `outcome` left them.
    ///
    /// `None` if either fell, or if the outcome is another board's and does not fit this one.
    pub fn after(&self, outcome: Outcome) -> Option<Board> {
        let free = self.floor & !(1 << self.hole);
        let on_free_floor = |(row, column): (usize, usize)| {
            let is_inside = (row.wrapping_sub(1) | column.wrapping_sub(1)) < 8;
            is_inside.then(|| square((row, column))).filter(|square| free >> square & 1 == 1)
        };
        let (red, blue) = (on_free_floor(outcome.red?)?, on_free_floor(outcome.blue?)?);
        (red != blue).then_some(Board { red, blue, ..*self })
    }
}
