"""Hands without suits, and the engine's ranking of them as arrays.

Throughout the package a rank is a number from 0, the 2, to 12, the ace, and a mode is its place
in ``MODES``: 0 for high, 1 for low.
"""

from functools import cache, cmp_to_key
from itertools import combinations, combinations_with_replacement, product
from math import comb
from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from poker10_ref import HouseRules, Mode, Poker10Error, Rank, compare
from poker10_ref._solved import solution
from poker10_ref._values.errors import about

Array: TypeAlias = NDArray[Any]

MODES: Final = (Mode.HIGH, Mode.LOW)
HANDS: Final = np.array(list(solution.HANDS))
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


class Ranking(NamedTuple):
    """One mode's ranking. The 455 triples of ranks are numbered from the worst to the best."""

    strength: Array
    """By hand: the greater wins, and only the same hand ties."""
    place: Array
    """By rank: 0 for the worst card, 12 for the best."""
    hand: Array
    """By rank and triple: the hand that they make together."""
    rest: Array
    """By hand and card: the triple of the three other cards."""
    unused: Array
    """By hand and face-up card: the card to leave out, which is the worst of the others."""

    @property
    def laid(self) -> Array:
        """By hand and face-up card: the best triple that holds that card."""
        return np.take_along_axis(self.rest, self.unused, axis=1)


def rankings(rules: HouseRules) -> tuple[Ranking, Ranking]:
    """The rankings of high and of low at a table."""
    rules = solution.ranking_rules(rules)
    return _ranking(MODES[0], rules), _ranking(MODES[1], rules)


@cache
def _ranking(mode: Mode, rules: HouseRules) -> Ranking:
    hands = list(combinations_with_replacement(Rank, 4))

    def order(first: int, second: int) -> int:
        winner = compare(mode, hands[first], hands[second], rules).winner
        return (winner == "first") - (winner == "second")

    strength = np.argsort(sorted(range(len(hands)), key=cmp_to_key(order)))
    a, b, c = np.array(list(combinations_with_replacement(range(13), 3))).T
    hand = number(np.arange(13)[:, None], a, b, c)
    # A card added to two triples never changes which is the better, so any rank sorts them.
    hand = hand[:, np.argsort(strength[hand[0]])]
    if (np.diff(strength[hand]) < 0).any():
        error = Poker10Error(
            "the analysis does not know a ranking in which a card reorders triples"
        )
        raise about(error, "unknown_house_rule")
    triple = np.zeros((13, len(hands)), np.intp)
    np.put_along_axis(triple, hand, np.arange(hand.shape[1]), axis=1)
    rest = triple[HANDS, np.arange(len(hands))[:, None]]
    others = np.array(list(combinations(range(4), 3))[::-1])
    unused = others[np.arange(4), rest[:, others].argmax(axis=2)]
    return Ranking(strength, strength[hand[:, 0]].argsort().argsort(), hand, rest, unused)
