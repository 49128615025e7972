"""Whole samples of the bulk simulation, and random play to measure against."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from poker10_ref import HouseRules
from poker10_ref.analysis._hands import Array
from poker10_ref.analysis._simulation import Duels, Policy, batches, pick


def simulate(seats: Sequence[Policy], rules: HouseRules, duels: int, seed: int) -> Duels:
    """The duels of ``batches``, all together."""
    played = zip(*batches(seats, rules, duels, seed), strict=True)
    return Duels(*(np.concatenate(arrays, axis=-1) for arrays in played))


class Novice:
    """Any legal move, each as likely as the next."""

    def declare(self, rng: Generator, hand: Array, centre: Array) -> Array:
        return _any(rng, 2, centre)

    def expose(self, rng: Generator, hand: Array, mode: Array, exposed: Array) -> Array:
        return pick(hand, _any(rng, 4, mode))

    def attack(
        self, rng: Generator, hand: Array, centre: Array, mode: Array, exposed: Array
    ) -> tuple[Array, Array, Array]:
        face_up = _any(rng, 4, mode)
        unused = (face_up + 1 + _any(rng, 3, mode)) & 3
        return 1 + _any(rng, len(exposed), mode), pick(hand, face_up), pick(hand, unused)

    def defend(
        self, rng: Generator, hand: Array, mode: Array, exposed: Array, seat: Array, face_up: Array
    ) -> Array:
        return _any(rng, 2, mode).astype(bool)


def _any(rng: Generator, choices: int, like: Array) -> Array:
    return rng.integers(choices, size=len(like), dtype=np.uint8)
