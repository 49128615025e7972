"""The errors that the library raises for bad values."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, TypeAlias, TypeVar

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

    _topic: str | None = None
    _facts: Mapping[str, object] = MappingProxyType({})


Error = TypeVar("Error", bound=Poker10Error)


def about(error: Error, topic: str, /, **facts: object) -> Error:
    """Give an error its particulars, from which a player is told of it in their own language.

    The topic is a key of the catalogues, in their table ``refusal`` unless it names another.
    A :exc:`FormatError` takes one of ``fault``. The facts fill in the phrase's blanks.
    """
    error._topic, error._facts = topic, facts
    return error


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


class StaleMove(Poker10Error):
    """A move that was chosen at another step of the game than the current one."""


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
