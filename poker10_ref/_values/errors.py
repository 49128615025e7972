"""The errors that the library raises for bad values.

An error holds a topic and some facts, and no sentence. The topic is the key of a phrase in
``spec/*/errors.toml``, in the table ``refusal`` unless it names another. The facts fill its blanks.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Final, Literal, TypeAlias, TypeVar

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
AnyCode: TypeAlias = Code | Literal["stale_move", "malformed", "unreadable"]


class Poker10Error(ValueError):
    """A value that Poker10 cannot accept. No message names a card of a game."""

    code: AnyCode = "malformed"
    """What a program tests, since a message may change in any release: one of the
    specification's codes, ``stale_move``, ``unreadable`` for what a person typed, or else
    ``malformed``."""

    _topic: str | None = None
    _facts: Mapping[str, object] = MappingProxyType({})

    @property
    def reason(self) -> str:
        """What was wrong and what was expected, in English."""
        given = str(self.args[-1]) if self.args else ""
        if given or self._topic is None:
            return given
        # Imported here, so that the catalogues are loaded only if someone reads a message.
        from poker10_ref.text._refusals import english

        return english(self._topic, self._facts)

    def __str__(self) -> str:
        return self.reason

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class Refusal(Poker10Error):
    """Something well formed that a rule forbids."""

    code: Code
    """The kind of refusal, as the protocol spells it."""
    rule: str
    """The id of the rule that forbids it."""

    def __init__(self, code: Code, rule: str, reason: str = "") -> None:
        super().__init__(code, rule, reason)
        self.code, self.rule = code, rule

    def __str__(self) -> str:
        return f"{self.reason} ({self.code}, rule {self.rule})"


class IllegalAction(Refusal):
    """An action that the rules refuse in this state."""


class BadSettings(Refusal):
    """Settings that the rules refuse. The code is always ``bad_settings``."""


class StaleMove(Poker10Error):
    """A move that was chosen at another step than the current one. The code is ``stale_move``."""

    code = "stale_move"
    _topic = "stale_move"


class FormatError(Poker10Error):
    """Text or JSON that does not have the shape of the format. The code is ``malformed``."""

    path: str
    """Where the fault is, such as ``$.actions[3].card``; ``$`` is the whole input."""

    def __init__(self, path: str, reason: str = "") -> None:
        super().__init__(path, reason)
        self.path = path

    def __str__(self) -> str:
        return self.reason if self.path == "$" else f"{self.path}: {self.reason}"


class WrongType(Poker10Error, TypeError):
    """An integer, a string or names of another type: a server passes these on from its clients."""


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


Error = TypeVar("Error", bound=Poker10Error)

_CODES: Final[Mapping[str, AnyCode]] = {
    "game_over": "game_over",
    "wrong_phase": "wrong_phase",
    "wrong_seat": "wrong_seat",
    "no_seat": "wrong_seat",
    "combination_twice": "duplicate_card",
    "players": "bad_settings",
    "reading": "unreadable",
}
"""The code that :func:`refused` gives to a topic, or to a whole table of them."""


def about(error: Error, topic: str, /, **facts: object) -> Error:
    """Give an error its topic and its facts."""
    error._topic, error._facts = topic, facts
    return error


def refused(topic: str, /, **facts: object) -> Poker10Error:
    """An error that has no class of its own. Its code follows from its topic."""
    error = about(Poker10Error(), topic, **facts)
    error.code = _CODES.get(topic.partition(".")[0], "malformed")
    return error


def malformed(topic: str, path: str = "$", /, **facts: object) -> FormatError:
    """The error for a topic of the table ``fault``."""
    return about(FormatError(path), f"fault.{topic}", **facts)
