"""Other readings of the ranking, each as the strength that it gives to the 1,820 hands."""

from collections import Counter
from collections.abc import Callable
from functools import cache
from typing import Any, Final

import numpy as np

from poker10_ref import HOUSE_RULES, HouseRules, Mode, Rank, compare
from poker10_ref._rules.ranking import height
from poker10_ref._solved.solution import RANKING_RULES
from poker10_ref.analysis._hands import HANDS, MODES, Array, rankings

_HOUSE_RULES: Final = {
    f"{name}={value}": HouseRules(**dict[str, Any]({name: value}))
    for name in RANKING_RULES
    for value in HOUSE_RULES[name][1:]
}


def _count(mode: Mode, hand: list[Rank]) -> int:
    return compare(mode, hand, hand).counts[0]


def _heights(mode: Mode, hand: list[Rank]) -> list[int]:
    return [height(mode, rank) for rank in hand]


def _sum(mode: Mode, hand: list[Rank], standard: int) -> tuple[int, int]:
    return _count(mode, hand), sum(_heights(mode, hand)) * (1 if mode is Mode.HIGH else -1)


def _poker(mode: Mode, hand: list[Rank], standard: int) -> tuple[int, int]:
    """Rarer shapes first: four of a kind, three, two pairs, a run, a pair. Suits play no part."""
    heights, shape = _heights(mode, hand), tuple(sorted(Counter(hand).values()))
    is_run = len(shape) == 4 and max(heights) - min(heights) == 3
    return 2 if is_run else {(4,): 5, (1, 3): 4, (2, 2): 3, (1, 1, 2): 1}.get(shape, 0), standard


_KEYS: Final[dict[str, Callable[[Mode, list[Rank], int], tuple[int, int]]]] = {
    "sum": _sum,
    "poker": _poker,
}
READINGS: Final = *_HOUSE_RULES, *_KEYS


@cache
def strengths(reading: str, mode: Mode) -> Array:
    """By hand: the greater wins, and equals tie."""
    ranking = rankings(_HOUSE_RULES.get(reading, HouseRules()))[MODES.index(mode)]
    if reading in _HOUSE_RULES:
        return ranking.strength
    hands = ([Rank(rank + Rank.TWO) for rank in hand] for hand in HANDS.tolist())
    keys = [_KEYS[reading](mode, *each) for each in zip(hands, ranking.strength, strict=True)]
    return np.unique(keys, axis=0, return_inverse=True)[1]
