//! Could skipped text be a row, or a whole board, that cannot be read?
//!
//! Damage takes endless forms, so this does not list them. It knows ordinary words, and doubts
//! the rest.

use std::collections::HashSet;

use super::{Alphabet, Parsed, Piece, QUOTES, SyntaxError};

/// Whether this might be a row of `width` cells, however damaged.
pub(crate) fn could_be_row(text: &str, alphabet: Alphabet, width: usize) -> bool {
    let mut seen = HashSet::new();
    let weight_of_sign = |sign: char| match sign {
        'A'..='Z' if alphabet.has(sign) => width,
        _ => 1 + usize::from(alphabet.has(sign) || !sign.is_ascii()),
    };
    let weight = |word| match is_ordinary(word, alphabet) {
        // Cells may be spelt out, as in `red` or `:red_circle:`. Such words repeat.
        true if !seen.insert(word) => 3,
        true => word.starts_with(|letter| alphabet.has(letter)).into(),
        false => word.chars().map(weight_of_sign).sum(),
    };
    // A whole row of syllables may spell the colours, as 빨초파보노빈 does.
    let is_short = |word: &str| word.is_ascii() || word.chars().count() < width;
    let is_language = |word| {
        is_ordinary(word, alphabet) && is_short(word) && word.bytes().any(|byte| byte > b'Z')
    };
    text.contains("..")
        || signs(text, alphabet).len() == width && !words(text).any(is_language)
        || words(text).map(weight).sum::<usize>() + text.matches('.').count() >= width
}

/// Refuses the first of these that is a row but for a typo or two.
pub(crate) fn refuse_mistyped<'a, E>(
    pieces: impl Iterator<Item = &'a Piece>,
    alphabet: Alphabet,
    width: Option<usize>,
) -> Parsed<E> {
    let mut mistyped = pieces.filter(|piece| is_mistyped(&piece.text, alphabet));
    mistyped.try_for_each(|row| fault(row, alphabet, width).map_or(Ok(()), |f| Err(f.at(row.line))))
}

/// What keeps this from being a row of `width` cells, if that can be told.
pub(crate) fn fault(row: &Piece, alphabet: Alphabet, width: Option<usize>) -> Option<SyntaxError> {
    let signs = signs(&row.text, alphabet);
    let (found, expected) = (signs.len(), width.unwrap_or(signs.len()));
    match signs.iter().find(|&&sign| !alphabet.has(sign)) {
        _ if signs.contains(&char::REPLACEMENT_CHARACTER) => Some(SyntaxError::NotUtf8),
        None => (found != expected).then_some(SyntaxError::RowWidth { found, expected }),
        Some(&sign) => (found == expected || is_mistyped(&row.text, alphabet))
            .then_some(SyntaxError::UnknownCharacter { found: sign, allowed: alphabet.0 }),
    }
}

/// What would be the cells, were this a row.
fn signs(text: &str, alphabet: Alphabet) -> Vec<char> {
    let body = alphabet.unwrapped(text);
    let words: Vec<_> = alphabet.words(body).into_iter().map(|word| &body[word]).collect();
    let is_separated = words.len() > 3 && words.iter().all(|word| word.chars().count() == 1);
    if is_separated { words.concat() } else { body.replace(' ', "") }.chars().collect()
}

pub(crate) fn is_mistyped(text: &str, alphabet: Alphabet) -> bool {
    let signs = signs(text, alphabet);
    let cells = signs.iter().filter(|&&sign| alphabet.has_exactly(sign)).count();
    (4..15).contains(&signs.len()) && 2 * cells > signs.len()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| sign.is_ascii() && !sign.is_ascii_alphanumeric())
}

