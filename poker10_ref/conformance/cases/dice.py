"""Picking cards for cases, the same on every run and every Python."""

import random
from collections.abc import Callable, Iterable, Sequence
from typing import Final, TypeAlias, TypeVar

from poker10_ref import PACK, HouseRules, Mode, Rank, Verdict, compare
from poker10_ref.conformance.adapter import Json

T = TypeVar("T")
Pair: TypeAlias = tuple[str, str]
"""Two combinations, each as four rank letters."""

CARDS: Final = [str(card) for card in PACK]
RANKS: Final = {str(rank): rank for rank in Rank}
ALL: Final = "".join(RANKS)
PLAIN: Final = "23456789JQK"
"""The ranks that no special rule touches."""


def judge(mode: str, pair: Pair, house_rules: Json) -> Verdict:
    """The reference's verdict."""
    first, second = ([RANKS[letter] for letter in side] for side in pair)
    return compare(Mode(mode), first, second, HouseRules(**house_rules))


def counting(mode: str, house_rules: Json) -> tuple[int, ...]:
    """What 2s, 10s and kings count for: equal for two readings only if they count alike."""
    return tuple(judge(mode, (rank * 4, rank * 4), house_rules).counts[0] for rank in "2TK")


def ranks_of(cards: Iterable[str]) -> str:
    """The rank letters of some cards."""
    return "".join(cards)[::2]


def is_patterned(letters: str) -> bool:
    """Whether poker would see a pair or a run in four ranks."""
    ranks = {RANKS[letter] for letter in letters}
    return len(ranks) < 4 or max(ranks) - min(ranks) == 3 or set(letters) == set("A234")


def is_poker(pair: Iterable[str], *sides: Iterable[str]) -> bool:
    """Whether poker would see a pattern in any of these ranks, or a flush in any of these cards."""
    flushes = (len({card[1] for card in cards}) == 1 for cards in sides)
    return any(map(is_patterned, pair)) or any(flushes)


class Dice:
    """Choices seeded by a name. Only ``random()`` is promised to stay the same across Pythons."""

    def __init__(self, name: str) -> None:
        self._next = random.Random(name).random

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._next() * len(items))]

    def chance(self, probability: float) -> bool:
        return self._next() < probability

    def pair(self, wanted: Callable[[Pair], bool], ranks: str = ALL) -> Pair:
        """Two combinations of these ranks that one pack can hold, and that pass a test."""
        for _ in range(100_000):
            eight = "".join([ranks[int(self._next() * len(ranks))] for _ in range(8)])
            if max(map(eight.count, eight)) <= 4 and wanted((eight[:4], eight[4:])):
                return eight[:4], eight[4:]
        raise AssertionError("no such pair")

    def close_pair(self, ranks: str) -> Pair:
        """Two combinations of these ranks that one pack can hold, alike in any number of cards."""
        first, second = self.pair(bool, ranks)
        alike = self.pick(range(5))
        close = first[:alike] + second[alike:]
        return (first, close) if max(map((first + close).count, close)) <= 4 else (first, second)

    def pack(self) -> list[str]:
        return self.shuffled(CARDS)

    def suited(self, ranks: str, pack: list[str] | None = None) -> list[str]:
        """Cards of these ranks in any order, taken from the pack; from a new one, never a flush."""
        while True:
            left = self.pack() if pack is None else pack
            cards = [left.pop(ranks_of(left).index(rank)) for rank in ranks]
            if pack is not None or not is_poker((), cards):
                return self.shuffled(cards)
