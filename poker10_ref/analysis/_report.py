"""From a table's settings to its figures."""

from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple, final

import numpy as np
from tqdm import tqdm

from poker10_ref import HouseRules, Settings
from poker10_ref._solved.solution import ranking_rules
from poker10_ref._values.checks import require
from poker10_ref._values.errors import refused
from poker10_ref.analysis import _games
from poker10_ref.analysis._policies import Solved
from poker10_ref.analysis._simulation import batches
from poker10_ref.analysis._solver import solve
from poker10_ref.analysis._strategy import expert_strategy


@final
class Estimate(NamedTuple):
    """A figure from a sample."""

    value: float
    """The figure."""
    error: float
    """Its standard error."""


@final
@dataclass(frozen=True, slots=True)
class Report:
    """How a table plays when everyone plays well."""

    solved: bool
    """Whether the duel was solved for this report. If not, the expert's strategy was played."""
    base_wins: Estimate
    """The share of duels that the base wins."""
    ties: Estimate
    """The share of duels that are tied."""
    low: Estimate
    """The share of duels that are declared low."""
    game_length: Estimate
    """The mean number of duels in a game, ties included."""
    seat_wins: tuple[Estimate, ...]
    """Each seat's share of games, from the first base on. A shared win is split."""
    games: int
    """How many games were sampled; 0 if their figures come from the exact chain of standings."""


def analyse(
    settings: Settings, *, duels: int = 1_000_000, seed: int = 0, progress: bool = False
) -> Report:
    """Play so many duels well, on real deals, and work out the games that follow.

    If a house rule changes the ranking, the duel is solved first, which takes up to a minute.
    With ``progress``, a terminal shows progress bars on standard error.

    :raises Poker10Error: if the game is open or too long to sample, if ``duels`` is too few for
        the base to win one and lose one, or if ``seed`` is negative.
    :raises TypeError: if an argument is of the wrong type.
    """
    require("settings", settings, Settings)
    for name, number, least in (("duels", duels, 1), ("seed", seed, 0)):
        require(name, number, int)
        if number < least:
            raise refused("at_least", name=name, least=least)
    _games.check_length(settings)
    players, rules = settings.players, settings.house_rules
    solved = ranking_rules(rules) != HouseRules()
    strategy = (
        solve(players, rules, progress=progress) if solved else expert_strategy(players, rules)
    )
    counts, low = np.zeros(3, np.int64), 0
    with tqdm(None, "Duels", duels, leave=False, disable=None if progress else True) as bar:
        for batch in batches([Solved(strategy)] * players, rules, duels, seed):
            counts += np.bincount(1 - batch.outcome, minlength=3)
            low += int(np.count_nonzero(batch.mode))
            bar.update(len(batch.mode))
    games = _games.games(settings, counts, seed, progress)
    length, *seats = map(Estimate, games.figures.tolist(), games.errors.tolist())
    wins, ties, lows = (_share(int(count), duels) for count in (*counts[:2], low))
    return Report(solved, wins, ties, lows, length, tuple(seats), games.sampled)


def _share(count: int, duels: int) -> Estimate:
    """The error is taken with a duel added to each side, so that a small sample never claims 0."""
    padded = (count + 1) / (duels + 2)
    return Estimate(count / duels, sqrt(padded * (1 - padded) / duels))
