"""Checks of Python types, and of the members of an enumeration."""

from collections.abc import Iterable, Mapping
from enum import Enum, StrEnum
from typing import Final, NoReturn

from poker10_ref._values.errors import WrongType, about, refused

_FROM_JSON: Final = {"int": "integer", "str": "string", "a list of names": "list"}


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    """The error for an argument of the wrong type. It never shows the value: it may be a secret."""
    message = f"{name} must be {expected}, not {type(value).__name__}"
    if expected in _FROM_JSON:
        return about(WrongType(message), "wrong_type", name=name, wanted=_FROM_JSON[expected])
    return TypeError(message)


def require(name: str, value: object, kind: type) -> None:
    """Raise ``TypeError`` unless the value is of this kind. ``True`` is not an ``int``."""
    if type(value) is bool or not isinstance(value, kind):
        raise wrong_type(name, kind.__name__, value)


def checked_names(names: Iterable[str]) -> tuple[str, ...]:
    """Players' names. A string would give its letters, and a mapping its keys."""
    if isinstance(names, str | Mapping) or not isinstance(names, Iterable):
        raise wrong_type("names", "a list of names", names)
    for seat, name in enumerate(names := tuple(names)):
        require(f"names[{seat}]", name, str)
    return names


class Named(Enum):
    """An enumeration that refuses an unknown value with a ``Poker10Error``."""

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise refused("not_member", values=[repr(member.value) for member in cls])


class Word(Named, StrEnum):
    """The same, of strings."""
