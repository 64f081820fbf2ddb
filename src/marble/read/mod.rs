//! Makes marble boards of blocks of rows.

mod clean;

use std::io::Read;

pub(crate) use self::clean::own_text;
use super::{Board, BoardError, Cell};
use crate::simd::{Backend, run_on};
use crate::text::near_miss::{self, MOSTLY, PARTLY};
use crate::text::{self, Alphabet, Assumption, Block, Cursor, Grammar, Options, Piece, Row};
use crate::{ParseError, Reader, SyntaxError};

type Parsed<T = ()> = text::Parsed<BoardError, T>;
type Found = text::Found<Board>;
/// A size line, with the rows and columns that it states.
type SizeLine<'a> = (&'a Piece, (usize, usize));

const ALPHABET: Alphabet = Alphabet { cells: ". # O R B", width: None };
const GRAMMAR: Grammar<Board, BoardError> = Grammar {
    alphabet: ALPHABET,
    roomy_characters: 3 * 5,
    row_width,
    ignores_spaces,
    ends,
    take,
    take_clean,
};
/// Rows are counted this far past any legal size, to tell the user how many there are.
const MOST_ROWS_COUNTED: usize = 30;

/// Reads the boards in a stream, and skips the text around them, such as titles and comment marks.
///
/// ```
/// let mut boards = tiltpop::marble::read("3 5\n#####\n#ROB#\n#####\n".as_bytes());
/// assert_eq!(boards.next().unwrap().unwrap().hole(), (1, 2));
/// assert!(boards.next().is_none());
/// ```
pub fn read<R: Read>(source: R) -> Reader<R, Board, BoardError> {
    read_with(source, Options::default())
}

pub(crate) fn read_with<R: Read>(source: R, options: Options) -> Reader<R, Board, BoardError> {
    Reader::new(source, GRAMMAR, options)
}

/// Reads every board in a file's bytes, as [`read`] does.
///
/// ```
/// let text = "3 5\n#####\n#ROB#\n#####\n".repeat(2);
/// assert_eq!(tiltpop::marble::read_all(text.as_bytes()).unwrap().len(), 2);
/// ```
///
/// # Errors
/// At the first fault, or if there is no board.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Board>, ParseError<BoardError>> {
    read(bytes).every_board()
}

/// Reads exactly one board. Its size line may be left out.
impl std::str::FromStr for Board {
    type Err = ParseError<BoardError>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        read(text.as_bytes()).only_board()
    }
}

/// Not a word such as "Bob.", or an ellipsis.
fn row_width(cells: &str) -> Option<usize> {
    let is_open = cells.len() > 3 && cells.contains('.') && !cells.contains(char::is_lowercase);
    (cells.len() >= 3 && cells.contains('#') || is_open).then_some(cells.len())
}

/// They part the rows of a board on one line, and a row from the `#` of a comment.
fn ignores_spaces(line: &str) -> bool {
    let is_row = |word: &&str| word.len() >= 3 && word.starts_with('#') && word.ends_with('#');
    let is_comment = line.starts_with("# ") || line.starts_with("## ");
    !line.contains(char::is_lowercase)
        && line.split(' ').filter(is_row).count() < if is_comment { 1 } else { 3 }
}

fn is_wall(row: &Row) -> bool {
    row.cells.text.bytes().all(|cell| cell == b'#')
}

/// Two numbers that end a piece of text shortly before the row. After other words they may be
/// something else, so they must fit the row, and two that stand alone come first.
fn size_before(row: &Row) -> Option<SizeLine<'_>> {
    let sizes = row.lead.pieces.iter().rev().take(3).filter_map(|piece| {
        let words =
            piece.text.rsplit(|sign: char| !sign.is_alphanumeric() && !"-.:".contains(sign));
        let mut sides =
            words.filter(|word| word.contains(char::is_alphanumeric)).map(str::parse::<u8>);
        let (columns, rows) = (sides.next()?.ok()?.into(), sides.next()?.ok()?.into());
        let (has_words, fits) =
            (sides.next().is_some(), [columns, rows * columns].contains(&row.cells.text.len()));
        (!has_words || fits).then_some((has_words, (piece, (rows, columns))))
    });
    sizes.min_by_key(|&(has_words, _)| has_words).map(|(_, size)| size)
}

