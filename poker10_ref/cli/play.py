"""``poker10 play``."""

import argparse
import random
from collections import deque
from contextlib import ExitStack
from typing import Any

from poker10_ref import (
    Action,
    HouseRules,
    Open,
    Phase,
    Pot,
    Settings,
    State,
    Stop,
    Target,
    View,
    apply,
    random_deal,
    record,
    view,
)
from poker10_ref._values.options import Ending
from poker10_ref.cli import options
from poker10_ref.cli.failure import Failure, about
from poker10_ref.cli.narration import Narrator, describe
from poker10_ref.cli.prompt import Keyboard, Leave
from poker10_ref.cli.savefile import SaveFile, locked
from poker10_ref.cli.terminal import Style

HELP = "Play in the terminal, against each other or against random players."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--players", type=int, metavar="N", help="3 or 4 (default: 3)")
    add(
        "--humans",
        type=options.at_least(0),
        metavar="N",
        help="how many seats, from seat 0, are people (default: 1, or as in the saved game)",
    )
    ending = parser.add_mutually_exclusive_group().add_argument
    ending("--target", type=int, metavar="N", help="play to N points (default: 10)")
    ending("--pot", type=int, metavar="STAKE", help="play for a pot of STAKE coins each")
    ending("--open", action="store_true", help="play until the players agree to stop")
    add("--duels", type=options.at_least(1), metavar="N", help="stop the game after its Nth duel")
    add("--first-base", type=int, metavar="SEAT", help="who starts (default: 0)")
    add("--seed", type=int, metavar="N", help="repeatable cards: whoever knows N knows them")
    add("--save", metavar="FILE", help="save after each human move; resume FILE if it exists")
    options.add_house_rule(parser)


def run(arguments: argparse.Namespace) -> int:
    with ExitStack() as stack:
        file = saved = None
        if arguments.save is not None:
            with about(arguments.save):
                file = stack.enter_context(locked(arguments.save))
                saved = file.load()
        game = _new_record(arguments) if saved is None else _resumed(arguments, saved)
        with about(arguments.save):
            state = deque(record.replay(game), maxlen=1).pop()
        humans = _humans(game) if arguments.humans is None else arguments.humans
        if humans > game.settings.players:
            raise Failure(f"--humans {humans} is more than the {game.settings.players} players")
        endless = game.settings.ending == Open() and state.phase is not Phase.OVER
        if endless and humans == 0 and arguments.duels is None:
            raise Failure("an open game without humans would never end: give --duels N")
        Table(game, state, file, humans, arguments.seed, arguments.duels).play()
    return 0


def _ending(arguments: argparse.Namespace) -> Ending | None:
    if arguments.target is not None:
        return Target(arguments.target)
    if arguments.pot is not None:
        return Pot(arguments.pot)
    return Open() if arguments.open else None


def _settings_given(arguments: argparse.Namespace) -> dict[str, Any]:
    flags = {"players": arguments.players, "first_base": arguments.first_base}
    return {k: v for k, v in (flags | {"ending": _ending(arguments)}).items() if v is not None}


def _new_record(arguments: argparse.Namespace) -> record.Record:
    house_rules = HouseRules(**options.house_rules_given(arguments))
    settings = Settings(**_settings_given(arguments), house_rules=house_rules)
    humans = 1 if arguments.humans is None else arguments.humans
    names = [f"{'Player' if seat < humans else 'Bot'} {seat}" for seat in range(settings.players)]
    return record.Record(settings, names=names)


def _humans(game: record.Record) -> int:
    """A record does not say who is human, but the names that this command gives do."""
    if game.names is None:
        return 1
    return max((s + 1 for s, name in enumerate(game.names) if name != f"Bot {s}"), default=0)


def _resumed(arguments: argparse.Namespace, saved: record.Record) -> record.Record:
    for source, given in (
        (saved.settings, _settings_given(arguments)),
        (saved.settings.house_rules, options.house_rules_given(arguments)),
    ):
        for name, value in given.items():
            if getattr(source, name) != value:
                raise Failure(
                    f"{arguments.save}: the saved game has {name}={getattr(source, name)}, "
                    f"which contradicts {name}={value}: leave that flag out to resume it"
                )
    return saved


class Table:
    """The referee: it alone holds the state, and hands out views."""

    def __init__(
        self,
        game: record.Record,
        state: State,
        file: SaveFile | None,
        humans: int,
        seed: int | None,
        duels: int | None,
    ) -> None:
        self._game, self._state, self._file = game, state, file
        self._humans, self._seed, self._duels = humans, seed, duels
        self._unsaved: list[Action] = []
        self._narrator = Narrator(Style.detect(), game.settings.players, game.names)
        self._keyboard = Keyboard(self._narrator, shared=humans > 1)

    def play(self) -> None:
        """Play until the game is over or the people leave."""
        seen = view(self._state, None)
        print(f"Poker10: {describe(seen.settings)}.")
        if seen.ended_by:
            print("\n".join(self._narrator.ending(seen)))
            return
        if seen.step == 0:
            self._save()  # Find out now if the file cannot be written.
        else:
            print(f"Resuming. {self._narrator.score(seen)}")
        try:
            while seen.phase is not Phase.OVER:
                before, seen = seen, self._step(seen)
                print("\n".join(self._narrator.step(before, seen)))
        except Leave:
            self._leave()
        except (KeyboardInterrupt, BrokenPipeError):
            self._leave()
            raise
        if self._unsaved:
            self._save()

    def _step(self, seen: View) -> View:
        """Take one action. A human move counts only once it is on disk."""
        human = seen.to_act is not None and seen.to_act < self._humans
        if human and self._unsaved:
            self._save()  # Cards that someone has seen must not be dealt anew after a kill.
        action = (
            self._keyboard.choose(view(self._state, seen.to_act)) if human else self._auto(seen)
        )
        self._state = apply(self._state, action)
        if self._file is not None:
            self._unsaved.append(action)
        self._keyboard.release(self._state.to_act)
        if human:
            self._save()
        return view(self._state, None)

    def _auto(self, seen: View) -> Action:
        """A deal, an agreed stop, or a random player's move."""
        # One generator for each step, so that a resumed game goes on as if it had never paused.
        rng = random.Random(None if self._seed is None else f"{self._seed}/{seen.step}")
        if seen.to_act is not None:
            return rng.choice(view(self._state, seen.to_act).legal)
        if self._duels is not None and seen.duel is not None and seen.duel.number >= self._duels:
            return Stop()
        return random_deal(self._state, None if self._seed is None else rng)

    def _save(self) -> None:
        if self._file is None:
            return
        game = self._game
        game = record.Record(game.settings, (*game.actions, *self._unsaved), game.names)
        try:
            with about(self._file.path):
                self._file.save(game)
        except Failure as failure:
            raise Failure(f"could not save, so the last move does not count: {failure}") from None
        self._game, self._unsaved = game, []

    def _leave(self) -> None:
        if self._unsaved:
            self._save()
        self._keyboard.release(None)
        if self._file is None:
            print("\nThe game is left unfinished. With --save FILE, it could be resumed.")
        else:
            print("\nThe game is saved. Give the same --save to resume it.")
