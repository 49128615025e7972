"""Best replies to a strategy: worked out over all hands, then played on real deals.

A reply knows the strategy, and uses all that its seat sees: its own cards, which the others
cannot hold, and every exposed rank. Its sums leave out one thing: that two opponents cannot hold
the same card. The deals on which it is then played leave out nothing.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from tqdm import tqdm

from poker10_ref.analysis._hands import HANDS, Array, Ranking, look_up, number, rankings
from poker10_ref.analysis._policies import DEPENDS, FREE, Solved, forced_defences
from poker10_ref.analysis._simulation import Policy, pick
from poker10_ref.analysis._strategy import Strategy, by_card, logistic
from poker10_ref.analysis._sweep import HOLDINGS, PRIOR, Base, Sweep
from tools.expert.matches import simulate


class Gain(NamedTuple):
    """By how much one seat can move the base's chance its own way, a tie counting half."""

    computed: float
    played: float
    error: float
    """The standard error of ``played``."""


@dataclass(eq=False)
class Reply:
    """The best move of any one seat, while the others keep to the strategy. Lists go by mode."""

    ranked: tuple[Ranking, Ranking]
    low: Array
    attacks: list[Array] = field(default_factory=list)
    shows: list[list[Array]] = field(default_factory=list)
    takes: list[Array] = field(default_factory=list)

    def declare(self, rng: Generator, hand: Array, centre: Array) -> Array:
        return look_up(self.low, number(*hand) * 13 + centre)

    def expose(self, rng: Generator, hand: Array, mode: Array, exposed: Array) -> Array:
        held = number(*hand)
        cards = [shows[len(exposed)][_digits(exposed), held] for shows in self.shows]
        return look_up(HANDS, held * 4 + np.choose(mode, cards))

    def attack(
        self, rng: Generator, hand: Array, centre: Array, mode: Array, exposed: Array
    ) -> tuple[Array, Array, Array]:
        held = number(*hand)
        attacks = [each[held * 13 + centre, _digits(exposed)] for each in self.attacks]
        opponent, card = np.divmod(np.choose(mode, attacks), 4)
        unused = np.choose(mode, [ranking.unused[held, card] for ranking in self.ranked])
        return 1 + opponent, HANDS[held, card], unused

    def defend(
        self, rng: Generator, hand: Array, mode: Array, exposed: Array, seat: Array, face_up: Array
    ) -> Array:
        held, shown = number(*hand), pick(exposed, seat - 1)
        card = (HANDS[held] == shown[:, None]).argmax(axis=1)
        contexts = [_digits(np.delete(exposed, own, axis=0)) for own in range(len(exposed))]
        index = face_up, shown, seat - 1, np.choose(seat - 1, contexts)
        tables = zip(self.takes, self.ranked, strict=True)
        takes: Array = np.choose(
            mode, [t[*index, ranking.rest[held, card]] for t, ranking in tables]
        )
        return takes


def _digits(ranks: Array) -> Array:
    context: Array = 13 ** np.arange(len(ranks))[::-1] @ ranks
    return context


class ReplySweep(Sweep):
    """A sweep that also finds the base's best attacks."""

    def best(self, base: Base) -> tuple[Array, Array]:
        """By holding, the worth of always making the best attack; and that attack.

        The attack also goes by the exposed ranks: 4 times the opponent, plus the face-up card.
        """
        seats = self._spread(base.lays.max(axis=0))
        cards = self._spread(base.lays.argmax(axis=0).astype(np.int8))
        best, attack = seats[0], cards[0]
        for seat in range(1, self._seats):
            attack = np.where(seats[seat] > best, cards[seat] + 4 * seat, attack)
            best = np.maximum(best, seats[seat])
        shape = base.exposures.shape
        return (base.exposures * best.reshape(shape)).sum(axis=0), attack.reshape(shape).T

    def read_every_card(self) -> None:
        """Tell all 13 ranks apart in a context, whatever the strategy's groups."""
        cards = np.indices((13,) * (self._seats - 1)).reshape(self._seats - 1, -1)
        self._contexts = self.groups ** np.arange(len(cards))[::-1] @ self._group[cards]
        self.shows, self.takes = (x[..., self._contexts, :] for x in (self.shows, self.takes))
        self._group, self.groups = np.arange(13), 13
        self._clear()


def _force(takes: Array, strategy: Strategy, mode: int) -> None:
    """Take the dominated defences out of a table whose contexts tell every rank apart."""
    defences, tables = forced_defences(strategy.rules, strategy.players)
    cells = tables[mode, :, :, None, None]
    np.copyto(takes, cells, where=cells < FREE)
    for face_up, shown, triple in np.argwhere(tables[mode] == DEPENDS).tolist():
        for context, others in enumerate(product(range(13), repeat=strategy.players - 2)):
            if (choice := defences[mode].forced(face_up, shown, triple, *others)) is not None:
                takes[face_up, shown, :, context, triple] = choice


def best_reply(
    strategy: Strategy, progress: bool = False, prudent: bool = True
) -> tuple[Reply, list[float]]:
    """The replies, and what each seat gains by its own, from the base on.

    ``prudent`` opponents, like the expert, make no dominated defence whatever their tables say.
    """
    low, opponents = logistic(strategy.declare.ravel()), strategy.players - 1
    reply = Reply(rankings(strategy.rules), low)
    value, best, conceded = 0.0, np.zeros((2, len(PRIOR))), np.zeros(opponents)
    for mode, declared in enumerate((PRIOR * (1 - low), PRIOR * low)):
        sweep = ReplySweep(strategy, mode)
        sweep.read_every_card()
        if prudent:
            _force(sweep.takes, strategy, mode)
        attacks = np.zeros((len(PRIOR), 13**opponents), np.int8)
        parts = np.array_split(HOLDINGS, 40)
        for part in tqdm(parts, "Replying", leave=False, disable=None if progress else True):
            base = sweep.add(part, declared[part] * len(PRIOR))
            value += declared[part] @ base.value
            best[mode, part], attacks[part] = sweep.best(base)
        exposures = sweep.exposures(np.minimum(sweep.if_taken, sweep.if_kept).sum(axis=0))
        cards = [by_card(sweep.ranking, each) for each in exposures]
        conceded += [each.min(axis=-1).sum(dtype=float) / len(PRIOR) for each in cards]
        reply.attacks.append(attacks)
        reply.shows.append([each.argmin(axis=-1) for each in cards])
        reply.takes.append(sweep.if_taken < sweep.if_kept)
    reply.low = best[1] > best[0]
    return reply, [PRIOR @ best.max(axis=0) - value, *(value - conceded)]


def gains(strategy: Strategy, duels: int, progress: bool = False) -> Iterator[Gain]:
    """What each seat gains, from the base on. The same deals are played with and without reply."""
    reply, computed = best_reply(strategy, progress)
    table: list[Policy] = [Solved(strategy)] * strategy.players
    before = simulate(table, strategy.rules, duels, seed=0).outcome
    for seat, gain in enumerate(computed):
        after = simulate([*table[:seat], reply, *table[seat + 1 :]], strategy.rules, duels, seed=0)
        change = (after.outcome - before) * (-0.5 if seat else 0.5)
        yield Gain(float(gain), float(change.mean()), float(change.std() / np.sqrt(duels)))
