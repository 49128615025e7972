"""Checks of Python types, and of the members of an enumeration."""

from enum import Enum, StrEnum
from typing import NoReturn

from poker10_ref._values.errors import refused


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    """The error for an argument of the wrong type. It never shows the value: it may be a secret."""
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def require(name: str, value: object, kind: type) -> None:
    """Raise ``TypeError`` unless the value is of this kind. ``True`` is not an ``int``."""
    if type(value) is bool or not isinstance(value, kind):
        raise wrong_type(name, kind.__name__, value)


class Named(Enum):
    """An enumeration that refuses an unknown value with a ``Poker10Error``."""

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise refused("not_member", values=[repr(member.value) for member in cls])


class Word(Named, StrEnum):
    """The same, of strings."""
