//! Finds a board's size line among the text before its rows.

use super::{ALPHABET, Parsed, refuse_damaged_row};
use crate::SyntaxError;
use crate::marble::board::SIDES;
use crate::text::{Piece, QUOTES, Row};

#[derive(Clone, Copy)]
pub(super) struct SizeLine {
    pub line: usize,
    /// Rows and columns.
    pub stated: (usize, usize),
    /// How many `#` it starts with.
    pub marks: usize,
    /// Its place in the lead.
    pub index: usize,
}

/// The two numbers, if this holds them and no other word.
pub(super) fn sides(text: &str) -> Option<(usize, usize)> {
    let words = text.split(|sign: char| !sign.is_alphanumeric() && !"-.:".contains(sign));
    let mut sides = words.filter(|word| word.contains(char::is_alphanumeric)).map(str::parse::<u8>);
    Some((sides.next()?.ok()?.into(), sides.next()?.ok()?.into()))
        .filter(|_| sides.next().is_none())
}

pub(super) fn is_legal((rows, columns): (usize, usize)) -> bool {
    SIDES.contains(&rows) && SIDES.contains(&columns)
}

impl SizeLine {
    /// Two numbers shortly before a row: alone, in a string, or after the same words as the row.
    pub fn before(row: &Row) -> Option<Self> {
        let prefix = row.lead.last().filter(|piece| piece.distance == row.cells.distance);
        let prefix_words = prefix.map_or(0, |piece| words(&piece.text).count());
        let worded = row.lead.iter().enumerate().filter(|(_, p)| words(&p.text).next().is_some());
        worded.rev().take(3).zip(0..).find_map(|(piece, back)| {
            Self::of(piece, prefix_words).filter(|size| back == 0 || is_legal(size.stated))
        })
    }

    fn of((index, piece): (usize, &Piece), prefix_words: usize) -> Option<Self> {
        let unprefixed = words(&piece.text).skip(prefix_words).collect::<Vec<_>>().join(" ");
        let whole = if prefix_words > 0 { &unprefixed } else { &piece.text };
        let stated = sides(whole).or_else(|| piece.text.rsplit(QUOTES).find_map(sides))?;
        let marks = piece.text.bytes().take_while(|&byte| byte == b'#').count();
        Some(Self { line: piece.line, stated, marks, index })
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Whether the last two numbers in `lead` are this size, as in `{"n": 4, "m": 5, "rows":`.
pub(super) fn is_named_in(lead: &[Piece], rows: usize, columns: usize) -> bool {
    let words = lead.iter().flat_map(|piece| piece.text.split(|sign: char| !sign.is_ascii_digit()));
    words.rev().filter_map(|word| word.parse::<usize>().ok()).take(2).eq([columns, rows])
}

/// A size line that is bare, or has something drawn after it, promises a board.
pub(super) fn refuse_if_without_rows(skipped: &[Piece]) -> Parsed {
    let sizes = skipped.iter().enumerate().filter_map(|piece| SizeLine::of(piece, 0));
    for SizeLine { line, stated, index, .. } in sizes.filter(|size| is_legal(size.stated)) {
        let near =
            skipped[index..].iter().filter(|piece| !ALPHABET.unwrapped(&piece.text).is_empty());
        refuse_damaged_row(near.take(2), stated.1)?;
        if skipped[index].text == format!("{} {}", stated.0, stated.1) {
            return Err(SyntaxError::SizeDisagrees { stated, found: (0, 0) }.at(line));
        }
    }
    Ok(())
}
