"""Strict JSON parsing: what ``json.loads`` lets through or crashes on is a ``FormatError``."""

import json
from collections.abc import Callable, Iterator
from typing import Final

from poker10_ref._json.shapes import quote, segment
from poker10_ref._values.errors import FormatError

_MAX_DIGITS: Final = 300
_MAX_SEGMENTS: Final = 32
_BOM: Final = "\ufeff"


class _Fault:
    """Stands in the parsed tree for a value that is refused, until its path is known."""

    def __init__(self, reason: str) -> None:
        self.reason = reason


def parse(data: str | bytes, convert: Callable[[dict[str, object]], object] = dict) -> object:
    """Parse one JSON document. It refuses duplicate keys, ``NaN`` and enormous numbers.

    Bytes are UTF-8, UTF-16 or UTF-32. Each object is given to ``convert`` as soon as it is read.
    """
    faults: list[_Fault] = []

    def fault(reason: str) -> _Fault:
        faults.append(_Fault(reason))
        return faults[-1]

    def an_object(pairs: list[tuple[str, object]]) -> object:
        result = dict(pairs)
        if len(result) == len(pairs):
            return convert(result)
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

    try:
        tree: object = json.loads(
            data.lstrip(_BOM) if isinstance(data, str) else data,
            object_pairs_hook=an_object,
            parse_int=an_integer,
            parse_constant=lambda name: fault(f"{name} is not a JSON number"),
        )
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        problem = f"not {error.encoding.upper()} text; save the file as UTF-8"
        raise FormatError("$", f"line {line}, byte {error.start}: {problem}") from None
    except json.JSONDecodeError as error:
        raise FormatError("$", _not_json(error)) from None
    except RecursionError:
        raise FormatError("$", "it is nested too deeply") from None
    except MemoryError:
        raise FormatError("$", "it holds more values than fit in memory") from None
    if faults:
        raise _first_fault(tree)
    return tree


def _not_json(error: json.JSONDecodeError) -> str:
    end = len(error.doc.rstrip())
    if end == 0:
        return "line 1: it is empty, where JSON was expected"
    cut = error.pos >= end or error.msg.startswith("Unterminated")
    problem = "it ends too early" if cut else error.msg.removesuffix(" at").lower()
    return f"line {error.lineno}, column {error.colno}: not valid JSON: {problem}"


def _first_fault(tree: object) -> FormatError:
    """Walk the tree without recursion. A fault inside a refused object has that one above it."""
    keys: list[object] = []
    levels: list[Iterator[tuple[object, object]]] = [iter([("", tree)])]
    while True:
        for key, value in levels[-1]:
            if isinstance(value, _Fault):
                path = "".join(map(segment, [*keys, key][1 : _MAX_SEGMENTS + 1]))
                return FormatError(f"${path}", value.reason)
            if isinstance(value, dict | list):
                keys.append(key)
                levels.append(iter(value.items()) if isinstance(value, dict) else enumerate(value))
                break
        else:
            keys.pop()
            levels.pop()
