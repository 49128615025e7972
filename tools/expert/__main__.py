"""Rebuilds the expert's data, or measures it."""

import argparse

from poker10_ref import HouseRules
from poker10_ref._solved.solution import file_name
from poker10_ref.analysis._solver import solve
from poker10_ref.analysis._strategy import expert_strategy
from tools.expert.files import encode
from tools.expert.replies import gains
from tools.facts import OTHER_RANKINGS
from tools.layout import ROOT


def rebuild(everything: bool) -> None:
    """Solve each table that has a file of its own, or only those whose file is missing."""
    tables = [(players, HouseRules(), 0) for players in (3, 4)]
    tables += [(3, rules, 1) for rules in OTHER_RANKINGS.values()]
    for players, rules, groups in tables:
        path = ROOT / "poker10_ref" / "bots" / "data" / file_name(players, rules)
        if everything or not path.exists():
            size = path.write_bytes(encode(solve(players, rules, groups=groups, progress=True)))
            print(f"{path.name}: {size:,} bytes", flush=True)


def measure(duels: int = 4_000_000) -> None:
    """Print what best replies gain on the expert in the standard game, in points."""
    print("| Players | Reply by | Computed | On real deals |\n| --- | --- | --: | --: |")
    for players in (3, 4):
        strategy = expert_strategy(players, HouseRules())
        for seat, gain in enumerate(gains(strategy, duels, progress=True)):
            who = f"opponent {seat}" if seat else "the base"
            computed, played, error = (f"{100 * figure:.2f}" for figure in gain)
            print(f"| {players} | {who} | {computed} | {played} ± {error} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m tools.expert", description=__doc__)
    parser.add_argument("task", choices=("complete", "rebuild", "measure"))
    if (task := parser.parse_args().task) == "measure":
        measure()
    else:
        rebuild(everything=task == "rebuild")
