//! Times each command from outside, whole, on a small input and a large one.
//!
//! `cargo bench --bench commands -- OTHER` takes turns with another build of `tiltpop`, and gives
//! the ratio. A second word picks the command lines that have it. The judge's lines need Python
//! and a C compiler.

mod timing;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use timing::contender;

const OWN: &str = env!("CARGO_BIN_EXE_tiltpop");
const RIGHT: &str = include_str!("../tests/solutions/puyo.py");

/// Each file of boards, and the command line that prints it.
const BOARDS: [(&str, &str); 5] = [
    ("field", "gen puyo --answer 7 --seed 3"),
    ("fields", "gen puyo --family random --count 100000 --seed 3"),
    ("board", "gen marble --answer 7 --seed 3"),
    ("boards", "gen marble --family random --size 10x10 --count 100000 --seed 3"),
    ("long", "gen marble-unlimited --answer 11..30 --size 10x10 --count 10000 --seed 3"),
];

/// The rounds, the exit status and the command line.
const LINES: [(usize, i32, &str); 25] = [
    (5, 0, "solve puyo field"),
    (5, 0, "solve puyo fields"),
    (5, 0, "solve puyo fields --json"),
    (5, 0, "solve marble boards"),
    (5, 0, "solve marble-route boards"),
    (5, 0, "solve marble-unlimited long long long long long --jobs 1"),
    (3, 0, "solve marble-unlimited long long long long long --jobs 1 --engine naive"),
    (5, 0, "explain puyo field"),
    (5, 0, "explain marble board --html page.html --overwrite"),
    (3, 0, "explain marble-unlimited long"),
    (5, 0, "validate puyo field"),
    (3, 0, "gen puyo --answer 18 --seed 2"),
    (3, 0, "gen puyo --tidy --count 1000 --seed 2"),
    (3, 0, "gen marble --count 1000 --seed 2"),
    (3, 0, "hardest --size 7x7 --rounds 2 --seed 2"),
    (5, 0, "practice marble --level 8 --seed 2"),
    (3, 0, "export puyo package --format icpc"),
    (3, 0, "verify puyo --boards 100000 --seed 2"),
    (3, 0, "verify marble --boards 100000 --seed 2"),
    (2, 0, "judge puyo right.py --seed 2"),
    (2, 1, "judge puyo wrong.py --seed 2"),
    (2, 1, "judge puyo hangs.py --seed 2"),
    (2, 1, "judge puyo endless.c --seed 2"),
    (2, 1, "grade puyo endless.c --seed 2"),
    (2, 1, "grade puyo right.py wrong.py --seed 2"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let (folder, arguments) = (tempfile::tempdir()?, timing::arguments());
    let mut builds = vec![Path::new(OWN).to_owned()];
    builds.extend(arguments.first().map(fs::canonicalize).transpose()?);
    let command = |build: &Path, line: &str| {
        let mut command = Command::new(build);
        command.args(line.split(' ')).current_dir(&folder).stdin(Stdio::null());
        command
    };
    for (name, line) in BOARDS {
        fs::write(folder.path().join(name), command(&builds[0], line).output()?.stdout)?;
    }
    for (name, code) in [
        ("right.py", RIGHT),
        ("wrong.py", include_str!("../docs/wrong.py")),
        ("hangs.py", &format!("{RIGHT}while steps >= 16: pass\n")),
        ("endless.c", "int main(void) {\n    for (;;) {}\n}\n"),
    ] {
        fs::write(folder.path().join(name), code)?;
    }
    for (rounds, status, line) in LINES {
        if arguments.get(1).is_some_and(|word| !line.contains(word)) {
            continue;
        }
        let run = |build| {
            _ = fs::remove_dir_all(folder.path().join("package"));
            command(build, line).stdout(Stdio::null()).stderr(Stdio::null()).status()
        };
        let contenders = Vec::from_iter(builds.iter().map(|build| contender(line, || run(build))));
        let mut results = timing::race(rounds, &contenders).into_iter();
        let (time, ended) = results.next().expect("one build is ours");
        assert_eq!(ended?.code(), Some(status), "{line}");
        print!("{line:<72}{:>10.1} ms", time.as_secs_f64() * 1e3);
        results
            .for_each(|(other, _)| print!("{:>7.2} of the other's", time.div_duration_f64(other)));
        println!();
    }
    Ok(())
}
