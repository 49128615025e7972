"""Likely causes that are no rule of the game."""

import contextlib
import os
import shutil
from collections.abc import Sequence
from typing import Final, NamedTuple


class Hint(NamedTuple):
    """A sentence for the engine's author. A report gives one of each kind."""

    kind: str
    text: str


_SMALL_BUFFER: Final = 4095
LOGS: Final = Hint("logs", "Standard output is for replies alone: logs belong on standard error.")
ID: Final = Hint(
    "id", "Each request gets one reply, which repeats its `id`, an integer of 32 bits."
)
UNFLUSHED: Final = Hint(
    "unflushed",
    "The adapter replied only once its input had ended: "
    "read a line at a time, end each reply with a line feed, and flush it.",
)
SLOW_START: Final = Hint(
    "start",
    "The adapter may just be slow to start, as when its command compiles it: "
    "build it first, or allow more time with --startup-timeout.",
)


def about_line(line: str) -> Hint:
    """Why a line on standard output is not JSON."""
    if not line.startswith("{"):
        return LOGS
    if line.count("{") > line.count("}"):
        return Hint("pretty", "A reply is spread over several lines: turn pretty-printing off.")
    return Hint("json", "A reply must be valid JSON in UTF-8, with each key once: use a library.")


def about_size(size: int) -> list[Hint]:
    """A request of this many bytes got no answer."""
    text = f"The request was a line of {size:,} bytes: read lines of any length, up to 1 MiB."
    return [Hint("size", text)] if size > _SMALL_BUFFER else []


def about_command(command: Sequence[str], is_running: bool) -> Hint | None:
    """Why a command that did not greet may not be runnable as it was typed."""
    typed, scripts = command[0], [word for word in command if word.endswith(".sh")]
    for path in filter(os.path.isfile, [typed, *scripts]):
        with contextlib.suppress(OSError), open(path, "rb") as file:
            if file.readline(256).endswith(b"\r\n") and os.name == "posix":
                return Hint("command", f"{path} has Windows line endings (CRLF): save it with LF.")
    if is_running:
        return None
    if os.path.isfile(typed) or shutil.which(typed):
        text = (
            f"Put the interpreter of {typed} before it. To be run by itself it needs chmod +x, "
            "a #! line that names an installed interpreter, and ./ if it is in this folder."
        )
    elif "=" in typed.partition(" ")[0]:
        text = "The command is run without a shell: set variables before poker10, or use env."
    elif " " in typed:
        text = f"The whole command was taken as one program's name. Drop the quotes: -- {typed}"
    else:
        text = f"There is no program {typed}: check its spelling, PATH, and that it has been built."
    return Hint("command", text)
