"""Exactly how often another reading of the ranking changes a result.

The sample space is every ordered pair of two disjoint four-card sets from one pack. The pairs are
grouped by ranks, so 1,820² comparisons stand for all of them, each with its number of suitings.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import Final, TypeAlias

from poker10_ref.ranking import scale_for, total

from poker10_ref import HouseRules, Mode
from poker10_ref._rules.ranking import height

Hand: TypeAlias = tuple[int, ...]
Key: TypeAlias = Callable[[Mode, Hand], tuple[int, ...]]

HANDS: Final[list[Hand]] = list(combinations_with_replacement(range(2, 15), 4))
PAIRS: Final = comb(52, 4) * comb(48, 4)
_TALLIES: Final = [tuple(Counter(hand).items()) for hand in HANDS]


def _engine(house_rules: HouseRules) -> Key:
    return lambda mode, hand: tuple(total(table, hand) for table in scale_for(mode, house_rules))


_standard: Final = _engine(HouseRules())


def _net_count(mode: Mode, hand: Hand) -> tuple[int, ...]:
    count, cards = _standard(mode, hand)
    return count - (4 - count - hand.count(10)), cards


def _sum(mode: Mode, hand: Hand) -> tuple[int, ...]:
    heights = sum(height(mode, rank) for rank in hand)
    return _standard(mode, hand)[0], heights if mode is Mode.HIGH else -heights


def _poker(mode: Mode, hand: Hand) -> tuple[int, ...]:
    """Rarer shapes first: four of a kind, three, two pairs, a run, a pair. Suits play no part."""
    heights = [height(mode, rank) for rank in hand]
    shape = tuple(sorted(Counter(hand).values()))
    run = len(shape) == 4 and max(heights) - min(heights) == 3
    worth = 2 if run else {(4,): 5, (1, 3): 4, (2, 2): 3, (1, 1, 2): 1}.get(shape, 0)
    return worth, *_standard(mode, hand)


READINGS: Final[dict[str, Key]] = {
    "ten=above": _engine(HouseRules(ten="above")),
    "ten=below": _engine(HouseRules(ten="below")),
    "ten=favourable": _engine(HouseRules(ten="favourable")),
    "net-count": _net_count,
    "low_order=highest_first": _engine(HouseRules(low_order="highest_first")),
    "sum": _sum,
    "poker": _poker,
}


def _places(key: Key, mode: Mode) -> tuple[int, ...]:
    keys = [key(mode, hand) for hand in HANDS]
    place = {value: number for number, value in enumerate(sorted(set(keys)))}
    return tuple(place[value] for value in keys)


def suitings(first: int, seconds: list[int]) -> int:
    """In how many ways one pack can give the ranks of this hand and of one of those."""
    left = [4 - HANDS[first].count(rank) for rank in range(15)]
    theirs = sum(prod([comb(left[rank], n) for rank, n in _TALLIES[other]]) for other in seconds)
    return prod(comb(4, n) for _, n in _TALLIES[first]) * theirs


@cache
def _changed(before: tuple[int, ...], after: tuple[int, ...]) -> int:
    order = sorted(range(len(HANDS)), key=before.__getitem__)  # The standard order is strict.
    return 2 * sum(
        suitings(worse, [better for better in order[at + 1 :] if after[better] <= after[worse]])
        for at, worse in enumerate(order)
    )


def changed(reading: str, mode: Mode) -> int:
    """How many of the pairs have another result under a reading."""
    return _changed(_places(_standard, mode), _places(READINGS[reading], mode))


def ties(mode: Mode) -> int:
    """How many of the pairs tie in the standard game."""
    places = _places(_standard, mode)
    return sum(
        suitings(hand, [other for other, theirs in enumerate(places) if theirs == ours])
        for hand, ours in enumerate(places)
    )
