"""The programs `hexboard` and `pandoc-hexboard`, which the native module holds."""

import signal
import sys
from collections.abc import Callable

from . import _native


def hexboard() -> int:
    return _run(_native.run_hexboard, "hexboard")


def pandoc_hexboard() -> int:
    return _run(_native.run_pandoc_filter, "pandoc-hexboard")


def _run(program: Callable[[list[str]], int], name: str) -> int:
    # Python's own handler only notes Ctrl+C for its next statement, which is after the program's end.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return program([name, *sys.argv[1:]])
