//! `solve`, `explain`, `validate` and `verify` keep the command-line contract.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use super::{BOARD, FIELD, command, finish, tiltpop};

const ELEVEN: &str = "corpus/marble/exactly-eleven-tilts.in";

#[test]
fn every_problem_prints_its_own_answer_on_every_engine() {
    let both_boards = BOARD.to_owned() + &std::fs::read_to_string(ELEVEN).unwrap();
    for (names, input, answers) in [
        (["puyo", "11559"], FIELD, "2\n"),
        (["marble", "13460"], &both_boards, "2\n-1\n"),
        (["marble-possible", "13459"], &both_boards, "1\n0\n"),
        (["marble-route", "15644"], &both_boards, "2\nRD\n-1\n"),
        (["marble-unlimited", "15653"], &both_boards, "2\n11\n"),
    ] {
        for (name, engine) in [(names[0], "fast"), (names[1], "naive"), (names[0], "both")] {
            assert_eq!(
                tiltpop(&format!("solve {name} --engine {engine}"), input).success(),
                answers
            );
        }
    }
}

#[test]
fn solve_takes_files_in_order_and_prints_json_lines() {
    let out = tiltpop(&format!("solve marble-route --json - {ELEVEN}"), BOARD).success();
    assert_eq!(
        out,
        "{\"answer\":2,\"route\":\"RD\",\"line\":1}\n{\"answer\":-1,\"route\":null,\"line\":1}\n"
    );
    tiltpop("solve puyo missing.txt", "").says(2, &["cannot open missing.txt"]);
    tiltpop("solve puyo corpus", "").says(2, &["corpus"]);
}

#[test]
#[ignore = "slow; CI runs it"]
fn solve_keeps_its_order_for_any_number_of_jobs() {
    for problem in ["puyo", "marble", "marble-route"] {
        let boards =
            tiltpop(&format!("gen {problem} --family random --count 4000 --seed 1"), "").success();
        // Trailing spaces keep the reader off its fast path.
        let slow = tiltpop(
            &format!("solve {problem} --engine both --jobs 1"),
            boards.replace('\n', " \n"),
        )
        .success();
        assert!(
            tiltpop(&format!("solve {problem} --jobs 3"), boards).success() == slow,
            "{problem}"
        );
    }
}

#[test]
fn notes_and_errors_name_the_input_and_the_way_out() {
    let run = tiltpop("solve puyo", format!("title\n{FIELD}\n{}", FIELD.replacen('.', "R", 1)));
    let phrases =
        ["note: standard input: line 1: skipped", "error: standard input: line 15: ", "--settle"];
    assert_eq!(run.says(2, &phrases).out, "2\n");
    tiltpop("solve puyo", "########\n#RB...O#\n########").says(2, &["marble problems"]);
    tiltpop("solve marble", FIELD).says(2, &["`puyo`"]);
    assert_eq!(tiltpop("solve puyo --settle", "RRRR..\n......").success(), "1\n");
}

#[test]
fn after_a_gap_with_room_for_a_board_answers_name_their_lines_or_the_file_is_refused() {
    let in_words = FIELD.replace('.', "none ").replace('R', "red ").replace('B', "blue ");
    let input = [FIELD, &in_words, FIELD, FIELD].join("\n");
    let solved = tiltpop("solve puyo", &input).says(0, &["line 13: ", "to line 26"]);
    assert_eq!(solved.out, "2\nline 27: 2\nline 40: 2\n");
    assert!(tiltpop("solve puyo --json", &input).out.ends_with("\"line\":40}\n"));
    assert!(tiltpop("explain puyo", &input).out.contains("The board at line 27"));
    let folder = tempfile::tempdir().unwrap();
    let mut export = command("export puyo tests --format tests --input -");
    finish(export.current_dir(&folder).write_stdin(input))
        .says(2, &["line 13: ", "to line 26", "delete"]);
}

