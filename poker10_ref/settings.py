"""What the table agrees before the first deal."""

from dataclasses import dataclass
from typing import Final, Literal, TypeAlias, final, get_args

from poker10_ref.errors import BadSettings, require, wrong_type

Ten: TypeAlias = Literal["neutral", "above", "below", "favourable"]
LowOrder: TypeAlias = Literal["lowest_first", "highest_first"]
Tie: TypeAlias = Literal["void", "base_loses"]
Scoring: TypeAlias = Literal["total", "longest_streak"]

HOUSE_RULE_VALUES: Final[dict[str, tuple[str, ...]]] = {
    "ten": get_args(Ten),
    "low_order": get_args(LowOrder),
    "tie": get_args(Tie),
    "scoring": get_args(Scoring),
}
"""Each house rule's values, the standard one first."""

MAX_AMOUNT: Final = 1_000_000
"""The largest target, and the largest stake."""


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """Other readings that a table may prefer. The defaults are the standard game."""

    ten: Ten = "neutral"
    """On which side of 10 a 10 counts."""
    low_order: LowOrder = "lowest_first"
    """From which end low combinations with equal counts are compared."""
    tie: Tie = "void"
    """What a tied duel does to the base."""
    scoring: Scoring = "total"
    """Whether streaks add up, or only the longest counts."""

    def __post_init__(self) -> None:
        _check_house_rule("ten", self.ten, "rank.count")
        _check_house_rule("low_order", self.low_order, "rank.cards")
        _check_house_rule("tie", self.tie, "score.tie")
        _check_house_rule("scoring", self.scoring, "score.streak")


def _check_house_rule(name: str, value: str, rule: str) -> None:
    require(name, value, str)
    if value not in HOUSE_RULE_VALUES[name]:
        expected = ", ".join(HOUSE_RULE_VALUES[name])
        raise BadSettings("bad_settings", rule, f"house rule {name} must be one of: {expected}")


STANDARD: Final = HouseRules()


@final
@dataclass(frozen=True, slots=True)
class Target:
    """The game ends when a score reaches the target."""

    points: int
    """The target, from 1 to 1,000,000."""


@final
@dataclass(frozen=True, slots=True)
class Pot:
    """Each point takes a coin from the pot, and the game ends when it is empty."""

    stake: int
    """The coins that each player puts in, from 1 to 1,000,000."""


@final
@dataclass(frozen=True, slots=True)
class Open:
    """The game goes on until the players agree to stop."""


Ending: TypeAlias = Target | Pot | Open


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    """A table of three or four seats, one of which starts as the base, and how its game ends.

    Rule :rule:`setup.players` (:source:`§1.1`, :source:`§3.1`).
    Settings that the rules refuse cannot be built: they raise :exc:`BadSettings`.
    """

    players: int = 3
    """3 or 4. Seats run from 0 to ``players - 1``, in order of play."""
    first_base: int = 0
    """The base of the first duel."""
    ending: Ending = Target(10)
    """How the game ends."""
    house_rules: HouseRules = STANDARD
    """The table's departures from the standard game."""

    def __post_init__(self) -> None:
        require("players", self.players, int)
        require("first_base", self.first_base, int)
        require("house_rules", self.house_rules, HouseRules)
        if self.players not in (3, 4):
            raise BadSettings("bad_settings", "setup.players", "players must be 3 or 4")
        if not 0 <= self.first_base < self.players:
            reason = f"first_base must be a seat from 0 to {self.players - 1}"
            raise BadSettings("bad_settings", "setup.players", reason)
        if isinstance(self.ending, Target):
            _check_amount("points", self.ending.points, "end.target")
        elif isinstance(self.ending, Pot):
            _check_amount("stake", self.ending.stake, "end.pot")
            if self.house_rules.scoring == "longest_streak":
                reason = "a pot needs scoring=total: longest_streak pays no coins"
                raise BadSettings("bad_settings", "end.pot", reason)
        elif not isinstance(self.ending, Open):
            raise wrong_type("ending", "Target, Pot or Open", self.ending)

    def seat_after(self, seat: int) -> int:
        """The next seat in order of play: after the last comes seat 0."""
        return (seat + 1) % self.players


def _check_amount(name: str, amount: int, rule: str) -> None:
    require(name, amount, int)
    if not 1 <= amount <= MAX_AMOUNT:
        raise BadSettings("bad_settings", rule, f"{name} must be from 1 to {MAX_AMOUNT:,}")
