//! What is read, in whatever form it comes.

use super::{BOARD, BOTH, FIELD, answered, refused, rows, with_line};
use crate::marble;

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

#[test]
fn wrapped_boards_are_read_and_no_answer_passes_for_a_spoilt_boards() {
    (0..5000).for_each(crate::oracles::pasting::check);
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
        answered(puzzle, utf16(&clean.replace('\n', "\r\n"), u16::to_le_bytes), "2\n", "");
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
        "##########",
    ];
    for (puzzle, clean) in BOTH {
        for line in prose {
            let input = format!("{line}\n{clean}{line}\n{clean}{line}\n");
            answered(puzzle, input, "2\n2\n", "skipped text");
        }
        answered(puzzle, [b"\xB9\xDD\xB7\xCA\n", clean.as_bytes()].concat(), "2\n", "line 2");
        answered(puzzle, format!("In: {} 2", clean.replace('\n', " ")), "2\n", "skipped");
    }
    answered(
        "puyo",
        format!("a\n{FIELD}b?\n{FIELD}c\n"),
        "2\n2\n",
        "line 1: skipped text that is not part of a board (and 2 more)",
    );
}

#[test]
fn assumptions_are_noted() {
    answered("puyo", rows(8..12), "2\n", "line 1: only 4 of 12 rows");
    answered("puyo", format!("예제 입력 1\n```py\n{}```", rows(8..12)), "2\n", "only 4 of 12");
    answered("puyo", [rows(0..9), "\n", rows(9..12)].concat(), "2\n", "stray blank line");
    answered("marble", BOARD.replace("B#\n", "B#\n\n"), "2\n", "stray blank line");
    answered("marble", &BOARD[4..], "2\n", "no size line, so the board is taken to be 4 5");
    answered(
        "marble",
        [BOARD, &BOARD[4..], "\n", &BOARD[4..]].concat(),
        "2\n2\n2\n",
        "line 6: no size",
    );
}

#[test]
fn numbered_lines_tables_and_attributes_hide_nothing() {
    let numbered = |text: &str| -> String {
        text.lines().zip(1..).map(|(line, number)| format!("{number} {line}\n")).collect()
    };
    answered("marble", numbered(&BOARD.repeat(2)), "2\n2\n", "skipped");
    refused("marble", numbered(&with_line(BOARD, 1, "5 5")), "", &["says 5 rows"]);
    answered("puyo", numbered(rows(8..12)), "2\n", "only 4 of 12");
    let table = "|B|.|.|.|.|.|\n|---|---|\n|R|B|.|.|.|.|\n|R|B|B|.|.|.|\n|R|R|G|.|.|.|";
    answered("puyo", table, "2\n", "only 4 of 12");
    refused("puyo", table.replacen('.', "X", 1), "", &["line 1", "'X'"]);
    let input = format!("<input value='{}'>", BOARD.replace('\n', "&#10;"));
    answered("marble", input, "2\n", "skipped");
}

#[test]
fn code_around_a_board_is_skipped() {
    let code = "colors = 'RGBPY.'\nif c == '#' or c in ('R', 'B', 'O'):\n#####\n### Notes\n\
                '<code>R</code>' or '<code>B</code>' or '<code>R</code>'\n\
                dfs(x + 1, y);\ndfs(x - 1, y);\ndfs(x, y + 1);\nR = 1\nG = 2\nB = 3\nf(3, 4)\n\n";
    for (puzzle, clean) in BOTH {
        let commented: String = clean.lines().map(|line| format!("#{line}\n")).collect();
        answered(puzzle, [code, &commented, "\n", code].concat(), "2\n", "skipped");
        refused(puzzle, code, "", &[]);
    }
    let spaced = "# 4 5\n# # # # # #\n# # R . B #\n# # # O # #\n# # # # # #";
    assert_eq!(spaced.parse::<marble::Board>(), BOARD.parse());
    let object = r######"{"n": 4, "m": 5, "rows": ["#####", "#R.B#", "##O##", "#####"]}"######;
    answered("marble", object, "2\n", "skipped");
}

#[test]
fn a_marble_row_is_mostly_cells_and_no_heading() {
    for prose in ["a...b..", "설명....", "XYZ...", "#X#X#Y", "#", "## #1", "# 1 #", "### ? ###"] {
        answered("marble", format!("{prose}\n{BOARD}"), "2\n", "line 2: read");
    }
    for row in ["#...#", "#.#"] {
        assert!(marble::read_all(format!("{BOARD}{row}\n").as_bytes()).is_err(), "{row}");
    }
    answered("marble", "3 5 ##### #ROB# #####  x", "1\n", "skipped");
}
