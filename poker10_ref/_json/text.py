"""Strict JSON parsing: what ``json.loads`` lets through or crashes on is a ``FormatError``."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from typing import Final, NoReturn, TypeAlias

from poker10_ref._json.shapes import place, quote
from poker10_ref._values.errors import FormatError, about

_Convert: TypeAlias = Callable[[dict[str, object]], object]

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


def _error(reason: str, topic: str, /, **facts: object) -> FormatError:
    return about(FormatError("$", reason), f"fault.{topic}", **facts)


def _raise(fault: FormatError) -> NoReturn:
    raise fault


def _keep(fault: FormatError) -> FormatError:
    return fault


@cache
def _decoder(convert: _Convert, refuse: Callable[[FormatError], object]) -> json.JSONDecoder:
    """Making one takes longer than parsing a request, so each is kept."""

    def an_object(pairs: list[tuple[str, object]]) -> object:
        result = dict(pairs)
        if len(result) == len(pairs):
            return convert(result)
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        return refuse(_error(f"the key {quote(key)} appears twice", "twice", key=quote(key)))

    class Integers(dict[str, object]):
        def __missing__(self, digits: str) -> object:
            if len(digits) <= _MAX_DIGITS:
                return int(digits)
            reason = f"a number of more than {_MAX_DIGITS} digits"
            return refuse(_error(reason, "digits", most=_MAX_DIGITS))

    def a_constant(name: str) -> object:
        return refuse(_error(f"{name} is not a JSON number", "constant", text=name))

    integers = Integers({str(seat): seat for seat in range(4)})  # Most numbers are seats.
    return json.JSONDecoder(
        object_pairs_hook=an_object, parse_int=integers.__getitem__, parse_constant=a_constant
    )


def parse(data: str | bytes, convert: _Convert = dict) -> object:
    """Parse one JSON document. It refuses duplicate keys, ``NaN`` and enormous numbers.

    Bytes are UTF-8, UTF-16 or UTF-32. Each object is given to ``convert`` as soon as it is read.
    """
    try:
        if isinstance(data, bytes):
            data = data.decode(json.detect_encoding(data), "surrogatepass")
        text = data.lstrip(_BOM)
        try:
            return _decoder(convert, _raise).decode(text)
        except FormatError:  # Parsed again with each fault left in the tree, it has a path.
            raise _first_fault(_decoder(convert, _keep).decode(text)) from None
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
            if isinstance(value, FormatError):
                for outer in reversed([*keys, key][1 : _MAX_SEGMENTS + 1]):
                    place(value, outer)
                return value
            if isinstance(value, dict | list):
                keys.append(key)
                levels.append(iter(value.items()) if isinstance(value, dict) else enumerate(value))
                break
        else:
            keys.pop()
            levels.pop()
