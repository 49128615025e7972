"""The readings of the ranking rules, and the cards that tell them apart."""

from typing import Final

from poker10_ref import HOUSE_RULES
from poker10_ref.conformance.adapter import Json
from poker10_ref.conformance.cases.dice import ALL, Dice, Pair, counting, judge


def _readings(tens: int | None = None, orders: int | None = None) -> list[Json]:
    """Every combination of the two ranking house rules, or of so many of their values."""
    ten, order = (
        [{}, *({name: value} for value in HOUSE_RULES[name][1:count])]
        for name, count in (("ten", tens), ("low_order", orders))
    )
    return [one | other for other in order for one in ten]


_FIRST: Final = _readings(4, 2)
"""The readings of the first release. Their cases are told from each other alone, and so stay."""
READINGS: Final = _FIRST + [reading for reading in _readings() if reading not in _FIRST]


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
