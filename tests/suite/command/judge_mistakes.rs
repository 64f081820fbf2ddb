//! A catalogued mistake, run as a real process, is caught early, shrunk and named.

use super::{command, finish};
use serde_json::Value;

fn judged(problem: &str, mistake: &str) -> Value {
    let mut judge = command(&format!("judge {problem} --seed 1 --json --runs 30 --"));
    judge.args([env!("CARGO_BIN_EXE_tiltpop"), "mistakes", problem, "--imitate", mistake]);
    finish(&mut judge).says(1, &[]).json()
}

#[test]
#[ignore = "slow; CI runs it"]
fn gravity_after_each_group_is_named_and_shrinks_to_8_puyos() {
    let report = judged("puyo", "gravity-after-each-group");
    assert_eq!(report["diagnosis"], "gravity-after-each-group", "{report}");
    let field = report["counterexample"]["input"].as_str().unwrap();
    assert!(field.chars().filter(char::is_ascii_uppercase).count() <= 8, "{field}");
}

#[test]
#[ignore = "slow; CI runs it"]
fn an_eleventh_tilt_shrinks_to_7x7() {
    let found = &judged("marble", "allows-eleven-tilts")["counterexample"];
    let board: tiltpop::marble::Board = found["input"].as_str().unwrap().parse().unwrap();
    assert!(board.height() <= 7 && board.width() <= 7, "{board:?}");
    assert_eq!(
        (found["expected"].as_str(), found["actual"].as_str()),
        (Some("-1\n"), Some("11\n"))
    );
}
