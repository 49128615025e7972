"""``poker10 replay``."""

import argparse
import json
from collections import deque

from poker10_ref import Phase, record, view, wire
from poker10_ref.cli.failure import about
from poker10_ref.cli.narration import Narrator, describe
from poker10_ref.cli.terminal import Style, plural

HELP = "Check a saved game, and tell it as a spectator or one seat saw it."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, of at most 64 MiB")
    parser.add_argument("--seat", type=int, metavar="N", help="show what this seat knew")
    parser.add_argument("--json", action="store_true", help="print only the final view, as JSON")


def run(arguments: argparse.Namespace) -> int:
    with about(arguments.file):
        game = record.load(arguments.file)
        states = record.replay(game)
        seen = view(next(states), arguments.seat)
        if arguments.json:
            for last in deque(states, maxlen=1):
                seen = view(last, arguments.seat)
            print(json.dumps(wire.encode(seen)))
            return 0
        narrator = Narrator(Style.detect(), game.settings.players, game.names)
        viewer = "a spectator" if seen.seat is None else narrator.names[seen.seat]
        print(f"Poker10: {describe(game.settings)}. As seen by {viewer}.")
        for state in states:
            before, seen = seen, view(state, arguments.seat)
            print("\n".join(narrator.step(before, seen)))
    if seen.phase is not Phase.OVER:
        who = "the table" if seen.to_act is None else narrator.names[seen.to_act]
        print(f"\nUnfinished after {plural(seen.step, 'action')}: {who} is to {seen.phase}.")
        print(narrator.score(seen))
    return 0