fn ends(rows: &[Row], next: Option<&Row>) -> bool {
    let (block, width) = (Block { rows, after: &[] }, rows[rows.len() - 1].cells.text.len());
    let is_apart = |next: &Row| {
        rows.len() > 1 && next.lead.blank_lines > block.spacing() || next.cells.text.len() != width
    };
    rows.len() == MOST_ROWS_COUNTED
        || match size_before(&rows[0]) {
            Some((_, (n, m))) => rows.len() >= n && is_wall(block.last()) || width == n * m,
            None => is_wall(block.last()) && next.is_some_and(is_apart),
        }
}

fn take(block: Block, found: &mut Found) -> Parsed {
    let (first, size) = (&block.rows[0], size_before(&block.rows[0]));
    let width = size.map_or(first.cells.text.len(), |(_, (_, columns))| columns);
    let alphabet = Alphabet { width: Some(width), ..ALPHABET };
    let refuse_mistyped = |percent| near_miss::refuse(block.touching(), percent, alphabet);
    let is_inner = |row: &Row| row.cells.text.contains('#') && !is_wall(row);
    let is_mention =
        block.rows.len() == 1 && !first.has_own_line && width < GRAMMAR.roomy_characters;
    if size.is_none() && (is_mention || !block.rows.iter().any(is_inner)) {
        return refuse_mistyped(MOSTLY);
    }
    let board = build(block, size).or_else(|fault| refuse_mistyped(PARTLY).and(Err(fault)))?;
    let (mut start, rows, columns) = (first.cells.at, board.height(), board.width());
    if let Some((size_line, _)) = size {
        start.line = size_line.at.line;
        start.characters -= rows.ilog10() as usize + columns.ilog10() as usize + 2;
    } else {
        found.notes.add(Assumption::NoSizeLine { rows, columns }, start.line);
    }
    found.add(board, start, block)
}

fn take_clean<'a>(cursor: Cursor<'a>, found: &mut Found) -> Cursor<'a> {
    run_on!(Backend::fastest(), simd => found.add_clean(cursor, #[inline(always)] |bytes| {
        clean::board(simd, bytes).map(|(board, length)| (board, length, 1 + board.height()))
    }))
}

fn build(block: Block, size: Option<SizeLine>) -> Parsed<Board> {
    let mut rows: Vec<_> = block.rows.iter().map(|row| row.cells.text.as_bytes()).collect();
    let line = |row: usize| block.rows[row.min(block.rows.len() - 1)].cells.at.line;
    let count = |piece| rows.concat().iter().filter(|&&cell| cell == piece).count();
    let (first_line, stated @ (height, width), is_comment) = match size {
        Some((Piece { text, at }, stated)) => (at.line, stated, text.starts_with('#')),
        None if count(b'R').min(count(b'B')) > 1 => {
            return Err(SyntaxError::MissingSize.at(line(0)));
        }
        None => (line(0), (rows.len(), rows[0].len()), false),
    };
    if rows.len() == 1 && rows[0].len() == height * width {
        rows = rows[0].chunks(width).collect();
    } else if is_comment && rows.iter().all(|row| row.len() == 1 + width && row[0] == b'#') {
        // The size line is commented out with `#`, so the rows are too.
        rows.iter_mut().for_each(|row| *row = &row[1..]);
    }
    // If the widths differ, the one outvoted is to blame.
    let widths = rows.iter().map(|row| row.len());
    let votes = |&one: &usize| (widths.clone().filter(|&other| other == one).count(), one == width);
    let expected = widths.clone().max_by_key(votes).unwrap_or(0);
    if let Some((row, found)) = widths.enumerate().find(|&(_, found)| found != expected) {
        return Err(SyntaxError::RowWidth { found, expected }.at(line(row)));
    } else if let found = (rows.len(), expected)
        && found != stated
    {
        return Err(SyntaxError::SizeDisagrees { stated, found }.at(first_line));
    }
    let cell = |&letter: &u8| Cell::ALL.into_iter().find(|cell| cell.letter() as u8 == letter);
    let cells: Vec<Vec<_>> = rows.iter().map(|row| row.iter().filter_map(cell).collect()).collect();
    Board::from_rows(&cells).map_err(|cause| match cause {
        BoardError::OpenBorder { row, .. } | BoardError::Doubled { row, .. } => {
            ParseError::Illegal { line: line(row), cause }
        }
        _ => ParseError::Illegal { line: first_line, cause },
    })
}
