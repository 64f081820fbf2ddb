//! Boards are read as people paste and save them, and never misread.

use std::fmt::{Debug, Display};

use super::{Assembler, Options};
use crate::{marble, puyo};

/// Both have the answer 2.
const FIELD: &str = "......\n......\n......\n......\n......\n......\n......\n......\n\
                     B.....\nRB....\nRBB...\nRRG...\n";
const BOARD: &str = "4 5\n#####\n#R.B#\n##O##\n#####\n";

const BOTH: [(&str, &str); 2] = [("puyo", FIELD), ("marble", BOARD)];

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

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

/// The answers, the notes and the error. `puzzle` is `marble`, `puyo` or `puyo --settle`.
fn read(puzzle: &str, bytes: &[u8]) -> (String, String, Option<String>) {
    let options = Options { settle: puzzle.ends_with("--settle"), eager: false };
    if puzzle == "marble" {
        read_as::<marble::BoardAssembler>(bytes, options, |board| {
            marble::naive::fewest_tilts(board, None).unwrap()
        })
    } else {
        read_as::<puyo::FieldAssembler>(bytes, options, puyo::naive::chains)
    }
}

fn read_as<A>(
    bytes: &[u8],
    options: Options,
    answer: fn(&A::Board) -> u32,
) -> (String, String, Option<String>)
where
    A: Assembler<Board: Debug + Display + PartialEq, Illegal: Debug + Display + PartialEq>,
{
    let (outcome, found) = crate::oracles::check_reader::<A>(bytes, options);
    let answers = found.boards.iter().map(|board| format!("{}\n", answer(board))).collect();
    (answers, found.notes.messages().collect(), outcome.err().map(|error| error.to_string()))
}

#[test]
fn saved_forms_give_the_same_answer_with_no_note() {
    for (puzzle, clean) in BOTH {
        let spaced: String = clean.chars().flat_map(|letter| [letter, ' ']).collect();
        let endings = ["\r\n", "\r", "\r\r\n", "\n\n", "\u{2028}", "\u{85}", "\x0C", " ", "\t"];
        let margins = [" \t\n  ", "\u{A0}\n\u{3000}", "\u{200B}\n\u{FEFF}", "\u{3164}\n"];
        let mut forms = vec![
            clean.trim_end().into(),
            format!("\u{FEFF}{clean}\x1A"),
            clean.to_lowercase(),
            clean.replace("...", "…"),
            clean.replace('R', "Ｒ").replace('B', "Ｂ"),
            spaced.replace('\n', " "),
            spaced,
        ];
        forms.extend(endings.iter().chain(&margins).map(|ending| clean.replace('\n', ending)));
        for form in forms {
            answered(puzzle, &form, "2\n", "");
            answered(puzzle, format!("{form}\n\n{form}"), "2\n2\n", "");
        }
        answered(puzzle, clean.repeat(3), "2\n2\n2\n", "");
        answered(puzzle, clean.repeat(2).replace('\n', " "), "2\n2\n", "");
        for text in [clean.into(), format!("\u{FEFF}{}", clean.replace("...", "…"))] {
            answered(puzzle, utf16(&text, u16::to_le_bytes), "2\n", "");
            answered(puzzle, utf16(&text, u16::to_be_bytes), "2\n", "");
        }
        for (dots, space) in [(&b"\xA1\xA6"[..], &b"\xA1\xA1"[..]), (b"\x85", b"\xA0")] {
            let parts: Vec<_> = clean.split("...").map(str::as_bytes).collect();
            answered(puzzle, [b"\xEF\xBB\xBF", space, &parts.join(dots)].concat(), "2\n", "");
        }
    }
}

#[test]
fn prose_is_skipped_with_a_note() {
    let prose = [
        "Output",
        "# my case",
        "\"\"\"",
        "```text",
        "```py",
        "2",
        "2\nRD",
        "1\nR",
        "예제 입력 1",
        "## Board 1",
        "### 2",
        "### Case 1 ###",
        "------",
        "...",
        "Error",
        "by. 민수",
        "Sorry.",
        "2026 12",
        "Loading, please wait...",
        "..............................",
        "##############################",
    ];
    for (puzzle, clean) in BOTH {
        for line in prose.into_iter().filter(|&line| (puzzle, line) != ("puyo", "1\nR")) {
            let input = format!("{line}\n{clean}{line}\n{clean}{line}\n");
            answered(puzzle, input, "2\n2\n", "line 1: skipped text");
        }
        answered(puzzle, [b"\xB9\xDD\xB7\xCA\n", clean.as_bytes()].concat(), "2\n", "line 1");
        answered(puzzle, format!("In: {} 2", clean.replace('\n', " ")), "2\n", "skipped");
    }
    answered("puyo", format!("a\n{FIELD}b?\nc\n"), "2\n", "(and 2 more)");
}

