//! The command lines of each release, and the files that it wrote, which are in `tests/released/`.

use std::fs;
use std::path::{self, Path};

use serde_json::Value;
use tiltpop::marble::{Board, naive};

use crate::command::{BOARD, answer_beside, command, finish, inputs_in, is_installed, tiltpop};

const RELEASES: [&str; 3] = ["c6298cb", "b30d918", "417f9a8"];
const PROBLEMS: [&str; 5] =
    ["puyo", "marble", "marble-possible", "marble-route", "marble-unlimited"];
const OWN: &str = env!("CARGO_BIN_EXE_tiltpop");

/// That file of each release that has one.
fn written(name: &str) -> Vec<String> {
    let texts =
        RELEASES.map(|release| fs::read_to_string(format!("tests/released/{release}/{name}")));
    let texts = Vec::from_iter(texts.into_iter().flatten());
    assert!(!texts.is_empty(), "{name}");
    texts
}

/// The number, and if a route follows, its length and whether it wins. Any shortest one is right.
fn meaning(input: &str, output: &str) -> (String, Option<(usize, bool)>) {
    let wins = |route: &str| {
        let (mut board, mut has_won) = (input.parse::<Board>().ok(), false);
        for tilt in route.matches(|_| true).map(|letter| letter.parse().unwrap()) {
            let outcome = board.map(|board| naive::tilt(&board, tilt));
            has_won = outcome.is_some_and(|outcome| outcome.is_win());
            board = board.zip(outcome).and_then(|(board, outcome)| board.after(outcome));
        }
        has_won
    };
    let (number, route) = output.split_once('\n').unwrap();
    (number.into(), route.strip_suffix('\n').map(|route| (route.len(), wins(route))))
}

#[test]
fn a_wrong_or_missing_route_would_be_seen() {
    let routes = ["2\nRD\n", "2\nLD\n", "2\nRDL\n", "2\n"].map(|output| meaning(BOARD, output).1);
    assert_eq!(routes, [Some((2, true)), Some((2, false)), Some((3, false)), None]);
}

#[test]
fn generated_exported_and_saved_cases_open_with_their_answers() {
    for (release, problem) in RELEASES.into_iter().flat_map(|one| PROBLEMS.map(|p| (one, p))) {
        for (path, text) in inputs_in(format!("tests/released/{release}/{problem}")) {
            finish(command(&format!("validate {problem}")).arg(&path)).success();
            let answer = tiltpop(&format!("solve {problem}"), &text).success();
            assert_eq!(meaning(&text, &answer), meaning(&text, &answer_beside(&path)), "{path:?}");
        }
    }
}

#[test]
fn families_and_mistakes_keep_their_names() {
    for problem in PROBLEMS {
        let listed = tiltpop(&format!("mistakes {problem}"), "").success();
        for name in written(&format!("{problem}/mistakes.txt")).concat().lines() {
            assert!(listed.split_whitespace().any(|word| word == name), "{problem}: {name}");
        }
    }
    for problem in &PROBLEMS[..2] {
        for name in written(&format!("{problem}/families.txt")).concat().lines() {
            tiltpop(&format!("gen {problem} --seed 1 --count 0 --family {name}"), "").success();
        }
    }
}

/// Every key is still there, with a value of the same type.
fn keeps(old: &Value, new: &Value) -> bool {
    match old {
        Value::Object(old) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| keeps(old, new)))
        }
        Value::Array(old) => new
            .as_array()
            .is_some_and(|new| new.iter().all(|new| old.iter().all(|old| keeps(old, new)))),
        // It stands for a value that does not apply.
        Value::Null => true,
        _ => std::mem::discriminant(old) == std::mem::discriminant(new),
    }
}

#[track_caller]
fn keeps_json(name: &str, new: Value) {
    for old in written(name) {
        assert!(keeps(&serde_json::from_str(&old).unwrap(), &new), "{name}: {new}");
    }
}

#[test]
fn json_keeps_its_keys() {
    keeps_json("solve.json", tiltpop("solve marble-route --json", BOARD).json());
    keeps_json("verify.json", tiltpop("verify marble --exhaustive 4 --json", "").json());
}

#[test]
#[ignore = "slow; CI runs it"]
fn a_report_and_marks_keep_their_keys_and_columns() {
    let mut judge = command("judge puyo --seed 1 --runs 30 --json --");
    judge.arg(OWN).args("mistakes puyo --imitate counts-groups".split(' '));
    keeps_json("judge.json", finish(&mut judge).json());
    if is_installed("python3", "released marks") {
        // Where nothing can be confined, the changelog has this flag as a step to upgrade.
        let flag = if cfg!(target_os = "linux") { "" } else { "--unconfined" };
        let grade = format!("grade puyo docs/wrong.py --seed 1 --runs 30 --memory-limit 99 {flag}");
        keeps_json("grade.json", tiltpop(&format!("{grade} --json"), "").says(1, &[]).json());
        let sheet = tiltpop(&format!("{grade} --time-limit 9 --jobs 2 --csv -"), "").out;
        for old in written("grade.csv") {
            assert!(sheet.starts_with(old.lines().next().unwrap()), "{sheet}");
        }
    }
}

#[test]
fn commands_keep_their_flags_and_exit_statuses() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("f"), &written("puyo/001.in")[0]).unwrap();
    fs::write(folder.path().join("odd"), "RRRR..\n").unwrap();
    fs::write(folder.path().join("b"), BOARD).unwrap();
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
        (0, "export puyo puyo --format icpc"),
        (0, "verify 15644 --boards 9 --shard 1/2 --seed 1 --jobs 1"),
        (0, "completions powershell"),
        // From `b30d918` on.
        (0, "solve puyo made --lang ko"),
        (0, "explain marble b --route RD --lang en"),
        (0, "gen marble --tidy --count 2 --seed 1 --html sheet.html"),
        (0, "gen marble --tidy --count 2 --seed 1 --html sheet.html --overwrite"),
        (0, "practice marble --count 1 --level 2 --typed --seed 1 --jobs 1"),
        (0, "practise puyo --answer 1..2 --family sparse --colors 3 --tidy"),
        (0, "practice 15653 --size 6x6"),
        (0, "export marble-route icpc --format icpc --input b"),
        (0, "export marble-route icpc-2023 --format icpc-2023"),
        (0, "export marble-route icpc-2025 --format icpc-2025"),
    ] {
        let words = line.split(' ').map(|word| if word == "OWN" { &own } else { Path::new(word) });
        let run = finish(command("").args(words).current_dir(&folder));
        assert_eq!(run.status, status, "{line}: {}", run.err);
    }
    let listed = ["icpc.txt", "icpc-2023.txt", "icpc-2025.txt"].map(written).concat();
    let packages = ["puyo", "icpc", "icpc", "icpc-2023", "icpc-2023", "icpc-2025", "icpc-2025"];
    assert_eq!(listed.len(), packages.len());
    for (package, names) in packages.into_iter().zip(listed) {
        for name in names.lines() {
            assert!(folder.path().join(package).join(name).exists(), "{package}: {name}");
        }
    }
}
