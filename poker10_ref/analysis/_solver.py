"""Solves one duel.

The base always plays a soft best reply to the opponents' tables, so what they concede is a smooth
function of those tables. The solver walks down its slope, a part of the base's holdings at a time.
"""

from collections import defaultdict
from typing import Final

import numpy as np
from tqdm import tqdm

from poker10_ref import HouseRules
from poker10_ref._solved.solution import BANDS
from poker10_ref.analysis._hands import FIRST_OF_RANK, Array, rankings
from poker10_ref.analysis._strategy import Strategy, by_card, logistic
from poker10_ref.analysis._sweep import HOLDINGS, PRIOR, Sweep

GROUPS: Final = {3: 7, 4: 3}
"""By players, how finely an opponent reads the others' exposed cards."""
TEMPERATURE: Final = 0.008
MAX_HELD: Final = 0.03
"""Together, these keep the base's odds within the range of 32-bit floats."""
PARTS: Final = 24
"""Steps in a round, which visits each holding once."""
TREMBLE: Final = 0.001
"""The opponents prepare for every attack, also those that the base would never make."""


def solve(
    players: int, rules: HouseRules, rounds: int = 6, groups: int = 0, progress: bool = False
) -> Strategy:
    """The strategy of a table. The same arguments give the same strategy on the same machine."""
    strategy = Strategy.blank(players, rules, groups or GROUPS[players], TEMPERATURE)
    values, modes = _first_values(rules), [_Descent(strategy, mode) for mode in (0, 1)]
    rng, steps = np.random.default_rng(0), rounds * PARTS
    for step in tqdm(range(steps), "Solving", leave=False, disable=None if progress else True):
        if step % PARTS == 0:
            parts = _parts(rng, values)
        part, left = parts[step % PARTS], 1 - step / steps
        strategy.temperature = TEMPERATURE * 4 ** max(0, (left - 0.4) / 0.6)
        low = logistic(_declarations(values[:, part], strategy.temperature))
        for mode, declared in enumerate((1 - low, low)):
            holdings, weights = part[declared > 0.002], declared[declared > 0.002]
            sweep = Sweep(strategy, mode)
            base = sweep.add(holdings, weights * PRIOR[holdings] * len(PRIOR), TREMBLE)
            values[mode, holdings] = base.value
            modes[mode].step(sweep, left**1.5 + 0.01)
    strategy.declare = _declarations(values, TEMPERATURE).astype(np.float32).reshape(-1, 13)
    return strategy


def _declarations(values: Array, temperature: float) -> Array:
    """The log odds that the base declares low, from what each mode is worth to each holding.

    A holding's worth is worked out only once a round, and the opponents' tables have moved since.
    So this choice uses twice an attack's temperature, which keeps it from swinging between rounds.
    """
    log_odds: Array = np.clip((values[1] - values[0]) / (2 * temperature), -12, 12)
    return log_odds


def _first_values(rules: HouseRules) -> Array:
    """By mode and holding, a first guess: the chance that its best four beat two random hands."""
    chances, values = PRIOR.reshape(-1, 13).sum(axis=1), []
    for ranking in rankings(rules):
        beaten = np.cumsum(chances[ranking.strength.argsort()])
        values.append(beaten[ranking.strength[ranking.hand[:, ranking.rest.max(axis=1)]]].T.ravel())
    return np.square(values)


def _parts(rng: np.random.Generator, values: Array) -> list[Array]:
    """The holdings, dealt into parts that are alike in likelihood, mode and value."""
    high, low = values[:, HOLDINGS]
    keys = (
        rng.random(len(HOLDINGS)),
        np.round(8 * np.maximum(high, low)),
        low > high,
        PRIOR[HOLDINGS],
    )
    ordered = HOLDINGS[np.lexsort(keys)]
    return [ordered[first::PARTS] for first in rng.permutation(PARTS)]


class _Adam:
    """Kingma and Ba's steps: each cell's recent slope, over its usual size."""

    def __init__(self) -> None:
        self._mean: Array = np.zeros((), np.float32)
        self._square: Array = np.zeros((), np.float32)
        self._steps = 0

    def __call__(self, slope: Array) -> Array:
        self._steps += 1
        self._mean = 0.6 * self._mean + 0.4 * slope
        self._square = 0.95 * self._square + 0.05 * slope**2
        step: Array = self._mean / (np.sqrt(self._square / (1 - 0.95**self._steps)) + 1e-20)
        return step


class _Descent:
    """Improves one mode's tables, in place."""

    def __init__(self, strategy: Strategy, mode: int) -> None:
        self._strategy, self._mode = strategy, mode
        self._adams: dict[str, _Adam] = defaultdict(_Adam)
        self._together, self._errors = np.zeros((13, 13)), np.zeros(strategy.held[mode].shape)
        # To begin with, the worse the exposed card, the likelier the centre.
        strategy.defend[mode] = ((8 - rankings(strategy.rules)[mode].place) / 4)[:, None, None]

    def step(self, sweep: Sweep, rate: float) -> None:
        more = (sweep.if_taken - sweep.if_kept) * sweep.takes
        for opponent, conceded in enumerate(sweep.exposures((sweep.if_kept + more).sum(axis=0))):
            self._expose(sweep, opponent, conceded, 0.3 * rate)
        self._defend(sweep, more * (1 - sweep.takes), 0.6 * rate)
        self._together = 0.8 * self._together + sweep.held_together
        self._errors = 0.8 * self._errors + sweep.held_errors
        fit = np.tensordot(np.linalg.inv(self._together), self._errors, 1)
        self._strategy.held[self._mode] = fit.clip(-MAX_HELD, MAX_HELD)

    def _expose(self, sweep: Sweep, opponent: int, conceded: Array, rate: float) -> None:
        table, ranking = self._strategy.expose[opponent][self._mode], sweep.ranking
        shows = sweep.shows[:, opponent, :: sweep.shows.shape[2] // len(table)].swapaxes(0, 1)
        mean = (by_card(ranking, conceded * shows) * FIRST_OF_RANK).sum(axis=-1)
        table -= rate * self._adams[f"expose{opponent}"](shows * (conceded - mean[:, ranking.hand]))
        table -= by_card(ranking, table).max(axis=-1)[:, ranking.hand]
        table.clip(-8, 0, out=table)

    def _defend(self, sweep: Sweep, slope: Array, rate: float) -> None:
        """A triple learns to defend even behind a card that it would never show."""
        defend, shift = self._strategy.defend[self._mode], self._strategy.shift[self._mode]
        defend -= rate * self._adams["defend"](slope.sum(axis=3))
        defend.clip(-10, 10, out=defend)
        if self._strategy.groups > 1:
            bands = (slope * sweep.shows).reshape(*slope.shape[:-1], BANDS, -1).sum(axis=-1)
            shift -= rate / 3 * self._adams["shift"](bands)
            shift.clip(-5, 5, out=shift)
