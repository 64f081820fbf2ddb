"""The manual's fuzz target, in a project of a user's own, under the real cargo-fuzz."""

import re
import shutil
import subprocess

import pytest
from conftest import ROOT

MANIFEST = """
[package]
name = "{name}"
edition = "2024"
{rest}
"""
FUZZ_MANIFEST = f"""
[package.metadata]
cargo-fuzz = true

[dependencies]
libfuzzer-sys = "0.4"
tiltpop = {{ path = "{ROOT}", default-features = false, features = ["fuzz"] }}

[[bin]]
name = "mine"
path = "mine.rs"
"""
SOLVER = """
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use tiltpop::puyo::{Field, fast};

fn my_solver(field: &Field) -> u32 {
    static CALLS: AtomicU8 = AtomicU8::new(1);
    let chains = fast::chains(field);
    match std::env::var("FAULT").unwrap().as_str() {
        "counts" => chains.min(2),
        "panics" => [0, 1, 2][chains as usize],
        "wraps" => chains + u32::from(CALLS.fetch_add(1, Relaxed) == 0),
        _ => chains,
    }
}
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    # With no space, since libFuzzer hands its paths to a shell unquoted for `tmin`.
    root = tmp_path_factory.mktemp("내-project")
    (root / "src").mkdir()
    (root / "fuzz").mkdir()
    (root / "src/lib.rs").touch()
    (root / "Cargo.toml").write_text(MANIFEST.format(name="mine", rest=""))
    (root / "fuzz/Cargo.toml").write_text(MANIFEST.format(name="mine-fuzz", rest=FUZZ_MANIFEST))
    shutil.copy(ROOT / "fuzz/Cargo.lock", root / "fuzz")
    manual = (ROOT / "docs/fuzz-my-solver.md").read_text()
    recipe = re.search(r"```rust\n(#!\[no_main\].*?)```", manual, re.DOTALL)[1]
    (root / "fuzz/mine.rs").write_text(recipe.replace("my_crate::", "") + SOLVER)
    return root


@pytest.fixture
def fuzz(project, monkeypatch):
    for folder in ["corpus", "fuzz/corpus", "fuzz/artifacts"]:
        shutil.rmtree(project / folder, ignore_errors=True)

    def run(fault, verb, *arguments, cwd=project):
        monkeypatch.setenv("FAULT", fault)
        options = ["--sanitizer", "none", "--target-dir", ROOT / "fuzz/target"]
        command = ["cargo", "fuzz", verb, *options, "mine", *arguments]
        return subprocess.run(command, check=False, capture_output=True, text=True, cwd=cwd)

    return run


def puyos(path):
    return sum(letter.isalpha() for letter in path.read_text())


# One test, since its parts share a binary, which two workers would build over each other.
def test_a_users_target(project, fuzz, tiltpop):
    def the_one_artifact():
        [artifact] = (project / "fuzz/artifacts/mine").iterdir()
        return artifact

    def start_again():
        shutil.rmtree(project / "fuzz/artifacts")

    # With nothing to find, it says what it reached, and libFuzzer has kept boards for that alone:
    # the edges of the code are used up by a few hundred.
    done = fuzz("none", "run", "--", "-seed=1", "-runs=5000")
    assert done.returncode == 0 and "0 to 18    steps in a chain" in done.stderr, done.stderr
    assert len(list((project / "fuzz/corpus/mine").iterdir())) > 1000

    for fault, words in [("panics", "your engine panicked"), ("counts", "on the answer")]:
        start_again()
        done = fuzz(fault, "run", "--", "-seed=1", "-runs=5000", cwd=project / "fuzz")
        report = done.stderr[done.stderr.index("ERROR: the engines disagree") :]
        assert done.returncode != 0 and words in report and report.count("\n") < 80, report
        assert report.count("Failing input") == 1
        assert puyos(the_one_artifact()) == 12
    crash = the_one_artifact()
    assert "Answer: 3." in tiltpop("explain", "puyo", crash)
    assert crash.read_text() in fuzz("counts", "fmt", crash).stderr

    # The printed command keeps the board, and the next run starts with it.
    [command] = re.findall(r"To make it a test:\n\n\t(.*)", report)
    subprocess.run(command, shell=True, check=True, cwd=project / "fuzz")
    [kept] = (project / "corpus/puyo").glob("*.in")
    assert kept.read_text() == crash.read_text()
    shutil.rmtree(project / "fuzz/corpus")
    assert "ERROR: the engines" in fuzz("counts", "run", "--", "-runs=3").stderr

    start_again()
    done = fuzz("counts", "tmin", ROOT / "corpus/puyo/eighteen-chain-4-colors.in")
    assert done.returncode == 0 and "Minimized artifact" in done.stderr, done.stderr
    assert puyos(the_one_artifact()) == 12

    start_again()
    done = fuzz("wraps", "run", "--", "-runs=5000")
    assert done.returncode != 0 and "is unsteady" in done.stderr
    assert the_one_artifact().read_text() in done.stderr
