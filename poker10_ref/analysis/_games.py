"""Whole games, from the share of duels that the base wins, ties and loses.

Good play ignores the score, so duels are independent, and a game is a chain of standings. The
engine makes every step of that chain.
"""

import random
from collections import Counter, defaultdict
from dataclasses import replace
from math import comb
from typing import Final, NamedTuple

import numpy as np
from tqdm import tqdm

from poker10_ref import Pot, Settings, Target, scoring
from poker10_ref._values.errors import refused
from poker10_ref.analysis._hands import Array
from poker10_ref.scoring import Outcome, Standing

OUTCOMES: Final = (Outcome.WIN, Outcome.TIE, Outcome.LOSS)
MAX_STANDINGS: Final = 250_000
"""A larger chain is sampled."""
MAX_GAMES: Final = 20_000
MAX_DUELS: Final = 1_000_000
"""Sampling stops at either limit."""
LONGEST_GAME: Final = 100_000


class Games(NamedTuple):
    """The mean number of duels, then each seat's share of wins from the first base on."""

    figures: Array
    errors: Array
    """Standard errors, with that of the shares of duels carried through."""
    sampled: int
    """How many games; 0 if the chain was solved exactly."""


def games(settings: Settings, counts: Array, seed: int, progress: bool = False) -> Games:
    """The games that follow from so many wins, ties and losses of the base."""
    if not (counts[0] and counts[2]):
        raise refused("few_duels")
    settings, shares = replace(settings, first_base=0), counts / counts.sum()
    if _standings(settings) <= MAX_STANDINGS:
        nudge = 1e-6
        figures, *nudged = chain(
            settings, np.vstack([shares, shares + nudge * (np.eye(3) - shares)])
        )
        slopes, variance, sampled = (nudged - figures) / nudge, np.zeros_like(figures), 0
    else:
        results, outcomes = _sample(settings, shares, random.Random(seed), progress)
        figures, sampled = results.mean(axis=0), len(results)
        variance = results.var(axis=0, ddof=1) / sampled
        # How much likelier each game becomes, as one outcome's share grows at the others' cost.
        likelier = outcomes / np.where(shares, shares, 1) - results[:, :1]
        slopes = likelier.T @ (results - figures) / sampled
    return Games(figures, np.sqrt(variance + shares @ slopes**2 / counts.sum()), sampled)


def check_length(settings: Settings) -> None:
    """Refuse, before any long work, games that no plausible base would bring to an end."""
    if _standings(settings) > MAX_STANDINGS:
        _game(settings, [0.75, 0, 0.25], random.Random(0))


def _standings(settings: Settings) -> int:
    """Roughly how many standings a game has: bases, by scores, by streaks."""
    players, ending = settings.players, settings.ending
    if isinstance(ending, Target):
        return int(players * ending.points ** (players + 1) // 2)
    if isinstance(ending, Pot):
        return players * comb(players * ending.stake + players, players + 1)
    raise refused("open_game")


def chain(settings: Settings, shares: Array) -> Array:
    """The exact figures, for each row of shares.

    Scores never fall, so they are taken in order. While they stand still the base may go round
    the table any number of times, and the visits to those standings solve a small linear system.
    """
    figures = np.zeros((len(shares), 1 + settings.players))
    arrivals: dict[int, dict[tuple[int, ...], dict[Standing, Array]]] = defaultdict(dict)
    start = scoring.start(settings)
    arrivals[0][start.scores] = {start: np.ones(len(shares))}
    while arrivals:
        for scores, entries in arrivals.pop(min(arrivals)).items():
            standings = list(entries)
            if scoring.ended_by(settings, standings[0]):
                figures[:, 1:] += np.outer(sum(entries.values()), _wins(standings[0]))
                continue
            places, inner, exits = {each: n for n, each in enumerate(standings)}, [], []
            for place, standing in enumerate(standings):  # It grows as new ones are reached.
                for column, outcome in enumerate(OUTCOMES):
                    after = scoring.after_duel(settings, standing, outcome)
                    if after.scores != scores:
                        exits.append((after, place, column))
                        continue
                    if places.setdefault(after, len(standings)) == len(standings):
                        standings.append(after)
                    inner.append((places[after], place, column))
            steps = np.zeros((len(standings), len(standings), len(OUTCOMES)))
            steps[tuple(zip(*inner, strict=True))] = 1
            entering = np.zeros((len(shares), len(standings), 1))
            entering[:, : len(entries), 0] = np.transpose(list(entries.values()))
            staying = (steps @ shares.T).transpose(2, 0, 1)
            visits = np.linalg.solve(np.eye(len(standings)) - staying, entering)[..., 0]
            figures[:, 0] += visits.sum(axis=1)
            for after, place, column in exits:
                later = arrivals[sum(after.scores)].setdefault(after.scores, {})
                later[after] = later.get(after, 0) + visits[:, place] * shares[:, column]
    return figures


def _sample(
    settings: Settings, shares: Array, rng: random.Random, progress: bool
) -> tuple[Array, Array]:
    """For each game, its figures, and how often each outcome came."""
    results: list[list[float]] = []
    outcomes, duels = [], 0
    with tqdm(None, "Games", MAX_DUELS, leave=False, disable=None if progress else True) as bar:
        while len(results) < MAX_GAMES and duels < MAX_DUELS:
            standing, seen = _game(settings, shares.tolist(), rng)
            results.append([seen.total(), *_wins(standing)])
            outcomes.append([seen[outcome] for outcome in OUTCOMES])
            duels += seen.total()
            bar.update(seen.total())
    return np.array(results), np.array(outcomes)


def _game(
    settings: Settings, shares: list[float], rng: random.Random
) -> tuple[Standing, Counter[Outcome]]:
    standing, seen = scoring.start(settings), Counter[Outcome]()
    for _ in range(0, LONGEST_GAME, 50):
        for outcome in rng.choices(OUTCOMES, shares, k=50):
            seen[outcome] += 1
            scores, standing = standing.scores, scoring.after_duel(settings, standing, outcome)
            if standing.scores != scores and scoring.ended_by(settings, standing):
                return standing, seen
    raise refused("long_game", most=LONGEST_GAME)


def _wins(standing: Standing) -> list[float]:
    winners = scoring.winners(standing)
    return [(seat in winners) / len(winners) for seat in range(len(standing.scores))]
