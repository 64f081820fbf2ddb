//! Makes marble boards of blocks of rows.

mod clean;
mod size;

use std::io::Read;

pub(crate) use self::clean::own_text;
use self::size::SizeLine;
use super::board::SIDES;
use super::{Board, BoardError, Cell};
use crate::simd::{Backend, run_on};
use crate::text::{
    self, Alphabet, Assembler, Assumption, Block, Cursor, Options, Piece, QUOTES, Row, Signs,
    damage,
};
use crate::{ParseError, Reader, SyntaxError};

type Parsed<T = ()> = text::Parsed<BoardError, T>;
type Found = text::Found<Board>;

const ALPHABET: Alphabet = Alphabet(". # O R B");
/// Rows are counted this far past any legal size, to tell the user how many there are.
const MOST_ROWS_COUNTED: usize = 30;

/// Reads the boards in a stream, through any wrapping.
pub fn read<R: Read>(source: R) -> Reader<R, Board, BoardError> {
    read_with(source, Options::default())
}

pub(crate) fn read_with<R: Read>(source: R, options: Options) -> Reader<R, Board, BoardError> {
    Reader::new(source, Box::new(BoardAssembler { options, any_board: false, sizeless: None }))
}

/// Reads every board in a file's bytes, as [`read`] does.
///
/// # Errors
/// At the first fault, or if there is no board.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Board>, ParseError<BoardError>> {
    text::read_all(read(bytes))
}

/// Reads exactly one board. Its size line may be left out.
impl std::str::FromStr for Board {
    type Err = ParseError<BoardError>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text::read_one(read(text.as_bytes()))
    }
}

struct BoardAssembler {
    options: Options,
    any_board: bool,
    /// A board with no size line, and its first line. It waits for proof that it is alone.
    sizeless: Option<(Board, usize)>,
}

impl Assembler<Board, BoardError> for BoardAssembler {
    fn alphabet(&self) -> Alphabet {
        ALPHABET
    }

    /// Not a word such as "Bob.", or an ellipsis.
    fn row_width(&self, cells: &str) -> Option<usize> {
        let is_open = cells.len() > 3 && cells.contains('.') && !cells.contains(char::is_lowercase);
        (cells.len() >= 3 && cells.contains('#') || is_open).then_some(cells.len())
    }

    fn outline_width(&self, signs: usize) -> Option<usize> {
        SIDES.contains(&signs).then_some(signs)
    }

    /// A border of one sign, with room inside for two marbles and a hole.
    fn is_outline(&self, rows: &[&Signs]) -> bool {
        let (wall, width) = (rows[0][0], rows[0].len());
        (rows.len() - 2) * (width - 2) >= 3
            && rows[0].iter().all(|&sign| sign == wall)
            && rows.iter().all(|row| row[0] == wall && row[width - 1] == wall)
    }

    fn ignores_spaces(&self, line: &str) -> bool {
        let is_row = |word: &&str| word.len() >= 3 && word.starts_with('#') && word.ends_with('#');
        let is_comment = line.starts_with("# ") || line.starts_with("## ");
        !line.contains(char::is_lowercase)
            && line.split(' ').filter(is_row).count() < if is_comment { 1 } else { 3 }
    }

    fn is_size_line(&self, text: &str) -> bool {
        size::sides(text).is_some_and(size::is_legal)
    }

    fn ends(&self, block: Block, next: Option<&Row>) -> bool {
        let (count, last) = (block.rows.len(), &block.rows[block.rows.len() - 1].cells.text);
        let size = SizeLine::before(&block.rows[0]).map(|size| size.stated);
        let is_full = size.is_some_and(|(rows, _)| rows == count);
        let Some(next) = next else {
            let is_run_together = size.is_some_and(|(rows, columns)| rows * columns == last.len());
            return is_run_together || is_full && self.options.eager || count == MOST_ROWS_COUNTED;
        };
        let is_apart =
            count > 1 && next.gap > block.spacing() || next.cells.text.len() != last.len();
        let is_title = is_wall(&next.cells.text) && !next.has_own_line;
        if size.is_some() { is_full && (is_apart || is_title) } else { is_wall(last) && is_apart }
    }

    fn block(&mut self, block: Block, found: &mut Found) -> Parsed {
        let (first, size) = (&block.rows[0], SizeLine::before(&block.rows[0]));
        size::refuse_if_without_rows(&first.lead[..size.map_or(first.lead.len(), |s| s.index)])?;
        let width = size.map_or(first.cells.text.len(), |size| size.stated.1);
        let is_inner = |row: &Row| row.cells.text.contains('#') && !is_wall(&row.cells.text);
        let is_mention = block.rows.len() == 1 && !first.has_own_line && width < 15;
        if size.is_none() && (is_mention || !block.rows.iter().any(is_inner)) {
            found.note(Assumption::Prose, block.line());
            return refuse_damaged_row(block.beside(), width);
        }
        if let Some((_, first_line)) = self.sizeless {
            return Err(SyntaxError::MissingSize.at(first_line));
        }
        // Two rows show no pattern, so what parts them may be a row and not wrapping.
        let near = block.between().filter(|_| block.rows.len() == 2).chain(block.beside());
        let board =
            build(block, size).or_else(|fault| refuse_damaged_row(near, width).and(Err(fault)))?;
        if block.has_stray_gap() {
            found.note(Assumption::StrayBlankLine, block.line());
        }
        if size.is_some() || size::is_named_in(&first.lead, board.height(), board.width()) {
            self.take(board, found);
        } else if self.any_board {
            return Err(SyntaxError::MissingSize.at(block.line()));
        } else {
            refuse_damaged_row(block.beside(), width)?;
            self.sizeless = Some((board, block.line()));
        }
        Ok(())
    }

