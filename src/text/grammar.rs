//! What the reader hands to a puzzle, and what it asks of one.

use super::{Alphabet, Cursor, Found, ParseError};

pub(crate) type Parsed<E, T = ()> = Result<T, ParseError<E>>;

/// How one puzzle's boards are written.
pub(crate) struct Grammar<B, E> {
    pub alphabet: Alphabet,
    /// So many characters could be a board in other signs.
    pub roomy_characters: usize,
    /// The width of the rows that these cells make, if they make any.
    pub row_width: fn(&str) -> Option<usize>,
    /// Whether the spaces in this line of cells mean nothing.
    pub ignores_spaces: fn(&str) -> bool,
    /// Whether a block ends with these rows, given the next one if it has come yet.
    pub ends: fn(&[Row], Option<&Row>) -> bool,
    /// Adds the block's board, unless it is only text that looks like rows.
    pub take: fn(Block, &mut Found<B>) -> Parsed<E>,
    /// The fast path: adds the boards that come next, for as long as their text is exact.
    pub take_clean: for<'a> fn(Cursor<'a>, &mut Found<B>) -> Cursor<'a>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Place {
    pub line: usize,
    /// The line as it would be shown, where `\n` in a string and `<br>` start new ones too.
    pub shown: usize,
    /// How many characters other than spaces come before it.
    pub characters: usize,
}

/// A row's cells in capitals, or some skipped text.
#[derive(Clone)]
pub(crate) struct Piece {
    pub text: String,
    pub at: Place,
}

/// What lies between a row and the one before.
#[derive(Default)]
pub(crate) struct Lead {
    pub pieces: Vec<Piece>,
    pub blank_lines: usize,
    /// Its text, without what may differ from row to row: spacing and the value of numbers.
    pub joint: String,
}

pub(crate) struct Row {
    pub lead: Lead,
    pub cells: Piece,
    pub end: Place,
    pub has_own_line: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Block<'a> {
    /// At least one.
    pub rows: &'a [Row],
    /// What follows, up to and including the next row.
    pub after: &'a [Piece],
}

impl<'a> Block<'a> {
    pub fn last(self) -> &'a Row {
        &self.rows[self.rows.len() - 1]
    }

    /// The fewest blank lines between two of its rows.
    pub fn spacing(self) -> usize {
        self.rows[1..].iter().map(|row| row.lead.blank_lines).min().unwrap_or(0)
    }

    pub fn has_stray_blank_line(self) -> bool {
        self.rows[1..].iter().any(|row| row.lead.blank_lines > self.spacing())
    }

    /// The text that stands where one more row would. Two rows show no pattern yet, so that
    /// includes what parts them.
    pub fn touching(self) -> impl Iterator<Item = &'a Piece> {
        let (top, bottom) = (self.rows[0].cells.at.shown, self.last().cells.at.shown);
        let stride = self.rows.get(1).map_or(1, |second| second.cells.at.shown - top).max(1);
        let leads = &self.rows[..if self.rows.len() == 2 { 2 } else { 1 }];
        let all = leads.iter().flat_map(|row| &row.lead.pieces).chain(self.after);
        all.filter(move |piece| {
            (top.saturating_sub(stride)..=bottom + stride).contains(&piece.at.shown)
        })
    }
}
