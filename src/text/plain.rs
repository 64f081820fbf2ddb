//! A line as it would be shown: escapes and tags resolved, and what editors add taken out.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::Alphabet;

/// Stands for markup, which reads as a space but keeps its size: a board may be drawn in it.
const FILLER: &str = "\t";

static ESCAPE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\\+(?:r\\+n|[nrt#.]|x0[aA]|012|u([[:xdigit:]]{4}))|(?:`r)?`n|%n|%0A")
        .expect("a valid pattern")
});
/// A line break; or colour codes and inline tags, which may stand inside a row; or any other tag.
static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    let styling = r"\x1B\[K|(?:\x1B|\^\[|\\\w+)?\[[0-9;]*m|</?(?:span|font|mark|strong|em|[abiu])(?: [^<>]*)?>";
    let pattern = format!(r"(?i)(</?br ?/?>)|((?:{styling})+)|</?[a-z]\w*(?: [^<>]*)?/?>");
    Regex::new(&pattern).expect("a valid pattern")
});

/// Calls `take` with each line that `raw` stands for, with one space between its words.
pub(super) fn lines<E>(
    raw: &str,
    alphabet: Alphabet,
    mut take: impl FnMut(&str) -> Result<(), E>,
) -> Result<(), E> {
    if raw.bytes().all(|byte| byte.is_ascii_graphic() && !b"\\`%&<[|".contains(&byte)) {
        return take(raw);
    }
    let shown = replace(raw, &['\\', '`', '%'], &ESCAPE, unescaped);
    let shown = single_spaced(&html_escape::decode_html_entities(&shown));
    // Markdown's rule under the first row of a table is no line of it.
    if shown.contains('|')
        && shown.contains("---")
        && shown.chars().all(|sign| "|-: ".contains(sign))
    {
        return Ok(());
    }
    let shown = replace(&shown, &['<', '['], &MARKUP, |tag| rendered(tag, &shown, alphabet));
    shown.split('\n').try_for_each(|line| take(line.trim_matches(' ')))
}

fn replace<'a>(
    text: &'a str,
    starts: &[char],
    pattern: &Regex,
    with: impl Fn(&Captures) -> String,
) -> Cow<'a, str> {
    if text.contains(starts) { pattern.replace_all(text, with) } else { text.into() }
}

fn unescaped(escape: &Captures) -> String {
    let code = escape.get(1).and_then(|hex| u32::from_str_radix(hex.as_str(), 16).ok());
    let letter = match escape[0].chars().next_back() {
        _ if code.is_some() => code.and_then(char::from_u32).unwrap_or('□'),
        Some('t') => ' ',
        Some(cell @ ('#' | '.')) => cell,
        _ => '\n',
    };
    letter.into()
}

fn rendered(tag: &Captures, line: &str, alphabet: Alphabet) -> String {
    let (is_cell, all) = (|letter| alphabet.has(letter), tag.get(0).expect("it matched"));
    let is_in_row =
        line[..all.start()].ends_with(is_cell) && line[all.end()..].starts_with(is_cell);
    match (tag.get(1), tag.get(2)) {
        // A row in angle brackets, or a board in an attribute.
        _ if tag[0].split(|letter| !is_cell(letter)).any(|cells| cells.len() >= 5) => tag[0].into(),
        (Some(_), _) => "\n".into(),
        (_, Some(_)) => FILLER.repeat(if is_in_row { 0 } else { all.len() }),
        _ => format!("<{}>", FILLER.repeat(all.len() - 2)),
    }
}

fn single_spaced(raw: &str) -> String {
    let mut clean = String::with_capacity(raw.len());
    // A NUL or two are halves of UTF-16 characters. A run of them may be an overwritten board.
    let is_zeroed = raw.contains("\0\0\0");
    for letter in raw.chars() {
        match letter {
            '\0' if is_zeroed => clean.push_str(FILLER),
            '…' => clean.push_str("..."),
            '\u{85}' | '\u{2028}' | '\u{2029}' => clean.push('\n'),
            // A Korean input method can type ASCII in full width.
            '！'..='～' => clean.push(char::from((letter as u32 - 0xFEE0) as u8)),
            _ if is_invisible(letter) => {}
            _ if !is_space(letter) => clean.push(letter),
            _ if clean.is_empty() || clean.ends_with(' ') => {}
            _ => clean.push(' '),
        }
    }
    clean
}

/// The Hangul fillers and the Braille blank are not spaces to Unicode, but are pasted as such.
fn is_space(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{3164}' | '\u{FFA0}' | '\u{2800}')
}

/// Zero-width characters, marks of direction, and the end-of-file mark of DOS.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\0' | '\u{1A}' | '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{FEFF}'
        | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}'
        | '\u{FE00}'..='\u{FE0F}')
}
