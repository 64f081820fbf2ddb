//! Gathers rows that have the same text between them into blocks.

use std::mem::{replace, take};

use super::{
    Assembler, Assumption, Block, Cursor, Found, Parsed, Piece, Row, SyntaxError, damage, outline,
    plain,
};

/// Of a long stretch of skipped text, this many pieces are kept at each end.
const PIECES_KEPT: usize = outline::MANY_ROWS;
/// No wrapping puts this many bytes between two rows.
const LONGEST_JOINT: usize = 1000;
/// The cells of the smallest board. A few NUL bytes are UTF-16, or the end of a string in C.
const ZEROED_BOARD: usize = 15;

pub(super) struct Blocks<B, E> {
    assembler: Box<dyn Assembler<B, E>>,
    pub found: Found<B>,
    pub lines: usize,
    rows: Vec<Row>,
    since: SinceLastRow,
    last_noted: usize,
    /// Lines of one wrapped cell each, as pretty-printers write arrays, to be read as one.
    cell_lines: String,
    /// The NUL bytes since anything else but blanks, and the line of the first.
    zeros: (usize, usize),
}

#[derive(Default)]
struct SinceLastRow {
    lead: Vec<Piece>,
    joint: String,
    gap: usize,
    distance: usize,
}

impl<B, E> Blocks<B, E> {
    pub fn new(assembler: Box<dyn Assembler<B, E>>) -> Self {
        let found = Found { boards: Vec::new(), held: 0, notes: Vec::new() };
        let (rows, since, cell_lines, zeros) = Default::default();
        Self { assembler, found, lines: 0, rows, since, last_noted: 0, cell_lines, zeros }
    }

