"""Readers that check the shape of parsed JSON, and name the place of a fault."""

from collections.abc import Callable, Collection, Iterable
from typing import TypeAlias, TypeVar

from poker10_ref._values.actions import Action
from poker10_ref._values.errors import FormatError, about

T = TypeVar("T")
Word = TypeVar("Word", bound=str)
Reader: TypeAlias = Callable[[object], T]


def quote(string: str) -> str:
    """Someone's text, short and harmless enough for a message."""
    return repr(string[:40]) + ("..." if len(string) > 40 else "")


def segment(key: object) -> str:
    """One step of a path: ``.card``, ``[3]`` or ``['odd key']``."""
    if not isinstance(key, str):
        return f"[{key}]" if type(key) is int else "[?]"
    return (
        f".{key}" if key.isascii() and key.isidentifier() and len(key) <= 40 else f"[{quote(key)}]"
    )


def expected(what: str | tuple[str, ...], data: object) -> FormatError:
    """The error for a value that is not what the format has here.

    ``what`` is the values allowed, or a kind such as ``"a list"``, whose noun is its key in the
    catalogues' ``fault.kind``.
    """
    found: str | tuple[str]
    if isinstance(data, str):
        found = (quote(data),)
    elif isinstance(data, bool | float | None):
        found = ("null" if data is None else str(data).lower(),)
    elif isinstance(data, Action):
        found = "an action"
    else:
        kinds = {dict: "an object", list: "a list", int: "an integer"}
        found = kinds.get(type(data), f"a Python {type(data).__name__}")
    said = [one if isinstance(one, str) else " or ".join(one) for one in (what, found)]
    keys = [one.split()[1] if isinstance(one, str) else one for one in (what, found)]
    error = FormatError("$", f"expected {said[0]}, not {said[1]}")
    return about(error, "fault.expected", wanted=keys[0], found=keys[1])


def place(error: FormatError, key: object) -> None:
    """Put in an error's path the key or the index under which its value was found."""
    error.path = f"${segment(key)}{error.path[1:]}"
    error.args = (error.path, error.reason)


def integer(data: object) -> int:
    """An integer. ``1.0`` is one, as in JSON Schema; ``true`` is not."""
    if type(data) is int or (type(data) is float and data.is_integer()):
        return int(data)
    raise expected("an integer", data)


def text(data: object) -> str:
    """Any string."""
    if isinstance(data, str):
        return data
    raise expected("a string", data)


def one_of(words: Iterable[Word]) -> Reader[Word]:
    """A reader of one of these strings, or of a member of this string enum."""
    known = {str(word): word for word in words}

    def read(data: object) -> Word:
        if isinstance(data, str) and data in known:
            return known[data]
        raise expected(tuple(map(repr, known)), data)

    return read


def nullable(reader: Reader[T]) -> Reader[T | None]:
    """A reader that also takes ``null``."""
    return lambda data: None if data is None else reader(data)


def list_of(reader: Reader[T], length: int | None = None) -> Reader[tuple[T, ...]]:
    """A reader of a list, of this length if one is given."""

    def read(data: object) -> tuple[T, ...]:
        if not isinstance(data, list):
            raise expected("a list", data)
        if length not in (None, len(data)):
            error = FormatError("$", f"expected {length} items, not {len(data)}")
            raise about(error, "fault.items", length=length, given=len(data))
        items: list[T] = []
        try:
            for item in data:
                items.append(reader(item))
        except FormatError as error:
            place(error, len(items))
            raise
        return tuple(items)

    return read


class Fields:
    """A JSON object, read key by key."""

    __slots__ = ("_data",)

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise expected("an object", data)
        self._data: dict[object, object] = data

    def only(self, keys: Collection[str]) -> "Fields":
        """Refuse any other key."""
        for key in self._data:
            if key not in keys:
                known = ", ".join(keys)
                error = FormatError(f"${segment(key)}", f"unknown key: expected {known}")
                raise about(error, "fault.unknown_key", known=known)
        return self

    def read(self, key: str, reader: Reader[T]) -> T:
        """The value of a key that must be there."""
        if key not in self._data:
            raise about(FormatError(f"$.{key}", "this key is missing"), "fault.missing")
        try:
            return reader(self._data[key])
        except FormatError as error:
            place(error, key)
            raise

    def optional(self, key: str, reader: Reader[T], default: T) -> T:
        """The value of a key that may be left out."""
        return self.read(key, reader) if key in self._data else default
