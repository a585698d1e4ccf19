"""Runs the file that check.py chose, with no limit on recursion but memory."""

import os
import site
import sys
import threading
from types import ModuleType, TracebackType

SHOWN_FRAMES = 30


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def fail_with_thread(failure: threading.ExceptHookArgs) -> None:
    """Python would let the program succeed without the thread that was to solve the problem."""
    error = failure.exc_value
    if error is None or (isinstance(error, SystemExit) and not error.code):
        return
    try:
        report(failure.exc_type, error, failure.exc_traceback)
        sys.stdout.flush()
    finally:
        os._exit(1)


def main() -> None:
    with open(".judge/entry", encoding="utf-8") as file:
        entry = file.read()
    with open(entry, encoding="utf-8") as file:
        text = file.read()
    sys.setrecursionlimit(2**31 - 1)
    sys.tracebacklimit = SHOWN_FRAMES
    sys.excepthook = report
    threading.excepthook = fail_with_thread
    site.setquit()  # exit() and quit(), which -S leaves out.
    sys.argv[0] = entry
    sys.path[:1] = [os.path.dirname(entry) or ".", "."]
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__ = entry
    exec(compile(text, entry, "exec"), vars(program))


main()
