//! The command lines of `c6298cb`, and the files that it wrote, which are in `tests/released/`.

use std::fs;
use std::path::{self, Path};

use serde_json::Value;

use crate::command::{answer_beside, command, finish, inputs_in, tiltpop};

const WRITTEN: &str = "tests/released/c6298cb";
const PROBLEMS: [&str; 5] =
    ["puyo", "marble", "marble-possible", "marble-route", "marble-unlimited"];
const OWN: &str = env!("CARGO_BIN_EXE_tiltpop");

fn written(name: &str) -> String {
    fs::read_to_string(format!("{WRITTEN}/{name}")).unwrap()
}

#[test]
fn generated_exported_and_saved_cases_open_with_their_answers() {
    for problem in PROBLEMS {
        for (path, text) in inputs_in(format!("{WRITTEN}/{problem}")) {
            finish(command(&format!("validate {problem}")).arg(&path)).success();
            // Another shortest route may be printed.
            let answer = tiltpop(&format!("solve {problem}"), text).success();
            assert_eq!(answer.lines().next(), answer_beside(&path).lines().next(), "{path:?}");
        }
    }
}

#[test]
fn families_and_mistakes_keep_their_names() {
    for problem in PROBLEMS {
        let listed = tiltpop(&format!("mistakes {problem}"), "").success();
        for name in written(&format!("{problem}/mistakes.txt")).lines() {
            assert!(listed.split_whitespace().any(|word| word == name), "{problem}: {name}");
        }
    }
    for problem in &PROBLEMS[..2] {
        for name in written(&format!("{problem}/families.txt")).lines() {
            tiltpop(&format!("gen {problem} --seed 1 --family {name}"), "").success();
        }
    }
}

/// Every key is still there, with a value of the same type.
fn keeps(old: &Value, new: &Value) -> bool {
    match old {
        Value::Object(old) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| keeps(old, new)))
        }
        _ => std::mem::discriminant(old) == std::mem::discriminant(new),
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn json_keeps_its_keys() {
    let mut judge = command("judge puyo --seed 1 --runs 30 --json --");
    judge.arg(OWN).args("mistakes puyo --imitate counts-groups".split(' '));
    for (name, mut command) in [
        (
            "solve.json",
            command(&format!("solve marble-route --json {WRITTEN}/marble-route/001.in")),
        ),
        ("verify.json", command("verify marble --exhaustive 4 --json")),
        ("judge.json", judge),
    ] {
        let new = finish(&mut command).json();
        assert!(keeps(&serde_json::from_str(&written(name)).unwrap(), &new), "{name}: {new}");
    }
}

#[test]
fn commands_keep_their_flags_and_exit_statuses() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("f"), written("puyo/001.in")).unwrap();
    fs::write(folder.path().join("odd"), "RRRR..\n").unwrap();
    let own = path::absolute(OWN).unwrap();
    let judge = "judge 11559 --input f --time-limit 9 --memory-limit 99 --save kept --jobs 1";
    for (status, line) in [
        (0, "solve 11559 f --engine both --settle --jobs 1"),
        (2, "solve 13460 f --engine naive"),
        (0, "explain puyo f --settle --html page.html"),
        (2, "explain puyo f --html page.html"),
        (0, "explain puyo f --html page.html --overwrite"),
        (0, &format!("{judge} --html page.html --overwrite -- OWN solve puyo")),
        (1, &format!("{judge} -- OWN solve marble")),
        (0, "gen puyo --count 2 --answer 1..2 --colors 3 --out made --seed 1 --jobs 1"),
        (0, "gen 15653 --answer -1 --size 5x5"),
        (0, "hardest --size 4x4 --rounds 1 --steps 1000 --seed 1 --jobs 1"),
        (1, "validate puyo odd"),
        (0, "export 13459 flat --format tests"),
        (0, "export puyo package --format icpc"),
        (0, "verify 15644 --boards 9 --shard 1/2 --seed 1 --jobs 1"),
        (0, "completions powershell"),
    ] {
        let words = line.split(' ').map(|word| if word == "OWN" { &own } else { Path::new(word) });
        let run = finish(command("").args(words).current_dir(&folder));
        assert_eq!(run.status, status, "{line}: {}", run.err);
    }
    for name in written("package.txt").lines() {
        assert!(folder.path().join("package").join(name).exists(), "{name}");
    }
}
