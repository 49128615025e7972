"""A solved strategy as a policy, for the bulk simulation."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, product
from typing import Final

import numpy as np
from numpy.random import Generator

from poker10_ref import HouseRules
from poker10_ref._solved.defences import Defences
from poker10_ref.analysis._hands import FIRST_OF_RANK, HANDS, Array, look_up, number, rankings
from poker10_ref.analysis._simulation import pick
from poker10_ref.analysis._strategy import Attacks, Strategy, by_card, logistic

FREE: Final = 2
"""Beside False and True for a defence that is forced: either choice may prove the better."""
DEPENDS: Final = 3
"""Whether the defence is forced depends on the cards that the other opponents have exposed."""


@cache
def forced_defences(rules: HouseRules, players: int) -> tuple[list[Defences], Array]:
    """Each mode's defences, and what they force: by mode, face-up rank, exposed rank and triple."""
    modes, cells = [Defences(ranking.order) for ranking in rankings(rules)], []
    for defences, face_up, shown, triple in product(modes, range(13), range(13), range(455)):
        # The others' cards only rule layouts out. So what holds if they rule out all that they
        # could, and also if they rule out none, holds whatever they are.
        forced = defences.forced(face_up, shown, triple, spare=players - 2)
        if forced is None:
            cells.append(FREE)
        else:
            cells.append(forced if forced == defences.forced(face_up, shown, triple) else DEPENDS)
    return modes, np.array(cells, np.uint8).reshape(2, 13, 13, 455)


class Solved:
    """A strategy, with every chance worked out beforehand. Its tables are read flat."""

    def __init__(self, strategy: Strategy) -> None:
        ranked, opponents = rankings(strategy.rules), range(strategy.players - 1)
        self._groups, self._contexts = strategy.groups, strategy.shift.shape[4]
        self._group = np.stack([strategy.group(mode) for mode in (0, 1)]).astype(np.uint8)
        self._low = logistic(strategy.declare)
        self._takes = np.stack([strategy.takes(mode) for mode in (0, 1)])
        modes, self._forced = forced_defences(strategy.rules, strategy.players)
        self._forces = [lru_cache(2**17)(defences.forced) for defences in modes]
        self._shows = [
            np.stack(
                [by_card(r, np.exp(t)) * FIRST_OF_RANK for r, t in zip(ranked, table, strict=True)]
            )
            .reshape(-1, 4)
            .T.copy()
            for table in strategy.expose
        ]
        self._unused = np.stack([ranking.unused for ranking in ranked])
        self._rest = np.zeros((2, len(HANDS), 13), np.intp)
        # Many hands make the same lay, so each lay's odds are kept once, after a row of zeros.
        odds = [np.zeros((1, 13, 13, len(opponents), self._contexts), np.float32)]
        rows = []
        for mode, ranking in enumerate(ranked):
            np.put_along_axis(self._rest[mode], HANDS, ranking.rest, axis=1)
            lays, row = np.unique((HANDS * 455 + ranking.laid).ravel(), return_inverse=True)
            rows.append((row.reshape(-1, 4) + sum(map(len, odds))) * FIRST_OF_RANK)
            attacks = Attacks(ranking, strategy.shows(mode), self._takes[mode])
            face_up, triple = np.divmod(lays, 455)
            rated = [
                attacks.chances(face_up, triple, np.full_like(lays, centre)) + held
                for centre, held in enumerate(strategy.held[mode])
            ]
            odds.append(np.exp((np.stack(rated, axis=1) - 0.5) / strategy.temperature))
        self._held = np.exp(strategy.held[:, HANDS].sum(axis=2) / strategy.temperature)
        self._lays = np.concatenate(rows).T.copy()
        self._odds = np.concatenate(odds).transpose(1, 2, 3, 4, 0).copy()

    def declare(self, rng: Generator, hand: Array, centre: Array) -> Array:
        low: Array = _uniform(rng, centre) < self._low.take(number(*hand) * 13 + centre)
        return low

    def expose(self, rng: Generator, hand: Array, mode: Array, exposed: Array) -> Array:
        held, context = number(*hand), self._context(mode, exposed)
        row = (mode * self._groups ** len(exposed) + context).astype(np.intp) * len(HANDS) + held
        card = _draw(rng, self._shows[len(exposed)].take(row, axis=1))
        return look_up(HANDS, held * 4 + card)

    def attack(
        self, rng: Generator, hand: Array, centre: Array, mode: Array, exposed: Array
    ) -> tuple[Array, Array, Array]:
        held = number(*hand)
        row = mode.astype(np.intp) * len(HANDS) + held
        lays, cells = self._lays.take(row, axis=1), self._held[0, 0].size
        odds: list[Array] = []
        for opponent, context in enumerate(self._defenders_contexts(mode, exposed)):
            shown = (exposed[opponent] * len(exposed) + opponent).astype(np.intp)
            cell = shown * self._contexts + context
            start = (centre.astype(np.intp) * cells + cell) * self._odds.shape[-1]
            odds.extend(self._odds.take(start + lays) * self._held.take(row * cells + cell))
        attack = _draw(rng, odds)
        card = attack & 3
        return 1 + (attack >> 2), HANDS.take(held * 4 + card), self._unused.take(row * 4 + card)

    def defend(
        self, rng: Generator, hand: Array, mode: Array, exposed: Array, seat: Array, face_up: Array
    ) -> Array:
        opponent, wide = seat - 1, mode.astype(np.intp)
        shown = pick(exposed, opponent)
        context = pick(np.stack(self._defenders_contexts(mode, exposed)), opponent)
        triple = self._rest.take((wide * len(HANDS) + number(*hand)) * 13 + shown)
        cards = wide * 169 + (face_up * 13 + shown)
        cell = (cards * len(exposed) + opponent) * self._contexts + context
        drawn = _uniform(rng, mode) < self._takes.take(cell * 455 + triple)
        forced = self._forced.take(cards * 455 + triple)
        takes: Array = np.where(forced < FREE, forced == 1, drawn)
        unsure = np.flatnonzero(forced == DEPENDS)
        before = np.arange(len(exposed) - 1)[:, None] < opponent
        others = np.where(before, exposed[:-1], exposed[1:])
        known = [each[unsure].tolist() for each in (mode, face_up, shown, triple, *others)]
        for duel, low, *seen in zip(unsure.tolist(), *known, strict=True):
            if (choice := self._forces[low](*seen)) is not None:
                takes[duel] = choice
        return takes

    def _context(self, mode: Array, exposed: Array | Sequence[Array]) -> Array:
        context = np.zeros_like(mode)
        for rank in exposed:
            context = context * self._groups + self._group.take(mode * 13 + rank)
        return context

    def _defenders_contexts(self, mode: Array, exposed: Array) -> list[Array]:
        others = ([*exposed[:own], *exposed[own + 1 :]] for own in range(len(exposed)))
        return [self._context(mode, ranks) for ranks in others]


def _uniform(rng: Generator, like: Array) -> Array:
    return rng.random(len(like), np.float32)


def _draw(rng: Generator, weights: Array | Sequence[Array]) -> Array:
    """For each duel, the place of a weight, drawn in proportion to it."""
    running = list(accumulate(weights))
    # Never 0, which would draw a weight of 0.
    drawn = (1 - _uniform(rng, running[-1])) * running[-1]
    place = np.zeros(len(drawn), np.uint8)
    for total in running[:-1]:
        place += total < drawn
    return place
