"""``poker10 play``: from its flags and its saved game to a sitting."""

import argparse
import signal
from contextlib import nullcontext
from dataclasses import replace

from poker10_ref import Game, Open, Phase, ReplayError
from poker10_ref.cli import options, signals
from poker10_ref.cli.failure import Complaint, illegal
from poker10_ref.cli.play.savefile import SaveFile, locked
from poker10_ref.cli.play.sitting import Sitting
from poker10_ref.cli.screen import Screen
from poker10_ref.cli.seats import LEVELS, Seats, seat_called
from poker10_ref.cli.usage import Parser
from poker10_ref.record import Record
from poker10_ref.text import Words


def add_arguments(parser: Parser) -> None:
    add, say = parser.add_argument, parser.say
    options.add_settings(parser, open_game=True)
    add("--humans", type=options.at_least(0), metavar="N", help=say("play.humans"))
    add("--names", metavar="A,B,C", help=say("play.names"))
    add("--bots", type=_level, metavar="|".join(LEVELS), help=say("play.bots"))
    add("--duels", type=options.at_least(1), metavar="N", help=say("play.duels"))
    add("--first-base", metavar=say("PLAYER"), help=say("play.first_base", how=say("player")))
    add("--seed", type=int, metavar="N", help=say("play.seed"))
    add("--save", metavar=say("FILE"), help=say("play.save"))


def _level(text: str) -> str:
    if text.lower() not in LEVELS:
        raise Complaint("choice", flag="--bots", text=text, known=", ".join(LEVELS))
    return text.lower()


def run(arguments: argparse.Namespace) -> int:
    saving = nullcontext() if arguments.save is None else locked(arguments.save)
    try:
        with signals.as_interrupts(), saving as file:
            found = None if file is None else file.found
            start = _new(arguments) if found is None else _resumed(arguments, found)
            _sitting(arguments, start, file).play()
    except signals.Ended as ended:  # The game is saved: now the signal takes its course.
        signal.raise_signal(ended.args[0])
    return 0


def _sitting(arguments: argparse.Namespace, start: Record, file: SaveFile | None) -> Sitting:
    seats = Seats.of(start)
    words = Words(arguments.lang, seats.names)
    try:
        game = Game.from_record(start)
    except ReplayError as error:
        raise illegal(arguments.save, error, words) from None
    humans = seats.humans if arguments.humans is None else arguments.humans
    if humans > start.settings.players:
        raise Complaint("humans", humans=humans, players=start.settings.players)
    endless = start.settings.ending == Open() and game.state.phase is not Phase.OVER
    if endless and humans == 0 and arguments.duels is None:
        raise Complaint("endless")
    level = seats.level or "expert"
    return Sitting(game, Screen(words), file, humans, level, arguments.seed, arguments.duels)


def _new(arguments: argparse.Namespace) -> Record:
    settings = options.settings(arguments)
    humans = 1 if arguments.humans is None else arguments.humans
    names = _names_given(arguments, settings.players, humans)
    settings = replace(settings, first_base=_first_base(arguments, names) or 0)
    return Record(settings, names=Seats(names, humans, arguments.bots).stored())


def _resumed(arguments: argparse.Namespace, saved: Record) -> Record:
    """Flags may name the seats that have no name, and change the bots, but not the game."""
    settings, before = saved.settings, Seats.of(saved)
    given = options.settings_given(arguments)
    contradicted = [flag for name, value, flag in given if getattr(settings, name) != value] + [
        f"--house-rule {name}"
        for name, value in options.house_rules_given(arguments).items()
        if getattr(settings.house_rules, name) != value
    ]
    humans = before.humans if arguments.humans is None else arguments.humans
    pairs = list(zip(before.names, _names_given(arguments, settings.players, humans), strict=True))
    if any(old and new and old != new for old, new in pairs):
        contradicted.append("--names")
    names = tuple(old or new for old, new in pairs)
    if _first_base(arguments, names) not in (None, settings.first_base):
        contradicted.append("--first-base")
    if contradicted:
        game = " ".join(Words(arguments.lang).describe(settings))
        why = Complaint("contradicts", flag=contradicted[0], game=game)
        raise Complaint("file", file=arguments.save, why=why)
    after = Seats(names, before.humans, arguments.bots or before.level)
    return saved if after == before else Record(settings, saved.actions, after.stored())


def _names_given(arguments: argparse.Namespace, players: int, humans: int) -> tuple[str, ...]:
    names = [] if arguments.names is None else [name.strip() for name in arguments.names.split(",")]
    if len(names) > players or len(names) not in (0, humans, players):
        raise Complaint("names", n=len(names), players=players, humans=humans)
    return (*names, *[""] * (players - len(names)))


def _first_base(arguments: argparse.Namespace, names: tuple[str, ...]) -> int | None:
    if arguments.first_base is None:
        return None
    return seat_called("--first-base", arguments.first_base, Words(arguments.lang, names), names)
