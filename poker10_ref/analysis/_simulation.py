"""Many duels at once, on real deals.

Each array has one duel to a place along its LAST axis, so ``hand[0]`` is the first card of every
duel. Ranks and modes are numbered as in ``_hands``. Seats are counted from the base, which is 0.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Final, NamedTuple, Protocol

import numpy as np
from numpy.random import Generator

from poker10_ref import HouseRules
from poker10_ref.analysis._hands import Array, number, rankings

BATCH: Final = 32_768
"""Duels played at once. A change gives other deals for the same seed."""


class Policy(Protocol):
    """A way to play. Each method is given only what its seat may know."""

    def declare(self, rng: Generator, hand: Array, centre: Array) -> Array:
        """The mode."""

    def expose(self, rng: Generator, hand: Array, mode: Array, exposed: Array) -> Array:
        """The rank to show, after the opponents who have shown ``exposed``."""

    def attack(
        self, rng: Generator, hand: Array, centre: Array, mode: Array, exposed: Array
    ) -> tuple[Array, Array, Array]:
        """The base's two moves: the seat to challenge, the face-up rank and the rank left out."""

    def defend(
        self, rng: Generator, hand: Array, mode: Array, exposed: Array, seat: Array, face_up: Array
    ) -> Array:
        """Whether the defender, at ``seat``, takes the centre."""


class Duels(NamedTuple):
    """What was dealt and played."""

    hands: Array
    """By seat and card."""
    centre: Array
    mode: Array
    exposed: Array
    """By opponent: row 0 is seat 1."""
    defender: Array
    face_up: Array
    unused: Array
    takes_centre: Array
    base_combination: Array
    """As the number of a hand, like ``defender_combination``."""
    defender_combination: Array
    outcome: Array
    """For the base: 1 for a win, 0 for a tie, -1 for a loss."""


def batches(seats: Sequence[Policy], rules: HouseRules, duels: int, seed: int) -> Iterator[Duels]:
    """Duels between one policy a seat, the base's first. One seed gives any policies one deal."""
    strength = np.stack([ranking.strength for ranking in rankings(rules)]).astype(np.int16)
    # Each seat draws on its own, so that a change of policy at one leaves the others' luck alone.
    dealer, *rngs = np.random.default_rng(seed).spawn(1 + len(seats))
    for done in range(0, duels, BATCH):
        cards = deal(dealer, 4 * len(seats) + 1, min(BATCH, duels - done))
        yield _play(seats, rngs, strength, cards[1:].reshape(len(seats), 4, -1), cards[0])


def deal(rng: Generator, cards: int, duels: int) -> Array:
    """The ranks of the top cards of a pack shuffled for each duel, by Fisher and Yates's method."""
    places = np.empty((cards, duels), np.uint8)
    for card in range(cards):
        places[card] = rng.integers(52 - card, size=duels, dtype=np.uint32)
    # The pack's last card fills the place of each card drawn: trace later draws back through that.
    for card in reversed(range(cards)):
        later = places[card + 1 :]
        later += (later == places[card]) * (51 - card - places[card])
    return places // 4


def pick(rows: Array, row: Array) -> Array:
    """For each duel, what one of the rows holds. The rows are small unsigned integers."""
    picked: Array = reduce(or_, (each * (row == place) for place, each in enumerate(rows)))
    return picked


def _play(
    seats: Sequence[Policy], rngs: list[Generator], strength: Array, hands: Array, centre: Array
) -> Duels:
    base, opponents = seats[0], range(1, len(seats))
    mode = base.declare(rngs[0], hands[0], centre).astype(np.uint8)
    exposed = np.empty((len(opponents), len(centre)), np.uint8)
    for seat in opponents:
        exposed[seat - 1] = seats[seat].expose(rngs[seat], hands[seat], mode, exposed[: seat - 1])
    attack = base.attack(rngs[0], hands[0], centre, mode, exposed)
    defender, face_up, unused = (array.astype(np.uint8) for array in attack)
    hand, shown = pick(hands[1:], defender - 1), pick(exposed, defender - 1)
    takes_centre = np.zeros(len(centre), bool)
    for seat in opponents:
        if seats[seat] not in seats[1:seat]:  # A policy answers once, for all of its seats.
            its = np.array([other is seats[seat] for other in seats]).take(defender)
            takes_centre |= its & seats[seat].defend(
                rngs[seat], hand, mode, exposed, defender, face_up
            )
    ours = _swap(hands[0], unused, centre)
    theirs = _swap(hand, shown, np.where(takes_centre, centre, shown))
    offset = mode.astype(np.intp) * strength.shape[1]
    outcome = np.sign(strength.take(offset + ours) - strength.take(offset + theirs))
    moves = mode, exposed, defender, face_up, unused, takes_centre
    return Duels(hands, centre, *moves, ours, theirs, outcome.astype(np.int8))


def _swap(hand: Array, old: Array, new: Array) -> Array:
    """The number of each hand once one card of rank ``old`` has become ``new``."""
    cards, found, change = [], np.zeros(len(old), bool), old ^ new
    for card in hand:
        here = (card == old) & ~found
        cards.append(card ^ (change * here))
        found |= here
    if not found.all():
        raise ValueError("a policy played a rank that its hand does not hold")
    return number(*cards)
