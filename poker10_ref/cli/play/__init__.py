"""``poker10 play``: from its flags and its saved game to a sitting."""

import argparse
from contextlib import nullcontext, suppress
from dataclasses import replace

from poker10_ref import Game, Open, Phase, ReplayError
from poker10_ref.cli import options, signals
from poker10_ref.cli.failure import Complaint, illegal
from poker10_ref.cli.play.keyboard import is_yes
from poker10_ref.cli.play.lines import Leave, ask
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
    add("--bots", type=str.lower, choices=LEVELS, help=say("play.bots"))
    add("--duels", type=options.at_least(1), metavar="N", help=say("play.duels"))
    add("--first-base", metavar=say("PLAYER"), help=say("play.first_base", how=say("player")))
    add("--seed", type=int, metavar="N", help=say("play.seed"))
    add("--save", metavar=say("FILE"), help=say("play.save"))


def run(arguments: argparse.Namespace) -> int:
    saving = nullcontext() if arguments.save is None else locked(arguments.save)
    with suppress(Leave), signals.unwinding(signals.ENDINGS), saving as file:
        _sitting(arguments, file).play()
    return 0


def _sitting(arguments: argparse.Namespace, file: SaveFile | None) -> Sitting:
    saved = file.found if file else None
    start = _resumed(arguments, saved) if saved else _new(arguments)
    seats, players, duels = Seats.of(start), start.settings.players, arguments.duels
    words = Words(arguments.lang, seats.names)
    try:
        game = Game.from_record(start)
    except ReplayError as error:
        raise illegal(arguments.save, error, words) from None
    humans = seats.humans if arguments.humans is None else arguments.humans
    if humans > players:
        raise Complaint("humans", humans=humans, players=players)
    if game.state.phase is not Phase.OVER:
        if start.settings.ending == Open() and humans == 0 and duels is None:
            raise Complaint("endless")
        duel = game.view(None).duel
        if duels and duel and duel.number + (game.state.phase is Phase.DEAL) > duels:
            raise Complaint("past", duels=duels, n=duel.number)
        if saved:  # A record without names does not say that anyone is a bot.
            _ask_for_seats(words, range(humans, Seats.of(saved).humans if saved.names else players))
    level = seats.level or "expert"
    return Sitting(game, Screen(words), file, humans, level, arguments.seed, duels)


def _ask_for_seats(words: Words, taken: range) -> None:
    """Go on only if the people in these seats let bots play for them."""
    if taken:
        names = ", ".join(map(words.seat, taken))
        with suppress(Leave):
            if is_yes(ask(words.say("commands.play.take_seats", names=names))):
                return
        raise Complaint("seats_kept", humans=taken.stop)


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
    level = arguments.bots or before.level
    if (names, level) == (before.names, before.level):
        return saved
    return replace(
        saved, names=Seats(names, before.humans if saved.names else humans, level).stored()
    )


def _names_given(arguments: argparse.Namespace, players: int, humans: int) -> tuple[str, ...]:
    names = [] if arguments.names is None else [name.strip() for name in arguments.names.split(",")]
    if len(names) > players or len(names) not in (0, humans, players):
        raise Complaint("names", n=len(names), players=players, humans=humans)
    return (*names, *[""] * (players - len(names)))


def _first_base(arguments: argparse.Namespace, names: tuple[str, ...]) -> int | None:
    if arguments.first_base is None:
        return None
    return seat_called("--first-base", arguments.first_base, Words(arguments.lang, names), names)
