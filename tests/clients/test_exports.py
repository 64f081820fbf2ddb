"""Exported suites work in online-judge-tools, problemtools and BAPCtools."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

TOOLS = Path(sys.executable).parent
PROBLEMS = ["puyo", "marble", "marble-possible", "marble-route", "marble-unlimited"]


def compiled(source, folder):
    program = folder / source.stem
    subprocess.run(["g++", "-Wall", "-Wextra", "-Werror", "-o", program, source], check=True)
    return program


@pytest.fixture
def package(tiltpop, tmp_path):
    """Exports a package with a teacher's own boards in it."""

    def export(problem, version="icpc"):
        folder, mine = tmp_path / "package", tmp_path / "mine"
        tiltpop("gen", problem, "--count", "5", "--seed", "77", "--out", mine)
        tiltpop("export", problem, folder, "--format", version, "--input", mine)
        assert len(list(folder.glob("data/secret/own-*.ans"))) == 5
        return folder

    return export


@pytest.mark.parametrize("problem, version", [("marble-route", "icpc"), ("puyo", "icpc-2023")])
def test_verifyproblem_finds_no_error(package, problem, version):
    command = [TOOLS / "verifyproblem", package(problem, version)]
    done = subprocess.run(command, check=False, capture_output=True, text=True)
    assert done.returncode == 0 and " 0 errors" in done.stdout, done.stdout + done.stderr


def bt(action, folder):
    command = [TOOLS / "bt", action, "--no-bar", *["--no-generate"] * (action == "run")]
    done = subprocess.run(command, check=False, capture_output=True, text=True, cwd=folder)
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize("problem", PROBLEMS)
def test_bapctools_validates_the_package_and_refuses_a_bad_answer(package, problem):
    folder = package(problem, "icpc-2025")
    status, said = bt("validate", folder)
    assert status == 0 and "No dedicated answer validators" not in said, said
    (folder / "data/secret/001.ans").write_text("-2\n")
    assert "no answer of the problem" in bt("validate", folder)[1]


def test_bapctools_runs_the_submissions(package):
    status, said = bt("run", package("marble-route", "icpc-2025"))
    assert status == 0 and " AC " in said and " WA " in said, said


@pytest.mark.parametrize("problem", PROBLEMS)
def test_oj_passes_the_right_solution_and_fails_the_wrong_one(package, problem, tiltpop, tmp_path):
    folder = package(problem)
    tiltpop("export", problem, tmp_path / "cases")
    # With a fresh answer in its cache, oj does not ask the network for updates.
    cache = tmp_path / "online-judge-tools"
    cache.mkdir()
    fresh = {"time": int(time.time()), "version": "0.0.0"}
    names = ["online-judge-tools", "online-judge-api-client"]
    (cache / "pypi.json").write_text(json.dumps(dict.fromkeys(names, fresh)))

    options = ["--directory", tmp_path / "cases", "--silent"]
    if problem == "marble-route":
        check = compiled(folder / "output_validators/route/check.cpp", tmp_path)
        script = f'{check} "$1" "$3" {tmp_path} < "$2"; [ $? = 42 ]'
        (tmp_path / "judge.sh").write_text(script)
        options += ["--judge-command", f"sh {tmp_path / 'judge.sh'}"]
    for verdict, says in [("accepted", "test success"), ("wrong_answer", "test failed")]:
        program = compiled(next((folder / "submissions" / verdict).iterdir()), tmp_path)
        command = [TOOLS / "oj", "test", "--command", program, *options]
        environment = {**os.environ, "XDG_CACHE_HOME": str(tmp_path)}
        done = subprocess.run(command, check=False, capture_output=True, text=True, env=environment)
        assert says in done.stdout and "update" not in done.stdout, done.stdout + done.stderr


def test_the_route_validator_takes_exactly_the_shortest_routes(tiltpop, tmp_path):
    tiltpop("export", "marble-route", tmp_path / "package", "--format", "icpc")
    check = compiled(tmp_path / "package/output_validators/route/check.cpp", tmp_path)
    (tmp_path / "in").write_text("4 6\n######\n#R.#B#\n#.O###\n######\n")
    (tmp_path / "ans").write_text("2\nRD\n")

    def accepts(output):
        command = [check, tmp_path / "in", tmp_path / "ans", tmp_path]
        return {42: True, 43: False}[
            subprocess.run(command, check=False, input=output, text=True).returncode
        ]

    assert accepts("2\nRD\n") and accepts("2 DR")
    assert not any(map(accepts, ["", "-1", "2", "2 RL", "2 rd", "3 LRD", "2 LRD", "2 RD x"]))
