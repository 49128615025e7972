"""Writes the expert's files."""

import gzip
import json
from typing import Final

import numpy as np

from poker10_ref.analysis._hands import rankings
from poker10_ref.analysis._strategy import Strategy

FORMAT: Final = 1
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
        "format": FORMAT,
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
