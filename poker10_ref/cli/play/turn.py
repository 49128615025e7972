"""Asking a person for a move. Everything shown comes from the view of the seat to act."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Final, TypeVar

from poker10_ref import Card, Challenge, Expose, Lay, Move, Phase, Poker10Error, View
from poker10_ref._strings import fold
from poker10_ref.cli.failure import Complaint, explain
from poker10_ref.cli.play.keyboard import Keyboard, command_in
from poker10_ref.cli.play.lines import ask

T = TypeVar("T")
Item = TypeVar("Item", bound=Card | Move)
_WHOLE_LAY: Final = ("reading.expose_size", "reading.lay_size", "reading.unknown_card")
"""Why a text that is no part of a lay may yet be all of one."""


def numbered(items: Sequence[Item], name: Callable[[Item], object]) -> dict[int, Item]:
    """A menu. An item whose name is one of its numbers takes it, so that a digit has one meaning.

    >>> menu = numbered([*map(Card, ["Ks", "9s", "3s", "2s"])], lambda card: card.rank)
    >>> [str(menu[number]) for number in (1, 2, 3, 4)]
    ['Ks', '2s', '3s', '9s']
    """
    numbers = range(1, len(items) + 1)
    menu = {n: item for item in items for n in numbers if fold(str(name(item))) == str(n)}
    free = (number for number in count(1) if number not in menu)
    return menu | {next(free): item for item in items if item not in menu.values()}


class Turn:
    """One seat's turn at the keyboard."""

    def __init__(self, keyboard: Keyboard, view: View) -> None:
        assert view.seat is not None and view.duel is not None
        self._keyboard, self._screen, self._words = keyboard, keyboard.screen, keyboard.screen.words
        self._view, self._seat, self._duel = view, view.seat, view.duel

    def choose(self) -> Move:
        """Show the seat its cards and its choices, until it picks one."""
        self._keyboard.hand_to(self._seat)
        self._show_position()
        cards = numbered(sorted(self._duel.hand or (), reverse=True), lambda card: card.rank)
        if self._view.phase is Phase.EXPOSE:
            return self._pick(
                {n: Expose(self._seat, card) for n, card in cards.items()}, self._read
            )
        if self._view.phase is not Phase.LAY:
            return self._pick(numbered(self._view.legal, self._defender), self._read)
        # A lay is three cards at once, or the face-up card and then the two others.
        up = self._pick(cards, self._face_up, self._keyboard.say("face_up"))
        if not isinstance(up, Card):
            return up
        lays = [move for move in self._view.legal if isinstance(move, Lay) and move.face_up == up]
        lays.sort(key=lambda lay: lay.face_down, reverse=True)
        hint = self._keyboard.say("face_down", card=self._words.card(up))
        return self._pick(dict(enumerate(lays, 1)), partial(self._face_down, up), hint)

    def _pick(self, menu: Mapping[int, Item], read: Callable[[str], T], *hints: str) -> Item | T:
        """Ask until the answer is a number of the menu, or can be read."""
        choices = {str(number): item for number, item in menu.items()}
        self._show_menu(menu, hints)
        while True:
            answer = ask(f"{self._words.seat(self._seat)} >").strip()
            if (number := fold(answer).rstrip(".)")) in choices:
                return choices[number]
            try:
                if command_in(answer) and self._may_be_a_move(answer):
                    raise Complaint("command_or_move", text=answer)
                if not self._keyboard.obey(answer, self._view):
                    return read(answer)
            except (Poker10Error, Complaint) as error:
                self._screen.show(explain(error, self._words), 2, verbatim=True)
                self._screen.show(self._keyboard.say("or_number", n=len(menu)), 2)
            else:
                self._show_position()
                self._show_menu(menu, hints)

    def _show_position(self) -> None:
        *position, prompt = self._words.position(self._view)
        self._screen.show()
        for sentence in position:
            self._screen.show(sentence, 2)
        self._screen.show(prompt, bold=True)

    def _show_menu(self, menu: Mapping[int, Card | Move], hints: Sequence[str]) -> None:
        for hint in hints:
            self._screen.show(hint)
        self._screen.show("    ".join(f"{n}. {self._label(menu[n])}" for n in sorted(menu)), 2)

    def _may_be_a_move(self, command: str) -> bool:
        """``q`` is also a queen, ``s`` is also South, and a player may be called Score."""
        if command.startswith("/"):
            return False
        try:
            (self._face_up if self._view.phase is Phase.LAY else self._read)(command)
        except Poker10Error as error:  # It may name several moves.
            return (error._topic or "").startswith("reading.which")
        return True

    def _defender(self, move: Move) -> str:
        return self._words.seat(move.defender) if isinstance(move, Challenge) else ""

    def _label(self, item: Card | Move) -> str:
        match item:
            case (Card() as card) | Expose(card=card):
                return self._words.card(card)
            case Lay(face_down=down):
                return " ".join(map(self._words.card, sorted(down, reverse=True)))
            case Challenge(defender=seat) if shown := self._duel.exposed[seat]:
                return f"{self._words.seat(seat)} ({self._words.card(shown)})"
        return self._words.move(item)

    def _read(self, text: str) -> Move:
        return self._words.read_move(self._view, text)

    def _face_up(self, text: str) -> Card | Move:
        """One card of the hand, read as if it were to be exposed; or else a whole lay."""
        try:
            move = self._words.read_move(replace(self._view, phase=Phase.EXPOSE), text)
        except Poker10Error as error:
            if error._topic in _WHOLE_LAY:
                return self._read(text)
            raise
        return move.card if isinstance(move, Expose) else move

    def _face_down(self, up: Card, text: str) -> Move:
        """The lay of two cards under this one; or else a whole lay, to start again."""
        try:
            return self._read(f"{self._words.card(up)}, {text}")
        except Poker10Error as error:
            if error._topic == "reading.lay_size" and error._facts["n"] == 2:
                raise Complaint("two_down") from None
            if error._topic in _WHOLE_LAY:
                return self._read(text)
            raise
