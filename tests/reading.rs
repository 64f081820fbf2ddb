//! Boards are read as people paste and save them, and never misread.
#![cfg(feature = "cli")]

mod common;

use common::{BOARD, FIELD, tiltpop};

const BOTH: [(&str, &str); 2] = [("solve puyo", FIELD), ("solve marble", BOARD)];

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
fn refused(command: &str, input: impl AsRef<[u8]>, printed: &str, phrases: &[&str]) {
    tiltpop::oracles::reader(input.as_ref());
    assert_eq!(tiltpop(command, input).says(2, phrases).out, printed);
}

#[track_caller]
fn answered(command: &str, input: impl AsRef<[u8]>, printed: &str, note: &str) {
    tiltpop::oracles::reader(input.as_ref());
    let shown = input.as_ref().escape_ascii().to_string();
    let run = tiltpop(command, input).says(0, &[note]);
    assert_eq!((&*run.out, run.err.is_empty()), (printed, note.is_empty()), "{shown}: {}", run.err);
}

#[test]
fn saved_forms_give_the_same_answer_with_no_note() {
    for (command, clean) in BOTH {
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
            answered(command, &form, "2\n", "");
            answered(command, format!("{form}\n\n{form}"), "2\n2\n", "");
        }
        answered(command, clean.repeat(3), "2\n2\n2\n", "");
        answered(command, clean.repeat(2).replace('\n', " "), "2\n2\n", "");
        for text in [clean.into(), format!("\u{FEFF}{}", clean.replace("...", "…"))] {
            answered(command, utf16(&text, u16::to_le_bytes), "2\n", "");
            answered(command, utf16(&text, u16::to_be_bytes), "2\n", "");
        }
        for (dots, space) in [(&b"\xA1\xA6"[..], &b"\xA1\xA1"[..]), (b"\x85", b"\xA0")] {
            let parts: Vec<_> = clean.split("...").map(str::as_bytes).collect();
            answered(command, [b"\xEF\xBB\xBF", space, &parts.join(dots)].concat(), "2\n", "");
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
        "2026 12",
        "Loading, please wait...",
        "..............................",
        "##############################",
    ];
    for (command, clean) in BOTH {
        for line in prose.into_iter().filter(|&line| (command, line) != ("solve puyo", "1\nR")) {
            let input = format!("{line}\n{clean}{line}\n{clean}{line}\n");
            answered(command, input, "2\n2\n", "line 1: skipped text");
        }
        answered(command, [b"\xB9\xDD\xB7\xCA\n", clean.as_bytes()].concat(), "2\n", "line 1");
        answered(command, format!("In: {} 2", clean.replace('\n', " ")), "2\n", "skipped");
    }
    answered("solve puyo", format!("a\n{FIELD}b?\nc\n"), "2\n", "(and 2 more)");
}

#[test]
fn assumptions_are_noted() {
    answered("solve puyo", rows(8..12), "2\n", "line 1: only 4 of 12 rows");
    answered("solve puyo", format!("{}Output\n2\n", rows(1..12)), "2\n", "only 11 of 12");
    answered("solve puyo", format!("OUTPUT\n{}", rows(8..12)), "2\n", "only 4 of 12");
    answered("solve puyo", [rows(0..9), "\n", rows(9..12)].concat(), "2\n", "stray blank line");
    answered("solve marble", BOARD.replace("B#\n", "B#\n\n"), "2\n", "stray blank line");
    answered("solve marble", &BOARD[4..], "2\n", "no size line, so the board is taken to be 4 5");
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
            refused("solve puyo", with_line(FIELD, line, row), "", &[&at, cause]);
        }
    }
    for (row, cause) in [
        ("#R,B#", "','"),
        ("# R x B #", "'x'"),
        ("#RB#", "has 4 cells, but it needs 5"),
        (".R.B.", "border"),
        ("#R.R#", "second red"),
    ] {
        refused("solve marble", with_line(BOARD, 3, row), "", &["line 3: ", cause]);
    }
}

#[test]
fn wrong_shapes_are_refused_with_the_cause() {
    for (command, _) in BOTH {
        refused(command, "", "", &["empty"]);
        refused(command, "x", "", &["no board"]);
        refused(command, "hello\n", "", &["no board"]);
        tiltpop(command, "x".repeat(1 << 20)).says(2, &["no board"]);
        tiltpop(command, format!("\r\n{}x", "x".repeat(1 << 20))).says(2, &["line 2", "1 MiB"]);
    }
    refused("solve puyo", [rows(8..10), "\n", rows(10..12)].concat(), "", &["has 4 rows"]);
    refused("solve puyo", [rows(8..10), "and\n", rows(10..12)].concat(), "", &["has 2 rows"]);
    refused("solve puyo", "...... ......\n".repeat(6), "", &["has 2 rows"]);
    refused(
        "solve marble",
        with_line(BOARD, 1, "5 4"),
        "",
        &["5 rows and 4 columns", "4 rows of 5"],
    );
    refused("solve marble", format!("{BOARD}#####\n"), "", &["line 1", "has 5 rows"]);
    refused("solve marble", "4 5\n", "", &["has 0 rows"]);
    refused("solve marble", BOARD.replace('B', "."), "", &["no blue marble"]);
    refused("solve marble", "3 11\n###########\n#R...O...B#\n###########", "", &["3 to 10"]);
    refused("solve marble", "#####\n".repeat(99), "", &["3 to 10"]);
    for between in ["", "\n", "next\n"] {
        refused("solve marble", [&BOARD[4..], between, &BOARD[4..]].concat(), "", &["size line"]);
    }
    refused("solve marble", [&BOARD[4..], BOARD].concat(), "", &["line 1", "size line"]);
}

#[test]
fn a_floating_field_is_refused_unless_it_may_settle() {
    let floating = with_line(FIELD, 3, "...Y..");
    refused("solve puyo", &floating, "", &["line 3", "column 4", "--settle"]);
    answered("solve puyo --settle", floating.repeat(3), "2\n2\n2\n", "");
    refused("solve puyo", "RRRR..\n......\n", "", &["line 1", "--settle"]);
    answered("solve puyo --settle", "RRRR..\n......\n", "1\n", "only 2 of 12");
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
        refused("solve puyo", input, printed, &[cause]);
    }
    refused("solve puyo --settle", [&thirteen, FIELD].concat(), "", &["rows"]);
    refused("solve marble", [BOARD, &BOARD.replace('O', "0")].concat(), "2\n", &["line 9", "'0'"]);
    refused("solve marble", [BOARD, "\n", &BOARD[4..]].concat(), "2\n", &["line 7", "size line"]);
}
