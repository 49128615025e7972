"""The referee of ``poker10 play``: it alone holds the game, and hands out views."""

import random
import time
from contextlib import suppress
from typing import Final

from poker10_ref import Game, Phase, bots
from poker10_ref.cli import signals
from poker10_ref.cli.failure import Complaint, Failure
from poker10_ref.cli.play.keyboard import Keyboard, Stopped
from poker10_ref.cli.play.lines import Leave
from poker10_ref.cli.play.savefile import SaveFile
from poker10_ref.cli.play.turn import Turn
from poker10_ref.cli.screen import Screen
from poker10_ref.cli.seats import unmarked
from poker10_ref.record import Record

_UNSAVED_SECONDS: Final = 1.0
"""How much of a game of bots a kill can take."""


class Sitting:
    """The part of a game that one run of the command plays."""

    def __init__(
        self,
        game: Game,
        screen: Screen,
        file: SaveFile | None,
        humans: int,
        level: str,
        seed: int | None,
        duels: int | None,
    ) -> None:
        self._game, self._screen, self._words, self._file = game, screen, screen.words, file
        self._humans, self._level, self._seed, self._duels = humans, level, seed, duels
        self._keyboard = Keyboard(screen, self._recall, shared=humans > 1)
        self._saved_step, self._save_due = -1, 0.0

    def play(self) -> None:
        """Play until the game is over or the people leave."""
        if self._game.state.phase is Phase.OVER:
            self._screen.heading(self._game.state.settings)
            self._screen.show(self._words.score(self._game.view(None)))
            self._screen.ending(self._game.view(None))
            return
        self._save()  # Find out now if the file cannot be written.
        while self._game.state.winners is None:
            # Ctrl-Z leaves the screen as an ending does. The sitting then starts again.
            with signals.unwinding(signals.PAUSES if self._humans > 1 else ()):
                self._play_on()

    def _play_on(self) -> None:
        try:
            self._welcome()
            while self._game.state.winners is None:
                self._step()
        except BaseException as reason:  # Whatever ends it, the hand is hidden and the game kept.
            with signals.postponed():
                with suppress(OSError):  # The terminal may have gone.
                    self._keyboard.release(None)
                if not isinstance(reason, Failure):
                    self._save()
            if type(reason) in (Leave, KeyboardInterrupt):
                self._farewell()
            raise

    def _welcome(self) -> None:
        say, show, state = self._keyboard.say, self._screen.show, self._game.state
        self._screen.heading(state.settings)
        names = [self._words.seat(seat) for seat in range(state.settings.players)]
        people, robots = names[: self._humans], names[self._humans :]
        if people:
            show(say("people", n=len(people), names=", ".join(people)))
        if robots:
            level = say(f"level.{self._level}")
            show(say("bots", n=len(robots), names=", ".join(robots), level=level))
        if people:
            show(say("welcome"))
        if state.step:
            show(say("resuming"))
            self._recall()

    def _farewell(self) -> None:
        self._screen.show()
        if self._game.state.winners is None:
            self._screen.show(self._keyboard.say("saved" if self._file else "left"))

    def _step(self) -> None:
        """Take one action. A person's move counts only once it is on disk."""
        game, seat = self._game, self._game.state.to_act
        if seat is not None and seat < self._humans:
            self._save()  # Cards that someone has seen must not be dealt anew after a kill.
            try:
                game.play(seat, Turn(self._keyboard, game.view(seat)).choose())
            except Stopped:
                game.stop()
            try:
                self._save()
            except Failure as failure:
                raise Complaint("move_lost", why=failure) from None
        else:
            self._act_alone(seat)
            if game.state.phase is Phase.OVER or time.monotonic() > self._save_due:
                self._save()
        if self._keyboard.release(game.state.to_act) and game.state.phase is not Phase.OVER:
            self._recall()
        else:
            self._screen.tell(game.view(None))

    def _act_alone(self, seat: int | None) -> None:
        """A bot's move, an agreed stop, or a deal."""
        game = self._game
        # One generator for each step, so that a resumed game goes on as if it had never paused.
        rng = None if self._seed is None else random.Random(f"{self._seed}/{game.state.step}")
        if seat is not None:
            game.play(seat, getattr(bots, self._level)(game.view(seat), rng))
        elif self._duels and (duel := game.view(None).duel) and duel.number >= self._duels:
            game.stop()
        else:
            game.deal(rng)

    def _recall(self) -> None:
        """The score and the latest duel, as everyone has seen them."""
        for sentence in self._words.position(self._game.view(None))[:-1]:
            self._screen.show(sentence, 2)

    def _save(self) -> None:
        if self._file is None or self._saved_step == self._game.state.step:
            return
        with signals.postponed():
            started, saved = time.monotonic(), self._game.record
            if self._game.state.phase is Phase.OVER and saved.names:
                saved = Record(saved.settings, saved.actions, unmarked(saved.names))
            self._file.save(saved)
            self._saved_step, now = len(saved.actions), time.monotonic()
            # However long a game of bots grows, saving it takes at most a fifth of the time.
            self._save_due = now + max(_UNSAVED_SECONDS, 4 * (now - started))