#[test]
fn assumptions_are_noted() {
    answered("puyo", rows(8..12), "2\n", "line 1: only 4 of 12 rows");
    answered("puyo", format!("{}Output\n2\n", rows(1..12)), "2\n", "only 11 of 12");
    answered("puyo", format!("OUTPUT\n{}", rows(8..12)), "2\n", "only 4 of 12");
    answered("puyo", [rows(0..9), "\n", rows(9..12)].concat(), "2\n", "stray blank line");
    answered("marble", BOARD.replace("B#\n", "B#\n\n"), "2\n", "stray blank line");
    answered("marble", &BOARD[4..], "2\n", "no size line, so the board is taken to be 4 5");
}

#[test]
fn a_mistyped_row_is_never_skipped() {
    for line in [1, 6, 12] {
        let at = format!("line {line}: ");
        for (row, cause) in [
            ("..,...", "','"),
            ("XXX...", "'X'"),
            ("OOOOOO", "'O'"),
            ("RRG.. // here", "'/'"),
            ("RRG... // the floor", "'/'"),
            (".....", "has 5 cells"),
            ("RR", "has 2 cells"),
            (".......", "has 7 cells"),
            ("RRG...RRG...", "has 12 cells"),
            ("..ㄱ...", "'ㄱ'"),
        ] {
            refused("puyo", with_line(FIELD, line, row), "", &[&at, cause]);
        }
    }
    for (row, cause) in [
        ("#R,B#", "','"),
        ("# R x B #", "'x'"),
        ("#RB#", "has 4 cells, but it needs 5"),
        (".R.B.", "border"),
        ("#R.R#", "second red"),
    ] {
        refused("marble", with_line(BOARD, 3, row), "", &["line 3: ", cause]);
    }
}

#[test]
fn wrong_shapes_are_refused_with_the_cause() {
    for (puzzle, _) in BOTH {
        refused(puzzle, "", "", &["empty"]);
        refused(puzzle, "x", "", &["no board"]);
        refused(puzzle, "hello\n", "", &["no board"]);
    }
    refused("puyo", [rows(8..10), "\n", rows(10..12)].concat(), "", &["has 4 rows"]);
    refused("puyo", [rows(8..10), "and\n", rows(10..12)].concat(), "", &["has 2 rows"]);
    refused("puyo", "...... ......\n".repeat(6), "", &["has 2 rows"]);
    refused("marble", with_line(BOARD, 1, "5 4"), "", &["5 rows and 4 columns", "4 rows of 5"]);
    refused("marble", format!("{BOARD}#####\n"), "", &["line 1", "has 5 rows"]);
    refused("marble", "4 5\n", "", &["has 0 rows"]);
    refused("marble", BOARD.replace('B', "."), "", &["no blue marble"]);
    refused("marble", "3 11\n###########\n#R...O...B#\n###########", "", &["3 to 10"]);
    refused("marble", "#####\n".repeat(99), "", &["3 to 10"]);
    for between in ["", "\n", "next\n"] {
        refused("marble", [&BOARD[4..], between, &BOARD[4..]].concat(), "", &["size line"]);
    }
    refused("marble", [&BOARD[4..], BOARD].concat(), "", &["line 1", "size line"]);
}

#[test]
fn a_floating_field_is_refused_unless_it_may_settle() {
    let floating = with_line(FIELD, 3, "...Y..");
    refused("puyo", &floating, "", &["line 3", "column 4"]);
    answered("puyo --settle", floating.repeat(3), "2\n2\n2\n", "");
    refused("puyo", "RRRR..\n......\n", "", &["line 1", "floats"]);
    answered("puyo --settle", "RRRR..\n......\n", "1\n", "only 2 of 12");
}

