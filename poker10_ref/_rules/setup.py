"""What the table agrees before the first deal."""

from dataclasses import dataclass
from typing import final

from poker10_ref._values.options import (
    MAX_AMOUNT,
    STANDARD,
    CheckedSettings,
    Ending,
    HouseRules,
    Limits,
    Pot,
    Target,
)


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class Settings(CheckedSettings):
    """A table of three or four seats, one of which starts as the base, and how its game ends.

    Rule :rule:`setup.players` (:source:`§1.1`, :source:`§3.1`).
    Settings that the rules refuse cannot be built: they raise :exc:`BadSettings`.
    """

    players: int = 3
    """3 or 4. Seats run from 0 to ``players - 1``, in order of play."""
    first_base: int = 0
    """The base of the first duel."""
    ending: Ending = Target(10)  # noqa: RUF009  (It is frozen.)
    """How the game ends."""
    house_rules: HouseRules = STANDARD
    """The table's departures from the standard game."""

    def seat_after(self, seat: int) -> int:
        """The next seat in order of play: after the last comes seat 0."""
        return (seat + 1) % self.players

    def _limits(self) -> Limits:
        yield "players", self.players in (3, 4)
        yield "first_base", 0 <= self.first_base < self.players
        match self.ending:
            case Target(points):
                yield "points", 1 <= points <= MAX_AMOUNT
            case Pot(stake):
                yield "stake", 1 <= stake <= MAX_AMOUNT
                yield "pot_scoring", self.house_rules.scoring != "longest_streak"
