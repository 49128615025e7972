"""Who holds the keyboard, and the commands that may be typed at any prompt."""

import sys
from collections.abc import Callable

from poker10_ref import View, bots
from poker10_ref._strings import fold
from poker10_ref.cli import rules, signals
from poker10_ref.cli.failure import Complaint, explain
from poker10_ref.cli.play.lines import Leave, ask, discard_typed_ahead
from poker10_ref.cli.screen import Screen
from poker10_ref.text._vocabulary import table


class Stopped(Exception):
    """The people at the keyboard have agreed to end the game."""


class Keyboard:
    """One keyboard, which several people may share."""

    def __init__(self, screen: Screen, recall: Callable[[], None], shared: bool) -> None:
        self.screen, self._recall, self._shared = screen, recall, shared
        self._holder: int | None = None

    def say(self, key: str, **blanks: object) -> str:
        """A phrase of the catalogue's ``commands.play``."""
        return self.screen.words.say(f"commands.play.{key}", **blanks)

    def hand_to(self, seat: int) -> None:
        """Wait until this seat's player has the keyboard. In a pipe, any line can say so."""
        person = sys.stdin.isatty()
        while self._shared and self._holder != seat:
            self.screen.show()
            if person:
                discard_typed_ahead()
            answer = ask(self.say("pass", name=self.screen.words.seat(seat)))
            if not self.obey(answer, None) and not (person and answer):
                self._holder = seat

    def release(self, next_seat: int | None) -> bool:
        """Hide the holder's cards, unless the holder goes on. Say if that wiped the screen."""
        if self._holder in (None, next_seat):
            return False
        with signals.postponed():
            self._holder = None
            return self.screen.clear()

    def obey(self, answer: str, view: View | None) -> bool:
        """Carry out the answer if it is a command. Only the seat to act has a view to give."""
        match command_in(answer):
            case "rules", query:
                self._rules(query, view)
            case "help", _:
                self._help(view)
            case "score", _:
                self._recall()
            case "hint", _:
                self._hint(view)
            case "quit", _:
                raise Leave
            case "stop", _:
                self._stop(view)
            case _:
                return False
        return True

    def _help(self, view: View | None) -> None:
        if view is not None:
            self.screen.show(self.say(f"how.{view.phase}"), 2)
        for command in ("rules", "hint", "score", "quit", "stop"):
            self.screen.show(self.say(f"command.{command}"), 2)

    def _rules(self, query: str, view: View | None) -> None:
        if query:
            try:
                rules.show(self.screen, query)
            except Complaint as complaint:
                self.screen.show(explain(complaint, self.screen.words))
        else:
            step = "order" if view is None else view.phase
            for id in (f"duel.{step}", "rank.ace", "rank.count", "rank.cards", "score.streak"):
                rules.show_one(self.screen, id)
            self.screen.show(self.say("command.rules"))

    def _hint(self, view: View | None) -> None:
        if view is None:
            self.screen.show(self.say("no_hint"), 2)
            return
        self.screen.show(self.say("hint"), 2)
        for move, share in sorted(bots.advise(view).items(), key=lambda item: -item[1]):
            if percent := round(100 * share):
                label = self.screen.words.move(move)
                self.screen.show(self.say("share", move=label, percent=percent), 4)

    def _stop(self, view: View | None) -> None:
        while True:
            answer = ask(self.say("agree"))
            if is_yes(answer):
                raise Stopped
            if command_in(answer) == ("stop", "") or not self.obey(answer, view):
                return


def is_yes(answer: str) -> bool:
    """Whether the answer to a question is yes, in any language."""
    return table("command").get(fold(answer).rstrip(".!")) == "yes"


def command_in(answer: str) -> tuple[str, str] | None:
    """What the first word asks for, in any language, and the words after it."""
    if len(answer.strip()) == 1 and answer.isupper():  # `q` quits, but `Q` is a queen.
        return None
    first, _, rest = fold(answer).removeprefix("/").partition(" ")
    command, rest = table("command").get(first.rstrip(".!?") or first[:1]), rest.strip(".!? ")
    if command is None or command == "yes" or (rest and command not in ("rules", "help")):
        return None
    return command, rest
