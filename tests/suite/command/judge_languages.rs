//! The judge runs files as people write them, in each language.
//!
//! Each program counts the rows that it can read and prints that number minus 10. So it gives
//! the right answer for `FIELD`, 2, only if it was given the board.

use super::{FIELD, command, finish, is_installed};

/// "한글" in CP949. Its bytes are not UTF-8.
const CP949: &[u8] = b"\xC7\xD1\xB1\xDB";

/// The result is what the report has on standard error and as observations.
#[track_caller]
fn expect(verdict: &str, name: &str, source: &str) -> String {
    expect_on(&std::env::var_os("PATH").unwrap(), verdict, name, source)
}

#[track_caller]
fn expect_on(path: &std::ffi::OsStr, verdict: &str, name: &str, source: &str) -> String {
    let folder = tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap();
    let source = source.replace('\n', "\r\n");
    let parts: Vec<_> = source.split("<CP949>").map(str::as_bytes).collect();
    std::fs::write(folder.path().join(name), parts.join(CP949)).unwrap();
    let mut judge = command("judge puyo --input - --json --memory-limit 64 --time-limit 20");
    // As under a Hangul user name.
    judge.envs(["TMPDIR", "TMP"].map(|name| (name, folder.path()))).env("PATH", path);
    let report = finish(judge.arg(folder.path().join(name)).write_stdin(FIELD)).json();
    assert_eq!(report["verdict"], verdict, "{name}: {report}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1, "files were left behind");
    format!("{} {}", report["stderr"], report["observations"])
}

#[test]
fn c() {
    if is_installed("gcc", "C") {
        let source = r#"#include <stdio.h> // <CP949>
            int main() { char row[9]; int n = -10; freopen("C:\\Users\\me\\input.txt", "r", stdin);
                while (scanf("%s", row) == 1) n++; printf("%d", n); }"#;
        assert!(expect("accepted", "1 번.c", source).contains("put in the file that it opens"));
        let from_a_root = source.replace(r"C:\\Users\\me\\", "/Users/me/");
        expect("accepted", "a.c", &from_a_root);
        assert!(expect("compile-error", "a.c", "int main() { oops }").contains("oops"));
        expect("runtime-error", "a.c", "int main() { *(volatile int *)0 = 1; }");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn cpp() {
    if is_installed("g++", "C++") {
        let source = r#"#include <bits/stdc++.h>
            int main() { std::ifstream in("res/예제.txt"); std::string row; int n = -10;
                while (in >> row) n++; std::cout << n; }"#;
        expect("accepted", "뿌요.CPP", source);
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn c_and_cpp_of_other_times_and_tools() {
    if !is_installed("g++", "C++") {
        return;
    }
    let count = "char row[9]; int n = -10; while (scanf(\"%s\", row) == 1) n++; printf(\"%d\", n);";
    let with = |top: &str, more: &str| {
        format!("#include <stdio.h>\n{top}\nint main() {{ {count} {more} }}")
    };
    let deep = "int deep(int n) { volatile char pad[99]; pad[0] = 0; return n ? deep(n - 1) + pad[0] : 0; }";
    for (name, source, note) in [
        ("old.c", format!("main() {{ {count} return 0; }}"), "[]"),
        ("deep.c", with(deep, "return deep(200000) + !BOJ + !ONLINE_JUDGE;"), "[]"),
        (
            "old.cpp",
            with("#include <cstddef>\nusing namespace std; int byte;", "return byte;"),
            "built as C++14",
        ),
        ("new.cpp", with("", "char8_t zero = 0; return zero;"), "built as C++20"),
        (
            "gets.cpp",
            with(
                "#include <utility>\nusing namespace std; int exchange = 0;",
                "auto zero = exchange; return zero;",
            ),
            "built as C++11",
        ),
        (
            "conio.cpp",
            with("#include <conio.h>", "_getch(); while (!_kbhit());"),
            "`_getch` belongs",
        ),
        (
            "old-template.cpp",
            with("#include <tchar.h>", "__int64 a;").replace("main()", "_tmain(int, _TCHAR **)"),
            "tchar.h",
        ),
        ("getch.c", with("", "getch();"), "`getch` belongs"),
        ("void.cpp", with("", "").replace("int main()", "void\nmain(int, char **)"), "void main"),
        ("cpp.c", with("#include <cstdio>", ""), "This .c file is C++"),
        ("pch.cpp", with("#include \"stdafx.h\"", ""), "stdafx.h belongs"),
        ("void.c", with("", "").replace("int main", "void main"), "void main"),
        (
            "safe.cpp",
            with("", "")
                .replace("scanf(\"%s\", row) == 1", "scanf_s(\"%c%s \", row, 1, row, 9) == 2"),
            "scanf_s",
        ),
    ] {
        let said = expect("accepted", name, &source);
        assert!(said.contains(note), "{name}: {said}");
    }
    let also_broken = with("#include \"pch.h\"", "oops;");
    assert!(expect("compile-error", "a.cpp", &also_broken).contains("oops"));
    expect("compile-error", "a.cpp", &with("", "").replace("int main", "long main"));
}

/// A folder of wrappers, each a command's name and what it runs, to stand alone on `PATH`.
#[cfg(unix)]
fn only(wrappers: &[(&str, &str)]) -> tempfile::TempDir {
    use std::os::unix::fs::PermissionsExt;

    let (folder, path) = (tempfile::tempdir().unwrap(), std::env::var("PATH").unwrap());
    for (name, runs) in wrappers {
        let file = folder.path().join(name);
        std::fs::write(&file, format!("#!/bin/sh\nPATH='{path}' exec {runs} \"$@\"")).unwrap();
        std::fs::set_permissions(file, PermissionsExt::from_mode(0o755)).unwrap();
    }
    folder
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Clang with its own library; CI runs it"]
fn clang_builds_what_gcc_would() {
    let tools = only(&[("clang++", "clang++ -stdlib=libc++")]);
    let source = "#include <bits/stdc++.h>\nusing namespace std;
        int main() { string row; long rows = 0; while (cin >> row) rows++;
            int seen[rows][2] = {{0,},}, zero = 0; bool done[rows] = {false};
            array<int, 1> narrowed = {rows}; optional<time_t> unused;
            cout << __gcd(narrowed[0], 2) + __lg(1) + seen[11][1] + done[11] + zero; }";
    let said = expect_on(tools.path().as_os_str(), "accepted", "a.cpp", source);
    assert!(said.contains("Clang refuses this line"), "{said}");
}

#[test]
#[cfg(unix)]
fn a_py_file_that_pypy_runs_has_its_allowance() {
    if is_installed("pypy3", "PyPy") {
        let (tools, source) = (only(&[("python3", "pypy3")]), "x = b'1' * (90 << 20)\nprint(2)");
        expect_on(tools.path().as_os_str(), "accepted", "a.py", source);
    }
}

#[test]
fn a_source_has_a_fixed_environment_and_a_command_the_callers() {
    if !cfg!(target_os = "linux") || !is_installed("python3", "the environment") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.py");
    let source =
        "import os\nprint(*sorted(os.environ), os.environ['PYTHONHASHSEED'], os.listdir())";
    std::fs::write(&file, source).unwrap();
    let printed = |how: &str| {
        let mut judge = command(&format!("judge puyo --input - --json {how}"));
        judge.env("TOKEN", "a").env("PYTHONHASHSEED", "7").env_remove("LD_LIBRARY_PATH");
        finish(judge.arg(&file).write_stdin(FIELD)).json()["counterexample"]["actual"].to_string()
    };
    let fixed = "HOME LC_ALL PYTHONHASHSEED PYTHONUTF8 TEMP TMP TMPDIR 0 ['solution.py']";
    assert_eq!(printed(""), format!("\"{fixed}\\n\""));
    let callers = printed("-- python3");
    assert!(callers.contains(" TOKEN ") && callers.contains(" 7 []"), "{callers}");
}

#[test]
#[ignore = "slow; CI runs it"]
fn rust() {
    if !is_installed("rustc", "Rust") {
        return;
    }
    let source = r#"fn main() { print!("{}", std::io::stdin().lines().count() - 10); }"#;
    expect("accepted", "my solution.rs", source);
    let chained = "fn main() { if let Some(n) = Some(2) && n > 0 { print!(\"{n}\") } }";
    assert!(expect("accepted", "a.rs", chained).contains("built as Rust 2024"));
    assert!(expect("compile-error", "a.rs", "fn main() { oops }").contains("oops"));
}

#[test]
#[ignore = "slow; CI runs it"]
fn python() {
    if is_installed("python3", "Python") {
        let source = "# coding: cp949\nimport os, queue\nassert len('<CP949>') == 2\n\
            print(len(open(os.path.dirname(os.path.abspath(__file__)) + '/11559.txt').readlines()) - 10)";
        expect("accepted", "queue.py", source);
        for path in [
            "'marble_route.txt'",
            "os.path.join(os.path.dirname(__file__), '..', 'data', 'input.txt')",
            "'/home/me/' + str(11559)",
            r"'C:\\me\\in.txt'",
        ] {
            expect(
                "accepted",
                "a.py",
                &format!("import os\nprint(len(open({path}).readlines()) - 10)"),
            );
        }
        let needs_one_file =
            "import os\nprint(len(open('in.txt').readlines()) + 5 - len('/usr/share/dict'))";
        expect("accepted", "a.py", needs_one_file);
        assert!(expect("compile-error", "a.py", "print 2").contains("SyntaxError"));
        expect("memory-limit", "a.py", "x = b'1' * (200 << 20)");
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn java() {
    if is_installed("javac", "Java") {
        let source = r#"package boj.gold; // <CP949>
            class Helper { static byte[] garbage; }
            public class <CP949> { public static void main(String[] args) {
                for (int i = 0; i < 500; i++) Helper.garbage = new byte[1 << 20];
                System.out.print(new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).lines().count() - 10); } }"#;
        expect("accepted", "BOJ_11559 (1).java", source);
        let deep = r#"class A { static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }
            public static void main(String[] a) { System.out.print(deep(200000) - 199999 + Integer.getInteger("BOJ")); } }"#;
        expect("accepted", "a.java", deep);
        for name in ["in.txt", "/data/in.txt"] {
            let source = format!(
                r#"package a.b; class A {{ public static void main(String[] a) {{
                System.out.print(new java.util.Scanner(A.class.getResourceAsStream("{name}")).tokens().count() - 10); }} }}"#
            );
            expect("accepted", "a.java", &source);
        }
        let as_a_code = "class A { public static void main(String[] a) { System.out.write(2); System.out.flush(); } }";
        assert!(expect("wrong-answer", "a.java", as_a_code).contains("control character U+0002"));
        let from_an_ide = "import javax.xml.ws.Holder;\nimport other.*;\nimport java.util.List;\n\
            class A { public static void main(String[] a) { System.out.print(List.of(2).get(0)); } }";
        let said = expect("accepted", "a.java", from_an_ide);
        assert!(said.contains("ws.Holder`") && said.contains("other.*`") && !said.contains("List"));
        let needs_it = from_an_ide.replace("List.of", "Holder.of");
        assert!(expect("compile-error", "a.java", &needs_it).contains("ws does not exist"));
        let broken = "package 백준; public class 풀이 { 풀이 답 = oops; }";
        assert!(expect("compile-error", "a.java", broken).contains("풀이 답 = oops"));
        let hoarder = "\u{FEFF}class A { public static void main(String[] a) { int[] x = new int[1 << 26]; } }";
        expect("memory-limit", "a.java", hoarder);
    }
}

#[test]
#[ignore = "slow; CI runs it"]
fn javascript() {
    if is_installed("node", "JavaScript") {
        let count = ".toString().trim().split('\\n').length - 10)";
        for from in ["'/dev/stdin'", "0", "'dev/stdin'", "__dirname + '/input.txt'"] {
            expect(
                "accepted",
                "a.js",
                &format!("console.log(require('fs').readFileSync({from}){count}"),
            );
        }
        let module = "import readline from 'readline'; let n = -10;\n\
            readline.createInterface({ input: process.stdin }).on('line', () => n++).on('close', () => console.log(n));";
        expect("accepted", "a.js", module);
        if cfg!(target_os = "linux") {
            expect(
                "accepted",
                "a.js",
                "const deep = (n) => n && 1 + deep(n - 1); console.log(deep(99999) - 99997)",
            );
        }
        expect("compile-error", "a.js", "let = = 1");
        expect(
            "memory-limit",
            "a.js",
            "const all = []; for (;;) all.push(new Array(1e6).fill(1));",
        );
    }
}
