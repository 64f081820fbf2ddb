"""The site gives the command line's verdict, or says that it cannot."""

import functools
import json
import subprocess

import pytest
from conftest import ROOT, verdict_of
from site_scripts import SCRIPTS

SUITE_SIZE = 128
#: `cargo test` leaves a copy of each script that it judges here.
JUDGED = sorted(path for path in (ROOT / "target/tmp/scripts").glob("*") if path.stat().st_size)


def by_command(program, problem, path, is_whole=False):
    """Unless whole, on the fixed suite as boards of one's own, which saves it the shrinking."""
    corpus = (ROOT / "src" / problem.split("-")[0] / "corpus.txt").read_bytes()
    suite = b"\n\n".join(corpus.split(b"\n\n")[:SUITE_SIZE])
    judge = [program, "judge", problem, path, "--json", *([] if is_whole else ["--input", "-"])]
    done = subprocess.run(judge, input=suite, capture_output=True, check=False)
    return json.loads(done.stdout)["verdict"]


@pytest.mark.parametrize("name", SCRIPTS)
def test_what_a_browser_lacks_is_never_the_programs_fault(visit, program, tmp_path, name):
    verdict, code = SCRIPTS[name]
    (tmp_path / name).write_text(code)
    assert by_command(program, "puyo", tmp_path / name) == (verdict or "accepted")
    page = visit("#check")
    is_ever_right = verdict == "accepted" or name.startswith("sometimes")
    assert verdict_of(page, "puyo", name, code) == (verdict if is_ever_right else None)
    assert page.get_by_text("did not get the board").count() == ("input.txt" in code)


def test_the_other_tests_have_left_their_scripts():
    assert {path.suffix for path in JUDGED} >= {".py", ".js"}, "run `.ci/run test` first"


@pytest.mark.parametrize("path", JUDGED, ids=lambda path: path.name)
def test_each_script_of_the_other_tests_gets_the_same_verdict_or_none(visit, program, path):
    problem = path.name.split()[0]
    in_the_suite = functools.cache(lambda: by_command(program, problem, path))
    if path.suffix == ".js" and in_the_suite() == "memory-limit":
        pytest.xfail("a browser cannot measure JavaScript's memory, and may end the tab")
    verdict = verdict_of(visit("#check"), problem, path.name, path.read_bytes())
    if verdict is None:
        pytest.skip("the site says that it cannot run it")
    expected = in_the_suite()
    if verdict != expected == "accepted":
        # The site goes on beyond the suite.
        expected = by_command(program, problem, path, is_whole=True)
    assert verdict == expected
