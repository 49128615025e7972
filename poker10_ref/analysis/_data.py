"""Between a strategy and the expert's files."""

import gzip
import json
from typing import Final

import numpy as np

from poker10_ref import HouseRules
from poker10_ref.analysis._hands import Array, rankings
from poker10_ref.analysis._strategy import Strategy
from poker10_ref.bots import _solution

UNITS: Final = {"declare": 1 / 2, "expose": 1 / 8, "defend": 1 / 2, "held": 1 / 2048}
"""The steps to which each kind of table is rounded. ``shift`` shares that of ``defend``."""


def encode(strategy: Strategy) -> bytes:
    """The content of a strategy's file."""
    tables = {
        "declare": (strategy.declare, UNITS["declare"]),
        **{f"expose{n}": (table, UNITS["expose"]) for n, table in enumerate(strategy.expose)},
        "defend": (strategy.defend, UNITS["defend"]),
        "shift": (strategy.shift, UNITS["defend"]),
        "held": (strategy.held, UNITS["held"]),
    }
    header = {
        "format": _solution.FORMAT,
        "players": strategy.players,
        "groups": strategy.groups,
        "temperature": strategy.temperature,
        "tables": {name: {"shape": t.shape, "unit": unit} for name, (t, unit) in tables.items()},
        "strength": [ranking.strength.tolist() for ranking in rankings(strategy.rules)],
    }
    cells = (
        np.rint(table / unit).clip(-127, 127).astype(np.int8).tobytes()
        for table, unit in tables.values()
    )
    return gzip.compress(json.dumps(header).encode() + b"\n" + b"".join(cells), mtime=0)


def decode(solution: _solution.Solution, players: int, rules: HouseRules) -> Strategy:
    """The strategy that the expert plays from a file, at a table of that many players."""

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


def shipped(players: int, rules: HouseRules) -> Strategy:
    """The strategy that the expert plays at a table."""
    return decode(_solution.shipped(_solution.file_name(players, rules)), players, rules)
