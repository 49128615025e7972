"""Picking cards for the vectors, the same on every run and every Python."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import Final, TypeAlias, TypeVar

from poker10_ref import PACK, Mode, Rank, Verdict, compare, wire
from poker10_ref.conformance.adapter import Json

T = TypeVar("T")
Pair: TypeAlias = tuple[str, str]
"""Two combinations, each as four rank letters."""

RANKS: Final = {str(rank): rank for rank in Rank}
ALL: Final = "".join(RANKS)
PLAIN: Final = "23456789JQK"
"""The ranks that no special rule touches."""

READINGS: Final[list[Json]] = [
    ten | order
    for order in ({}, {"low_order": "highest_first"})
    for ten in ({}, {"ten": "above"}, {"ten": "below"}, {"ten": "favourable"})
]
"""Every combination of the two ranking house rules, the standard game first."""


def label(house_rules: Json) -> str:
    """House rules as part of an id."""
    return "+".join(f"{name}={value}" for name, value in house_rules.items()) or "standard"


def judge(mode: str, pair: Pair, house_rules: Json) -> Verdict:
    """The reference's verdict."""
    first, second = ([RANKS[letter] for letter in side] for side in pair)
    return compare(Mode(mode), first, second, wire.read_house_rules(house_rules))


class Dice:
    """Choices seeded by a name. Only ``random()`` is promised to stay the same across Pythons."""

    def __init__(self, name: str) -> None:
        self._next = random.Random(name).random

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._next() * len(items))]

    def pair(self, wanted: Callable[[Pair], bool], ranks: str = ALL) -> Pair:
        """Two combinations of these ranks that one pack can hold, and that pass a test."""
        for _ in range(100_000):
            eight = "".join(self.pick(ranks) for _ in range(8))
            if max(map(eight.count, eight)) <= 4 and wanted((eight[:4], eight[4:])):
                return eight[:4], eight[4:]
        raise AssertionError("no such pair")

    def pack(self) -> list[str]:
        return self.shuffled(map(str, PACK))

    def suited(self, ranks: str, pack: list[str] | None = None) -> list[str]:
        """Cards of these ranks in any order, taken from the pack; from a new one, never a flush."""
        while True:
            left = self.pack() if pack is None else pack
            cards = [left.pop([card[0] for card in left].index(rank)) for rank in ranks]
            if pack is not None or len({card[1] for card in cards}) > 1:
                return self.shuffled(cards)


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
