//! Tells a Puyo row from prose.

use crate::puyo::{Color, HEIGHT, WIDTH};
use crate::text::{Line, SyntaxError};

const ALPHABET: &str = ". R G B P Y";

pub(super) type Row = [Option<Color>; WIDTH];

pub(super) enum Kind {
    Prose,
    /// Perhaps with a typo.
    Row,
    /// A row to a word, perhaps with other words around them.
    RowPerWord,
    /// Whole fields, and nothing to show where their rows end.
    RunTogether,
}

pub(super) fn classify(line: Line, inside_field: bool) -> Kind {
    let (cells, letters) = line.count_cells(ALPHABET);
    let has_lower_case = line.letters().any(char::is_lowercase);
    let is_row = match letters {
        // Between fields, "..." and "py" are text.
        ..4 => cells == letters && (inside_field || !(has_lower_case || line.text == "...")),
        WIDTH if !has_lower_case => cells * 2 >= letters,
        4..10 => cells * 2 > letters && !(letters - cells > 1 && reads_as_words(line.text)),
        _ if words_of_cells(line).filter(|&length| length == WIDTH).count() > 1 => {
            return Kind::RowPerWord;
        }
        _ if cells == letters && letters % (WIDTH * HEIGHT) == 0 => return Kind::RunTogether,
        // A row with a remark beside it, or one that is far too long.
        _ => {
            words_of_cells(line).any(|length| length.abs_diff(WIDTH) <= 1)
                || cells * 5 >= letters * 4 && !(line.is_rule() && letters > 2 * WIDTH)
        }
    };
    if is_row { Kind::Row } else { Kind::Prose }
}

/// The length of each word that has only cell characters.
fn words_of_cells(line: Line) -> impl Iterator<Item = usize> {
    let counts = line.words().map(move |text| Line { text, ..line }.count_cells(ALPHABET));
    counts.filter_map(|(cells, letters)| (cells == letters).then_some(letters))
}

/// Such as "Error", "Sorry." or "by. 민수", which happen to be mostly cell letters.
fn reads_as_words(text: &str) -> bool {
    let first_word = text.split(' ').next().unwrap_or(text);
    let mut letters = first_word.strip_suffix(['.', ':', '!']).unwrap_or(first_word).chars();
    let starts_well =
        |first: char| first.is_uppercase() || first.is_lowercase() && text.contains(' ');
    letters.next().is_some_and(starts_well)
        && first_word.len() > 1
        && letters.all(char::is_lowercase)
}

pub(super) fn parse(line: Line) -> Result<Row, SyntaxError> {
    let mut row = Row::default();
    let mut found = 0;
    for place in line.cells(ALPHABET) {
        let cell = place?.checked_sub(1).map(|index| Color::ALL[index]);
        if let Some(slot) = row.get_mut(found) {
            *slot = cell;
        }
        found += 1;
    }
    if found == WIDTH { Ok(row) } else { Err(SyntaxError::RowWidth { found, expected: WIDTH }) }
}

/// The fault in a line of prose that could also be a row typed in the wrong letters.
pub(super) fn fault_if_row(line: Line) -> Option<SyntaxError> {
    let could_be_row = line.text.len() == WIDTH && !line.letters().any(|c| c.is_lowercase());
    parse(line).err().filter(|_| could_be_row)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_row(text: &str) -> bool {
        matches!(classify(Line { number: 1, gap: 0, text }, false), Kind::Row)
    }

    #[test]
    fn a_row_is_mostly_cells_and_about_six_wide() {
        let rows = [
            "XXX...",
            "..,,...",
            "rrx,..",
            "Rrg.x.",
            "Grgbx",
            "R x x . . .",
            "rgxxyy",
            "RRG.. ok ok ok",
            "RRGGBBYYXX",
            "RRRRRRRRRRRR",
            "RRRRRRRRRRRRG",
            "RGRGRGRGRGRGRGRGRG",
        ];
        let prose = [
            "XXXX..",
            "xxx...",
            "XX..",
            "XXXX...",
            "Error",
            "Sorry.",
            "by. me",
            "RRGGBBYXXX",
            "RRG. ok ok ok",
            "RRRRRRRRRRRRR",
        ];
        assert_eq!(rows.into_iter().find(|row| !is_row(row)), None);
        assert_eq!(prose.into_iter().find(|line| is_row(line)), None);
    }
}
