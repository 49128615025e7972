"""One mode's order of hands, and what follows from it for the expert's choices.

Ranks run from 0, the 2, to 12, the ace. A *triple* is three ranks.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from typing import Final

HANDS: Final[dict[tuple[int, ...], int]] = {
    hand: number for number, hand in enumerate(combinations_with_replacement(range(13), 4))
}
"""The number of each of the 1,820 hands, by its ranks in rising order."""


def number(ranks: Iterable[int]) -> int:
    """The number of a hand, from its four ranks in any order."""
    return HANDS[tuple(sorted(ranks))]


class Order:
    """It is made from the strength of each hand: the greater wins, and only the same hand ties."""

    def __init__(self, strength: Sequence[int]) -> None:
        self.strength = strength
        # A card added to two triples never changes which is the better, so a 2 stands for any.
        triples = combinations_with_replacement(range(13), 3)
        self.triples = sorted(triples, key=lambda triple: strength[number((0, *triple))])
        """The 455 triples, which are numbered from the worst to the best."""
        self._numbers: dict[tuple[int, ...], int] = {t: n for n, t in enumerate(self.triples)}
        self.hand = [[number((rank, *triple)) for triple in self.triples] for rank in range(13)]
        """By rank and triple: the hand that they make together."""
        worst_first = sorted(range(13), key=lambda rank: strength[number([rank] * 4)])
        self.place = [worst_first.index(rank) for rank in range(13)]
        """By rank: 0 for the worst card, 12 for the best."""

    def rest(self, hand: Sequence[int], rank: int) -> int:
        """The triple that is left of a hand without one card of this rank."""
        rest = sorted(hand)
        rest.remove(rank)
        return self._numbers[tuple(rest)]

    def unused(self, hand: Sequence[int], face_up: int) -> int:
        """The rank that the base leaves out of its lay: the worst of the three others."""
        return min(self.triples[self.rest(hand, face_up)], key=self.place.__getitem__)

    def groups(self, count: int) -> list[int]:
        """By rank: its group, when the ranks are cut into so many groups of neighbours."""
        return [place * count // 13 for place in self.place]
