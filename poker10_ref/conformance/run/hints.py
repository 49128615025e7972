"""Likely causes that are no rule of the game."""

import os
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple


class Hint(NamedTuple):
    """A sentence for the engine's author. A report gives one of each kind."""

    kind: str
    text: str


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
        text = (
            "A reply is spread over several lines: turn pretty-printing off, and write it on one."
        )
        return Hint("pretty", text)
    return Hint("json", "A reply must be valid JSON in UTF-8, with each key once: use a library.")


def about_command(command: Sequence[str]) -> Hint | None:
    """Why a command that did not greet may not be runnable as it was typed."""
    text = _about_program(command[0], shutil.which(command[0]))
    for script in (word for word in command[1:] if word.endswith(".sh")):
        text = text or _about_line_ends(script)
    return Hint("command", text) if text else None


def _about_program(typed: str, found: str | None) -> str | None:
    if text := _about_line_ends(found or typed):
        return text
    if found is not None:
        return _about_interpreter(found)
    if os.path.isdir(typed):
        return f"{typed} is a folder: name the program in it."
    if os.path.isfile(typed):
        if not os.access(typed, os.X_OK):
            return f"{typed} is not executable: put its interpreter before it, or run chmod +x."
        return f"{typed} is in this folder, which is not on PATH: type ./{typed}."
    if "=" in typed.partition(" ")[0]:
        return "The command is run without a shell: set variables before poker10, or use env."
    if len(typed.split()) > 1:
        return f"The whole command was taken as one program's name. Drop the quotes: -- {typed}"
    return f"There is no program {typed}: check its spelling and PATH, and that it has been built."


def _first_line(path: str) -> bytes:
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return b""
    with open(path, "rb") as file:
        return file.readline(256)


def _about_line_ends(path: str) -> str | None:
    line = _first_line(path)
    if os.name == "posix" and line.endswith(b"\r\n") and (line[:2] == b"#!" or path[-3:] == ".sh"):
        return f"{path} has Windows line endings (CRLF), which break a script: save it with LF."
    return None


def _about_interpreter(path: str) -> str | None:
    line = _first_line(path)
    if os.name != "posix" or not line or b"\0" in line or not line.isascii():
        return None
    if not line.startswith(b"#!"):
        return f"{path} does not begin with a #! line: add one, or put its interpreter before it."
    words = line[2:].decode().split()
    for name in words[:2] if words and Path(words[0]).name == "env" else words[:1]:
        if not name.startswith("-") and shutil.which(name) is None:
            return f"The #! line of {path} names the interpreter {name}, which is not installed."
    return None
