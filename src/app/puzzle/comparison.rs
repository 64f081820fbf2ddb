//! A program's own state beside the true one.

use crate::app::message::Message;

#[derive(Clone)]
pub struct Comparison {
    pub message: Message,
    /// Empty if the state was right throughout.
    pub panels: Vec<Panel>,
    pub step: Option<WrongStep>,
}

/// A Puyo field after a step, which counts from 1. It is part of the judge's JSON.
#[derive(Clone)]
pub struct WrongStep {
    pub step: usize,
    pub expected: String,
    pub actual: String,
}

/// A labelled board, which may be one that the rules forbid.
#[derive(Clone)]
pub struct Panel {
    pub label: Message,
    /// Each cell's letter, and whether it is marked as differing.
    pub rows: Vec<Vec<(char, bool)>>,
}

impl Panel {
    pub fn new<'a>(label: Message, rows: impl Iterator<Item = &'a str>) -> Self {
        let rows = rows.map(|row| row.chars().map(|letter| (letter, false)).collect()).collect();
        Self { label, rows }
    }

    pub fn has_marks(&self) -> bool {
        self.rows.iter().flatten().any(|&(_, is_marked)| is_marked)
    }

    /// Itself, and the other with the cells marked in which it differs.
    pub fn beside(self, mut other: Self) -> [Self; 2] {
        for (ours, theirs) in self.rows.iter().flatten().zip(other.rows.iter_mut().flatten()) {
            theirs.1 = ours.0 != theirs.0;
        }
        [self, other]
    }
}
