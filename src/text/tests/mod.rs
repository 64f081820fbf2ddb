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
/// `puzzle` is `marble`, `puyo` or `puyo --settle`.
fn read(puzzle: &str, bytes: &[u8]) -> (String, String, Option<String>) {
    let label = |is_the_clean_board| if is_the_clean_board { 2 } else { 1 };
    let options = Options { settle: puzzle.ends_with("--settle"), eager: false };
    let (answers, notes, error) = if puzzle == "marble" {
        let (boards, notes, error) = check_reader(bytes, marble::read);
        let tilts = |board: &_| label(*board == BOARD.parse().unwrap());
        (boards.iter().map(tilts).collect::<Vec<_>>(), notes, error)
    } else {
        let (fields, notes, error) =
            check_reader(bytes, |bytes| puyo::read::read_with(bytes, options));
        (fields.iter().map(|field| label(*field == FIELD.parse().unwrap())).collect(), notes, error)
    };
    let answers = answers.iter().map(|answer| format!("{answer}\n")).collect();
    (answers, notes.iter().map(Note::to_string).collect(), error)
}
