"""The readings of the ranking rules, and the cards that tell them apart."""

from typing import Final

from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.dice import ALL, Dice, Pair, judge

READINGS: Final[list[Json]] = [
    ten | order
    for order in ({}, {"low_order": "highest_first"})
    for ten in ({}, {"ten": "above"}, {"ten": "below"}, {"ten": "favourable"})
]
"""Every combination of the two ranking house rules, the standard game first."""


def telling_pairs(dice: Dice, mode: str, reading: Json, each: int) -> list[Pair]:
    """For each other reading that differs in this mode, pairs on which it picks the other side."""
    pairs = []
    for other in READINGS:
        if _effect(mode, other) != _effect(mode, reading):

            def differs(pair: Pair, other: Json = other) -> bool:
                return judge(mode, pair, other).winner != judge(mode, pair, reading).winner

            pairs += [dice.pair(differs, ALL + "TT") for _ in range(each)]
    return pairs


def _effect(mode: str, reading: Json) -> object:
    ten_counts = judge(mode, ("TTTT", "TTTT"), reading).counts
    return ten_counts, mode == "low" and "low_order" in reading