#[test]
fn sure_answers_are_printed_before_an_error_and_doubtful_ones_never() {
    let typo = |line| with_line(FIELD, line, "..,...");
    let thirteen = [rows(0..1), FIELD].concat();
    for (input, printed, cause) in [
        (thirteen.clone(), "", "has 13 rows"),
        (thirteen.replace('\n', "\n\n"), "", "has 13 rows"),
        ([FIELD, "\n", rows(11..12)].concat(), "", "has 13 rows"),
        ([&thirteen, FIELD].concat(), "", "floats"),
        ([FIELD, "..,...\n"].concat(), "", "line 13"),
        ([FIELD, &thirteen].concat(), "2\n", "line 13"),
        ([FIELD, "\n", rows(8..12)].concat(), "2\n", "has 4 rows"),
        ([FIELD, "\n", &typo(1)].concat(), "2\n", "line 14"),
        ([FIELD, &typo(5)].concat(), "2\n", "line 17"),
        ([FIELD, &typo(5), FIELD].concat(), "2\n", "line 17"),
        ([FIELD, &typo(5), "\n", rows(8..12)].concat(), "2\n", "line 17"),
    ] {
        refused("puyo", input, printed, &[cause]);
    }
    refused("puyo --settle", [&thirteen, FIELD].concat(), "", &["rows"]);
    refused("marble", [BOARD, &BOARD.replace('O', "0")].concat(), "2\n", &["line 9", "'0'"]);
    refused("marble", [BOARD, "\n", &BOARD[4..]].concat(), "2\n", &["line 7", "size line"]);
}

#[test]
fn a_line_may_have_1_mib_and_no_more() {
    let mut reader = super::Reader::<puyo::FieldAssembler>::new(Options::default());
    let mut feed = |bytes: &[u8]| reader.feed(bytes, &mut super::Found::default());
    assert_eq!(feed(b"\r\n").and_then(|()| feed(&vec![b'x'; 1 << 20])), Ok(()));
    assert_eq!(feed(b"x"), Err(crate::SyntaxError::LineTooLong.at(2)));
}

#[test]
fn clean_boards_take_the_fast_path() {
    fn taken<A: Assembler>(text: &str) -> Option<(usize, usize)> {
        A::new(Options::default())
            .clean_board(text.as_bytes(), 1, &mut super::Found::default())
            .ok()?
    }
    for number in 0..40 {
        let dice = &mut crate::dice::Dice::new(1, number);
        let field = puyo::generate::varied(dice, 0).to_string();
        assert_eq!(taken::<puyo::FieldAssembler>(&field), Some((84, 12)));
        let board = marble::generate::varied(dice, 0).to_string();
        let twice = [&*board, &board].join(if number % 2 == 0 { "" } else { "\n" });
        assert_eq!(
            taken::<marble::BoardAssembler>(&twice),
            Some((board.len(), board.lines().count()))
        );
        // This compares the two paths.
        crate::oracles::reader((field + &twice).as_bytes());
        crate::oracles::reader(twice.as_bytes());
    }
}

#[test]
fn the_fast_path_takes_no_damaged_board() {
    for at in 0..FIELD.len() {
        let mut bytes = FIELD.repeat(2).into_bytes();
        bytes[at] = b'x';
        let _ = crate::oracles::check_reader::<puyo::FieldAssembler>(&bytes, Options::default());
    }
    for at in 0..BOARD.len() {
        for byte in *b"#.Rx\n" {
            let mut bytes = BOARD.repeat(2).into_bytes();
            bytes[at] = byte;
            let _ =
                crate::oracles::check_reader::<marble::BoardAssembler>(&bytes, Options::default());
        }
    }
}

#[test]
fn a_typist_gets_each_board_at_its_last_row() {
    fn boards_after<A: Assembler>(text: &str) -> usize {
        let mut found = super::Found::default();
        let mut reader = super::Reader::<A>::new(Options { settle: false, eager: true });
        assert!(reader.feed(text.as_bytes(), &mut found).is_ok());
        found.boards.len()
    }
    assert_eq!(boards_after::<puyo::FieldAssembler>(FIELD), 1);
    assert_eq!(boards_after::<puyo::FieldAssembler>(rows(0..11)), 0);
    assert_eq!(boards_after::<marble::BoardAssembler>(BOARD), 1);
    assert_eq!(boards_after::<marble::BoardAssembler>(BOARD.trim_end()), 0);
}

#[test]
fn read_all_gives_every_board_and_an_error_its_line() {
    assert_eq!(puyo::read_all(FIELD.repeat(2).as_bytes()), Ok(vec![FIELD.parse().unwrap(); 2]));
    assert_eq!(marble::read_all(BOARD.repeat(2).as_bytes()), Ok(vec![BOARD.parse().unwrap(); 2]));
    assert_eq!(with_line(FIELD, 3, "..X...").parse::<puyo::Field>().unwrap_err().line(), 3);
}

