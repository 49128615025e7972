"""Strict JSON parsing: what ``json.loads`` lets through or crashes on is a ``FormatError``."""

import json
from collections.abc import Callable, Iterator
from typing import Final

from poker10_ref._json.shapes import quote, segment
from poker10_ref._values.errors import FormatError, about

_MAX_DIGITS: Final = 300
_MAX_SEGMENTS: Final = 32
_BOM: Final = "\ufeff"
_PROBLEMS: Final = {
    "Expecting value": "no_value",
    "Expecting ','": "no_comma",
    "Expecting ':'": "no_colon",
    "Expecting property": "no_name",
    "Extra data": "extra",
    "Invalid control": "control",
    "Invalid \\": "escape",
    "Illegal trailing": "comma",
}
"""How each message of ``json`` starts, and its key in the catalogues' ``fault.json``."""


class _Fault:
    """Stands in the parsed tree for a value that is refused, until its path is known."""

    def __init__(self, reason: str, topic: str, facts: dict[str, object]) -> None:
        self.reason, self.topic, self.facts = reason, topic, facts


def _error(reason: str, topic: str, /, **facts: object) -> FormatError:
    return about(FormatError("$", reason), f"fault.{topic}", **facts)


def parse(data: str | bytes, convert: Callable[[dict[str, object]], object] = dict) -> object:
    """Parse one JSON document. It refuses duplicate keys, ``NaN`` and enormous numbers.

    Bytes are UTF-8, UTF-16 or UTF-32. Each object is given to ``convert`` as soon as it is read.
    """
    faults: list[_Fault] = []

    def fault(reason: str, topic: str, /, **facts: object) -> _Fault:
        faults.append(_Fault(reason, f"fault.{topic}", facts))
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
        return fault(f"the key {quote(key)} appears twice", "twice", key=quote(key))

    def an_integer(digits: str) -> object:
        if len(digits) > _MAX_DIGITS:
            return fault(f"a number of more than {_MAX_DIGITS} digits", "digits", most=_MAX_DIGITS)
        return int(digits)

    try:
        tree: object = json.loads(
            data.lstrip(_BOM) if isinstance(data, str) else data,
            object_pairs_hook=an_object,
            parse_int=an_integer,
            parse_constant=lambda name: fault(
                f"{name} is not a JSON number", "constant", text=name
            ),
        )
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        encoding = error.encoding.upper()
        reason = f"line {line}, byte {error.start}: not {encoding} text; save the file as UTF-8"
        raise _error(reason, "not_text", line=line, byte=error.start, encoding=encoding) from None
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except RecursionError:
        raise _error("it is nested too deeply", "too_deep") from None
    except MemoryError:
        raise _error("it holds more values than fit in memory", "too_many") from None
    if faults:
        raise _first_fault(tree)
    return tree


def _not_json(error: json.JSONDecodeError) -> FormatError:
    end = len(error.doc.rstrip())
    if end == 0:
        return _error("line 1: it is empty, where JSON was expected", "empty")
    if error.pos >= end or error.msg.startswith("Unterminated"):
        said, problem = "it ends too early", "cut"
    else:
        said = error.msg.removesuffix(" at").lower()
        keys = (key for start, key in _PROBLEMS.items() if error.msg.startswith(start))
        problem = next(keys, "unexpected")
    reason = f"line {error.lineno}, column {error.colno}: not valid JSON: {said}"
    return _error(reason, "not_json", line=error.lineno, column=error.colno, problem=problem)


def _first_fault(tree: object) -> FormatError:
    """Walk the tree without recursion. A fault inside a refused object has that one above it."""
    keys: list[object] = []
    levels: list[Iterator[tuple[object, object]]] = [iter([("", tree)])]
    while True:
        for key, value in levels[-1]:
            if isinstance(value, _Fault):
                path = "".join(map(segment, [*keys, key][1 : _MAX_SEGMENTS + 1]))
                return about(FormatError(f"${path}", value.reason), value.topic, **value.facts)
            if isinstance(value, dict | list):
                keys.append(key)
                levels.append(iter(value.items()) if isinstance(value, dict) else enumerate(value))
                break
        else:
            keys.pop()
            levels.pop()
