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
        let Outcome { red: Some(red), blue: Some(blue) } = outcome else { return None };
        if red.0.wrapping_sub(1)
            | red.1.wrapping_sub(1)
            | blue.0.wrapping_sub(1)
            | blue.1.wrapping_sub(1)
            >= 8
        {
            return None;
        }
        let (red, blue, free) = (square(red), square(blue), self.floor & !(1 << self.hole));
        (red != blue && free >> red & free >> blue & 1 == 1).then_some(Board { red, blue, ..*self })
    }
}
