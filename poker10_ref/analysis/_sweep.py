"""What every move is worth in one mode, summed over hands rather than sampled.

A *holding* is the base's hand and the centre, numbered ``13 * hand + centre``. Each opponent's
hand is drawn from the 47 other cards. Every value is the base's chance, a tie counting half.

A table has one of two layouts. *By opponent*, its axes are the holding, the rank that an opponent
exposes, that opponent, and its context. *Spread*, it is a list with one array for each opponent,
whose axes are the ranks that all the opponents expose, in order of play, and then the holding.
"""

from collections.abc import Iterable
from functools import cache, reduce
from math import comb
from operator import add, mul
from typing import Final, NamedTuple

import numpy as np

from poker10_ref import HouseRules
from poker10_ref.analysis._hands import CHOOSE, COUNTS, FIRST_OF_RANK, HANDS, Array, rankings
from poker10_ref.analysis._strategy import Attacks, Strategy

_FIVE: Final = (COUNTS[:, None] + np.eye(13, dtype=int)).reshape(-1, 13)
PRIOR: Final = (CHOOSE[4, COUNTS].prod(axis=1)[:, None] * (4 - COUNTS)).ravel() / (comb(52, 4) * 48)
"""The chance of each holding."""
HOLDINGS: Final = np.flatnonzero(PRIOR)
"""Those that a pack can give: no rank comes five times."""
_LOG_WAYS: Final = np.log(np.maximum(CHOOSE[:, COUNTS.T], 1e-30)).astype(np.float32)


def _opposing_hands(holdings: Array) -> Array:
    """The chance of each hand, given each holding."""
    left = (4 - _FIVE[holdings])[:, None] == np.arange(5)[:, None]
    logs = left.reshape(len(holdings), -1).astype(np.float32) @ _LOG_WAYS.reshape(-1, len(HANDS))
    chances: Array = np.rint(np.exp(np.maximum(logs, -2))) / np.float32(comb(47, 4))
    return chances


@cache
def _showdowns(rules: HouseRules, mode: int) -> tuple[Array, Array]:
    """In halves, the base's result: triple against triple, and hand against rank and triple."""
    ranking = rankings(rules)[mode]
    triples, strength = np.arange(455, dtype=np.int16), ranking.strength.astype(np.int16)
    return (
        (np.sign(triples[:, None] - triples) + 1).astype(np.int8),
        (np.sign(strength[:, None, None] - strength[ranking.hand]) + 1).astype(np.int8),
    )


class Base(NamedTuple):
    """By holding, what the mode is worth to the base."""

    value: Array
    lays: Array
    """What each lay is worth: by face-up card, holding, exposed rank, opponent and context."""
    exposures: Array
    """The chance of the exposed ranks: by their digits in base 13, then holding."""


