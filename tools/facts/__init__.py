"""The measured facts that the strategy, rulings and research pages show.

``python -m tools.facts`` measures them all again. Reading them needs no NumPy.
"""

import json
from functools import cache
from itertools import product
from typing import Any, Final, NamedTuple

from poker10_ref import HOUSE_RULES, HouseRules, Pot, Settings, Target
from poker10_ref._solved.solution import RANKING_RULES
from tools.layout import ROOT

FILE: Final = ROOT / "docs" / "facts.json"
"""``shares`` maps a name to its hits and trials; ``games`` maps one to its figures and errors."""

GAMES: Final = {
    f"{players}/{name}": Settings(players=players, ending=ending)
    for players in (3, 4)
    for name, ending in (
        ("10", Target(10)),
        ("12", Target(12)),
        ("15", Target(15)),
        ("pot", Pot(17)),
    )
}
RANKINGS: Final = {
    "/".join(values): HouseRules(**dict[str, Any](zip(RANKING_RULES, values, strict=True)))
    for values in product(*(HOUSE_RULES[name] for name in RANKING_RULES))
}
OTHER_RANKINGS: Final = {name: rules for name, rules in RANKINGS.items() if rules != HouseRules()}
BOTS: Final = "novice", "monte-carlo", "regular", "expert"


class Share(NamedTuple):
    """How often something happened."""

    hits: int
    trials: int

    @property
    def value(self) -> float:
        """From 0 to 1."""
        return self.hits / self.trials


class Games(NamedTuple):
    """The mean number of duels, then each seat's share of games from the first base on."""

    figures: list[float]
    errors: list[float]
    sampled: int
    """How many games; 0 if they come from the exact chain of standings."""


@cache
def shares() -> dict[str, Share]:
    """The shipped shares."""
    return {name: Share(*each) for name, each in json.loads(FILE.read_bytes())["shares"].items()}


@cache
def games() -> dict[str, Games]:
    """The shipped figures of each game in ``GAMES``."""
    return {name: Games(*each) for name, each in json.loads(FILE.read_bytes())["games"].items()}
