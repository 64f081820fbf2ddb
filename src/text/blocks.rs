//! Gathers rows that have the same text between them into blocks.

use std::mem::{replace, take};

use super::found::ROOMY_LINES;
use super::near_miss::{self, MOSTLY};
use super::{Block, Cursor, Found, Grammar, Lead, Options, Parsed, Piece, Place, Row};
use super::{ParseError, ReadError, SyntaxError, pattern, plain};

/// Of a long stretch of skipped text, this many pieces are kept at each end.
const PIECES_KEPT: usize = 12;
/// No wrapping puts this many bytes between two rows.
const LONGEST_JOINT: usize = 1000;

pub(super) struct Blocks<B, E> {
    grammar: Grammar<B, E>,
    pub found: Found<B>,
    pub here: Place,
    rows: Vec<Row>,
    lead: Lead,
    /// Lines of one wrapped cell each, as pretty-printers write arrays, to be read as one.
    cell_lines: String,
    /// The first line that is a spreadsheet's row with empty cells.
    empty_cells: Option<usize>,
}

impl<B, E> Blocks<B, E> {
    pub fn new(grammar: Grammar<B, E>, options: Options) -> Self {
        let found = Found::new(options, grammar.roomy_characters);
        let (here, rows, lead, cell_lines, empty_cells) = Default::default();
        Self { grammar, found, here, rows, lead, cell_lines, empty_cells }
    }

