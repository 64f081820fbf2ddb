//! Tells a marble board's rows and size line from prose.

use crate::marble::Cell;
use crate::text::{Line, SyntaxError};

const ALPHABET: &str = ". # O R B";

/// No board is nearly this wide, so a longer line of one character is a drawn rule.
const WIDEST_ROW: usize = 19;

pub(super) enum Part {
    Prose,
    Size(usize, usize),
    /// Perhaps with a typo.
    Row(Result<Vec<Cell>, SyntaxError>),
}

/// What a line holds: one part, unless a whole board was put on it.
pub(super) fn parts(line: Line) -> Vec<Part> {
    let words: Vec<&str> = line.words().collect();
    let single = |text| part(Line { text, ..line });
    if let [rows, columns, rest @ ..] = &words[..]
        && let Some((rows, columns)) = size(rows, columns)
    {
        let cells = rest.concat();
        let is_whole = rows.checked_mul(columns) == Some(cells.len()) && cells.is_ascii();
        if cells.is_empty() || is_whole && cells.starts_with('#') {
            let starts = (0..cells.len()).step_by(columns.max(1));
            let row = |at| Part::Row(parse(Line { text: &cells[at..at + columns], ..line }));
            return [Part::Size(rows, columns)].into_iter().chain(starts.map(row)).collect();
        }
    }
    let is_walled = |word: &&str| word.len() >= 3 && word.starts_with('#') && word.ends_with('#');
    if words.iter().copied().filter(is_walled).count() < 3 {
        return vec![part(line)];
    }
    let mut parts = Vec::new();
    let mut rest = &words[..];
    while let [word, after_word @ ..] = rest {
        rest = after_word;
        if let [columns, next, ..] = after_word
            && let Some((rows, columns)) = size(word, columns).filter(|_| next.starts_with('#'))
        {
            parts.push(Part::Size(rows, columns));
            rest = &after_word[1..];
        } else {
            parts.push(single(word));
        }
    }
    parts
}

fn size(rows: &str, columns: &str) -> Option<(usize, usize)> {
    rows.parse().ok().zip(columns.parse().ok())
}

fn part(line: Line) -> Part {
    if is_row(line) { Part::Row(parse(line)) } else { Part::Prose }
}

fn is_row(line: Line) -> bool {
    let (cells, letters) = line.count_cells(ALPHABET);
    if !line.text.contains('#') {
        // Not a word such as "Error", a route such as "RDR", or an ellipsis.
        let is_text = line.letters().any(|letter| letter.is_lowercase() || !letter.is_ascii());
        let is_row_wide = (4..=WIDEST_ROW).contains(&letters);
        return cells * 2 > letters && line.text.contains('.') && is_row_wide && !is_text;
    }
    if is_heading(line) || line.is_rule() && letters > WIDEST_ROW {
        return false;
    }
    letters >= 2 && cells * 2 > letters
}

/// Markdown and comments, such as `## Board 1` or `### case ###`, but not `# R . x #`.
fn is_heading(line: Line) -> bool {
    let Some((marks, title)) = line.text.split_once(' ') else { return false };
    let title = Line { text: title.trim_end_matches([' ', '#']), ..line };
    let (cells, letters) = title.count_cells(ALPHABET);
    let is_spaced_row = line.words().all(|word| word.chars().count() == 1) && letters > 1;
    marks.len() <= 6 && marks.bytes().all(|mark| mark == b'#') && cells < letters && !is_spaced_row
}

fn parse(line: Line) -> Result<Vec<Cell>, SyntaxError> {
    line.cells(ALPHABET).map(|place| Ok(Cell::ALL[place?])).collect()
}
