"""Best replies to a strategy: worked out over all hands, then played on real deals.

A reply knows the strategy, and uses all that its seat sees: its own cards, which the others
cannot hold, and every exposed rank. Its sums leave out one thing: that two opponents cannot hold
the same card. The deals on which it is then played leave out nothing.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.random import Generator
from tqdm import tqdm

from poker10_ref.analysis._hands import HANDS, Array, Ranking, look_up, number, rankings
from poker10_ref.analysis._policies import Solved
from poker10_ref.analysis._simulation import Policy, pick, simulate
from poker10_ref.analysis._strategy import Strategy, by_card, logistic
from poker10_ref.analysis._sweep import HOLDINGS, PRIOR, Sweep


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
        return 1 + opponent, HANDS[held, card], HANDS[held, unused]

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


def best_reply(strategy: Strategy, progress: bool = False) -> tuple[Reply, list[float]]:
    """The replies, and what each seat gains by its own, from the base on."""
    low, opponents = logistic(strategy.declare.ravel()), strategy.players - 1
    reply = Reply(rankings(strategy.rules), low)
    value, best, conceded = 0.0, np.zeros((2, len(PRIOR))), np.zeros(opponents)
    for mode, declared in enumerate((PRIOR * (1 - low), PRIOR * low)):
        sweep = Sweep(strategy, mode, every_card=True)
        attacks = np.zeros((len(PRIOR), 13**opponents), np.int8)
        parts = np.array_split(HOLDINGS, 40)
        for part in tqdm(parts, "Replying", leave=False, disable=None if progress else True):
            base = sweep.add(part, declared[part] * len(PRIOR))
            value += declared[part] @ base.value
            best[mode, part], attacks[part] = base.best_value, base.best_attack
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
