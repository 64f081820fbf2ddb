//! Does skipped text have the outline of a board, whatever signs it is written in?

use std::collections::HashSet;

use super::{Alphabet, Piece};

/// No puzzle needs more rows than this to tell its outline.
const MOST_ROWS: usize = 5;
const ROW_MARKS: [char; 10] = ['"', '\'', '`', '[', ']', '{', '}', '(', ')', ';'];
const CELL_MARKS: [char; 5] = [' ', ',', '|', '<', '>'];
/// A line of one of these is a rule, though it be as long as a whole board.
const RULES: &str = "-=*_~#+/.:─━═";

/// The signs of what could be a row.
pub(crate) type Signs = Vec<char>;

/// The line where the skipped text's last rows start, if they are of one width, use no more signs
/// than the puzzle has, and `is_outline` says so. `row_width` cuts a run of so many signs.
pub(super) fn first_line(
    skipped: &[Piece],
    alphabet: Alphabet,
    row_width: impl Fn(usize) -> Option<usize>,
    is_outline: impl Fn(&[&Signs]) -> bool,
) -> Option<usize> {
    let mut rows: Vec<(Signs, usize)> = Vec::new();
    for piece in skipped.iter().rev().filter(|piece| piece.text.contains(is_sign)) {
        let own = rows_in(&piece.text, &row_width);
        if own.is_empty() || rows.len() >= 2 * MOST_ROWS {
            break;
        }
        rows.splice(..0, own.into_iter().map(|row| (row, piece.line)));
    }
    let starts_one = |&start: &usize| {
        let from = Vec::from_iter(rows[start..].iter().take(MOST_ROWS).map(|(row, _)| row));
        (3..=from.len()).map(|count| &from[..count]).any(|rows| {
            let kinds: HashSet<_> = rows.iter().copied().flatten().collect();
            rows.iter().all(|row| row.len() == rows[0].len())
                && kinds.len() <= alphabet.0.split(' ').count()
                && is_outline(rows)
        })
    };
    (0..rows.len()).find(starts_one).map(|start| rows[start].1)
}

fn is_sign(letter: char) -> bool {
    !ROW_MARKS.contains(&letter) && !CELL_MARKS.contains(&letter)
}

/// Words, and runs of single signs. They count only if they are most of the text.
fn rows_in(text: &str, row_width: impl Fn(usize) -> Option<usize>) -> Vec<Signs> {
    let mut rows = Vec::new();
    for part in text.split(ROW_MARKS) {
        let words = part.split(CELL_MARKS).filter(|word| !word.is_empty());
        let words = Vec::from_iter(words.map(|word| Signs::from_iter(word.chars())));
        for run in words.chunk_by(|one, next| one.len() == 1 && next.len() == 1) {
            let signs = run.concat();
            let is_rule = signs.iter().all(|&sign| sign == signs[0] && RULES.contains(sign));
            let width = row_width(signs.len()).filter(|&width| width == signs.len() || !is_rule);
            rows.extend(width.into_iter().flat_map(|width| signs.chunks(width).map(Signs::from)));
        }
    }
    let longest = rows.iter().map(Vec::len).max().unwrap_or(0);
    rows.retain(|row| row.len() == longest);
    let is_most = 2 * rows.len() * longest > text.matches(is_sign).count();
    if is_most { rows } else { Vec::new() }
}
