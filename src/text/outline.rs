//! Does skipped text have the outline of a board, whatever signs it is written in?

use std::collections::HashSet;

use super::rows::{Span, linked, spans};
use super::{Alphabet, Piece};

/// So many rows are a board's even with other text beside them.
pub(crate) const MANY_ROWS: usize = 11;
const MARKS: &str = " \"'`[]{}()<>,;|/";
/// A long run of any other one sign is a rule across the page, and not an empty board.
const BLANKS: [char; 2] = ['0', '?'];

/// The signs of what could be a row.
pub(crate) type Signs = Vec<char>;

struct Row {
    signs: Signs,
    line: usize,
    /// Whether rows are most of the text on its line.
    is_bare: bool,
}

/// The line where the skipped text's last rows start, if they are of one width, use no more signs
/// than the puzzle has, and `is_outline` says so. `row_width` cuts a run of so many signs.
pub(super) fn first_line(
    skipped: &[Piece],
    alphabet: Alphabet,
    row_width: impl Fn(usize) -> Option<usize>,
    is_outline: impl Fn(&[&Signs]) -> bool,
) -> Option<usize> {
    let mut rows = Vec::new();
    for piece in skipped.iter().rev().filter(|piece| piece.text.contains(is_sign)) {
        let own = rows_in(piece, &row_width);
        if own.is_empty() || rows.len() >= MANY_ROWS {
            break;
        }
        rows.splice(..0, own);
    }
    let is_board = |rows: &[Row]| {
        let signs = Vec::from_iter(rows.iter().map(|row| &row.signs));
        (rows.len() == MANY_ROWS || rows.iter().all(|row| row.is_bare))
            && signs.iter().all(|row| row.len() == signs[0].len())
            && is_outline(&signs)
            && HashSet::<_>::from_iter(signs.into_iter().flatten()).len()
                <= alphabet.0.split(' ').count()
    };
    let starts_one = |&start: &usize| {
        (3..=MANY_ROWS).map_while(|count| rows.get(start..start + count)).any(is_board)
    };
    let found = (0..rows.len()).find(starts_one)?;
    let alike =
        rows[..=found].iter().rev().take_while(|row| row.signs.len() == rows[found].signs.len());
    alike.last().map(|top| top.line)
}

fn is_sign(letter: char) -> bool {
    !MARKS.contains(letter)
}

fn rows_in(
    Piece { text, line, .. }: &Piece,
    row_width: impl Fn(usize) -> Option<usize>,
) -> Vec<Row> {
    let mut rows = Vec::new();
    for (signs, is_spaced) in runs_in(&text.replace("-1", "-")) {
        // The first may be the row's number.
        let is_numbered = is_spaced && row_width(signs.len()).is_none();
        let signs = &signs[usize::from(is_numbered)..];
        let is_rule = signs.iter().all(|sign| *sign == signs[0] && !BLANKS.contains(sign));
        let width = row_width(signs.len()).filter(|&width| width == signs.len() || !is_rule);
        rows.extend(width.into_iter().flat_map(|width| signs.chunks(width).map(Signs::from)));
    }
    let longest = rows.iter().map(Vec::len).max().unwrap_or(0);
    rows.retain(|row| row.len() == longest);
    let is_bare = 2 * rows.len() * longest >= text.matches(is_sign).count();
    rows.into_iter().map(|signs| Row { signs, line: *line, is_bare }).collect()
}

/// Each word, and each run of single signs with the same text between them, and whether it is such.
fn runs_in(text: &str) -> Vec<(Signs, bool)> {
    let words = spans(text, |letter| !is_sign(letter));
    let is_single = |word: &Span| text[word.clone()].chars().nth(1).is_none();
    let signs = |run: &[Span]| run.iter().flat_map(|word| text[word.clone()].chars()).collect();
    linked(&words, is_single, |gap| &text[gap]).map(|run| (signs(run), run.len() > 1)).collect()
}