    /// Takes the clean boards that `bytes` start with, and gives the bytes that are left.
    pub fn clean_boards<'a>(&mut self, bytes: &'a [u8]) -> Parsed<E, &'a [u8]> {
        if !self.since.lead.is_empty() || !self.cell_lines.is_empty() || self.zeros.0 > 0 {
            return Ok(bytes);
        }
        let mut cursor =
            Cursor { bytes, lines: self.lines, gap: self.since.gap }.past_blank_lines();
        if !self.rows.is_empty() && self.assembler.is_closed_by(&self.rows, cursor.bytes) {
            self.close(None)?;
        }
        if self.rows.is_empty() {
            cursor = self.assembler.take_clean(cursor, &mut self.found);
        }
        (self.lines, self.since.gap) = (cursor.lines, cursor.gap);
        Ok(cursor.bytes)
    }

    pub fn line(&mut self, bytes: &[u8]) -> Parsed<E> {
        let alphabet = self.assembler.alphabet();
        self.lines += 1;
        self.refuse_zeros(bytes)?;
        plain::lines(&String::from_utf8_lossy(bytes), alphabet, |text| {
            let body = alphabet.unwrapped(text);
            let is_cell = body.chars().count() == 1 && !text.starts_with(body);
            if is_cell && self.cell_lines.len() < LONGEST_JOINT {
                self.cell_lines += text;
                return Ok(());
            }
            self.since.gap += usize::from(text.is_empty());
            let cells = take(&mut self.cell_lines);
            [&cells, text]
                .into_iter()
                .filter(|text| !text.is_empty())
                .try_for_each(|text| self.split(text))
        })
    }

    pub fn finish(&mut self, last_line: &[u8]) -> Parsed<E> {
        self.line(last_line)?;
        self.line(b"")?;
        self.close(None)?;
        if self.assembler.finish(&self.since.lead, &mut self.found)? {
            return Ok(());
        }
        damage::refuse_mistyped(self.since.lead.iter(), self.assembler.alphabet(), None)?;
        Err(SyntaxError::NoBoard.at(1))
    }

    /// They show as nothing, so they would not even be skipped text.
    fn refuse_zeros(&mut self, bytes: &[u8]) -> Parsed<E> {
        for &byte in bytes.iter().filter(|byte| !byte.is_ascii_whitespace()) {
            let (count, line) = self.zeros;
            let line = if count == 0 { self.lines } else { line };
            self.zeros = (if byte == 0 { count + 1 } else { 0 }, line);
            if self.zeros.0 == ZEROED_BOARD {
                return self.close(None).and(Err(SyntaxError::Zeroed.at(line)));
            }
        }
        Ok(())
    }

    fn split(&mut self, text: &str) -> Parsed<E> {
        let alphabet = self.assembler.alphabet();
        self.since.distance += 1;
        let is_all_cells = text.split(' ').all(|word| alphabet.spells(word));
        let runs = match is_all_cells && self.assembler.ignores_spaces(text) {
            true => vec![(0..text.len(), text.replace(' ', ""))],
            false => alphabet.runs(text),
        };
        let mut done = 0;
        for (span, cells) in runs {
            let Some(width) = self.assembler.row_width(&cells) else { continue };
            self.skip(text[replace(&mut done, span.end)..span.start].trim())?;
            for start in (0..cells.len()).step_by(width) {
                let cells = self.piece(cells[start..start + width].to_ascii_uppercase());
                let SinceLastRow { lead, mut joint, gap, .. } = take(&mut self.since);
                joint.extend((joint.is_empty() && cells.distance > 0).then_some('\n'));
                self.push(Row { cells, lead, joint, gap, has_own_line: span.len() == text.len() })?;
            }
        }
        self.skip(text[done..].trim())
    }

    fn piece(&self, text: String) -> Piece {
        Piece { text, line: self.lines, distance: self.since.distance }
    }

    fn skip(&mut self, text: &str) -> Parsed<E> {
        if text.is_empty() {
            return Ok(());
        }
        if !self.assembler.is_size_line(text)
            && replace(&mut self.last_noted, self.lines) != self.lines
        {
            self.found.note(Assumption::Prose, self.lines);
        }
        let (piece, since) = (self.piece(text.into()), &mut self.since);
        let mut signs: Vec<_> = text.replace(char::is_numeric, "0").chars().collect();
        signs.dedup_by(|next, last| (*next, *last) == ('0', '0'));
        let room = LONGEST_JOINT.saturating_sub(since.joint.len());
        since.joint.extend(signs.into_iter().filter(|&sign| sign != ' ').take(room));
        if since.lead.len() == 2 * PIECES_KEPT {
            since.lead.remove(PIECES_KEPT);
        }
        since.lead.push(piece);
        let (assembler, alphabet) = (&self.assembler, self.assembler.alphabet());
        let width = |signs| assembler.outline_width(signs);
        let outline =
            outline::first_line(&since.lead, alphabet, width, |rows| assembler.is_outline(rows));
        let drawing = damage::refuse_drawing(&since.lead, alphabet)
            .and(outline.map_or(Ok(()), |line| Err(SyntaxError::Unreadable.at(line))));
        if room == 0 || drawing.is_err() { self.close(None).and(drawing) } else { Ok(()) }
    }

    fn push(&mut self, row: Row) -> Parsed<E> {
        // Two rows show no pattern yet, so the second goes with its nearer neighbour.
        if matches!(&self.rows[..], [_, second] if row.joint.len() < second.joint.len()) {
            self.part_pair()?;
        }
        let is_alike = self.rows.get(1).is_none_or(|second| second.joint == row.joint);
        if !is_alike || self.ends(Some(&row)) {
            self.close(Some(&row))?;
        }
        self.rows.push(row);
        if self.ends(None) { self.close(None) } else { Ok(()) }
    }

    fn ends(&self, next: Option<&Row>) -> bool {
        !self.rows.is_empty() && self.assembler.ends(Block { rows: &self.rows, after: &[] }, next)
    }

    fn part_pair(&mut self) -> Parsed<E> {
        let second = self.rows.split_off(1);
        self.close(second.first()).map(|()| self.rows = second)
    }

    fn close(&mut self, next: Option<&Row>) -> Parsed<E> {
        match &self.rows[..] {
            [] => return Ok(()),
            // Code or prose lies between them.
            [_, second] if second.cells.distance > 2 => self.part_pair()?,
            _ => {}
        }
        let with_next = next.map(|row| [&row.lead, std::slice::from_ref(&row.cells)].concat());
        let after = with_next.as_ref().unwrap_or(&self.since.lead);
        self.assembler.block(Block { rows: &take(&mut self.rows), after }, &mut self.found)
    }
}
