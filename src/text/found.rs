//! The boards read so far, and whether each one's place among them is certain.
//!
//! A gap is the text before, between or after the boards. Nothing here looks at what a gap says.
//! If it is large enough, it may be a board in a form that the reader does not know.

use std::mem::take;

use super::{Assumption, Batch, Block, Notes, Options, Parsed, Piece, Place, SyntaxError};

/// A gap of this many lines has room for any board, even one whose empty cells are spaces.
pub(super) const ROOMY_LINES: usize = 12;

pub(crate) struct Found<B> {
    pub options: Options,
    pub boards: Vec<B>,
    /// The first line of each of `boards`.
    pub lines: Vec<usize>,
    pub notes: Notes,
    pub order: Order,
    roomy_characters: usize,
}

#[derive(Default)]
pub(crate) struct Order {
    /// The boards so far, with those that were given out.
    pub count: usize,
    /// So many of the last boards may yet turn out to be wrong, and are not given out.
    pub held: usize,
    /// The last board's first line, its end, and the joint between its rows.
    pub line: usize,
    pub end: Place,
    pub joint: String,
    /// The line of a single row that was skipped since then. It could have been a short board.
    pub skipped_row: Option<usize>,
    /// What is wrong with the first board if another follows.
    pub only_if_alone: Option<SyntaxError>,
    /// Whether the first board waits to learn if it is alone.
    pub is_waiting: bool,
    /// The first and last line of the first gap that has room for a board.
    roomy_gap: Option<(usize, usize)>,
}

impl<B> Found<B> {
    pub fn new(options: Options, roomy_characters: usize) -> Self {
        let (boards, lines, notes, order) = Default::default();
        Self { options, boards, lines, notes, order, roomy_characters }
    }

    /// Adds the board of a block. Its own text begins at `start`.
    pub fn add<E>(&mut self, board: B, start: Place, block: Block) -> Parsed<E> {
        self.measure_gap(start, &block.rows[0].lead.pieces, self.order.count + 1)?;
        if block.has_stray_blank_line() {
            self.notes.add(Assumption::StrayBlankLine, start.line);
        }
        let order = &mut self.order;
        order.end = block.last().end;
        order.joint.clone_from(&block.last().lead.joint);
        order.is_waiting = order.count == 0 && order.roomy_gap.is_some() && !self.options.eager;
        (order.count, order.line) = (order.count + 1, start.line);
        self.boards.push(board);
        self.lines.push(start.line);
        Ok(())
    }

    /// The fast path: adds boards for as long as `next` finds one, with its bytes and its lines.
    #[inline(always)]
    pub fn add_clean<'a>(
        &mut self,
        mut cursor: Cursor<'a>,
        mut next: impl FnMut(&[u8]) -> Option<(B, usize, usize)>,
    ) -> Cursor<'a> {
        // As locals, their lengths stay in registers.
        let (mut boards, mut lines) = (take(&mut self.boards), take(&mut self.lines));
        let before = boards.len();
        while let Some((board, bytes, height)) = next(cursor.bytes) {
            boards.push(board);
            lines.push(cursor.lines + 1);
            let (bytes, lines) = (&cursor.bytes[bytes..], cursor.lines + height);
            cursor = Cursor { bytes, lines, blank_lines: 0 }.past_blank_lines();
        }
        self.order.count += boards.len() - before;
        self.order.line = *lines.last().unwrap_or(&self.order.line);
        (self.boards, self.lines) = (boards, lines);
        cursor
    }

    pub fn finish<E>(&mut self, end: Place, skipped: &[Piece]) -> Parsed<E> {
        let Order { count, line, end: Place { line: last_line, .. }, .. } = self.order;
        self.order.held = 0;
        self.measure_gap(end, skipped, count)?;
        let has_skipped = self.notes.0.iter().any(|note| note.assumption == Assumption::Prose);
        if count == 1 && (has_skipped || self.order.roomy_gap.is_some()) {
            self.notes.replace(Assumption::Prose, Assumption::Alone { last_line }, line);
        }
        self.order.is_waiting = false;
        Ok(())
    }

    /// Measures from the last board to `next`, now that the input is known to have `count` boards.
    fn measure_gap<E>(&mut self, next: Place, skipped: &[Piece], count: usize) -> Parsed<E> {
        let skipped_row = self.order.skipped_row.take();
        let Order { end, line, ref only_if_alone, ref mut roomy_gap, .. } = self.order;
        if next.characters > end.characters {
            let first = skipped.first().map_or(next.line, |text| text.at.line);
            self.notes.add(Assumption::Prose, first.min(skipped_row.unwrap_or(first)));
        }
        let lines_down = (next.line - end.line).max(next.shown - end.shown);
        if skipped_row.is_some()
            || lines_down > ROOMY_LINES
            || next.characters >= end.characters + self.roomy_characters
        {
            let last_line = (next.line - 1).max(end.line).max(1);
            roomy_gap.get_or_insert((last_line.min(end.line + 1), last_line));
        }
        match (only_if_alone, *roomy_gap) {
            _ if count < 2 => {}
            (Some(cause), _) => return Err(cause.clone().at(line)),
            (_, Some((line, last_line))) if self.options.names_lines => {
                let gap = Assumption::RoomyGap { last_line };
                self.notes.replace(gap, gap, line);
            }
            (_, Some((line, last_line))) => {
                return Err(SyntaxError::RoomyGap { last_line }.at(line));
            }
            (None, None) => {}
        }
        Ok(())
    }

    /// Up to `most` of the boards that may be given out, from this one on.
    pub fn ready(&self, from: usize, most: usize) -> Batch<'_, B> {
        let Order { count, held, is_waiting, roomy_gap, .. } = self.order;
        let ready =
            from..from + if is_waiting { 0 } else { most.min(self.boards.len() - held - from) };
        let unsure_from = roomy_gap.filter(|_| count > 1).map_or(usize::MAX, |(line, _)| line);
        Batch { boards: &self.boards[ready.clone()], lines: &self.lines[ready], unsure_from }
    }
}

/// The start of a line, on the fast path.
#[derive(Clone, Copy)]
pub(crate) struct Cursor<'a> {
    pub bytes: &'a [u8],
    /// How many lines come before it, and how many blank ones since the last board.
    pub lines: usize,
    pub blank_lines: usize,
}

impl Cursor<'_> {
    /// It stops short of a gap that has room for a board, which the slow path must measure.
    #[inline(always)]
    pub fn past_blank_lines(mut self) -> Self {
        while let ([b'\n', bytes @ ..], true) = (self.bytes, self.blank_lines + 1 < ROOMY_LINES) {
            self = Self { bytes, lines: self.lines + 1, blank_lines: self.blank_lines + 1 };
        }
        self
    }
}