class Sweep:
    """Add holdings, then read what the opponents' moves concede to them.

    The totals are weighted by the chance that luck and the other seats lead to each move.
    """

    def __init__(self, strategy: Strategy, mode: int) -> None:
        self.ranking = rankings(strategy.rules)[mode]
        self._showdowns = _showdowns(strategy.rules, mode)
        self.shows, self.takes = strategy.shows(mode), strategy.takes(mode)
        self._attacks = Attacks(self.ranking, self.shows, self.takes)
        self._held, self._temperature = strategy.held[mode], strategy.temperature
        self._seats = strategy.players - 1
        self._contexts: Array | slice = slice(None)
        """The strategy's context for each of the sweep's, should a subclass tell more apart."""
        self._group, self.groups = strategy.group(mode), strategy.groups
        self._clear()

    def _clear(self) -> None:
        self.if_taken = np.zeros(self.takes.shape, np.float32)
        """If the defender takes the centre. Indexed like ``takes``, as is ``if_kept``."""
        self.if_kept = np.zeros(self.takes.shape, np.float32)
        self.if_spared = np.zeros(self.shows.shape, np.float32)
        """When another opponent is challenged. Indexed like ``shows``."""
        self.held_together = np.zeros((13, 13))
        """With ``held_errors``, the normal equations of the best fit for the table ``held``."""
        self.held_errors = np.zeros((13, *self.shows.shape[:-1]))

    def add(self, holdings: Array, weights: Array, tremble: float = 0) -> Base:
        """Count these holdings. With ``tremble``, each attack has at least about that chance."""
        hands, centres = np.divmod(holdings, 13)
        weight = weights.astype(np.float32)[:, None, None, None]

        # The opponents expose: the chance of each one's card, and that of all the others' cards.
        opposing = _opposing_hands(holdings).take(self.ranking.hand, axis=1)
        shown = _sum_over_triples(opposing, self.shows)
        chances = self._spread(shown)
        others = [reduce(mul, chances[:seat] + chances[seat + 1 :]) for seat in range(self._seats)]

        # The base attacks, by its rough estimates. It has a lay for each rank that it can show.
        lays = card, owner = np.nonzero(FIRST_OF_RANK[hands])[::-1]
        face_up, triple = HANDS[hands[owner], card], self.ranking.laid[hands[owner], card]
        five = _FIVE[holdings[owner]].astype(np.float32)
        rough = self._attacks.chances(face_up, triple, centres[owner])
        laid, challenged = self._attack(rough + np.tensordot(five, self._held, 1), lays, len(hands))
        met = weight * self._gather(map(mul, others, (each + tremble for each in challenged)))

        # The defender chooses, and the showdown gives each lay its true value.
        values = np.zeros_like(laid)
        for rank in range(13):
            rows = face_up == rank
            its_lays, holder = (card[rows], owner[rows]), owner[rows]
            reach = met[holder] * (laid[its_lays] + tremble)
            values[its_lays] = self._showdown(
                rank, triple[rows], centres[holder], opposing[holder], reach
            )
        values /= np.maximum(shown, 1e-30)

        # How far the rough estimates were out is what the table `held` should correct.
        weighted = five.T * weight[owner].ravel()
        errors = (values[lays] - rough[..., self._contexts]) * (shown[owner] > 0)
        self.held_together += weighted @ five
        self.held_errors += np.tensordot(weighted, errors, 1)

        # An opponent who is not challenged concedes what the base wins against the others.
        won = list(map(mul, challenged, self._spread((laid * values).sum(axis=0))))
        value = reduce(add, won)
        spared = self._gather(map(mul, others, (value - each for each in won)))
        self.if_spared += _sum_over_rows(opposing, weight * spared)

        exposures = (others[0] * chances[0]).reshape(-1, len(hands))
        return Base((exposures * value.reshape(exposures.shape)).sum(axis=0), values, exposures)

    def _attack(
        self, ratings: Array, lays: tuple[Array, ...], holdings: int
    ) -> tuple[Array, list[Array]]:
        """The chance of each lay against an opponent, and that of challenging each opponent."""
        laid = np.zeros((4, holdings, *self.shows.shape[:-1]), np.float32)
        laid[lays] = np.exp((ratings - 0.5) / self._temperature)[..., self._contexts]
        total = laid.sum(axis=0)
        odds = self._spread(total)
        everyone = reduce(add, odds)
        return laid / total, [each / everyone for each in odds]

    def _showdown(
        self, face_up: int, triple: Array, centre: Array, opposing: Array, reach: Array
    ) -> Array:
        """Add lays with one face-up rank to the defender's totals, and return their values."""
        triples, hands = self._showdowns
        taken = opposing * triples[triple][:, None]
        kept = opposing * hands[self.ranking.hand[centre, triple]]
        self.if_taken[face_up] += _sum_over_rows(taken, reach / 2)
        self.if_kept[face_up] += _sum_over_rows(kept, reach / 2)
        takers = self.shows * self.takes[face_up]
        keepers = self.shows - takers
        values: Array = (_sum_over_triples(taken, takers) + _sum_over_triples(kept, keepers)) / 2
        return values

    def _spread(self, table: Array) -> list[Array]:
        """A table by opponent, spread. Each rank gets the cell of its group in the context."""
        spread = []
        for seat in range(self._seats):
            each = table[:, :, seat].reshape(len(table), 13, *(self.groups,) * (self._seats - 1))
            each = np.moveaxis(each, (0, 1), (-1, seat))
            for other in range(self._seats):
                if other != seat:
                    each = each.take(self._group, axis=other)
            spread.append(each)
        return spread

    def _gather(self, tables: Iterable[Array]) -> Array:
        """The way back from :meth:`_spread`, adding up the ranks of each group."""
        member = (self._group == np.arange(self.groups)[:, None]).astype(np.float32)
        gathered = []
        for seat, each in enumerate(tables):
            for other in range(self._seats):
                if other != seat:
                    before, after = each.shape[:other], each.shape[other + 1 :]
                    each = (member @ each.reshape(*before, 13, -1)).reshape(*before, -1, *after)
            each = np.moveaxis(each, (-1, seat), (0, 1))
            gathered.append(each.reshape(len(each), 13, -1))
        return np.stack(gathered, axis=2)

    def exposures(self, defences: Array) -> list[Array]:
        """For each opponent, what showing a rank concedes, given what its defences then do."""
        total = (defences + self.if_spared).transpose(1, 2, 0, 3)
        return [
            each.reshape(self.groups**seat, -1, 13, 455).sum(axis=1)
            for seat, each in enumerate(total)
        ]


def _sum_over_triples(pairs: Array, table: Array) -> Array:
    """``einsum("nrt,roct->nroc")``: row, rank, triple, opponent, context. A product is faster."""
    product = pairs.transpose(1, 0, 2) @ table.reshape(13, -1, 455).transpose(0, 2, 1)
    return product.transpose(1, 0, 2).reshape(len(pairs), *table.shape[:-1])


def _sum_over_rows(pairs: Array, table: Array) -> Array:
    """``einsum("nrt,nroc->roct")``, with the same letters."""
    columns = table.reshape(len(table), 13, table.shape[2] * table.shape[3])
    product = columns.transpose(1, 2, 0) @ pairs.transpose(1, 0, 2)
    return product.reshape(*table.shape[1:], 455)
