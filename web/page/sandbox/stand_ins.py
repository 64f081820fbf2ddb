"""What a process has and Pyodide has not, as far as contest solutions use it."""

import os
import sys
import threading
import traceback
import types
from typing import Any, NoReturn, Protocol

BOARD = "/tmp/board.txt"
#: What these lack here, they may well have on a real system.
SYSTEM_MODULES = {"os", "posix", "resource", "select", "signal", "threading", "time"}
SYSTEM_ERRORS = (ImportError, NotImplementedError, OSError, OverflowError, SystemError)
real_open = open


class Host(Protocol):
    def lacks(self, what: str) -> None: ...

    def starts_thread(self) -> None: ...

    def ends(self, status: int, errors: str, is_blind: bool, written: str | None) -> None: ...


def lack_behind(error: BaseException) -> str | None:
    """What the browser lacks, if that could be the cause of an error."""
    if isinstance(error, AttributeError) and isinstance(error.obj, types.ModuleType):
        module = error.obj.__name__
        return f"{module}.{error.name}" if module in SYSTEM_MODULES else None
    if isinstance(error, ModuleNotFoundError):
        return error.name
    return repr(error) if isinstance(error, SYSTEM_ERRORS) else None


class Files:
    """`open`, with the board in any file that is read and is not there, if that is wanted."""

    gives_board = False
    has_missed = False

    def open(self, file: Any, mode: str = "r", *more: Any, **options: Any) -> Any:
        if not isinstance(file, int) and "r" in mode and not os.path.exists(file):
            self.has_missed = True
            file = BOARD if self.gives_board else file
        return real_open(file, mode, *more, **options)


def install(host: Host) -> None:
    def start(thread: threading.Thread) -> None:
        """Runs it to its end at once, which a system may do too."""
        host.starts_thread()
        try:
            thread.run()
        except SystemExit:
            pass
        except Exception as error:
            if isinstance(error, MemoryError) or lack_behind(error):
                raise
            traceback.print_exc(limit=-9)

    def exit_now(status: int) -> NoReturn:
        host.ends(status, "", False, None)
        raise KeyboardInterrupt

    thread_methods = {"start": start, "join": lambda *_, **__: None}
    for name, method in thread_methods.items():
        setattr(threading.Thread, name, method)
    setattr(threading.Condition, "wait", lambda *_, **__: host.lacks("threading.Condition.wait"))  # noqa: B010
    vars(threading)["stack_size"] = lambda size=0: 0
    vars(os)["_exit"] = exit_now
    resource = sys.modules["resource"] = types.ModuleType("resource")
    vars(resource).update(
        RLIMIT_STACK=3,
        RLIM_INFINITY=-1,
        getrlimit=lambda _: (-1, -1),
        setrlimit=lambda _, limits: None,
    )
