"""The errors that the library raises for bad values, and the checks of Python types."""

from typing import Literal, TypeAlias

Code: TypeAlias = Literal[
    "game_over",
    "wrong_phase",
    "wrong_seat",
    "bad_deal",
    "bad_defender",
    "duplicate_card",
    "card_not_held",
    "bad_settings",
]


class Poker10Error(ValueError):
    """A value that Poker10 cannot accept. No message names a card of a game."""


class Refusal(Poker10Error):
    """Something well formed that a rule forbids."""

    code: Code
    """The kind of refusal, as the protocol spells it."""
    rule: str
    """The id of the rule that forbids it."""
    reason: str
    """What was wrong and what was expected, in English."""

    def __init__(self, code: Code, rule: str, reason: str) -> None:
        super().__init__(code, rule, reason)
        self.code, self.rule, self.reason = code, rule, reason

    def __str__(self) -> str:
        return f"{self.reason} ({self.code}, rule {self.rule})"


class IllegalAction(Refusal):
    """An action that the rules refuse in this state."""


class BadSettings(Refusal):
    """Settings that the rules refuse. The code is always ``bad_settings``."""


class FormatError(Poker10Error):
    """Text or JSON that does not have the shape of the format."""

    path: str
    """Where the fault is, such as ``$.actions[3].card``; ``$`` is the whole input."""
    reason: str
    """What is wrong there, in English."""

    def __init__(self, path: str, reason: str) -> None:
        super().__init__(path, reason)
        self.path, self.reason = path, reason

    def __str__(self) -> str:
        return self.reason if self.path == "$" else f"{self.path}: {self.reason}"


class ReplayError(Poker10Error):
    """A record holds an illegal action."""

    index: int
    """The action's position in the record, from 0."""
    refusal: IllegalAction
    """Why the rules refuse it."""
    code: Code
    """The refusal's code."""
    rule: str
    """The refusal's rule."""

    def __init__(self, index: int, refusal: IllegalAction) -> None:
        super().__init__(index, refusal)
        self.index, self.refusal = index, refusal
        self.code, self.rule = refusal.code, refusal.rule

    def __str__(self) -> str:
        return f"action {self.index + 1} ($.actions[{self.index}]) is illegal: {self.refusal}"


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    """The error for an argument of the wrong type. It never shows the value: it may be a secret."""
    return TypeError(f"{name} must be {expected}, not {type(value).__name__}")


def require(name: str, value: object, kind: type) -> None:
    """Raise ``TypeError`` unless the value is of this kind. ``True`` is not an ``int``."""
    if not isinstance(value, kind) or isinstance(value, bool):
        raise wrong_type(name, kind.__name__, value)


def seat_name(seat: int) -> str:
    """A seat as messages name it. A number far from any table is not worth printing."""
    # Not an f-string, for which CrossHair would try each value of the seat in turn.
    return "seat " + str(seat) if -10 < seat < 10 else "a seat outside the table"
