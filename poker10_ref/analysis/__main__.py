"""Rebuilds the expert's data, or measures it."""

import argparse
from itertools import product
from pathlib import Path
from typing import Any

from poker10_ref import HOUSE_RULES, HouseRules
from poker10_ref.analysis import _data
from poker10_ref.analysis._replies import gains
from poker10_ref.analysis._solver import solve
from poker10_ref.bots import _solution


def rebuild(folder: Path) -> None:
    """Solve every table that has a file of its own."""
    tables = [(players, HouseRules(), 0) for players in (3, 4)]
    for ten, low_order in product(HOUSE_RULES["ten"], HOUSE_RULES["low_order"]):
        values: dict[str, Any] = {"ten": ten, "low_order": low_order}
        if HouseRules(**values) != HouseRules():
            tables.append((3, HouseRules(**values), 1))
    folder.mkdir(parents=True, exist_ok=True)
    for players, rules, groups in tables:
        content = _data.encode(solve(players, rules, groups=groups, progress=True))
        path = folder / _solution.file_name(players, rules)
        path.write_bytes(content)
        print(f"{path}: {len(content):,} bytes", flush=True)


def measure(duels: int = 4_000_000) -> None:
    """Print what best replies gain on the expert in the standard game, in points."""
    print("| Players | Reply by | Computed | On real deals |\n| --- | --- | --: | --: |")
    for players in (3, 4):
        strategy = _data.shipped(players, HouseRules())
        for seat, gain in enumerate(gains(strategy, duels, progress=True)):
            who = f"opponent {seat}" if seat else "the base"
            computed, played, error = (f"{100 * figure:.2f}" for figure in gain)
            print(f"| {players} | {who} | {computed} | {played} ± {error} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m poker10_ref.analysis", description=__doc__)
    parser.add_argument("task", choices=("rebuild", "measure"))
    if parser.parse_args().task == "rebuild":
        rebuild(Path(_solution.__file__).with_name("data"))
    else:
        measure()