fn piped_solve() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tiltpop"));
    command.args(["solve", "puyo"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn solve_answers_while_the_input_is_still_open() {
    let mut child = piped_solve();
    child.stdin.as_ref().unwrap().write_all(FIELD.repeat(2).as_bytes()).unwrap();
    let mut first = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut first).unwrap();
    assert_eq!(first, "2\n");
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = piped_solve();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(FIELD.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn explain_marks_pops_and_falls_without_color() {
    let expected = "\
Start          Pop 1          Fall 1         Pop 2          Fall 2
. . . . . .    . . . . . .    . . . . . .    . . . . . .    . . . . . .
B . . . . .    B . . . . .    . . . . . .    . . . . . .    . . . . . .
R B . . . .    R*B . . . .    . . . . . .    . . . . . .    . . . . . .
R B B . . .    R*B B . . .    . BvB . . .    . B*B*. . .    . . . . . .
R R G . . .    R*R*G . . .    BvBvG . . .    B*B*G . . .    . . G . . .
               4 R pop        3 fell         4 B pop        0 fell

(* marks a puyo that pops, v one that has just fallen)
Answer: 2. Puyos pop in 2 steps.
";
    assert_eq!(tiltpop("explain puyo", FIELD).success(), expected);
    let narrow = finish(command("explain puyo").env("COLUMNS", "60").write_stdin(FIELD)).success();
    assert!(narrow.lines().all(|line| line.len() <= 60), "{narrow}");
    let narrower =
        finish(command("explain puyo").env("COLUMNS", "33").write_stdin(FIELD)).success();
    assert!(narrower.lines().all(|line| line.len() <= 33), "{narrower}");
}

#[test]
fn explain_shows_how_far_each_marble_rolls() {
    let expected = "\
Start             1. Right          2. Down
# # # # #         # # # # #         # # # # #
# R . B #         # > R B #         # . v B #
# # O # #         # # O # #         # # R*# #
# # # # #         # # # # #         # # # # #
                  red rolls 1       red rolls 1, in
                  blue stays        blue stays

(< > ^ v show where a marble rolled, R* is red in the hole)
Answer: 2. A shortest route has 2 tilts: RD.
";
    assert_eq!(tiltpop("explain marble", BOARD).success(), expected);
}

#[test]
fn explain_says_why_the_answer_is_minus_one() {
    let reason = |input: &str| tiltpop("explain marble", input).success().replace('\n', " ");
    assert!(reason(&std::fs::read_to_string(ELEVEN).unwrap()).contains("possible in 11 tilts"));
    assert!(reason("######\n#R#OB#\n######").contains("never possible: walls cut red off"));
    assert!(reason("#####\n#ORB#\n#####").contains("never possible: whenever red falls, blue"));
    assert!(reason("#####\n#OBR#\n#####").contains("never possible: whenever red falls, blue"));
    assert!(reason("#####\n#R..#\n##O##\n#B###\n#####").contains("no tilt there drops red"));
}

#[test]
fn validate_accepts_only_the_exact_bytes() {
    for (problem, clean) in [("validate puyo", FIELD), ("validate marble", BOARD)] {
        assert_eq!(tiltpop(problem, clean).success(), "standard input: ok\n");
        for (input, cause) in [
            (clean.replace('\n', "\r\n"), "line 1: there is a carriage return"),
            (clean.trim_end().into(), "final newline"),
            (format!("\u{FEFF}{clean}"), "byte-order mark"),
            (clean.replace('\n', "\0\n\0"), "UTF-16"),
            (clean.replace('\n', " \n"), "spaces"),
            (clean.to_lowercase(), "lower case"),
            (format!("\n{clean}"), "blank"),
            (format!("{clean}\n"), "more after the board"),
            (format!("title\n{clean}"), "must be exactly"),
            (clean.split_once('\n').unwrap().1.into(), "lines; expected"),
            (clean.repeat(2), "several boards"),
            (clean.repeat(9000), "far longer"),
            (String::new(), "no board"),
        ] {
            tiltpop(problem, input).says(1, &["line ", cause]);
        }
    }
    tiltpop("validate puyo missing.txt", "").says(2, &["missing.txt"]);
}

#[test]
#[ignore = "slow; CI runs it"]
fn verify_reports_the_same_for_any_number_of_jobs() {
    for problem in ["puyo", "marble"] {
        let run = |jobs| {
            tiltpop(&format!("verify {problem} --boards 1500 --seed 5 --json --jobs {jobs}"), "")
        };
        let report = run(1).json();
        assert_eq!((&report["boards"], &report["disagreements"]), (&1500.into(), &0.into()));
        assert_eq!(report, run(3).json());
    }
    let run = tiltpop("verify puyo --boards 10", "").says(0, &["seed "]);
    assert!(run.out.ends_with("boards checked: 10; disagreements: 0\n"));
}

#[cfg(windows)]
#[test]
fn wildcards_are_expanded_where_the_shell_does_not() {
    assert_eq!(tiltpop(r"solve puyo corpus\puyo\eighteen-*.in", "").success(), "18\n".repeat(3));
}