/// An English or Korean word, by its shape.
fn is_ordinary(word: &str, alphabet: Alphabet) -> bool {
    let (length, kinds) = (word.chars().count(), word.chars().collect::<HashSet<_>>().len());
    let is_cased = word.bytes().skip(1).all(|letter| letter.is_ascii_lowercase())
        || length < 6 && word.bytes().all(|letter| letter.is_ascii_uppercase());
    let is_english = is_cased
        && word.contains(|letter| "aeiouAEIOU".contains(letter))
        && 2 * word.matches(|letter| alphabet.has(letter)).count() <= length
        && word.split(|letter| !alphabet.has(letter)).all(|cells| cells.len() < 4);
    let is_korean = word.chars().all(is_korean);
    length > 1 && (is_english && 2 * kinds > length || is_korean && kinds == length)
}

/// A syllable, but not one that the colours' keys make: `GB` comes out as 휴, and `RY` as 교.
fn is_korean(letter: char) -> bool {
    let index = u32::from(letter).wrapping_sub('가'.into());
    index < 11172 && !matches!((index / 588, index / 28 % 21), (0 | 1 | 18, 5 | 7 | 12 | 17))
}

/// Whether this has the look of a row in any signs: many cells, or a few marks used over again.
pub(crate) fn is_drawn(text: &str, alphabet: Alphabet) -> bool {
    let is_mark = |sign: char| alphabet.has(sign) || sign.is_alphabetic() || !sign.is_ascii();
    let (marks, kinds) =
        (text.matches(is_mark).count(), HashSet::<_>::from_iter(text.matches(is_mark)));
    let has_word = words(text).any(|word| word.len() > 3 && is_ordinary(word, alphabet));
    let has_picture = text.contains(|sign: char| sign.is_uppercase() || !sign.is_ascii());
    is_sparse(text, alphabet)
        || text.split(|sign| !alphabet.has_exactly(sign)).any(|cells| cells.len() >= 5)
        || marks >= 5 && kinds.len() < marks.min(7) && has_picture && !has_word
}

/// Cells' letters with one other sign, or nothing, for an empty cell, as in `_RG__Y`.
fn is_sparse(text: &str, alphabet: Alphabet) -> bool {
    let is_letter = |sign: char| sign.is_alphabetic() && alphabet.has_exactly(sign);
    let others: HashSet<_> =
        text.chars().filter(|&sign| !is_letter(sign) && !" <".contains(sign)).collect();
    text.contains(is_letter) && others.len() <= 1 && text.replace([' ', '<', '>'], "").len() >= 4
}

fn drawn_rows(piece: &Piece, alphabet: Alphabet) -> impl Iterator<Item = (&str, usize)> {
    let strings = piece.text.split(QUOTES).filter(|part| part.chars().count() > 4);
    let whole = strings.clone().next().is_none().then_some(&piece.text[..]);
    strings.chain(whole).filter(move |row| is_drawn(row, alphabet)).map(|row| (row, piece.line))
}

/// Refuses skipped text that ends with a board in which no row can be read: three drawn rows of
/// one length close together, or one with the cells of a whole board.
pub(super) fn refuse_drawing<E>(skipped: &[Piece], alphabet: Alphabet) -> Parsed<E> {
    let Some(last) = skipped.last() else { return Ok(()) };
    let Some((row, _)) = drawn_rows(last, alphabet).last() else { return Ok(()) };
    let length = signs(row, alphabet).len();
    let near = skipped.iter().filter(|piece| piece.distance + 4 >= last.distance);
    let rows = near.flat_map(|piece| drawn_rows(piece, alphabet));
    let alike: Vec<_> = rows
        .filter(|(row, _)| is_sparse(row, alphabet) || signs(row, alphabet).len() == length)
        .collect();
    let cells = row.matches(|sign| alphabet.has_exactly(sign));
    let pieces = cells.clone().filter(|cell| cell.contains(char::is_alphabetic)).count();
    if alike.len() < 3 && (pieces < 3 || cells.count() < (length / 3).max(15)) {
        return Ok(());
    }
    let is_legacy = row.contains(char::REPLACEMENT_CHARACTER);
    Err(if is_legacy { SyntaxError::NotUtf8 } else { SyntaxError::Unreadable }.at(alike[0].1))
}
