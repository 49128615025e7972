"""Strict JSON parsing: what ``json.loads`` lets through or crashes on is a ``FormatError``."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from poker10_ref._json.shapes import Reader, T, quote
from poker10_ref._values.errors import FormatError, malformed

_MAX_DIGITS: Final = 300


def parse(data: str | bytes) -> object:
    """One JSON document, of any shape."""
    return read(data, lambda value: value)


def read(data: str | bytes, reader: Reader[T]) -> T:
    """Parse one JSON document and read it. A repeated key, ``NaN`` or a huge number is refused.

    Such a fault is left where its value would be, so that the reader finds it and names its place.
    """
    faults: list[FormatError] = []

    def fault(topic: str, **facts: object) -> FormatError:
        faults.append(malformed(topic, **facts))
        return faults[-1]

    def an_object(pairs: list[tuple[str, object]]) -> object:
        if len(members := dict(pairs)) == len(pairs):
            return members
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        return fault("twice", key=quote(key))

    def an_integer(digits: str) -> object:
        return int(digits) if len(digits) <= _MAX_DIGITS else fault("digits", most=_MAX_DIGITS)

    try:
        parsed = json.loads(
            data.lstrip("\ufeff") if isinstance(data, str) else data,
            object_pairs_hook=an_object,
            parse_int=an_integer,
            parse_constant=lambda name: fault("constant", text=name),
        )
    except UnicodeDecodeError as error:
        line, encoding = error.object.count(b"\n", 0, error.start) + 1, error.encoding.upper()
        raise malformed("not_text", line=line, byte=error.start, encoding=encoding) from None
    except json.JSONDecodeError as error:
        topic = "not_json" if error.doc.strip() else "empty"
        raise malformed(topic, line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise malformed("too_deep") from None
    except MemoryError:
        raise malformed("too_many") from None
    value = reader(parsed)
    if faults:
        raise faults[0]
    return value


def items(text: str, key: str) -> Iterator[object]:
    """The items of the list under a key, parsed one at a time, for as long as they are JSON."""
    before, comma = re.search(rf'"{key}"\s*:\s*\[\s*', text), re.compile(r"\s*,\s*")
    with suppress(ValueError, RecursionError):
        while before:
            item, end = json.JSONDecoder().raw_decode(text, before.end())
            yield item
            before = comma.match(text, end)
