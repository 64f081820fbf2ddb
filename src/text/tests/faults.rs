//! What is refused, and for which cause.

use super::{BOARD, BOTH, FIELD, answered, read, refused, rows, with_line};
use crate::puyo;

#[test]
fn a_row_in_a_legacy_encoding_is_refused_with_the_way_out() {
    let parts: Vec<_> = FIELD.split("...").map(str::as_bytes).collect();
    refused("puyo", parts.join(&b"\xA1\xA6"[..]), "", &["save the file as UTF-8"]);
    let last_row_in_hangul = [rows(0..11).as_bytes(), b"\xA4\xA1\xA4\xA1\xA4\xBE..."].concat();
    refused("puyo", last_row_in_hangul, "", &["line 12", "save the file as UTF-8"]);
}

#[test]
fn a_mistyped_row_is_never_skipped() {
    for line in [1, 6, 12] {
        let at = format!("line {line}: ");
        for (row, cause) in [
            ("..,...", "','"),
            ("XXX...", "'X'"),
            ("OOOOOO", "'O'"),
            ("RRG.. // here", "could be a row"),
            ("🔴🔴🟢⬜⬜⬜", "'🔴'"),
            ("교휴헤", "could be a row"),
            ("R,G,X,.,.,.", "'X'"),
            (".....", "has 5 cells"),
            ("RR", "has 2 cells"),
            (".......", "has 7 cells"),
            ("RRG...RRG...", "has 12 cells"),
            ("RRG...Output:", "could be a row"),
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
    refused("marble", "3 5\n#####\n#R0B#\n#####\n", "", &["line 3: ", "'0'"]);
    refused("marble", with_line(BOARD, 4, "##0##"), "", &["line 4: ", "'0'"]);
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
    refused("puyo", "RGBPYR  GBPYRG\n".repeat(12), "", &["has 2 rows"]);
    refused("marble", with_line(BOARD, 1, "5 4"), "", &["5 rows and 4 columns", "4 rows of 5"]);
    refused("marble", format!("{BOARD}#####\n"), "", &["line 1", "has 5 rows"]);
    refused("marble", "4 5\n", "", &["has 0 rows"]);
    refused("marble", BOARD.replace('B', "."), "", &["no blue marble"]);
    refused("marble", "3 11\n###########\n#R...O...B#\n###########", "", &["3 to 10"]);
    refused("marble", "#...#\n".repeat(99), "", &["3 to 10"]);
    for between in ["", "\n", "next\n"] {
        refused("marble", [&BOARD[4..], between, &BOARD[4..]].concat(), "", &["size line"]);
    }
    refused("marble", [&BOARD[4..], BOARD].concat(), "", &["line 1", "size line"]);
}

#[test]
fn a_floating_field_is_refused_unless_it_may_settle() {
    let floating = with_line(FIELD, 3, "...Y..");
    refused("puyo", &floating, "", &["line 3", "column 4"]);
    answered("puyo --settle", floating.repeat(3), "1\n1\n1\n", "");
    refused("puyo", "RRRR..\n......\n", "", &["line 1", "floats"]);
    answered("puyo --settle", "RRRR..\n......\n", "1\n", "only 2 of 12");
}

#[test]
fn a_short_field_is_refused_beside_anything_that_could_be_a_row() {
    for row in [
        "CCCC..",
        "OOOOOO",
        "R",
        "1 1 2 0 0 0",
        "빨초파빨빨빨",
        "빨초파보노빈",
        "red red blue red",
        "> RRG...",
    ] {
        refused("puyo", [rows(8..12), row].concat(), "", &["line 5: "]);
        refused("puyo", ["```\n", row, "\n", rows(8..12)].concat(), "", &["line 2: "]);
    }
    refused("puyo", "// GB....\n// 🔴🔴⬜⬜⬜⬜\n// RRGG..", "", &["line 2"]);
    assert_eq!("R.....\nRRR...\nCCCC..".parse::<puyo::Field>().unwrap_err().line(), 3);
    answered("puyo", ["OUTPUT\nand then\n", rows(1..12)].concat(), "2\n", "only 11");
    answered("puyo", [rows(1..12), "and then\nOUTPUT\n"].concat(), "2\n", "only 11");
}

#[test]
fn a_board_that_cannot_be_read_is_not_skipped_among_others() {
    for (puzzle, clean) in BOTH {
        let rows = clean.trim_start_matches("4 5\n");
        let in_emoji = rows.replace('.', "⬜").replace('#', "⬛").replace('R', "🔴");
        for drawn in [in_emoji, rows.replace('\n', "X\n"), rows.replace('\n', "X")] {
            refused(
                puzzle,
                [clean, "\nnext\n", &drawn, "\n", clean].concat(),
                if puzzle == "puyo" { "" } else { "2\n" },
                &[],
            );
        }
    }
}

/// Every cell in another sign; then in rows, spaced out, in a list, on one line and numbered.
#[test]
#[ignore = "slow; CI runs it"]
fn a_board_in_other_signs_is_refused_at_its_line() {
    let puyo = crate::puyo::generate::samples(1).take(60).map(|field| field.to_string());
    let marble = crate::marble::generate::samples(1).take(60).map(|board| board.to_string());
    for ((puzzle, clean), others) in BOTH.into_iter().zip([puyo.collect(), Vec::from_iter(marble)])
    {
        // A first row of six different letters passes for a title, and then the second is named.
        let lines = [2, 3].map(|later| format!("line {}: ", clean.lines().count() + later));
        let signs =
            ["01234567", "eacdfhij", "EACDFHIJ", "????????", "-*+=@%&$", "\0\0\0\0\0\0\0\0"];
        for (other, signs) in others.iter().flat_map(|other| signs.map(|signs| (other, signs))) {
            let sign = |cell| signs.chars().nth(".RGBPY#O".find(cell).unwrap()).unwrap();
            let rows = other.lines().filter(|row| !row.contains(' '));
            let rows = Vec::from_iter(rows.map(|row| String::from_iter(row.chars().map(sign))));
            let parted = |by: &str| {
                let cells = |row: &String| Vec::from_iter(row.chars().map(String::from)).join(by);
                Vec::from_iter(rows.iter().map(cells))
            };
            let numbered = rows.iter().zip(1..).map(|(row, number)| format!("{number} {row}\n"));
            let mut forms = vec![rows.join("\n"), parted(" ").join("\r\n"), rows.join(" ")];
            if !signs.contains('\0') {
                forms.push(format!("[[{}]]", parted(", ").join("],\n [")));
                forms.extend([format!("{rows:?}"), numbered.collect(), rows.join("/")]);
                forms.push(format!("['{}']", parted("', '").join("']\n['")));
            }
            if signs.starts_with('0') {
                forms.push(parted(";").join("\n").replace('0', "-1"));
            }
            if signs.starts_with('0') && puzzle == "puyo" {
                let assigned =
                    rows.iter().zip(0..).map(|(row, at)| format!("board[{at}] = {row:?};\n"));
                let counted =
                    parted(" ").into_iter().zip(1..).map(|(row, at)| format!("{at} {row}\n"));
                forms.extend([assigned.collect(), counted.collect()]);
            }
            for form in forms {
                let (_, _, error) = read(puzzle, format!("{clean}\n{form}\n\n{clean}").as_bytes());
                assert!(
                    error
                        .as_ref()
                        .is_some_and(|error| lines.iter().any(|line| error.contains(line))),
                    "{form}\n{error:?}"
                );
            }
        }
    }
    refused("puyo", [FIELD, "\n300000\n130000\n133000\n112000\n"].concat(), "", &["line 14"]);
    let zeroed = [FIELD, &"\0".repeat(FIELD.len()), FIELD].concat();
    refused("puyo", zeroed, "", &["line 13", "NUL bytes"]);
    refused("puyo", [FIELD, &"00112222".repeat(9), "\n", FIELD].concat(), "", &["line 13"]);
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
fn marble_sizes_and_widths_are_blamed_rightly() {
    answered("marble", ["2026 5\n", BOARD, "5 2026\n"].concat(), "2\n", "line 1: skipped");
    answered("marble", BOARD.replacen('\n', "\n```\n", 1), "2\n", "line 2: skipped");
    refused("marble", BOARD.replace("B#\n", "B#\nand\n"), "", &["has 2 rows"]);
    // Two rows of each width: the size line decides.
    refused("marble", "4 5\n#####\n#R.B#\n##O#\n####\n", "", &["line 4", "needs 5"]);
    refused("marble", "4 4\n#####\n#R.B#\n##O#\n####\n", "", &["line 2", "needs 4"]);
}
