"""Asking a person for a move. Everything shown comes from the view of the seat to act."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import Final, TypeVar

from poker10_ref import Card, Challenge, Expose, Lay, Move, Phase, Poker10Error, View
from poker10_ref._strings import fold
from poker10_ref.cli.failure import Complaint, Failure, explain
from poker10_ref.cli.play.keyboard import Keyboard, command_in
from poker10_ref.cli.play.lines import ask

T = TypeVar("T")
_WHOLE_LAY: Final = ("reading.expose_size", "reading.lay_size", "reading.unknown_card")
"""Why a text that is no part of a lay may yet be all of one."""


def numbered(items: Sequence[T], name: Callable[[T], object]) -> dict[int, T]:
    """A menu. An item whose name is one of its numbers takes it, so that a digit has one meaning.

    >>> sorted(numbered(["K", "9", "3", "2"], str).items())
    [(1, 'K'), (2, '2'), (3, '3'), (4, '9')]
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
        self._hand = sorted(view.duel.hand or (), reverse=True)
        self._cards = numbered(self._hand, lambda card: card.rank)

    def choose(self) -> Move:
        """Show the seat its cards and its choices, until it picks one."""
        view = self._view
        self._keyboard.hand_to(self._seat)
        if view.phase is Phase.LAY:
            return self._lay()
        moves = numbered(view.legal, self._defender)
        if view.phase is Phase.EXPOSE:
            moves = {n: Expose(self._seat, card) for n, card in self._cards.items()}
        menu = {number: (self._label(move), move) for number, move in moves.items()}
        return self._pick([], menu, self._read)

    def _lay(self) -> Move:
        """Three cards at once, or the face-up card and then the two others."""
        words, say = self._words, self._keyboard.say

        cards: dict[int, tuple[str, Card | Move]] = {
            number: (words.card(card), card) for number, card in self._cards.items()
        }
        up = self._pick([say("face_up")], cards, self._face_up)
        if not isinstance(up, Card):
            return up

        def read_rest(text: str) -> Move:
            try:
                return self._read(f"{words.card(up)}, {text}")
            except Poker10Error as error:
                if error._topic == "reading.lay_size" and error._facts["n"] == 2:
                    raise Complaint("two_down") from None
                if error._topic in _WHOLE_LAY:
                    return self._read(text)
                raise

        lays = [move for move in self._view.legal if isinstance(move, Lay) and move.face_up == up]
        lays.sort(key=lambda lay: lay.face_down, reverse=True)
        pairs: dict[int, tuple[str, Move]] = {
            number: (self._sorted(lay.face_down), lay) for number, lay in enumerate(lays, 1)
        }
        return self._pick([say("face_down", card=words.card(up))], pairs, read_rest, again=True)

    def _pick(
        self,
        hints: Sequence[str],
        menu: dict[int, tuple[str, T]],
        read: Callable[[str], T],
        again: bool = False,
    ) -> T:
        """Ask until the answer is a number of the menu, or can be read."""
        choices = {str(number): item for number, (_, item) in menu.items()}
        if not again:
            self._show_position()
        self._show_menu(hints, menu)
        while True:
            answer = ask(f"{self._words.seat(self._seat)} >").strip()
            if (number := fold(answer).rstrip(".)")) in choices:
                return choices[number]
            try:
                if command_in(answer) and self._may_be_a_move(answer):
                    raise Complaint("command_or_move", text=answer)
                if not self._keyboard.obey(answer, self._view):
                    return read(answer)
            except Poker10Error as error:
                self._refuse(self._words.refusal(error), len(menu))
            except Failure as error:
                self._refuse(explain(error, self._words.language), len(menu))
            else:
                self._show_position()
                self._show_menu(hints, menu)

    def _refuse(self, why: str, choices: int) -> None:
        self._screen.show(why, 2, verbatim=True)
        self._screen.show(self._keyboard.say("or_number", n=choices), 2)

    def _show_position(self) -> None:
        *position, prompt = self._words.position(self._view)
        self._screen.show()
        for sentence in position:
            self._screen.show(sentence, 2)
        self._screen.show(prompt, bold=True)

    def _show_menu(self, hints: Sequence[str], menu: dict[int, tuple[str, T]]) -> None:
        for hint in hints:
            self._screen.show(hint)
        self._screen.row(f"{number}. {menu[number][0]}" for number in sorted(menu))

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

    def _label(self, move: Move) -> str:
        words = self._words
        if isinstance(move, Expose):
            return words.card(move.card)
        if isinstance(move, Challenge) and (card := self._duel.exposed[move.defender]):
            return f"{words.seat(move.defender)} ({words.card(card)})"
        return words.move(move)

    def _sorted(self, cards: Iterable[Card]) -> str:
        return " ".join(map(self._words.card, sorted(cards, reverse=True)))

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
