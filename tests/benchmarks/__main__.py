"""Prints the tables of docs/performance.md. Name ``served``, ``play``, ``calls``, ``commands`` or
``replay`` to get only those.
"""

import os
import platform
import random
import shutil
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections import deque
from importlib.metadata import version
from pathlib import Path
from statistics import median

from poker10_ref import PACK, Card, Mode, Open, Settings, compare, record, view, wire
from tests.benchmarks import package as npm
from tests.benchmarks import players
from tests.helpers import POKER10, ROOT, random_game
from tools import markdown


def rates(jobs, rounds=21, seconds=0.25):
    """Units of work a second, for each job in each round. The jobs take turns, to share noise."""
    found = {name: [] for name in jobs}
    for _ in range(rounds + 1):
        for name, job in jobs.items():
            done, start = 0, time.perf_counter()
            while (elapsed := time.perf_counter() - start) < seconds:
                done += job()
            found[name].append(done / elapsed)
    return {name: measured[1:] for name, measured in found.items()}  # The first round warms up.


def seconds_of(command):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package is compiled once.
    start = time.perf_counter()
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return time.perf_counter() - start


def table(header, rows):
    print(markdown.table(header, rows), end="\n\n")


def ratio(ours, theirs):
    ratios = sorted(a / b for a, b in zip(ours, theirs, strict=True))
    return f"{median(ratios):.2f}× ({ratios[0]:.2f} to {ratios[-1]:.2f})"


def served():
    found = npm.served_moves_a_second()
    ours, theirs = found.values()
    found |= rates({"poker10-ref, in Python": players.served()})
    rows = [(name, f"{round(median(each), -2):,.0f}") for name, each in found.items()]
    table(("Engine", "Served moves a second"), rows)
    print(f"The package runs at {ratio(ours, theirs)} the speed of boardgame.io.")
    print(f"Packed, it is {npm.packed_size() / 1000:.0f} kB.\n")


def play():
    spiel = f"OpenSpiel {version('open-spiel')}"
    found = rates(
        {
            "poker10-ref, 3 players to 10": players.poker10(),
            f"RLCard {version('rlcard')}, 3-player Leduc": players.rlcard(),
            f"PokerKit {version('pokerkit')}, 3-player limit hold'em": players.pokerkit(),
            f"{spiel}, Kuhn in Python": players.open_spiel("python_kuhn_poker"),
            f"{spiel}, 3-player Leduc in C++": players.open_spiel("leduc_poker(players=3)"),
        }
    )
    ours = next(iter(found.values()))
    rows = [
        (name, f"{round(median(theirs), -2):,.0f}", "" if theirs is ours else ratio(ours, theirs))
        for name, theirs in found.items()
    ]
    table(("Engine and game", "Decisions a second", "poker10-ref's speed against it"), rows)


def calls():
    from pokerkit import Card as TheirCard
    from pokerkit import StandardHighHand

    rng = random.Random(0)
    draws = [[str(card) for card in rng.sample(PACK, 10)] for _ in range(200)]
    ours = [([*map(Card.parse, d[:4])], [*map(Card.parse, d[5:9])]) for d in draws]
    theirs = [[tuple(TheirCard.parse("".join(h))) for h in (d[:5], d[5:])] for d in draws]
    states = list(record.replay(random_game(Settings(), 0)))
    found = rates(
        {
            "`compare`, two hands of four": lambda: len([compare(Mode.HIGH, *p) for p in ours]),
            "PokerKit, two hands of five": lambda: len(
                [StandardHighHand(a) < StandardHighHand(b) for a, b in theirs]
            ),
            "`view` with `encode`": lambda: len([wire.encode(view(s, s.to_act)) for s in states]),
        }
    )
    table(("Call", "Time"), [(name, f"{1e6 / median(r):.1f} µs") for name, r in found.items()])
    print(f"`compare` runs at {ratio(*list(found.values())[:2])} the speed of PokerKit.\n")


def commands():
    lines = {
        '`python -c "pass"`': [sys.executable, "-c", "pass"],
        '`python -c "import poker10_ref"`': [sys.executable, "-c", "import poker10_ref"],
        "`poker10 conform`": [*POKER10, "conform"],
    }
    if node := shutil.which("node"):
        adapter = ["--", node, "ports/javascript/adapter.mjs"]
        ordinary = ["--case", "ranking", "--case", "records", "--case", "game/[!l]*"]
        lines["`poker10 conform` on the JavaScript port"] = [*POKER10, "conform", *adapter]
        lines["The same, without the long cases"] = [*POKER10, "conform", *ordinary, *adapter]
    times = {name: [] for name in lines}
    for _ in range(3):
        for name, command in lines.items():
            times[name].append(seconds_of(command))
    table(("Command", "Time"), [(name, f"{median(t):.3f} s") for name, t in times.items()])


def replay():
    def read(path):
        start = time.perf_counter()
        deque(record.replay(record.load(path)), maxlen=1)
        return time.perf_counter() - start

    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for duels in (10_000, 100_000):
            path = Path(folder, "game.json")
            record.save(random_game(Settings(ending=Open()), 0, steps=7 * duels), path)
            seconds = median(read(path) for _ in range(3))
            tracemalloc.start()
            read(path)
            sizes = path.stat().st_size, tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            rows.append(
                (f"{duels:,}", f"{seconds:.2f} s", *(f"{n / 2**20:.1f} MiB" for n in sizes))
            )
    table(("Duels", "`load` and `replay`", "File", "Peak memory"), rows)


if __name__ == "__main__":
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}\n")
    for part in (served, play, calls, commands, replay):
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part()
