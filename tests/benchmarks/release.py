"""The jobs that are timed beside release 1.1.0, and that release itself, taken from Git."""

import importlib
import random
import subprocess
import sys
from collections import deque

from tests.helpers import ROOT

NAME, COMMIT = "1.1.0", "85f6c39"


def unpack(folder):
    archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, check=True, capture_output=True)
    subprocess.run(["tar", "-xC", folder], input=archive.stdout, check=True)


def imported(folder):
    """The ``poker10_ref`` of that folder, which can then run beside this one."""

    def forget():
        names = [name for name in sys.modules if name.partition(".")[0] == "poker10_ref"]
        return {name: sys.modules.pop(name) for name in names}

    ours = forget()
    sys.path.insert(0, str(folder))
    package = importlib.import_module("poker10_ref")
    vars(package)["Game"] = package.Game  # It is imported on first use, with `record` and `wire`.
    del sys.path[0]
    forget()
    sys.modules.update(ours)
    return package


def served(p10):
    """A game of three players to 10. Each move is played, then each seat's view is encoded."""
    rng, settings, encode = random.Random(0), p10.Settings(), p10.wire.encode

    def game():
        table, moves = p10.Game(settings), 0
        while table.state.ended_by is None:
            table.deal(rng)
            seen = table.view(table.state.to_act)
            while seen:
                table.play(seen.seat, rng.choice(seen.legal), seen.step)
                moves, seen = moves + 1, None
                for seat in range(3):
                    view = table.view(seat)
                    encode(view)
                    seen = view if view.legal else seen
        return moves

    return game


def replayed(p10, text):
    """A record is loaded, and checked action by action."""
    return lambda: deque(p10.record.replay(p10.record.loads(text)), maxlen=1)[0].step
