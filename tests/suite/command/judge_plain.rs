//! The judge's verdict is that of a plain run: the language's own tools, a new process for each
//! board, an empty folder, and the board in a pipe.

use std::path::Path;

use assert_cmd::Command;

use super::{FIELD, command, finish, is_installed};

/// Each changes what some program here does, if it reaches that.
const MEDDLING: [(&str, &str); 7] = [
    ("FORCE_COLOR", "1"),
    ("PYTHONUNBUFFERED", "1"),
    ("PYTHONOPTIMIZE", "1"),
    ("PYTHONWARNINGS", "error"),
    ("JAVA_TOOL_OPTIONS", "-ea"),
    ("JDK_JAVAC_OPTIONS", "--release 8"),
    ("NODE_OPTIONS", "--unhandled-rejections=none"),
];

/// On these, the answer is a quarter of the puyos. The one whose answer is 1 is in the middle.
fn fields() -> Vec<(String, String)> {
    let field = |bottom| "......\n".repeat(11) + bottom;
    let usual = [(FIELD.to_owned(), "2".to_owned()), (field("......\n"), "0".into())];
    [&usual[..], &usual, &[(field("RRRR..\n"), "1".into())], &usual, &usual].concat()
}

struct Language {
    file: &'static str,
    /// It sets `n` to the answer. A program's own code stands for `$`.
    template: &'static str,
    build: &'static str,
    run: &'static str,
}

impl Language {
    fn plain_verdict(&self, folder: &Path) -> &'static str {
        let plain = |words: &str| {
            let (first, rest) = words.split_once(' ').unwrap_or((words, ""));
            let program = first.strip_prefix("./").map_or(first.into(), |name| folder.join(name));
            let mut command = Command::new(program);
            command.args(rest.split_whitespace()).current_dir(folder);
            for (name, _) in MEDDLING {
                command.env_remove(name);
            }
            command
        };
        if plain(self.build).output().unwrap().status.code() != Some(0) {
            return "compile-error";
        }
        for (field, answer) in fields() {
            let run = plain(self.run).write_stdin(field).output().unwrap();
            if !run.status.success() {
                return "runtime-error";
            } else if String::from_utf8_lossy(&run.stdout).trim() != answer {
                return "wrong-answer";
            }
        }
        "accepted"
    }

    /// The stated verdicts keep the two sides from being wrong together.
    fn agrees_on(&self, programs: &[(&str, &str)]) {
        if !is_installed(self.build.split(' ').next().unwrap(), self.file) {
            return;
        }
        for &(verdict, code) in programs {
            let folder = tempfile::tempdir().unwrap();
            let file = folder.path().join(self.file);
            std::fs::write(&file, self.template.replace('$', code)).unwrap();
            let boards = String::from_iter(fields().into_iter().map(|(field, _)| field + "\n"));
            let mut judge = command("judge puyo --input - --json --time-limit 20");
            let report = finish(judge.arg(file).envs(MEDDLING).write_stdin(boards)).json();
            let both = [report["verdict"].as_str().unwrap(), self.plain_verdict(folder.path())];
            assert_eq!(both, [verdict; 2], "{code}\n{report}");
            assert!(verdict != "accepted" || report["observations"][0].is_null(), "{report}");
        }
    }
}

#[test]
#[ignore = "starts hundreds of processes; CI runs it"]
fn python() {
    let python = Language {
        file: "a.py",
        template: "import atexit, os, sys\nn = sum(map(str.isalpha, sys.stdin.read())) // 4\n$",
        build: "python3 -m py_compile a.py",
        run: "python3 a.py",
    };
    python.agrees_on(&[
        ("accepted", "if os.path.exists('input.txt'): sys.stdout = open('o', 'w')\nprint(n)"),
        ("accepted", "print(n + len('/usr/share/dict') - 15)"),
        ("accepted", "assert print(n) is None or '\\d'"),
        ("wrong-answer", "print(n)\nif n == 1: atexit.register(print, n)"),
        ("wrong-answer", "print(n)\nos._exit(0)"),
        ("runtime-error", "if n == 2: os.last = n\nprint(n if n != 1 else os.last - 1)"),
        ("compile-error", "print n"),
    ]);
}

#[test]
#[ignore = "starts hundreds of processes; CI runs it"]
fn javascript() {
    let javascript = Language {
        file: "a.js",
        template: "const n = require('fs').readFileSync(0, 'utf8').replace(/\\W/g, '').length >> 2;\n$",
        build: "node --check a.js",
        run: "node a.js",
    };
    javascript.agrees_on(&[
        ("accepted", "console.log(n)"),
        ("wrong-answer", "if (n == 2) Array.prototype.one = 1; console.log(n == 1 ? [].one : n)"),
        ("runtime-error", "console.log(n); if (n == 1) Promise.reject(n)"),
        ("compile-error", "console.log(n"),
    ]);
}

#[test]
#[ignore = "starts hundreds of processes; CI runs it"]
fn java() {
    let java = Language {
        file: "Main.java",
        template: "class Other { static void main(int n) {} }
            class Main { public static void main(String[] a) throws Exception {
                var n = new String(System.in.readAllBytes()).replaceAll(\"\\\\W\", \"\").length() / 4; $ } }",
        build: "javac Main.java",
        run: "java Main",
    };
    java.agrees_on(&[
        ("accepted", "assert n < 0; System.out.println(n);"),
        ("wrong-answer", "if (n == 1) System.out.write('1'); else System.out.println(n);"),
        (
            "wrong-answer",
            "System.out.println(n); Thread last = new Thread(() -> System.out.println(n));
            if (n == 1) Runtime.getRuntime().addShutdownHook(last);",
        ),
        ("runtime-error", "System.out.println(n); System.exit(n % 2);"),
    ]);
}

#[test]
#[ignore = "starts hundreds of processes; CI runs it"]
fn c_and_cpp() {
    let template = "#include <stdio.h>\n#include <stdlib.h>\nvoid again(void) { puts(\"1\"); }\n\
        int main(void) { int n = 0, c; while ((c = getchar()) > 0) n += c > '.'; n /= 4;\n$\n}";
    let c = Language { file: "a.c", template, build: "gcc -O2 a.c -o a.exe", run: "./a.exe" };
    let cpp = Language { file: "a.cpp", build: "g++ -O2 a.cpp -o a.exe", ..c };
    for language in [c, cpp] {
        language.agrees_on(&[
            (
                "accepted",
                "#if 0\n#include <conio.h>\nvoid main() { scanf_s(\"\"); }\n#endif\n\
                #define printf_s printf\nif (!fopen(\"input.txt\", \"r\")) printf_s(\"%d\", n);",
            ),
            ("wrong-answer", "printf(\"%d\\n\", n); if (n == 1) atexit(again);"),
            ("runtime-error", "printf(\"%d\", n); return n == 1;"),
            ("compile-error", "print(n);"),
        ]);
    }
}

#[test]
#[ignore = "starts hundreds of processes; CI runs it"]
fn rust() {
    let rust = Language {
        file: "a.rs",
        template: "use std::io::*; fn main() {
            let n = read_to_string(stdin()).unwrap().matches(char::is_alphabetic).count() / 4; $ }",
        build: "rustc -O --edition 2021 a.rs -o a.exe",
        run: "./a.exe",
    };
    rust.agrees_on(&[
        ("accepted", r#"print!("{n}{}", option_env!("FORCE_COLOR").unwrap_or(""));"#),
        (
            "wrong-answer",
            r#"let mut out = BufWriter::new(stdout()); write!(out, "{n}").unwrap();
            if n == 1 { std::process::exit(0) }"#,
        ),
    ]);
}
