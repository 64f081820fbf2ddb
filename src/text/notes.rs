//! What the reader assumed, so that the user can check it.

use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Note {
    Prose,
    StrayBlankLine,
    NoSizeLine { rows: usize, columns: usize },
    ShortField { rows: usize },
}

/// Each note's first line and count, so that a million titles take no more room than one.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes(BTreeMap<Note, (usize, usize)>);

impl Notes {
    pub fn add(&mut self, note: Note, line: usize) {
        self.0.entry(note).or_insert((line, 0)).1 += 1;
    }

    pub fn messages(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|(note, &(line, count))| {
            let what = match note {
                Note::Prose => "skipped text that is not part of a board".into(),
                Note::StrayBlankLine => "read past a stray blank line in this board".into(),
                Note::NoSizeLine { rows, columns } => {
                    format!("no size line, so the board is taken to be {rows} {columns}")
                }
                Note::ShortField { rows } => {
                    format!("only {rows} of 12 rows, taken as the bottom of the field")
                }
            };
            let more = if count > 1 { format!(" (and {} more)", count - 1) } else { String::new() };
            format!("line {line}: {what}{more}")
        })
    }
}
