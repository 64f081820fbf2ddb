//! Makes Puyo fields of blocks of rows.

mod clean;

use std::io::Read;

pub use self::clean::own_text;
use super::field::{Rows, bit_index};
use super::shape::BOTTOM_ROW;
use super::{Color, Field, FieldError, HEIGHT, WIDTH};
use crate::simd::{Backend, run_on};
use crate::text::near_miss::{self, MOSTLY, PARTLY};
use crate::text::{self, Alphabet, Assumption, Block, Cursor, Grammar, Options, Piece};
use crate::{ParseError, Reader, SyntaxError};

type Parsed<T = ()> = text::Parsed<FieldError, T>;
type Found = text::Found<Field>;

const ALPHABET: Alphabet = Alphabet { cells: ". R G B P Y", width: Some(WIDTH) };
const GRAMMAR: Grammar<Field, FieldError> = Grammar {
    alphabet: ALPHABET,
    // It may have lost a row or two as well.
    roomy_characters: WIDTH * (HEIGHT - 2),
    row_width,
    ignores_spaces: |line| row_width(&line.replace(' ', "")).is_some(),
    ends: |rows, _| rows.len() == HEIGHT,
    take,
    take_clean,
};
/// How many fields may wait to learn whether they were cut at the right rows.
const MOST_HELD: usize = 2000;

/// Reads the fields in a stream, and skips the text around them, such as titles and comment marks.
/// The [`puyo`](crate::puyo) module has an example.
pub fn read<R: Read>(source: R) -> Reader<R, Field, FieldError> {
    read_with(source, Options::default())
}

pub(crate) fn read_with<R: Read>(source: R, options: Options) -> Reader<R, Field, FieldError> {
    Reader::new(source, GRAMMAR, options)
}

/// Reads every field in a file's bytes, as [`read`] does.
///
/// ```
/// let text = "RRGG..\n".repeat(12);
/// assert_eq!(tiltpop::puyo::read_all(text.as_bytes()).unwrap().len(), 1);
/// ```
///
/// # Errors
/// At the first fault, or if there is no field.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Field>, ParseError<FieldError>> {
    read(bytes).every_board()
}

/// Reads exactly one field. Fewer than 12 rows are taken as the bottom ones.
impl std::str::FromStr for Field {
    type Err = ParseError<FieldError>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read(text.as_bytes()).only_board()
    }
}

/// One row, or whole fields run together.
fn row_width(cells: &str) -> Option<usize> {
    (cells.len() == WIDTH || cells.len().is_multiple_of(WIDTH * HEIGHT)).then_some(WIDTH)
}

fn take(block: Block, found: &mut Found) -> Parsed {
    let (first, rows) = (&block.rows[0], block.rows.len());
    let puyos = first.cells.text.match_indices(|cell| cell != '.');
    let top_row = puyos.map(|(column, _)| 1 << bit_index(HEIGHT - 1, column)).sum();
    let is_apart = first.lead.blank_lines > block.spacing()
        || would_float(&found.boards, top_row, found.options);
    // One row after a blank line could be a thirteenth. Two are the start of another field.
    if first.lead.joint != found.order.joint || rows > 1 && is_apart {
        found.order.held = 0;
    }
    if rows == 1
        && found.order.held == 0
        && found.order.only_if_alone.is_none()
        && is_mention(block)
    {
        found.order.skipped_row.get_or_insert(first.cells.at.line);
        return Ok(());
    }
    near_miss::refuse(block.touching(), if rows < HEIGHT { PARTLY } else { MOSTLY }, ALPHABET)?;
    if rows < HEIGHT {
        return take_short(block, found);
    }
    found.add(build(block, found.options)?, first.cells.at, block)?;
    hold(found);
    Ok(())
}

/// Whether a single row is part of a sentence or of code, or an ellipsis.
fn is_mention(block: Block) -> bool {
    let row = &block.rows[0];
    let is_among_text = !(row.lead.pieces.is_empty() && block.after.is_empty());
    is_among_text && (!row.has_own_line || row.cells.text == "......")
}

