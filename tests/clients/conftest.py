"""Tests that need real clients. `.ci/run` installs those, builds the wheel, and runs pytest."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def tiltpop(tmp_path_factory):
    """The command as `pip install` of the wheel gives it, in a fresh environment."""
    home = tmp_path_factory.mktemp("venv")
    wheel = max((ROOT / "target/wheels").glob("*.whl"), key=lambda path: path.stat().st_mtime)
    subprocess.run([sys.executable, "-m", "venv", home], check=True)
    subprocess.run([home / "bin/pip", "install", "--quiet", "--no-index", wheel], check=True)

    def run(*arguments, status=0, stdin=None):
        command = [home / "bin/tiltpop", *arguments]
        done = subprocess.run(
            command, input=stdin, check=False, capture_output=True, text=True, cwd=ROOT
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    return run
