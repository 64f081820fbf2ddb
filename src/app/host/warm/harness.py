"""Runs a solution again for each request, in fresh globals. See mod.rs for the protocol."""

import builtins
import os
import sys
import threading
import time
import types

failures: "list[object]" = []


def run(code: types.CodeType) -> None:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = code.co_filename
    try:
        exec(code, module.__dict__)  # noqa: S102
    except SystemExit as request:
        if request.code not in (None, 0):
            failures.append(request)
    except BaseException as error:  # noqa: BLE001
        failures.append(error)
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    try:
        sys.stdout.flush()
    except (OSError, ValueError):
        pass
    # This closes the files that it left open.
    module.__dict__.clear()


def main() -> None:
    path = os.path.abspath(sys.argv.pop())
    sys.argv[0], sys.path[0] = path, os.path.dirname(path)
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    board, output, requests = map(os.dup, range(3))
    streams = [board, output, os.open(os.devnull, os.O_WRONLY)]
    recursion_limit, names = sys.getrecursionlimit(), dict(vars(builtins))
    threading.excepthook = lambda _: None
    while os.read(requests, 1):
        started = time.process_time()
        # The solution may have closed any of them, as `open(0).read()` does.
        for number, stream in enumerate(streams):
            os.dup2(stream, number)
        for number, name in enumerate(["stdin", "stdout", "stderr"]):
            text = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
            setattr(sys, name, text)
            setattr(sys, f"__{name}__", text)
        # The frames of `main`, `run` and `exec` are not the solution's.
        sys.setrecursionlimit(recursion_limit + 3)
        run(code)
        status = len(failures)
        failures.clear()
        vars(builtins).update(names)
        micros = int((time.process_time() - started) * 1e6)
        os.write(output, f"\0tiltpop {status} {micros}\n".encode())


main()
