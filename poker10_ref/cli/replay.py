"""``poker10 replay``."""

import argparse
import json
from collections import deque
from collections.abc import Iterator

from poker10_ref import Phase, ReplayError, State, record, view, wire
from poker10_ref.cli.failure import about, illegal
from poker10_ref.cli.screen import Screen
from poker10_ref.cli.seats import Seats, seat_called
from poker10_ref.cli.usage import Parser
from poker10_ref.text import Words


def add_arguments(parser: Parser) -> None:
    add, say = parser.add_argument, parser.say
    add("file", metavar=say("FILE"), help=say("replay.file"))
    add("--seat", metavar=say("PLAYER"), help=say("replay.seat", how=say("player")))
    add("--json", action="store_true", help=say("replay.json"))


def run(arguments: argparse.Namespace) -> int:
    with about(arguments.file):
        saved = record.load(arguments.file)
    names = Seats.of(saved).names
    words = Words(arguments.lang, names)
    seat = None if arguments.seat is None else seat_called("--seat", arguments.seat, words, names)
    try:
        if arguments.json:
            last = deque(record.replay(saved), maxlen=1).pop()
            print(json.dumps(wire.encode(view(last, seat))))
        else:
            _tell(record.replay(saved), seat, Screen(words))
    except ReplayError as error:
        raise illegal(arguments.file, error, words) from None
    return 0


def _tell(states: Iterator[State], seat: int | None, screen: Screen) -> None:
    words, state = screen.words, next(states)
    screen.heading(state.settings)
    if seat is None:
        screen.show(words.say("commands.replay.spectator"))
    else:
        screen.show(words.say("commands.replay.seat", name=words.seat(seat)))
    for state in states:
        screen.tell(view(state, seat))
    if state.phase is not Phase.OVER:
        screen.show()
        screen.show(words.say("commands.replay.unfinished", n=state.step))
        screen.show(words.prompt(view(state, None)))
        screen.show(words.score(view(state, None)))
