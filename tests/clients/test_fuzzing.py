"""A crate of a user's own, under the real `cargo test` and cargo-fuzz. Each failure gives its board."""

import fcntl
import os
import re
import shutil
import subprocess

import pytest
from conftest import ROOT

MANIFEST = f"""
[package]
name = "{{name}}"
edition = "2024"

[package.metadata]
cargo-fuzz = {{is_fuzz}}

[dev-dependencies]
quickcheck = {{{{ version = "1", default-features = false }}}}
tiltpop = {{{{ path = "{ROOT}", default-features = false, features = ["quickcheck"] }}}}

[dependencies]
tiltpop = {{{{ path = "{ROOT}", default-features = false, features = ["fuzz"] }}}}
"""
FUZZ_MANIFEST = """
my_crate = { path = ".." }
libfuzzer-sys = "0.4"

[[bin]]
name = "mine"
path = "mine.rs"
"""
#: Each fault of `failing.rs` that a chain of three sets off, and what its report says.
FAILURES = {
    "counts": "disagree on the answer",
    "panics": "panicked at src/lib.rs:",
    "loops": "did not return in 1s of CPU time",
    "waits": "waited for 2s",
    "polls": "waited for 2s",
    "overflows": "overflowed its stack",
    "aborts": "aborted",
    "is-refused-memory": "aborted",
    "grows": "took over 128 MB",
    "exits": "ended the process",
    "exits-in-a-thread": "ended the process",
    "crashes": "crashed",
    "spoils": "leaves the solver's state spoilt",
}
LONG_CHAIN = ROOT / "corpus/puyo/eighteen-chain-4-colors.in"


class Project:
    """Its runs print to one stream, and get a standard input that never ends."""

    def __init__(self, root):
        self.root = root

    def run(self, fault, *command, cwd="."):
        silent, kept_open = os.pipe()
        environment = os.environ | {"FAULT": fault, "RUSTC_BOOTSTRAP": "1", "RUST_BACKTRACE": "0"}
        with open(silent) as stdin, open(kept_open, "w"):
            done = subprocess.run(
                command,
                check=False,
                cwd=self.root / cwd,
                env=environment,
                stdin=stdin,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                timeout=1200,
            )
        return done.returncode, done.stdout

    def test(self, fault, name="matches_tiltpop"):
        return self.run(fault, "cargo", "test", "--lib", "--target-dir", ROOT / "target/user", name)

    def fuzz(self, fault, verb, *arguments, sanitizer="none", cwd="."):
        shutil.rmtree(self.root / "fuzz/artifacts", ignore_errors=True)
        # Our own targets have built the same dependencies already.
        builds = "fuzz/target" if sanitizer == "none" else f"target/user-{sanitizer}"
        options = ["--sanitizer", sanitizer, "--target-dir", ROOT / builds]
        # The sanitizer's build is used once, so it is the quickest there is.
        options += ["--dev"] if sanitizer != "none" else []
        return self.run(fault, "cargo", "fuzz", verb, *options, "mine", *arguments, cwd=cwd)

    def artifacts(self):
        return sorted((self.root / "fuzz/artifacts/mine").iterdir())

    def forget(self, *folders):
        for folder in folders:
            shutil.rmtree(self.root / folder, ignore_errors=True)

    def save(self, output):
        """Runs the command that a report ends with, and gives the files that it makes."""
        [command] = re.findall(r"To make it a test:\n\n\t(.*)", output)
        subprocess.run(command, shell=True, check=True, cwd="/")
        return sorted((self.root / "corpus/puyo").iterdir())


