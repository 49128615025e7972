"""Dominated defences: those that do no better than the other, whatever the hidden cards.

A *layout* is what the defender cannot see: the centre, then the base's two face-down ranks. A set
of layouts is an integer with a bit for each, so that all 1,183 are judged in a few operations.
"""

from functools import cache, lru_cache, reduce
from itertools import accumulate, combinations_with_replacement
from operator import and_
from typing import Final

from poker10_ref._solved.order import HANDS, Order, number

_LAYOUTS: Final = [
    (centre, *down) for centre in range(13) for down in combinations_with_replacement(range(13), 2)
]


@lru_cache(2**14)
def _layouts(seen: tuple[int, ...], spare: int) -> int:
    """The layouts that the pack still allows, if ``spare`` more of each rank are also gone."""
    return reduce(and_, [_at_most(r, max(0, 4 - seen.count(r) - spare)) for r in range(13)])


@cache
def _at_most(rank: int, count: int) -> int:
    return sum(1 << bit for bit, layout in enumerate(_LAYOUTS) if layout.count(rank) <= count)


class Defences:
    """The defences of one mode."""

    def __init__(self, order: Order) -> None:
        self._order, self._beaten = order, cache(self._beaten_by)

    def forced(
        self, face_up: int, shown: int, triple: int, *others: int, spare: int = 0
    ) -> bool | None:
        """Whether the defender must take the centre, or None if either choice may prove better.

        ``others`` are the ranks that the other opponents have exposed. Where no possible layout
        lets the choice matter, only the four best ranks are kept.
        """
        order, (if_kept, if_taken) = self._order, self._beaten(face_up)
        possible = _layouts(tuple(sorted((*order.triples[triple], shown, face_up, *others))), spare)
        kept = order.strength[order.hand[shown][triple]]
        taken = order.strength[order.hand[0][triple]]  # Both play the centre: a 2 stands for any.
        # The layouts on which the two choices differ: in winning, then in at least tying.
        wins = (if_kept[kept] ^ if_taken[taken]) & possible
        holds = (if_kept[kept + 1] ^ if_taken[taken + 1]) & possible
        taking_helps = bool(wins & if_taken[taken] or holds & if_taken[taken + 1])
        keeping_helps = bool(wins & if_kept[kept] or holds & if_kept[kept + 1])
        if taking_helps != keeping_helps:
            return taking_helps
        return None if taking_helps else order.place[shown] < 9

    def _beaten_by(self, face_up: int) -> tuple[list[int], list[int]]:
        """By strength, the layouts on which the base is weaker: with its centre, and with a 2."""
        kept, taken = [0] * len(HANDS), [0] * len(HANDS)
        for bit, (centre, *down) in enumerate(_LAYOUTS):
            kept[self._order.strength[number((centre, face_up, *down))]] |= 1 << bit
            taken[self._order.strength[number((0, face_up, *down))]] |= 1 << bit
        return [0, *accumulate(kept, _union)], [0, *accumulate(taken, _union)]


def _union(some: int, more: int) -> int:
    """Where nothing is added, the same object: most strengths add nothing, and copies are large."""
    return some | more if more else some
