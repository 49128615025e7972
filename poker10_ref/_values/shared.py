"""What spares the rules from building or looking up the same values in each duel.

Values are immutable, so equal ones can be one object. These functions are the real constructors,
remembered. A seat is kept as a plain ``int``, whatever kind of ``int`` a frontend gave.
"""

from dataclasses import dataclass
from functools import cache
from typing import Final, TypeVar, dataclass_transform

from poker10_ref._values.actions import Challenge, Choice, Declare, Defend, Expose, Mode
from poker10_ref._values.cards import Card, Rank
from poker10_ref._values.results import Outcome, Verdict

T = TypeVar("T")

# On Python 3.11, `Mode.HIGH` costs as much as a function call.
HIGH, LOW = Mode.HIGH, Mode.LOW
CENTRE, EXPOSED = Choice.CENTRE, Choice.EXPOSED
WIN, LOSS, TIE = Outcome.WIN, Outcome.LOSS, Outcome.TIE
ACE = Rank.ACE


@dataclass_transform(frozen_default=True)
def fact(cls: type[T]) -> type[T]:
    """A record of the rules. No frontend holds one, so it is left to mypy to keep it frozen."""
    return dataclass(cls, slots=True, unsafe_hash=True, repr=False)


@cache
def declare(seat: int, mode: Mode) -> Declare:
    return Declare(int(seat), mode)


@cache
def expose(seat: int, card: Card) -> Expose:
    return Expose(int(seat), card)


@cache
def challenge(seat: int, defender: int) -> Challenge:
    return Challenge(int(seat), int(defender))


@cache
def defend(seat: int, choice: Choice) -> Defend:
    return Defend(int(seat), choice)


verdict: Final = cache(Verdict)
