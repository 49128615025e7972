"""The regular bot for the bulk simulation. A test holds the two together."""

import numpy as np
from numpy.random import Generator

from poker10_ref import HouseRules, Rank, compare
from poker10_ref.analysis._hands import HANDS, MODES, Array, rankings
from poker10_ref.analysis._simulation import Policy, pick
from poker10_ref.analysis._strategy import Strategy
from tools.expert.replies import best_reply


class Thumb:
    """The rules of thumb."""

    def __init__(self, rules: HouseRules, bluffs: bool = True) -> None:
        self._bluffs = bluffs
        self.place = np.stack([13 - ranking.place for ranking in rankings(rules)])
        """By mode and rank: 1 for the best card, 13 for the worst."""
        fours = [[rank] * 4 for rank in Rank]
        self.counts = np.array(
            [[compare(mode, four, four, rules).counts[0] > 0 for four in fours] for mode in MODES]
        )
        """By mode and rank: whether the card counts."""

    def is_poor(self, hand: Array, mode: Array) -> Array:
        """Whether each hand is one to bluff with."""
        best, count = self.place[mode, hand].min(axis=0), self.counts[mode, hand].sum(axis=0)
        poor: Array = (best > 3) & (count <= 2)
        return poor

    def declare(self, rng: Generator, hand: Array, centre: Array) -> Array:
        low: Array = self.counts[1, hand].sum(axis=0) >= 3
        return low

    def expose(self, rng: Generator, hand: Array, mode: Array, exposed: Array) -> Array:
        _, second, _, worst = self._best_first(hand, mode)
        shown: Array = np.where(self.is_poor(hand, mode) & self._bluffs, second, worst)
        return shown

    def attack(
        self, rng: Generator, hand: Array, centre: Array, mode: Array, exposed: Array
    ) -> tuple[Array, Array, Array]:
        _, _, third, worst = self._best_first(hand, mode)
        return 1 + self.place[mode, exposed].argmax(axis=0), third, worst

    def defend(
        self, rng: Generator, hand: Array, mode: Array, exposed: Array, seat: Array, face_up: Array
    ) -> Array:
        own = pick(exposed, seat - 1)
        takes_centre: Array = np.where(mode, self.place[1, own] > 4, ~self.counts[0, own])
        return takes_centre

    def _best_first(self, hand: Array, mode: Array) -> Array:
        return np.take_along_axis(hand, self.place[mode, hand].argsort(axis=0), axis=0)


def exploiter(thumb: Thumb) -> Policy:
    """The base that does best against two opponents whom it knows to follow these rules."""
    strategy, rng, sure = Strategy.blank(3, HouseRules(), 1, 1.0), np.random.default_rng(0), 14
    shown = np.repeat(np.arange(13, dtype=np.uint8), 455)
    for number, ranking in enumerate(rankings(HouseRules())):
        hand, mode = HANDS[ranking.hand.ravel()].T, np.full_like(shown, number)
        shows = thumb.expose(rng, hand, mode, shown[:0]) == shown
        takes = thumb.defend(rng, hand, mode, shown[None], np.ones_like(shown), shown)
        for table in strategy.expose:
            table[number] = np.where(shows, 0, -sure).reshape(13, 455)
        strategy.defend[number] = np.where(takes, sure, -sure).reshape(13, 1, 455)
    return best_reply(strategy, prudent=False)[0]
