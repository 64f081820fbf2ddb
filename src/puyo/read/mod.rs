//! Makes Puyo fields of blocks of rows.

mod clean;

use std::io::Read;

pub use self::clean::own_text;
use super::field::{Rows, bit_index};
use super::shape::BOTTOM_ROW;
use super::{Color, Field, FieldError, HEIGHT, WIDTH};
use crate::simd::{Backend, run_on};
use crate::text::{
    self, Alphabet, Assembler, Assumption, Block, Cursor, MANY_ROWS, Options, Piece, Row, Signs,
    damage,
};
use crate::{ParseError, Reader, SyntaxError};

type Parsed<T = ()> = text::Parsed<FieldError, T>;
type Found = text::Found<Field>;

const ALPHABET: Alphabet = Alphabet(". R G B P Y");
/// How many fields may wait to learn whether they were cut at the right rows.
const MOST_HELD: usize = 2000;

/// Reads the fields in a stream, through any wrapping.
pub fn read<R: Read>(source: R) -> Reader<R, Field, FieldError> {
    read_with(source, Options::default())
}

pub(crate) fn read_with<R: Read>(source: R, options: Options) -> Reader<R, Field, FieldError> {
    Reader::new(source, Box::new(FieldAssembler { options, ..FieldAssembler::default() }))
}

/// Reads every field in a file's bytes, as [`read`] does.
///
/// # Errors
/// At the first fault, or if there is no field.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Field>, ParseError<FieldError>> {
    text::read_all(read(bytes))
}

/// Reads exactly one field. Fewer than 12 rows are taken as the bottom ones.
impl std::str::FromStr for Field {
    type Err = ParseError<FieldError>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text::read_one(read(text.as_bytes()))
    }
}

#[derive(Default)]
struct FieldAssembler {
    options: Options,
    /// The last whole field's first line, and the blank lines and the text between its rows.
    last: Option<(usize, usize, String)>,
    /// A short field, which must be alone: its first line, its rows, and what it reads as.
    short: Option<(usize, usize, Parsed<Field>)>,
    /// The last row that was skipped, as part of a sentence or of code.
    mention: Option<Piece>,
}

impl Assembler<Field, FieldError> for FieldAssembler {
    fn alphabet(&self) -> Alphabet {
        ALPHABET
    }

    fn row_width(&self, cells: &str) -> Option<usize> {
        self.outline_width(cells.len())
    }

    fn outline_width(&self, signs: usize) -> Option<usize> {
        (signs == WIDTH || signs.is_multiple_of(WIDTH * HEIGHT)).then_some(WIDTH)
    }

    /// Nearly a whole field that is not one word over and over, or a part that has settled.
    fn is_outline(&self, rows: &[&Signs]) -> bool {
        let (top, bottom) = (rows[0], rows[rows.len() - 1]);
        if rows.len() == MANY_ROWS {
            return rows.iter().any(|&row| row != top) || top.iter().all(|&sign| sign == top[0]);
        }
        let is_empty_cell = |empty: &char| {
            let count = |row: &Signs| row.iter().filter(|&sign| sign == empty).count();
            let floats = |pair: &[&Signs]| {
                (0..WIDTH).any(|at| pair[0][at] != *empty && pair[1][at] == *empty)
            };
            count(top) > count(bottom).max(WIDTH / 2) && !rows.windows(2).any(floats)
        };
        rows.len() > 3 && top.iter().any(is_empty_cell)
    }

    fn ignores_spaces(&self, line: &str) -> bool {
        self.row_width(&line.replace(' ', "")).is_some()
    }

    fn ends(&self, block: Block, _: Option<&Row>) -> bool {
        block.rows.len() == HEIGHT
    }

