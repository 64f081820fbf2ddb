"""`practice` on a terminal of 80x24. Its screens are left in `target/screenshots`."""

import os
import pty
import select
import signal
import subprocess
import termios
import time

import pyte
import pytest
from conftest import SCREENSHOTS

ARROWS = {"L": "\x1b[D", "R": "\x1b[C", "U": "\x1b[A", "D": "\x1b[B"}
MARBLE = ["marble", "--tidy", "--answer", "4", "--seed", "3", "--count", "2"]


class Terminal:
    def __init__(self, command):
        self.outside, self.inside = pty.openpty()
        termios.tcsetwinsize(self.inside, (24, 80))
        self.modes = termios.tcgetattr(self.inside)
        self.screen, self.bytes = pyte.Screen(80, 24), b""
        self.stream = pyte.ByteStream(self.screen)
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], self.inside)
        environment = {"TERM": "xterm", "LC_ALL": "C", "PATH": os.environ["PATH"]}
        self.process = subprocess.Popen(command, env=environment, start_new_session=True, **streams)

    def press(self, keys, until):
        os.write(self.outside, keys.encode())
        deadline = time.monotonic() + 60
        while until not in (text := "\n".join(self.screen.display)):
            assert time.monotonic() < deadline, text
            if select.select([self.outside], [], [], 0.1)[0]:
                chunk = os.read(self.outside, 1 << 16)
                self.bytes += chunk
                self.stream.feed(chunk)
        SCREENSHOTS.mkdir(parents=True, exist_ok=True)
        with (SCREENSHOTS / "terminal.txt").open("a") as log:
            log.write(f"{text}\n{'=' * 80}\n")
        return text

    def is_as_it_was(self):
        self.process.wait(60)
        left_own_screen = self.bytes.count(b"[?1049h") == self.bytes.count(b"[?1049l") == 1
        same_modes = termios.tcgetattr(self.inside) == self.modes
        return left_own_screen and same_modes and not self.screen.cursor.hidden


def test_marbles_are_played_with_arrows(tiltpop, program):
    routes = tiltpop("solve", "marble-route", stdin=tiltpop("gen", *MARBLE)).split()[1::2]
    keys = "".join(ARROWS[letter] for letter in routes[0])
    terminal = Terminal([program, "practice", *MARBLE])
    terminal.press("", until="Esc: quit")
    terminal.press(ARROWS[routes[0][0]], until="Tilts: 1")
    terminal.press("?", until="Tilt ")
    terminal.press("\x7f", until="Tilts: 0")
    terminal.press(keys, until="no route is shorter")
    terminal.press("\r", until="Board 2 of 2")
    terminal.press("-", until="it can be won in 4")
    terminal.press("", until="R*")
    terminal.press("\r", until="Score: 1/2")
    assert terminal.is_as_it_was()


@pytest.mark.parametrize("language, last_line", [("en", "Esc: quit"), ("ko", "Esc: ")])
def test_the_tallest_field_fits_with_its_hint_and_its_replay(program, language, last_line):
    options = ["--family", "full", "--answer", "3", "--seed", "1", "--lang", language]
    terminal = Terminal([program, "practice", "puyo", *options])
    terminal.press("", until=last_line)
    terminal.press("?", until="*")
    terminal.press("", until=last_line)
    terminal.press("7\r", until="Enter: go on" if language == "en" else "Enter: 계")
    terminal.press("\x03", until="0/1")
    assert terminal.is_as_it_was()


def test_a_signal_leaves_the_terminal_as_it_was(program):
    terminal = Terminal([program, "practice", "marble"])
    terminal.press("", until="Level 1")
    terminal.process.send_signal(signal.SIGTERM)
    terminal.press("", until="Score: 0/0")
    assert terminal.is_as_it_was() and terminal.process.returncode == 130


def test_the_judge_shows_a_failure_at_once_and_ctrl_c_keeps_it(program, tmp_path):
    slow = tmp_path / "slow.py"
    slow.write_text("import time\ntime.sleep(0.7)\nprint(77)\n")
    terminal = Terminal([program, "judge", "puyo", "--seed", "1", slow])
    screen = terminal.press("", until="Ctrl-C stops here")
    assert "wrong-answer" in screen and "Board:" in screen and "Your output" not in screen
    terminal.process.send_signal(signal.SIGINT)
    screen = terminal.press("", until="Run it again")
    assert "Your output: 77" in screen and terminal.process.wait(60) == 130
