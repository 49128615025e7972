"""The standard streams."""

import codecs
import errno
import io
import os
import sys
from typing import Final, TextIO

from poker10_ref._strings import plain

_STAND_INS: Final = dict(zip("\u00a0\u202f’“”«»♣♦♥♠", '  \'""""cdhs', strict=True))


def prepare() -> None:
    """Make any text readable and printable, and find out now if there is nowhere to print."""
    codecs.register_error("poker10", _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="poker10")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="backslashreplace")
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())
    if not sys.stdout:
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    """What to write for a character that the stream's encoding lacks."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    char = error.object[error.start]
    return _STAND_INS.get(char, ascii(char)[1:-1]), error.start + 1


def to_stderr(text: str) -> None:
    """Standard error may be closed or full: the exit status then speaks alone."""
    if sys.stderr:
        try:
            print(text, file=sys.stderr, flush=True)
        except OSError:
            give_up(sys.stderr)


def give_up(stream: TextIO) -> None:
    """What a broken stream still holds cannot be written either, and would fail again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def complain(message: str) -> None:
    """Say on standard error what went wrong."""
    to_stderr(f"poker10: {plain(message)}")
