"""Runs a solution in fresh globals. `python.ts` provides its standard streams."""

import builtins
import io
import linecache
import os
import sys
import traceback
import types
from typing import Any

from recorder import record

BOARD = "/tmp/board.txt"
STREAMS = [os.dup(number) for number in range(3)]
RECURSION_LIMIT = sys.getrecursionlimit()
real_open = open
program = compile("", "", "exec")


def open_or_board(file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
    """Any file that is read and is not there holds the board."""
    is_missing = not isinstance(file, int) and "r" in mode and not os.path.exists(file)
    return real_open(BOARD if is_missing else file, mode, *more, **options)


BUILTINS = {**vars(builtins), "open": open_or_board}
vars(io)["open"] = open_or_board


def prepare(name: str, text: str) -> str | None:
    """Gives the syntax error, if there is one."""
    global program
    linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)
    try:
        program = compile(text, name, "exec")
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return None


def run(board: str, is_recorded: bool) -> str | None:
    """Gives the traceback, if it crashes."""
    with real_open(BOARD, "w") as file:
        file.write(board)
    # The solution may have closed any of them, as `open(0).read()` does.
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        os.dup2(STREAMS[number], number)
        setattr(sys, name, real_open(number, "w" if number else "r", closefd=False))
    vars(builtins).update(BUILTINS)
    sys.setrecursionlimit(RECURSION_LIMIT + 2)
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = program.co_filename
    try:
        (record if is_recorded else exec)(program, vars(module))
    except SystemExit as request:
        return None if request.code in (None, 0) else f"SystemExit: {request.code}"
    except BaseException as error:  # noqa: BLE001
        own_frames = error.__traceback__ and error.__traceback__.tb_next
        return "".join(traceback.format_exception(type(error), error, own_frames))
    finally:
        for stream in (sys.stdout, sys.stderr):
            if not stream.closed:
                stream.flush()
        # This closes the files that it left open.
        vars(module).clear()
    return None