    fn finish(&mut self, rest: &[Piece], found: &mut Found) -> Parsed<bool> {
        size::refuse_if_without_rows(rest)?;
        if let Some((board, line)) = self.sizeless {
            let (rows, columns) = (board.height(), board.width());
            found.note(Assumption::NoSizeLine { rows, columns }, line);
            self.take(board, found);
        }
        Ok(self.any_board)
    }

    fn is_closed_by(&self, open: &[Row], bytes: &[u8]) -> bool {
        self.sizeless.is_none()
            && run_on!(Backend::fastest(), simd => clean::board(simd, bytes)).is_some()
            && SizeLine::before(&open[0]).is_some_and(|size| size.stated.0 == open.len())
    }

    fn take_clean<'a>(&mut self, mut cursor: Cursor<'a>, found: &mut Found) -> Cursor<'a> {
        if self.sizeless.is_none() {
            run_on!(Backend::fastest(), simd => {
                while let Some((board, length)) = clean::board(simd, cursor.bytes) {
                    self.take(board, found);
                    cursor = cursor.past_board(length, 1 + board.height());
                }
            });
        }
        cursor
    }
}

impl BoardAssembler {
    #[inline(always)]
    fn take(&mut self, board: Board, found: &mut Found) {
        found.boards.push(board);
        self.any_board = true;
    }
}

fn is_wall(cells: &str) -> bool {
    cells.bytes().all(|cell| cell == b'#')
}

/// Refuses the first of these that is a damaged row.
fn refuse_damaged_row<'a>(pieces: impl Iterator<Item = &'a Piece>, width: usize) -> Parsed {
    for row in pieces.filter(|piece| !ALPHABET.spells(&piece.text)) {
        let is_row = |text| damage::is_drawn(text, ALPHABET) || damage::is_mistyped(text, ALPHABET);
        if row.text.split(QUOTES).any(is_row) {
            let fault = damage::fault(row, ALPHABET, Some(width));
            return Err(fault.unwrap_or(SyntaxError::Unreadable).at(row.line));
        }
    }
    Ok(())
}

fn build(block: Block, size: Option<SizeLine>) -> Parsed<Board> {
    let mut rows: Vec<_> = block.rows.iter().map(|row| row.cells.text.as_bytes()).collect();
    let line = |row: usize| block.rows[row.min(block.rows.len() - 1)].cells.line;
    let count = |piece| rows.concat().iter().filter(|&&cell| cell == piece).count();
    let (first_line, (height, width), marks) = match size {
        Some(size) => (size.line, size.stated, size.marks),
        None if count(b'R').min(count(b'B')) > 1 => {
            return Err(SyntaxError::MissingSize.at(line(0)));
        }
        None => (line(0), (rows.len(), rows[0].len()), 0),
    };
    let is_marked =
        |row: &&[u8]| row.len() == marks + width && row.starts_with(&b"#".repeat(marks));
    if rows.len() == 1 && rows[0].len() == height * width {
        rows = rows[0].chunks(width).collect();
    } else if rows.iter().all(is_marked) {
        // The size line is commented out with `#`, so the rows are too.
        rows.iter_mut().for_each(|row| *row = &row[marks..]);
    }
    // If the widths differ, the one outvoted is to blame.
    let widths = rows.iter().map(|row| row.len());
    let votes = |&one: &usize| (widths.clone().filter(|&other| other == one).count(), one == width);
    let expected = widths.clone().max_by_key(votes).unwrap_or(0);
    if let Some((row, found)) = widths.enumerate().find(|&(_, found)| found != expected) {
        return Err(SyntaxError::RowWidth { found, expected }.at(line(row)));
    }
    let (stated, found) = ((height, width), (rows.len(), expected));
    if stated != found {
        return Err(SyntaxError::SizeDisagrees { stated, found }.at(first_line));
    }
    let cell =
        |&letter: &u8| Cell::ALL.into_iter().find(|cell| cell.letter() == char::from(letter));
    let cells: Vec<Vec<_>> = rows.iter().map(|row| row.iter().filter_map(cell).collect()).collect();
    Board::from_rows(&cells).map_err(|cause| match cause {
        BoardError::OpenBorder { row, .. } | BoardError::Doubled { row, .. } => {
            ParseError::Illegal { line: line(row), cause }
        }
        _ => ParseError::Illegal { line: first_line, cause },
    })
}
