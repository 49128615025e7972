"""Lines of standard input."""

import contextlib
import sys
import time
from typing import Final

_QUIET_SECONDS: Final = 0.5
"""The second half of a double Enter comes within this time, as that of a double click does."""


class Leave(Exception):
    """The people at the keyboard are leaving, without ending the game."""


def ask(question: str) -> str:
    """A line of input. Its end, or a terminal that has gone, is a way to leave."""
    print(question, end=" ", flush=True)
    line = ""
    with contextlib.suppress(OSError):
        line = sys.stdin.readline()
    if not line or not sys.stdin.isatty():
        print()
    if not line:
        raise Leave
    return line.lstrip("\ufeff").rstrip("\r\n")


def discard_typed_ahead() -> None:
    """Drop all that comes from the terminal, until nothing has come for a moment."""
    sys.stdout.flush()
    _drained()
    time.sleep(_QUIET_SECONDS)
    while _drained():
        time.sleep(_QUIET_SECONDS)
    # Python may have read lines ahead. Only a new stream has an empty buffer.
    old = sys.stdin
    sys.stdin = open(old.fileno(), encoding=old.encoding, errors=old.errors, closefd=False)  # noqa: SIM115


def _drained() -> bool:
    """Empty the system's queue of keys, and say if it held any."""
    if sys.platform == "win32":
        import msvcrt

        typed = msvcrt.kbhit()
        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import select
        import termios

        typed = select.select([sys.stdin], [], [], 0)[0]
        try:
            termios.tcflush(sys.stdin, termios.TCIFLUSH)
        except termios.error:  # The terminal has gone.
            raise Leave from None
    return bool(typed)
