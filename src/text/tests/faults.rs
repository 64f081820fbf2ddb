//! What is refused, and for which cause.

use super::{BOARD, BOTH, FIELD, answered, read, refused, rows, with_line};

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
            ("OOOOOO", "could be a row"),
            ("RRG.. // here", "'/'"),
            ("🔴🔴🟢⬜⬜⬜", "could be a row"),
            ("교휴헤", "could be a row"),
            ("R,G,X,.,.,.", "'X'"),
            (".....", "has 5 cells"),
            ("RR", "could be a row"),
            (".......", "has 7 cells"),
            ("RRG...RRG...", "has 12 cells"),
            ("RRG...Output:", "'O'"),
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
        refused(puzzle, "", "", &["no board"]);
        refused(puzzle, "x", "", &["no board"]);
        refused(puzzle, "hello\n", "", &["no board"]);
    }
    refused("puyo", [rows(8..10), "\n", rows(10..12)].concat(), "", &["has 4 rows"]);
    refused("puyo", [rows(8..10), "and\n", rows(10..12)].concat(), "", &["only 2 rows"]);
    refused("puyo", "...... ......\n".repeat(6), "", &["only 2 rows"]);
    refused("puyo", "RGBPYR  GBPYRG\n".repeat(12), "", &["only 2 rows"]);
    refused("marble", with_line(BOARD, 1, "5 4"), "", &["5 rows and 4 columns", "4 rows of 5"]);
    refused("marble", with_line(BOARD, 1, "3 5"), "", &["line 1", "has 4 rows"]);
    refused("marble", BOARD.replace('B', "."), "", &["no blue marble"]);
    refused("marble", "3 11\n###########\n#R...O...B#\n###########", "", &["3 to 10"]);
    refused("marble", "#...#\n".repeat(99), "", &["3 to 10"]);
    refused("marble", BOARD[4..].repeat(2), "", &["size line"]);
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
fn a_short_field_is_refused_if_other_text_touches_it() {
    for text in ["CCCC..", "R", "3", "Output", "1 1 2 0 0 0", "빨초파빨빨빨", "******", "> RRG..."]
    {
        refused("puyo", [rows(8..12), text].concat(), "", &["line 5: "]);
        refused("puyo", ["```\n", text, "\n", rows(8..12)].concat(), "", &["line 2: "]);
    }
    refused("puyo", "// GB....\n// 🔴🔴⬜⬜⬜⬜\n// RRGG..", "", &["line 2"]);
    answered("puyo", ["Input\n\n", rows(8..12), "\nOutput\n"].concat(), "2\n", "to line 6");
}

#[test]
fn a_row_that_stands_apart_is_never_lost_from_a_field() {
    let quoted = |text: &str| String::from_iter(text.lines().map(|row| format!("> {row}\n")));
    refused("puyo", [quoted(rows(0..11)), quoted(rows(11..12))].join("x\n\n"), "", &["line 12: "]);
    refused(
        "puyo",
        [quoted(rows(0..11)), quoted(rows(11..12))].join("\nx\n\n"),
        "",
        &["has 11 rows"],
    );
    refused("puyo", [quoted(rows(8..9)), quoted(rows(9..12))].join("\nx\n\n"), "", &["line 1: "]);
    refused(
        "puyo",
        [FIELD, "as in RRRR.. here\n", FIELD].join("\n"),
        "2\n",
        &["line 13: ", "room for one"],
    );
    let one_line = FIELD.replace('\n', "");
    refused("puyo", [&one_line, &one_line[1..], &one_line].join("\n"), "2\n", &["line 2: "]);
}

#[test]
fn a_spreadsheets_empty_cells_are_named() {
    for ((puzzle, clean), line) in BOTH.into_iter().zip(["line 9: ", "line 3: "]) {
        for (separator, is_numbered) in [(",", false), (",", true), (";", true), ("\t", false)] {
            let cells = |row: &str| Vec::from_iter(row.matches(|cell| cell != ' ')).join(separator);
            let number = |at| if is_numbered { format!("{at}{separator}") } else { String::new() };
            let sheet = clean.lines().zip(1..).map(|(row, at)| number(at) + &cells(row) + "\n");
            refused(
                puzzle,
                String::from_iter(sheet).replace('.', ""),
                "",
                &[line, "nothing in them"],
            );
        }
    }
}

#[test]
fn a_gap_is_judged_by_its_size_alone() {
    for ((puzzle, clean), cells) in BOTH.into_iter().zip([60, 15]) {
        let (gap_line, named) = (clean.lines().count() + 1, format!("{puzzle} --name-lines"));
        for (unit, room) in [("x ", cells), ("\0", cells), ("<i>", cells / 3), ("\n", 11)] {
            // A marble board's size line is one of the gap's lines.
            let room = room - usize::from(unit == "\n" && puzzle == "marble");
            let with = |units| [clean, &unit.repeat(units), "\n", clean, clean].concat();
            assert_eq!(read(puzzle, with(room - 1).as_bytes()).0, "2\n2\n2\n", "{unit:?}");
            refused(puzzle, with(room), "2\n", &[&format!("line {gap_line}: "), "room for one"]);
            let next = with(room).lines().count() - 2 * clean.lines().count() + 1;
            let answers = format!("2\nline {next}: 2\nline {}: 2\n", next + gap_line - 1);
            answered(&named, with(room), &answers, "names its line");
        }
        let gap = "x".repeat(cells) + "\n";
        refused(puzzle, [&gap, clean, clean].concat(), "", &["line 1: ", "to line 1,"]);
        refused(puzzle, [clean, clean, &gap].concat(), "2\n2\n", &["room for one"]);
        answered(&named, [clean, clean, &gap].concat(), "2\n2\n", "has room");
        let alone = format!("line 2: read the board from here to line {gap_line},");
        answered(puzzle, [&gap, clean, &gap].concat(), "2\n", &alone);
    }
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
    answered("marble", ["2026 5\n", BOARD, "5 2026\n"].concat(), "2\n", "line 2: read");
    answered("marble", BOARD.replacen('\n', "\n```\n", 1), "2\n", "line 1: read");
    refused("marble", BOARD.replace("B#\n", "B#\nand\n"), "", &["has 2 rows"]);
    answered("marble", with_line(BOARD, 1, "4 5\t2"), "2\n", "skipped");
    answered("marble", with_line(BOARD, 1, "4 5\n1 3 5"), "2\n", "skipped");
    // Two rows of each width: the size line decides.
    refused("marble", "4 5\n#####\n#R.B#\n##O#\n####\n", "", &["line 4", "needs 5"]);
    refused("marble", "4 4\n#####\n#R.B#\n##O#\n####\n", "", &["line 2", "needs 4"]);
}