@pytest.fixture
def project():
    """One at a time has it, since all share its builds."""
    # With no space, since libFuzzer hands its paths to a shell unquoted for `tmin`.
    root = ROOT / "target/내-project"
    (root / "src").mkdir(parents=True, exist_ok=True)
    (root / "fuzz").mkdir(exist_ok=True)
    manual = (ROOT / "docs/fuzz-my-solver.md").read_text()
    files = {
        "Cargo.toml": MANIFEST.format(name="my_crate", is_fuzz="false"),
        "src/lib.rs": (ROOT / "tests/solutions/failing.rs").read_text(),
        "fuzz/Cargo.toml": MANIFEST.format(name="mine-fuzz", is_fuzz="true") + FUZZ_MANIFEST,
        "fuzz/mine.rs": re.search(r"```rust\n(#!\[no_main\].*?)```", manual, re.DOTALL)[1],
    }
    with open(root / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        for name, text in files.items():
            if not (root / name).exists() or (root / name).read_text() != text:
                (root / name).write_text(text)
                shutil.copy(ROOT / "fuzz/Cargo.lock", root)
                shutil.copy(ROOT / "fuzz/Cargo.lock", root / "fuzz")
        project = Project(root)
        project.forget("corpus", "fuzz/corpus")
        yield project


def puyos(text):
    return sum(letter.isalpha() for letter in text)


def board_of(output):
    [board] = re.findall(r"The board:\n((?:.{6}\n){12})", output)
    return board


def assert_is_the_smallest_chain_of_three(board, tiltpop, tmp_path):
    (tmp_path / "board").write_text(board)
    assert (puyos(board), tiltpop("solve", "puyo", tmp_path / "board")) == (12, "3\n"), board


def test_under_cargo_test(project, tiltpop, tmp_path):
    assert project.test("none")[0] == 0
    for fault, words in FAILURES.items():
        project.forget("corpus")
        status, output = project.test(fault)
        assert status != 0 and words in output, output
        assert_is_the_smallest_chain_of_three(board_of(output), tiltpop, tmp_path)
        assert output.count("index out of bounds") == (fault == "panics"), output

        saved = project.save(output)
        assert saved[0].read_text() == board_of(output)
        if fault in ["counts", "spoils", "exits"]:
            assert f"the saved file corpus/puyo/{saved[-1].name}" in project.test(fault)[1]


def test_a_solver_that_needs_its_process_is_not_shrunk_in_the_copy(project, tiltpop, tmp_path):
    counts = project.test("counts", "by_a_worker")[1]
    assert_is_the_smallest_chain_of_three(board_of(counts), tiltpop, tmp_path)
    loops = project.test("loops", "by_a_worker")[1]
    (tmp_path / "board").write_text(board_of(loops))
    assert "It is not shrunk" in loops and int(tiltpop("solve", "puyo", tmp_path / "board")) >= 3


def test_under_the_fuzzer(project, tiltpop, tmp_path):
    for fault, words in FAILURES.items():
        flags = ["-runs=1000", "-timeout=1", "-rss_limit_mb=256"]
        status, output = project.fuzz(fault, "run", "--", *flags, cwd="fuzz")
        assert status != 0 and words.removeprefix("panicked at ") in output, output
        assert_is_the_smallest_chain_of_three(board_of(output), tiltpop, tmp_path)
        artifacts = project.artifacts()
        assert len(artifacts) == 1 + (fault == "spoils")
        assert artifacts[0].read_text() == board_of(output)
    assert len(project.save(output)) == 2
    assert "It was found with the saved file" in project.fuzz(fault, "run", "--", "-runs=3")[1]

    project.forget("corpus", "fuzz/corpus")
    status, output = project.fuzz("wraps", "run", "--", "-runs=5000")
    assert status != 0 and "is unsteady" in output
    assert [path.read_text() for path in project.artifacts()] == [board_of(output)]


def listings(page):
    return re.findall(r"```rust\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


def test_the_guides_test_and_fuzz_target_find_its_fault(project):
    code = listings("differential-testing.md")
    [target] = [listing for listing in code if "no_main" in listing]
    (project.root / "src/lib.rs").write_text("\n".join(one for one in code if one != target))
    (project.root / "fuzz/mine.rs").write_text(target)
    tested = project.test("none", "packed_agrees_with_obvious")
    for status, output in [tested, project.fuzz("none", "run", "--", "-max_total_time=60")]:
        assert status != 0 and "The input:\n" + " 1  1  1  1\n" * 4 in output, output
    assert len(project.artifacts()) == 1


def test_the_manuals_tests_pass_with_a_right_solver(project):
    tests = [listing for listing in listings("fuzz-my-solver.md") if "no_main" not in listing]
    solver = "pub fn my_solver(field: &Field) -> u32 { puyo::naive::chains(field) }"
    (project.root / "src/lib.rs").write_text("\n".join([*tests, solver]))
    status, output = project.test("none", "matches_tiltpop")
    assert status == 0 and "2 passed" in output, output


def test_a_sanitizers_error(project, tiltpop, tmp_path):
    output = project.fuzz("reads-past-the-end", "run", "--", "-runs=100", sanitizer="address")[1]
    assert output.count("ERROR: AddressSanitizer") == 1 and "by the sanitizer" in output, output
    assert_is_the_smallest_chain_of_three(board_of(output), tiltpop, tmp_path)


def test_tmin_shrinks_any_failure_and_fmt_draws_it(project):
    for fault in ["counts", "overflows", "loops"]:
        status, output = project.fuzz(fault, "tmin", LONG_CHAIN, "--", "-timeout=1")
        assert status == 0 and "Minimized artifact" in output, output
        assert [puyos(path.read_text()) for path in project.artifacts()] == [12]
    assert LONG_CHAIN.read_text() in project.fuzz("none", "fmt", LONG_CHAIN)[1]


def test_a_passing_run_is_short_and_its_boards_outlast_cmin(project):
    def features_of_the_stored_boards():
        output = project.fuzz("none", "run", "--", "-runs=0")[1]
        return int(re.search(r"reached (\d+) coverage features", output)[1])

    status, output = project.fuzz("none", "run", "--", "-seed=1", "-runs=10000")
    assert status == 0 and "steps in a chain: 0 to 18" in output, output
    assert output[output.index("Running") :].count("\n") < 30, output
    before = features_of_the_stored_boards()
    assert project.fuzz("none", "cmin")[0] == 0
    assert features_of_the_stored_boards() == before > 30_000


def test_a_run_that_could_test_no_board_fails(project):
    status, output = project.fuzz("none", "run", "--", "-max_len=64", "-runs=100")
    assert status != 0 and "Raise `-max_len`" in output, output
