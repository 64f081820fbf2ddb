//! Boards are read as people paste and save them, and never misread.

mod faults;
mod forms;
mod streams;

use super::Options;
use crate::oracles::check_reader;
use crate::{Note, marble, puyo};

const FIELD: &str = "......\n......\n......\n......\n......\n......\n......\n......\n\
                     B.....\nRB....\nRBB...\nRRG...\n";
const BOARD: &str = "4 5\n#####\n#R.B#\n##O##\n#####\n";

const BOTH: [(&str, &str); 2] = [("puyo", FIELD), ("marble", BOARD)];

fn with_line(text: &str, number: usize, replacement: &str) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    lines[number - 1] = replacement;
    lines.join("\n") + "\n"
}

fn rows(range: std::ops::Range<usize>) -> &'static str {
    &FIELD[7 * range.start..7 * range.end]
}

#[track_caller]
fn refused(puzzle: &str, input: impl AsRef<[u8]>, printed: &str, phrases: &[&str]) {
    let (answers, _, error) = read(puzzle, input.as_ref());
    let error = error.unwrap_or_else(|| panic!("{} was read", input.as_ref().escape_ascii()));
    assert!(
        phrases.iter().all(|phrase| error.contains(phrase)),
        "{phrases:?} are not all in {error:?}"
    );
    assert_eq!(answers, printed);
}

#[track_caller]
fn answered(puzzle: &str, input: impl AsRef<[u8]>, printed: &str, note: &str) {
    let (answers, notes, error) = read(puzzle, input.as_ref());
    let shown = input.as_ref().escape_ascii();
    assert_eq!((&*answers, error), (printed, None), "{shown}");
    assert!(notes.contains(note) && notes.is_empty() == note.is_empty(), "{shown}: {notes}");
}

/// A line for each board (2 if it is [`FIELD`] or [`BOARD`], else 1), the notes and the error.
/// `puzzle` is `marble` or `puyo`, and then `--settle` or `--name-lines`.
fn read(puzzle: &str, bytes: &[u8]) -> (String, String, Option<String>) {
    let (settle, names_lines) = (puzzle.ends_with("--settle"), puzzle.ends_with("--name-lines"));
    let options = Options { settle, names_lines, ..Options::default() };
    let (boards, notes, error) = match puzzle.starts_with("marble") {
        true => check_reader(bytes, |bytes| marble::read::read_with(bytes, options)),
        false => check_reader(bytes, |bytes| puyo::read::read_with(bytes, options)),
    };
    let answers = boards.iter().map(|(text, line, is_named)| {
        let label = if *is_named { format!("line {line}: ") } else { String::new() };
        format!("{label}{}\n", if [FIELD, BOARD].contains(&&**text) { 2 } else { 1 })
    });
    (answers.collect(), notes.iter().map(Note::to_string).collect(), error)
}
