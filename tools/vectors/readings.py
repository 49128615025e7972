"""The readings of the ranking rules, and the cards that tell them apart."""

from itertools import product
from typing import Final

from poker10_ref import HOUSE_RULES
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.dice import ALL, Dice, Pair, counting, judge

_FIRST: Final[list[Json]] = [
    ten | order
    for order in ({}, {"low_order": "highest_first"})
    for ten in ({}, {"ten": "above"}, {"ten": "below"}, {"ten": "favourable"})
]
"""The readings of the first release. Their cases are told from each other alone, and so stay."""
_EVERY: Final[list[Json]] = [
    {name: value for name, value in pairs if value != HOUSE_RULES[name][0]}
    for pairs in product(*([(n, v) for v in HOUSE_RULES[n]] for n in ("ten", "low_order")))
]
READINGS: Final = _FIRST + [reading for reading in _EVERY if reading not in _FIRST]
"""Every combination of the two ranking house rules, the standard game first."""


def telling_pairs(dice: Dice, mode: str, reading: Json, each: int) -> list[Pair]:
    """For each earlier reading that differs in this mode, pairs that it judges otherwise."""
    pairs = []
    for other in READINGS[: max(len(_FIRST), READINGS.index(reading))]:
        if _effect(mode, other) != _effect(mode, reading):

            def differs(pair: Pair, other: Json = other) -> bool:
                return judge(mode, pair, other).winner != judge(mode, pair, reading).winner

            pairs += [dice.pair(differs, ALL + "TT") for _ in range(each)]
    return pairs


def _effect(mode: str, reading: Json) -> object:
    return counting(mode, reading), mode == "low" and reading.get("low_order")