#[test]
fn short_words_are_rows_only_inside_a_field() {
    refused("puyo", [rows(8..12), "...\n"].concat(), "", &["line 5", "has 3 cells"]);
    refused("puyo", [rows(8..12), "py\n"].concat(), "", &["line 5", "has 2 cells"]);
    refused("puyo", ["RR\n", FIELD].concat(), "", &["line 1", "has 2 cells"]);
    answered("puyo", ["py\n", rows(8..12), "Output\n...\n"].concat(), "2\n", "(and 2 more)");
}

#[test]
fn a_doubtful_line_counts_only_beside_the_field() {
    refused("puyo", ["OOOOOO\n", rows(1..12), "Output\n"].concat(), "", &["line 1", "'O'"]);
    answered("puyo", ["OUTPUT\nand then\n", rows(1..12)].concat(), "2\n", "only 11");
    answered("puyo", [rows(1..12), "and then\nOUTPUT\n"].concat(), "2\n", "only 11");
}

#[test]
fn two_short_fields_are_not_settled_into_one() {
    let two = [rows(8..12), "\n", rows(4..12)].concat();
    for puzzle in ["puyo", "puyo --settle"] {
        refused(puzzle, &two, "", &["line 1", "has 4 rows"]);
    }
    refused(
        "puyo",
        with_line(FIELD, 3, "R.....").replace("RB....\n", "RB....\n\n"),
        "",
        &["line 3", "floats"],
    );
}

#[test]
fn the_look_ahead_is_bounded() {
    let boards_before_error = |text: String, settle| {
        let mut found = super::Found::default();
        let mut reader =
            super::Reader::<puyo::FieldAssembler>::new(Options { settle, eager: false });
        let outcome =
            reader.feed(text.as_bytes(), &mut found).and_then(|()| reader.finish(&mut found));
        outcome.err().map(|_| found.boards.len())
    };
    let (typo, floating) = (with_line(FIELD, 5, "..,..."), with_line(FIELD, 1, "R....."));
    assert_eq!(boards_before_error([FIELD, &typo, &FIELD.repeat(999)].concat(), false), Some(1));
    assert_eq!(boards_before_error([FIELD, &typo, &FIELD.repeat(1000)].concat(), false), Some(0));
    assert_eq!(boards_before_error(floating.repeat(1002) + rows(0..1), true), Some(2));
}

#[test]
fn marble_sizes_and_widths_are_blamed_rightly() {
    answered("marble", ["2026 5\n", BOARD, "5 2026\n"].concat(), "2\n", "line 1: skipped");
    answered("marble", BOARD.replacen('\n', "\n```\n", 1), "2\n", "line 2: skipped");
    refused("marble", BOARD.replace("B#\n", "B#\nand\n"), "", &["has 2 rows"]);
    // Two rows of each width: the size line decides.
    refused("marble", "4 5\n#####\n#R.B#\n##O#\n####\n", "", &["line 4", "needs 5"]);
    refused("marble", "4 4\n#####\n#R.B#\n##O#\n####\n", "", &["line 2", "needs 4"]);
}

#[test]
fn the_odd_last_byte_is_not_lost() {
    refused("puyo", "R", "", &["has 1 cells"]);
}

#[test]
fn notes_count_lines_and_repeats_exactly() {
    assert_eq!(
        read("puyo", ["a\n", FIELD].concat().as_bytes()).1,
        "line 1: skipped text that is not part of a board"
    );
    answered("puyo", FIELD.replace("RB....\n", "RB....\n \n"), "2\n", "stray blank line");
    refused("puyo", [FIELD, "RRRRRR.......G\n"].concat(), "", &["has 14 cells"]);
}

#[test]
fn a_marble_row_is_mostly_cells_and_no_heading() {
    for prose in ["a...b..", "설명....", "XYZ...", "#X#X#Y", "#", "## #1", "# 1 #", "### ? ###"] {
        answered("marble", format!("{prose}\n{BOARD}"), "2\n", "line 1: skipped");
    }
    for row in ["XY...", "#XY##", "##", "###################", "# x #  x #"] {
        refused("marble", format!("{BOARD}{row}\n"), "", &[]);
    }
    answered("marble", "3 5 ##### #ROB# #####  x", "1\n", "skipped");
}