    fn block(&mut self, block: Block, found: &mut Found) -> Parsed {
        let (first, count, line) = (&block.rows[0], block.rows.len(), block.line());
        if let Some((line, rows, _)) = self.short {
            return Err(SyntaxError::RowCount { found: rows }.at(line));
        }
        refuse_thirteenth_row(if count == HEIGHT - 1 { &[] } else { &first.lead }, found)?;
        let goes_on = self.last.as_ref().is_some_and(|(.., joint)| *joint == first.joint);
        // One row after a gap could be a thirteenth. Two are the start of another field.
        if !goes_on || count > 1 {
            let puyos = first.cells.text.match_indices(|cell| cell != '.');
            let top_row = puyos.map(|(column, _)| 1 << bit_index(HEIGHT - 1, column)).sum();
            let is_apart = !goes_on || self.last.as_ref().is_some_and(|last| first.gap > last.1);
            self.release_before(top_row, is_apart, found);
        }
        let field = self.build(block);
        if count == HEIGHT {
            damage::refuse_mistyped(block.beside(), ALPHABET, Some(WIDTH))?;
            if block.has_stray_gap() {
                found.note(Assumption::StrayBlankLine, line);
            }
            self.last = Some((line, block.spacing(), block.rows[1].joint.clone()));
            return field.map(|field| self.hold(field, found));
        }
        let is_among_text = !(first.lead.is_empty() && block.after.is_empty());
        let is_bare_and_filled = first.has_own_line && first.cells.text != "......";
        let mention = self.mention.take().filter(|_| first.cells.distance <= 2);
        // An ellipsis on top stands for the empty rows.
        let is_sky = |piece: &Piece| piece.line < line && piece.text == "...";
        let mut beside = mention
            .iter()
            .chain(block.beside())
            .chain(block.between())
            .filter(|piece| !is_sky(piece));
        let lost_row = beside.find(|piece| damage::could_be_row(&piece.text, ALPHABET, WIDTH));
        let is_wordy = count == 2 && block.rows[1].joint.contains(char::is_alphabetic);
        match (lost_row, &self.last) {
            _ if count == 1 && found.held == 0 && is_among_text && !is_bare_and_filled => {
                self.mention = Some(first.cells.clone());
            }
            (Some(row), _) => {
                let fault = damage::fault(row, ALPHABET, Some(WIDTH));
                return Err(fault.unwrap_or(SyntaxError::PossibleRow { rows: count }).at(row.line));
            }
            (_, Some((line, ..))) if found.held > 0 => {
                return Err(SyntaxError::RowCount { found: HEIGHT + count }.at(*line));
            }
            (_, None) if !is_wordy && !block.has_stray_gap() => {
                self.short = Some((line, count, field))
            }
            _ => return Err(SyntaxError::RowCount { found: count }.at(line)),
        }
        Ok(())
    }

    fn finish(&mut self, rest: &[Piece], found: &mut Found) -> Parsed<bool> {
        refuse_thirteenth_row(rest, found)?;
        found.held = 0;
        let Some((line, rows, field)) = self.short.take() else { return Ok(self.last.is_some()) };
        found.note(Assumption::ShortField { rows }, line);
        found.boards.push(field?);
        Ok(true)
    }

    fn take_clean<'a>(&mut self, mut cursor: Cursor<'a>, found: &mut Found) -> Cursor<'a> {
        let Some((mut line, mut spacing, "\n")) =
            self.last.as_ref().map(|(line, spacing, joint)| (*line, *spacing, &**joint))
        else {
            return cursor;
        };
        run_on!(Backend::fastest(), simd => while let Some(field) = clean::field(simd, cursor.bytes) {
            self.release_before(field.occupied() >> bit_index(0, 0), cursor.gap > spacing, found);
            self.hold(field, found);
            (line, spacing) = (cursor.lines + 1, 0);
            cursor = cursor.past_board(clean::BYTES, HEIGHT);
        });
        self.last.iter_mut().for_each(|last| (last.0, last.1) = (line, spacing));
        cursor
    }
}

impl FieldAssembler {
    fn build(&self, block: Block) -> Parsed<Field> {
        let (missing, mut rows) = (HEIGHT - block.rows.len(), Rows::default());
        for (row, written) in rows[missing..].iter_mut().zip(block.rows) {
            let letter = |column: usize| char::from(written.cells.text.as_bytes()[column]);
            *row =
                std::array::from_fn(|at| Color::ALL.into_iter().find(|c| c.letter() == letter(at)));
        }
        Field::from_rows(rows).or_else(|cause @ FieldError::Floating { row, .. }| {
            match row - missing {
                // Blank lines just where it floats: far likelier a short field, and then another.
                row if block.rows[row + 1].gap > block.spacing() => {
                    Err(SyntaxError::RowCount { found: row + 1 }.at(block.line()))
                }
                _ if self.options.settle => Ok(Field::stacked(&rows)),
                row => Err(ParseError::Illegal { line: block.rows[row].cells.line, cause }),
            }
        })
    }

    /// Adds a field, but holds it back: nothing marks its end, and one row more would make it wrong.
    #[inline(always)]
    fn hold(&self, field: Field, found: &mut Found) {
        found.boards.push(field);
        found.held += 1;
        if self.options.eager || found.held == MOST_HELD {
            found.held /= 2;
        }
    }

    /// A row begins a new field if it stands apart, or if the last field would float on it.
    #[inline(always)]
    fn release_before(&self, row: u128, is_apart: bool, found: &mut Found) {
        let would_float =
            found.boards.last().is_some_and(|last| last.occupied() & BOTTOM_ROW & !row != 0);
        if is_apart || would_float && !self.options.settle {
            found.held = 0;
        }
    }
}

fn refuse_thirteenth_row(after: &[Piece], found: &Found) -> Parsed {
    let beside = after.iter().filter(|piece| piece.distance <= 1 && found.held > 0);
    damage::refuse_mistyped(beside, ALPHABET, Some(WIDTH))
}
