"""Strict JSON parsing: what ``json.loads`` lets through or crashes on is a ``FormatError``."""

import json
import re
from collections.abc import Iterator
from typing import Final

from poker10_ref._json.shapes import quote, segment
from poker10_ref._values.errors import FormatError

_MAX_DIGITS: Final = 300
_DEEP: Final = 32


def decode(data: bytes) -> str:
    """Text from UTF-8, or from the UTF-16 or UTF-32 that some editors save."""
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        name = encoding.removesuffix("-sig").upper()
        reason = f"line {line}, byte {error.start}: not {name} text; save the file as UTF-8"
        raise FormatError("$", reason) from None


class _Fault:
    """Stands in the parsed tree for a value that is refused, until its path is known."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


def parse(text: str) -> object:
    """Parse one JSON document. It refuses duplicate keys, ``NaN`` and enormous numbers."""
    faults: list[_Fault] = []

    def fault(reason: str) -> _Fault:
        faults.append(_Fault(reason))
        return faults[-1]

    def an_object(pairs: list[tuple[str, object]]) -> object:
        result = dict(pairs)
        if len(result) == len(pairs):
            return result
        seen = set()
        for key, _ in pairs:
            if key in seen:
                break
            seen.add(key)
        return fault(f"the key {quote(key)} appears twice")

    def an_integer(digits: str) -> object:
        if len(digits) > _MAX_DIGITS:
            return fault(f"a number of more than {_MAX_DIGITS} digits")
        return int(digits)

    text = text.lstrip("\ufeff")
    if not text or text.isspace():
        raise FormatError("$", "line 1: it is empty, where JSON was expected")
    try:
        tree: object = json.loads(
            text,
            object_pairs_hook=an_object,
            parse_int=an_integer,
            parse_constant=lambda name: fault(f"{name} is not a JSON number"),
        )
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        problem = "it ends too early" if cut else error.msg.removesuffix(" at").lower()
        raise FormatError("$", f"{_place(text, error.pos)}: not valid JSON: {problem}") from None
    except RecursionError:
        raise FormatError("$", f"{_place(text, _too_deep(text))}: nested too deeply") from None
    if faults:
        raise _first_fault(tree)
    return tree


def _place(text: str, position: int) -> str:
    line = text.count("\n", 0, position) + 1
    column = position - text.rfind("\n", 0, position)
    return f"line {line}, column {column}"


def _too_deep(text: str) -> int:
    """Where the nesting first goes deeper than any of the formats do."""
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]++|\\.)*+"|([\[{])|([\]}])', text):
        depth += bool(token[1]) - bool(token[2])
        if depth > _DEEP:
            return token.start()
    return 0


def _first_fault(tree: object) -> FormatError:
    """Walk the tree without recursion. A fault inside a refused object has that one above it."""
    keys: list[object] = []
    levels: list[Iterator[tuple[object, object]]] = [iter([("", tree)])]
    while True:
        for key, value in levels[-1]:
            if isinstance(value, _Fault):
                path = "".join(map(segment, [*keys, key][1 : _DEEP + 1]))
                return FormatError(f"${path}", value.reason)
            if isinstance(value, dict | list):
                keys.append(key)
                levels.append(iter(value.items()) if isinstance(value, dict) else enumerate(value))
                break
        else:
            keys.pop()
            levels.pop()
