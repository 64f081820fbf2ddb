//! One line of input, with what editors and web pages add taken out.

use std::borrow::Cow;

use super::SyntaxError;

/// A line that is not blank.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub number: usize,
    /// Blank lines just before it.
    pub gap: usize,
    /// Its words, with one space between them.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.split(' ')
    }

    /// Every character but the spaces.
    pub fn letters(self) -> impl Iterator<Item = char> + Clone {
        self.text.chars().filter(|&letter| letter != ' ')
    }

    /// How many letters are in `alphabet`, in either case, and how many there are in all.
    pub fn count_cells(self, alphabet: &str) -> (usize, usize) {
        let is_cell =
            |letter: &char| *letter != ' ' && alphabet.contains(letter.to_ascii_uppercase());
        (self.text.chars().filter(is_cell).count(), self.letters().count())
    }

    /// Whether it repeats one character, as a rule drawn between boards does.
    pub fn is_rule(self) -> bool {
        self.text.chars().all(|letter| self.text.starts_with(letter))
    }

    /// Each letter's place in `alphabet`, which lists the cell characters with spaces between.
    pub fn cells(self, alphabet: &'static str) -> impl Iterator<Item = Result<usize, SyntaxError>> {
        self.letters().map(move |found| {
            let place = alphabet.find(found.to_ascii_uppercase());
            place.map(|at| at / 2).ok_or(SyntaxError::UnknownCharacter { found, allowed: alphabet })
        })
    }
}

/// The blank lines between the rows of one board.
#[derive(Clone, Copy, Default)]
pub(crate) struct Spacing {
    narrowest_and_widest: Option<(usize, usize)>,
}

impl Spacing {
    pub fn add(&mut self, gap: usize) {
        let (narrowest, widest) = self.narrowest_and_widest.unwrap_or((gap, gap));
        self.narrowest_and_widest = Some((narrowest.min(gap), widest.max(gap)));
    }

    pub fn is_even(self) -> bool {
        self.narrowest_and_widest.is_none_or(|(narrowest, widest)| narrowest == widest)
    }

    /// Whether a row after `gap` blank lines stands apart from this board.
    pub fn is_broken_by(self, gap: usize) -> bool {
        gap > self.narrowest_and_widest.map_or(0, |(narrowest, _)| narrowest)
    }
}

/// Unicode's own line endings, which the reader cannot see as single bytes.
pub(super) const WIDE_LINE_ENDINGS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

/// Reads bytes as UTF-8. If they are not, only the dots and spaces of CP949 and Windows-1252
/// matter, since any other such character is prose or a typo either way.
pub(super) fn to_unicode(mut bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::new();
    loop {
        let (letter, rest) = match bytes {
            [] => return text.into(),
            [0xA1, 0xA6, rest @ ..] | [0x85, rest @ ..] => ('…', rest),
            [0xA1, 0xA1, rest @ ..] | [0xA0, rest @ ..] => (' ', rest),
            [0xEF, 0xBB, 0xBF, rest @ ..] | [0xFF, 0xFE, rest @ ..] => (' ', rest),
            [byte @ 0..0x80, rest @ ..] => (char::from(*byte), rest),
            [_, rest @ ..] => (char::REPLACEMENT_CHARACTER, rest),
        };
        text.push(letter);
        bytes = rest;
    }
}

/// Writes `raw` into `clean` as [`Line::text`] wants it.
pub(super) fn normalize(raw: &str, clean: &mut String) {
    clean.clear();
    for letter in raw.chars() {
        match letter {
            '…' => clean.push_str("..."),
            // A Korean input method can type ASCII in full width.
            '！'..='～' => clean.push(char::from((letter as u32 - 0xFEE0) as u8)),
            _ if is_invisible(letter) => {}
            _ if !is_space(letter) => clean.push(letter),
            _ if clean.is_empty() || clean.ends_with(' ') => {}
            _ => clean.push(' '),
        }
    }
    clean.truncate(clean.trim_end().len());
}

/// The Hangul fillers and the Braille blank are not spaces to Unicode, but are pasted as such.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{3164}' | '\u{FFA0}' | '\u{2800}')
}

/// Zero-width characters, marks of direction, and the end-of-file mark of DOS.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\0' | '\u{1A}' | '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{FEFF}'
        | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
        | '\u{FE00}'..='\u{FE0F}')
}
