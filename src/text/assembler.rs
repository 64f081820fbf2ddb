//! What the reader hands to a puzzle, and what it asks of one.

use super::{Alphabet, Found, ParseError, Signs};

pub(crate) type Parsed<E, T = ()> = Result<T, ParseError<E>>;

/// How to read.
#[derive(Clone, Copy, Default)]
pub struct Options {
    /// Let floating puyos fall instead of refusing them.
    pub settle: bool,
    /// A person is typing, so give out each board at its last row.
    pub eager: bool,
}

/// A row's cells in capitals, or some skipped text.
#[derive(Clone)]
pub(crate) struct Piece {
    pub text: String,
    pub line: usize,
    /// How many lines it stands below the row before, as they would be shown, blank ones aside.
    pub distance: usize,
}

pub(crate) struct Row {
    pub cells: Piece,
    /// What was skipped since the row before, and the blank lines in that.
    pub lead: Vec<Piece>,
    pub gap: usize,
    /// The lead, without what may differ from row to row: spacing and the value of numbers.
    pub joint: String,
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
    pub fn line(self) -> usize {
        self.rows[0].cells.line
    }

    /// The fewest blank lines between two of its rows.
    pub fn spacing(self) -> usize {
        self.rows[1..].iter().map(|row| row.gap).min().unwrap_or(0)
    }

    pub fn has_stray_gap(self) -> bool {
        self.rows[1..].iter().any(|row| row.gap > self.spacing())
    }

    pub fn between(self) -> impl Iterator<Item = &'a Piece> {
        self.rows[1..].iter().flat_map(|row| &row.lead)
    }

    /// The text that stands where one more row would.
    pub fn beside(self) -> impl Iterator<Item = &'a Piece> {
        let stride = self.rows.get(1).map_or(1, |second| second.cells.distance.max(1));
        let Row { lead, cells, .. } = &self.rows[0];
        let above = lead.iter().filter(move |piece| piece.distance + stride >= cells.distance);
        above.chain(self.after.iter().filter(move |piece| piece.distance <= stride))
    }
}

/// The start of a line that is not blank, on the fast path.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub bytes: &'a [u8],
    /// How many lines come before it, and how many blank ones since the last row.
    pub lines: usize,
    pub gap: usize,
}

impl Cursor<'_> {
    #[inline(always)]
    pub fn past_blank_lines(mut self) -> Self {
        while let [b'\n', bytes @ ..] = self.bytes {
            self = Self { bytes, lines: self.lines + 1, gap: self.gap + 1 };
        }
        self
    }

    #[inline(always)]
    pub fn past_board(self, bytes: usize, lines: usize) -> Self {
        Self { bytes: &self.bytes[bytes..], lines: self.lines + lines, gap: 0 }.past_blank_lines()
    }
}

/// Makes one puzzle's boards of blocks.
pub(crate) trait Assembler<B, E>: Send {
    fn alphabet(&self) -> Alphabet;
    /// The width of the rows that these cells make, if they make any.
    fn row_width(&self, cells: &str) -> Option<usize>;
    /// The same for so many signs that are no cells.
    fn outline_width(&self, signs: usize) -> Option<usize>;
    /// Whether these rows of one width, three or more, could be a board in other signs.
    fn is_outline(&self, rows: &[&Signs]) -> bool;
    /// Whether the spaces in this line of cells mean nothing.
    fn ignores_spaces(&self, line: &str) -> bool;
    /// Whether this text belongs to a board, though it is no row.
    fn is_size_line(&self, _text: &str) -> bool {
        false
    }
    /// Whether a block ends with these rows, given the `next` one if it has come yet.
    fn ends(&self, block: Block, next: Option<&Row>) -> bool;
    fn block(&mut self, block: Block, found: &mut Found<B>) -> Parsed<E>;
    /// The input has ended with this text. The result is whether it held any board.
    fn finish(&mut self, rest: &[Piece], found: &mut Found<B>) -> Parsed<E, bool>;
    /// Whether `bytes` start with a clean board that shows these `open` rows to have ended.
    fn is_closed_by(&self, _open: &[Row], _bytes: &[u8]) -> bool {
        false
    }
    /// The fast path: takes the boards that come next, for as long as their text is exact.
    fn take_clean<'a>(&mut self, cursor: Cursor<'a>, found: &mut Found<B>) -> Cursor<'a>;
}