/// A short field is the bottom of a field only if no row of it can have been missed.
fn take_short(block: Block, found: &mut Found) -> Parsed {
    let (start, rows, joint) = (block.rows[0].cells.at, block.rows.len(), &block.last().lead.joint);
    let is_wrapping = |Piece { text, at }: &&Piece| {
        let is_on_a_row = block.rows.iter().any(|row| row.cells.at.shown == at.shown);
        rows > 2 && is_on_a_row && joint.contains(&String::from_iter(text::pattern(text)))
            || text.starts_with("```")
            || ALPHABET.unwrapped(text).is_empty()
                && text.trim_matches(['<', '>', '\t']).len() < WIDTH
    };
    let touching = block.touching().find(|text| !is_wrapping(text)).map(|text| text.at.line);
    if let Some(first) = found.order.only_if_alone.clone() {
        return Err(first.at(found.order.line));
    } else if let Some(line) = touching.or(found.order.skipped_row) {
        return Err(SyntaxError::PossibleRow { rows }.at(line));
    } else if found.order.held > 0 {
        return Err(SyntaxError::RowCount { found: HEIGHT + rows }.at(found.order.line));
    } else if found.order.count > 0 || found.options.whole || block.has_stray_blank_line() {
        return Err(SyntaxError::RowCount { found: rows }.at(start.line));
    }
    found.add(build(block, found.options)?, start, block)?;
    found.notes.add(Assumption::ShortField { rows }, start.line);
    found.order.only_if_alone = Some(SyntaxError::RowCount { found: rows });
    found.order.is_waiting = true;
    Ok(())
}

fn take_clean<'a>(cursor: Cursor<'a>, found: &mut Found) -> Cursor<'a> {
    let before = found.boards.len();
    let after = run_on!(Backend::fastest(), simd => found.add_clean(cursor, #[inline(always)] |bytes| {
        Some((clean::field(simd, bytes)?, clean::BYTES, HEIGHT))
    }));
    let Found { boards, lines, .. } = &*found;
    let is_apart = |at: usize| {
        if at == before { cursor.blank_lines > 0 } else { lines[at] > lines[at - 1] + HEIGHT }
    };
    let is_new = |&at: &usize| {
        is_apart(at)
            || would_float(&boards[..at], boards[at].occupied() >> bit_index(0, 0), found.options)
    };
    let last_new = (before..boards.len()).rfind(is_new);
    found.order.held *= usize::from(last_new.is_none());
    (last_new.unwrap_or(before)..found.boards.len()).for_each(|_| hold(found));
    after
}

fn build(block: Block, options: Options) -> Parsed<Field> {
    let (missing, mut rows) = (HEIGHT - block.rows.len(), Rows::default());
    for (row, written) in rows[missing..].iter_mut().zip(block.rows) {
        let letter = |column: usize| char::from(written.cells.text.as_bytes()[column]);
        *row = std::array::from_fn(|at| Color::ALL.into_iter().find(|c| c.letter() == letter(at)));
    }
    Field::from_rows(rows).or_else(|cause @ FieldError::Floating { row, .. }| match row - missing {
        // Blank lines just where it floats: far likelier a short field, and then another.
        row if block.rows[row + 1].lead.blank_lines > block.spacing() => {
            Err(SyntaxError::RowCount { found: row + 1 }.at(block.rows[0].cells.at.line))
        }
        _ if options.settle => Ok(Field::stacked(&rows)),
        row => Err(ParseError::Illegal { line: block.rows[row].cells.at.line, cause }),
    })
}

/// Holds the last field back: nothing marks its end, and one row more would make it wrong.
fn hold(found: &mut Found) {
    found.order.held += 1;
    if found.options.eager || found.order.held == MOST_HELD {
        found.order.held /= 2;
    }
}

/// Whether the last field would float on this row, which must then begin another.
fn would_float(fields: &[Field], row: u128, options: Options) -> bool {
    !options.settle && fields.last().is_some_and(|last| last.occupied() & BOTTOM_ROW & !row != 0)
}
