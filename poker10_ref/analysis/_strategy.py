"""A strategy for every seat: tables for the opponents, from which the base's play follows.

An opponent sorts the others' exposed cards into ``groups`` of neighbouring ranks. Its *context* is
the groups of those cards, in seat order, read as the digits of one number.
"""

from dataclasses import dataclass

import numpy as np

from poker10_ref import HouseRules
from poker10_ref._solved.solution import BANDS, file_name, shipped
from poker10_ref.analysis._hands import (
    CHOOSE,
    COUNTS,
    FIRST_OF_RANK,
    HANDS,
    Array,
    Ranking,
    rankings,
)


@dataclass
class Strategy:
    """Every table but ``held`` holds logarithms of odds."""

    players: int
    rules: HouseRules
    groups: int
    temperature: float
    """An attack that is better by this chance of winning is played ``e`` times as often."""
    declare: Array
    """For low, by hand and centre."""
    expose: list[Array]
    """For each opponent: by mode, context of the cards shown so far, rank shown, triple kept."""
    defend: Array
    """For the centre: by mode, face-up rank, exposed rank, opponent, triple."""
    shift: Array
    """Added to ``defend``: by mode, face-up rank, exposed rank, opponent, context, band."""
    held: Array
    """Added to an attack for each of the base's five cards, since the defender cannot hold it:
    by mode, that card's rank, exposed rank, opponent and context. It counts in chances."""

    @staticmethod
    def blank(players: int, rules: HouseRules, groups: int, temperature: float) -> "Strategy":
        """The strategy in which every mode, exposed rank and defence is as likely as the next."""
        return Strategy(
            players,
            rules,
            groups,
            temperature,
            np.zeros((len(HANDS), 13), np.float32),
            [np.zeros((2, groups**seat, 13, 455), np.float32) for seat in range(players - 1)],
            np.zeros((2, 13, 13, players - 1, 455), np.float32),
            np.zeros((2, 13, 13, players - 1, groups ** (players - 2), BANDS), np.float32),
            np.zeros((2, 13, 13, players - 1, groups ** (players - 2)), np.float32),
        )

    def group(self, mode: int) -> Array:
        """The group of each rank."""
        return np.array(rankings(self.rules)[mode].order.groups(self.groups))

    def shows(self, mode: int) -> Array:
        """The chance of showing a rank: by that rank, opponent, context and triple kept."""
        ranking, contexts = rankings(self.rules)[mode], self.shift.shape[4]
        seats = []
        for table in self.expose:
            odds = np.exp(table[mode])
            total = (by_card(ranking, odds) * FIRST_OF_RANK).sum(axis=-1)
            seats.append((odds / total[:, ranking.hand]).repeat(contexts // len(odds), axis=0))
        return np.ascontiguousarray(np.stack(seats).transpose(2, 0, 1, 3))

    def takes(self, mode: int) -> Array:
        """The chance of taking the centre: by face-up, exposed, opponent, context and triple."""
        bands = self.defend[mode].reshape(13, 13, self.players - 1, 1, BANDS, -1)
        chance = np.exp(-bands) * np.exp(-self.shift[mode])[..., None]
        chance += 1
        return np.reshape(1 / chance, (*chance.shape[:4], -1))


def expert_strategy(players: int, rules: HouseRules) -> Strategy:
    """The strategy that the expert plays at a table, from its file."""
    solution = shipped(file_name(players, rules))

    def table(name: str) -> Array:
        shape, unit, cells = solution.tables[name]
        return np.frombuffer(cells, np.int8).reshape(shape) * np.float32(unit)

    solved = np.minimum(np.arange(players - 1), solution.players - 2)
    return Strategy(
        players,
        rules,
        solution.groups,
        solution.temperature,
        table("declare"),
        [table(f"expose{opponent}") for opponent in solved],
        table("defend").take(solved, axis=3),
        table("shift").take(solved, axis=3),
        table("held").take(solved, axis=3),
    )


def by_card(ranking: Ranking, table: Array) -> Array:
    """A table that ends with rank shown and triple kept, made to end with hand and card shown."""
    return table[..., HANDS, ranking.rest]


def logistic(log_odds: Array) -> Array:
    """Chances, from the logarithms of their odds."""
    chances: Array = 0.5 + 0.5 * np.tanh(log_odds / 2)
    return chances


class Attacks:
    """The chance of each of the base's lays in one mode, against a hand from a full pack."""

    def __init__(self, ranking: Ranking, shows: Array, takes: Array) -> None:
        held = (
            CHOOSE[4, COUNTS].prod(axis=1).astype(np.float32)[ranking.hand][:, None, None] * shows
        )
        held /= held.sum(axis=-1, keepdims=True)
        # Triples go from worst to best, so running totals are the chances of being beaten.
        self._taken = np.zeros((*takes.shape[:-1], 456), np.float32)
        np.cumsum(held * takes, axis=-1, out=self._taken[..., 1:])
        self._all = np.zeros((*held.shape[:-1], 456), np.float32)
        np.cumsum(held, axis=-1, out=self._all[..., 1:])
        kept = ranking.strength[ranking.hand]
        self._beaten = [
            np.stack([np.searchsorted(row, ranking.strength + tie) for row in kept], axis=1)
            for tie in (0, 1)
        ]
        self._hand = ranking.hand

    def chances(self, face_up: Array, triple: Array, centre: Array) -> Array:
        """By lay, the defender's exposed rank, opponent and context."""
        up, shown = face_up[:, None], np.arange(13)
        twice: Array = np.zeros((len(up), *self._all.shape[:-1]), np.float32)
        for tie, beaten in enumerate(self._beaten):  # Without ties, then with: they count half.
            kept = beaten[self._hand[centre, triple]]
            twice += self._taken[face_up, ..., triple + tie]
            twice += self._all[shown, ..., kept] - self._taken[up, shown, ..., kept]
        return twice / 2
