"""Readers that check the shape of parsed JSON, and name the place of a fault."""

from collections.abc import Callable, Collection, Iterable
from types import GeneratorType
from typing import Final, TypeAlias, TypeVar

from poker10_ref._values.errors import FormatError, malformed

T = TypeVar("T")
Word = TypeVar("Word", bound=str)
Reader: TypeAlias = Callable[[object], T]

_KINDS: Final = {dict: "object", list: "list", tuple: "list", int: "integer"}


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


def expected(wanted: str | tuple[str, ...], data: object) -> FormatError:
    """The error for a value that is not what the format has here.

    What is wanted, like what is found, is a key of the catalogues' ``fault.kind``, or else values.
    """
    if isinstance(data, FormatError):  # The parser has refused the value already.
        return data
    found: str | tuple[str] = _KINDS.get(type(data), "other")
    if isinstance(data, str):
        found = (quote(data),)
    elif isinstance(data, bool | float | None):
        found = ("null" if data is None else str(data).lower(),)
    return malformed("expected", wanted=wanted, found=found)


def place(error: FormatError, key: object) -> None:
    """Put in an error's path the key or the index under which its value was found."""
    error.path = f"${segment(key)}{error.path[1:]}"


def integer(data: object) -> int:
    """An integer. ``1.0`` is one, as in JSON Schema; ``true`` is not."""
    if type(data) is int:
        return data
    if type(data) is float and data.is_integer():
        return int(data)
    raise expected("integer", data)


def text(data: object) -> str:
    """Any string."""
    if isinstance(data, str):
        return data
    raise expected("string", data)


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
    """A reader of a list, of this length if one is given. It stops at the first fault."""

    def read(data: object) -> tuple[T, ...]:
        if not isinstance(data, (list, tuple, GeneratorType)):
            raise expected("list", data)
        items: list[T] = []
        try:
            for item in data:
                items.append(reader(item))
        except FormatError as error:
            place(error, len(items))
            raise
        if length is not None and len(items) != length:
            raise malformed("items", length=length, given=len(items))
        return tuple(items)

    return read


class Fields:
    """A JSON object, read key by key."""

    __slots__ = ("data",)

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise expected("object", data)
        self.data: dict[object, object] = data

    def only(self, keys: Collection[str]) -> "Fields":
        """Refuse any other key."""
        for key in self.data:
            if key not in keys:
                raise malformed("unknown_key", f"${segment(key)}", known=", ".join(keys))
        return self

    def read(self, key: str, reader: Reader[T]) -> T:
        """The value of a key that must be there."""
        if key not in self.data:
            raise malformed("missing", f"$.{key}")
        try:
            return reader(self.data[key])
        except FormatError as error:
            place(error, key)
            raise

    def optional(self, key: str, reader: Reader[T], default: T) -> T:
        """The value of a key that may be left out."""
        return self.read(key, reader) if key in self.data else default
