//! Refuses text that is nearly a row, and says what keeps it from being one. Safety does not rest on
//! this: text that it passes is skipped and measured like any other.

use super::{Alphabet, Parsed, Piece, SyntaxError};

const QUOTES: [char; 3] = ['"', '\'', '`'];
/// More than half of a text's characters are cells: it is a row, and not a title.
pub(crate) const MOSTLY: usize = 51;
/// A quarter are: that is enough to blame it for a board that is refused anyway.
pub(crate) const PARTLY: usize = 25;

/// Refuses the first of these that is no row, though `percent` of it is cells.
pub(crate) fn refuse<'a, E>(
    pieces: impl IntoIterator<Item = &'a Piece>,
    percent: usize,
    alphabet @ Alphabet { width, .. }: Alphabet,
) -> Parsed<E> {
    for Piece { text, at } in pieces {
        let unsplit = text.contains(QUOTES).then_some(&**text);
        for signs in text.split(QUOTES).chain(unsplit).map(|part| signs(part, alphabet)) {
            let cells = signs.iter().filter(|&&sign| alphabet.has_exactly(sign)).count();
            let (found, expected) = (signs.len(), width.unwrap_or(signs.len()));
            let cause = match signs.into_iter().find(|&sign| !alphabet.has(sign)) {
                _ if !(4..15).contains(&found) || 100 * cells < percent * found => continue,
                Some(char::REPLACEMENT_CHARACTER) => SyntaxError::NotUtf8,
                Some(found) => SyntaxError::UnknownCharacter { found, allowed: alphabet.cells },
                None if found != expected => SyntaxError::RowWidth { found, expected },
                None => continue,
            };
            return Err(cause.at(at.line));
        }
    }
    Ok(())
}

/// What would be the cells, were this a row.
fn signs(text: &str, alphabet: Alphabet) -> Vec<char> {
    let body = alphabet.unwrapped(text);
    let words = Vec::from_iter(alphabet.words(body).map(|word| &body[word]));
    let is_separated = words.len() > 3 && words.iter().all(|word| word.chars().count() == 1);
    if is_separated { words.concat() } else { body.split_whitespace().collect() }.chars().collect()
}

/// Whether this is a spreadsheet's row of cells, perhaps numbered, in which some are left empty.
pub(super) fn has_empty_cells(line: &str, alphabet: Alphabet) -> bool {
    let values =
        line.split([',', ';', '\t']).map(|value| value.trim_matches([' ', '"', '\u{FEFF}']));
    let is_cell = |value: &str| value.len() == 1 && alphabet.spells(value);
    if !values
        .clone()
        .all(|value| is_cell(value) || value.bytes().all(|byte| byte.is_ascii_digit()))
    {
        return false;
    }
    let (cells, width) =
        (values.clone().filter(|value| is_cell(value)).count(), alphabet.width.unwrap_or(1));
    let adjacent =
        values.clone().skip_while(|value| !is_cell(value)).take_while(|value| is_cell(value));
    adjacent.count() < cells || (1..width).contains(&cells) && values.count() >= width
}