    /// Takes the clean boards that `bytes` start with, and gives the bytes that are left.
    pub fn clean_boards<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        let (order, Place { line: lines, shown, characters }) = (&self.found.order, self.here);
        let blank_lines = shown - order.end.shown;
        let is_after_board = characters == order.end.characters && self.cell_lines.is_empty();
        if !is_after_board || blank_lines >= ROOMY_LINES || order.joint != "\n" || order.is_waiting
        {
            return bytes;
        }
        let cursor = Cursor { bytes, lines, blank_lines }.past_blank_lines();
        let Cursor { bytes, lines, blank_lines } =
            (self.grammar.take_clean)(cursor, &mut self.found);
        // Only the distance between two places matters.
        self.found.order.end =
            Place { line: lines.saturating_sub(blank_lines), ..Place::default() };
        self.here = Place { line: lines, shown: blank_lines, characters: 0 };
        self.lead.blank_lines = blank_lines;
        bytes
    }

    pub fn line(&mut self, bytes: &[u8]) -> Parsed<E> {
        let (alphabet, raw) = (self.grammar.alphabet, String::from_utf8_lossy(bytes));
        self.here.line += 1;
        if near_miss::has_empty_cells(&raw, alphabet) {
            self.empty_cells.get_or_insert(self.here.line);
        }
        plain::lines(&raw, alphabet, |text| {
            let body = alphabet.unwrapped(text);
            let is_cell = body.chars().count() == 1 && !text.starts_with(body);
            if is_cell && self.cell_lines.len() < LONGEST_JOINT {
                self.cell_lines += text;
                return Ok(());
            } else if let cells = take(&mut self.cell_lines)
                && !cells.is_empty()
            {
                self.split(&cells)?;
            }
            self.split(text)
        })
    }

    pub fn finish(&mut self, last_line: &[u8]) -> Parsed<E> {
        if !last_line.is_empty() {
            self.line(last_line)?;
        }
        self.line(b"")?;
        self.close(None)?;
        if self.found.order.count > 0 {
            return self.found.finish(self.here, &self.lead.pieces);
        }
        near_miss::refuse(&self.lead.pieces, MOSTLY, self.grammar.alphabet)?;
        Err(SyntaxError::NoBoard.at(1))
    }

    /// Empty cells show as faults of many kinds, so they are named instead.
    pub fn explained(&self, error: ReadError<E>) -> ReadError<E> {
        use {ParseError::Syntax, SyntaxError::RoomyGap};
        match (error, self.empty_cells) {
            (gap @ ReadError::Parse(Syntax { cause: RoomyGap { .. }, .. }), _) => gap,
            (ReadError::Parse(_), Some(line)) => SyntaxError::EmptyCells.at(line).into(),
            (error, _) => error,
        }
    }

    /// Cuts a shown line into rows and skipped text.
    fn split(&mut self, text: &str) -> Parsed<E> {
        let Grammar { alphabet, ignores_spaces, row_width, .. } = self.grammar;
        self.here.shown += 1;
        self.lead.blank_lines += usize::from(text.is_empty());
        let is_all_cells = text.split(' ').all(|word| alphabet.spells(word));
        let runs = match is_all_cells && ignores_spaces(text) {
            true => vec![(0..text.len(), text.replace(' ', ""))],
            false => alphabet.runs(text),
        };
        let mut done = 0;
        for (span, cells) in runs {
            let Some(width) = row_width(&cells) else { continue };
            let is_first = done == 0;
            self.skip(&text[replace(&mut done, span.end)..span.start])?;
            self.lead.joint.extend((self.lead.joint.is_empty() && is_first).then_some('\n'));
            let (at, has_own_line) =
                (self.advance(&text[span.clone()]), span.len() == text.trim().len());
            for start in (0..cells.len()).step_by(width) {
                let cells = Piece { text: cells[start..start + width].to_ascii_uppercase(), at };
                let lead = take(&mut self.lead);
                self.push(Row { lead, cells, end: self.here, has_own_line })?;
            }
        }
        self.skip(&text[done..])
    }

    /// Moves past some text, and gives the place where it began.
    fn advance(&mut self, text: &str) -> Place {
        let characters =
            self.here.characters + text.chars().filter(|&letter| letter != ' ').count();
        Place { characters: replace(&mut self.here.characters, characters), ..self.here }
    }

    fn skip(&mut self, text: &str) -> Parsed<E> {
        let piece = Piece { text: text.trim().into(), at: self.advance(text) };
        let Self { lead, found, grammar, .. } = self;
        if piece.text.is_empty() {
            return Ok(());
        } else if found.order.held > 0 && piece.at.shown == found.order.end.shown + 1 {
            // The board above is held because one more row would make it wrong.
            near_miss::refuse([&piece], MOSTLY, grammar.alphabet)?;
        }
        let room = LONGEST_JOINT.saturating_sub(lead.joint.len());
        lead.joint.extend(pattern(text).take(room));
        if lead.pieces.len() == 2 * PIECES_KEPT {
            lead.pieces.remove(PIECES_KEPT);
        }
        lead.pieces.push(piece);
        if room == 0 { self.close(None) } else { Ok(()) }
    }

    fn push(&mut self, row: Row) -> Parsed<E> {
        // Two rows show no pattern yet, so the second goes with its nearer neighbour.
        if matches!(&self.rows[..], [_, second] if row.lead.joint.len() < second.lead.joint.len()) {
            self.part_pair()?;
        }
        let is_alike = self.rows.get(1).is_none_or(|second| second.lead.joint == row.lead.joint);
        if !is_alike || !self.rows.is_empty() && (self.grammar.ends)(&self.rows, Some(&row)) {
            self.close(Some(&row))?;
        }
        self.rows.push(row);
        if (self.grammar.ends)(&self.rows, None) { self.close(None) } else { Ok(()) }
    }

    fn part_pair(&mut self) -> Parsed<E> {
        let second = self.rows.split_off(1);
        self.close(second.first()).map(|()| self.rows = second)
    }

    fn close(&mut self, next: Option<&Row>) -> Parsed<E> {
        match &self.rows[..] {
            [] => return Ok(()),
            // Code or prose lies between them.
            [first, Row { lead, cells, .. }]
                if cells.at.shown > first.cells.at.shown + lead.blank_lines + 2 =>
            {
                self.part_pair()?;
            }
            _ => {}
        }
        let with_next =
            next.map(|row| [&row.lead.pieces, std::slice::from_ref(&row.cells)].concat());
        let after = with_next.as_ref().unwrap_or(&self.lead.pieces);
        (self.grammar.take)(Block { rows: &take(&mut self.rows), after }, &mut self.found)
    }
}
