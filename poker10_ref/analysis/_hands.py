"""Hands without suits, and the engine's ranking of them as arrays.

Throughout the package a rank is a number from 0, the 2, to 12, the ace, and a mode is its place
in ``MODES``: 0 for high, 1 for low.
"""

from functools import cache, cmp_to_key
from itertools import combinations_with_replacement, product
from math import comb
from typing import Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from poker10_ref import HouseRules, Mode, Rank, compare
from poker10_ref._solved import order, solution

Array: TypeAlias = NDArray[Any]

MODES: Final = (Mode.HIGH, Mode.LOW)
HANDS: Final = np.array(list(order.HANDS))
"""The 1,820 hands, in the order of their numbers."""
COUNTS: Final = (HANDS[:, :, None] == np.arange(13)).sum(axis=1)
"""How many of each rank each hand holds."""
FIRST_OF_RANK: Final = np.diff(HANDS, axis=1, prepend=-1) > 0
"""Which of a hand's four cards do not repeat the rank before them."""
CHOOSE: Final = np.array([[comb(n, k) for k in range(6)] for n in range(5)])

_DIGITS: Final = 13 ** np.arange(4)
_NUMBERS: Final = np.zeros(13**4, np.intp)
_NUMBERS[HANDS @ _DIGITS] = np.arange(len(HANDS))
_NUMBERS[:] = _NUMBERS[np.sort(list(product(range(13), repeat=4))) @ _DIGITS]


def look_up(table: Array, index: Array) -> Array:
    """The cells of a table, read flat."""
    cells: Array = table.take(index)
    return cells


def number(a: Array, b: Array, c: Array, d: Array) -> Array:
    """The number of each hand, from its four ranks in any order."""
    return look_up(_NUMBERS, (a * 13 + b).astype(np.uint16) * 169 + (c * 13 + d))


class Ranking:
    """One mode's ``Order``, with its tables as arrays."""

    def __init__(self, mode: Mode, rules: HouseRules) -> None:
        hands = list(combinations_with_replacement(Rank, 4))

        def lead(first: int, second: int) -> int:
            winner = compare(mode, hands[first], hands[second], rules).winner
            return (winner == "first") - (winner == "second")

        self.strength = np.argsort(sorted(range(len(hands)), key=cmp_to_key(lead)))
        self.order = ranked = order.Order(self.strength.tolist())
        self.place, self.hand = np.array(ranked.place), np.array(ranked.hand)
        self.rest = np.array([[ranked.rest(hand, rank) for rank in hand] for hand in order.HANDS])
        """By hand and card: the triple of the three other cards."""
        self.unused = np.array([[ranked.unused(hand, up) for up in hand] for hand in order.HANDS])
        """By hand and face-up card: the rank to leave out."""
        unused_card = (HANDS[:, None] == self.unused[..., None]).argmax(axis=2)
        self.laid = np.take_along_axis(self.rest, unused_card, axis=1)
        """By hand and face-up card: the best triple that holds that card."""


_ranking: Final = cache(Ranking)


def rankings(rules: HouseRules) -> tuple[Ranking, Ranking]:
    """The rankings of high and of low at a table."""
    rules = solution.ranking_rules(rules)
    return _ranking(MODES[0], rules), _ranking(MODES[1], rules)
