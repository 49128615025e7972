"""Asking a person for a move. Everything shown comes from the view of the seat to act."""

import contextlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import TypeVar

from poker10_ref import Card, Challenge, Expose, Lay, Move, Phase, Poker10Error, Rank, View
from poker10_ref.cli.failure import Complaint, Failure, explain
from poker10_ref.cli.keyboard import Keyboard, ask
from poker10_ref.cli.language import fold

T = TypeVar("T")


def numbered(hand: Iterable[Card]) -> dict[int, Card]:
    """A hand as a menu. A 2, 3 or 4 takes its own number, so that a digit has one meaning.

    >>> menu = numbered(map(Card.parse, ["9h", "2c", "Ks", "3d"]))
    >>> [f"{number}. {card}" for number, card in sorted(menu.items())]
    ['1. Ks', '2. 2c', '3. 3d', '4. 9h']
    """
    cards = sorted(hand, reverse=True)
    menu = {int(card.rank): card for card in cards if card.rank <= len(cards)}
    free = (number for number in count(1) if number not in menu)
    return menu | {next(free): card for card in cards if card not in menu.values()}


class Turn:
    """One seat's turn at the keyboard."""

    def __init__(self, keyboard: Keyboard, view: View) -> None:
        assert view.seat is not None and view.duel is not None
        self._keyboard, self._screen, self._words = keyboard, keyboard.screen, keyboard.screen.words
        self._view, self._seat, self._duel = view, view.seat, view.duel
        self._hand = view.duel.hand or ()

    def choose(self) -> Move:
        """Show the seat its cards and its choices, until it picks one."""
        view = self._view
        self._keyboard.hand_to(self._seat)
        if view.phase is Phase.LAY:
            return self._lay()
        moves = dict(enumerate(view.legal, 1))
        if view.phase is Phase.EXPOSE:
            moves = {n: Expose(self._seat, card) for n, card in numbered(self._hand).items()}
        menu = {number: (self._label(move), move) for number, move in moves.items()}
        return self._pick([self._words.prompt(view)], menu, self._read)

    def _lay(self) -> Move:
        """Three cards at once, or the face-up card and then the two others."""
        words, say = self._words, self._keyboard.say

        def read_first(text: str) -> Card | Move:
            return self._held(text) if self._cards_in(text, 1) else self._read(text)

        cards: dict[int, tuple[str, Card | Move]] = {
            number: (words.card(card), card) for number, card in numbered(self._hand).items()
        }
        up = self._pick([words.prompt(self._view), say("face_up")], cards, read_first)
        if not isinstance(up, Card):
            return up

        def read_rest(text: str) -> Move:
            if self._cards_in(text, 1):
                raise Complaint("two_down")
            return self._read(f"{words.card(up)}, {text}" if self._cards_in(text, 2) else text)

        lays = [move for move in self._view.legal if isinstance(move, Lay) and move.face_up == up]
        lays.sort(key=lambda lay: lay.face_down, reverse=True)
        pairs: dict[int, tuple[str, Move]] = {
            number: (self._sorted(lay.face_down), lay) for number, lay in enumerate(lays, 1)
        }
        return self._pick([say("face_down", card=words.card(up))], pairs, read_rest, known=False)

    def _pick(
        self,
        question: Sequence[str],
        menu: dict[int, tuple[str, T]],
        read: Callable[[str], T],
        known: bool = True,
    ) -> T:
        """Ask until the answer is a number of the menu, or can be read."""
        choices = {str(number): item for number, (_, item) in menu.items()}
        self._pose(question, menu, known)
        while True:
            answer = ask(f"{self._words.seat(self._seat)} >")
            if (number := fold(answer).rstrip(".)")) in choices:
                return choices[number]
            try:
                if self._is_a_move(answer) or not self._keyboard.obey(answer, self._view):
                    return read(answer)
            except (Poker10Error, Failure) as error:
                self._screen.show(self._why(error), 2, verbatim=True)
                self._screen.show(self._keyboard.say("or_number", n=len(menu)), 2)
            else:
                self._pose(question, menu, known=True)

    def _why(self, error: Poker10Error | Failure) -> str:
        if isinstance(error, Poker10Error):
            return self._words.refusal(error)
        return explain(error, self._words.language)

    def _pose(self, question: Sequence[str], menu: dict[int, tuple[str, T]], known: bool) -> None:
        if known:
            self._screen.show()
            self._screen.row(self._known())
        for number, line in enumerate(question):
            self._screen.show(line, bold=number == 0)
        self._screen.row(f"{number}. {menu[number][0]}" for number in sorted(menu))

    def _is_a_move(self, answer: str) -> bool:
        """``q`` is also the queen, ``s`` is also South, and a name may be any command."""
        if self._view.phase in (Phase.EXPOSE, Phase.LAY):
            if answer == "q" and any(card.rank is Rank.QUEEN for card in self._hand):
                raise Complaint("queen_or_quit")
            return answer == "Q"
        if answer.lower() == "s" or answer in map(self._words.seat, range(len(self._view.scores))):
            with contextlib.suppress(Poker10Error):
                return bool(self._read(answer))
        return False

    def _known(self) -> Iterator[str]:
        words, say, duel = self._words, self._keyboard.say, self._duel
        yield say("hand", cards=self._sorted(self._hand))
        if duel.centre is not None:
            yield say("centre", card=words.card(duel.centre))
        if duel.mode is not None:
            yield say("mode", mode=words.say(f"mode.{duel.mode}").lower())
        if self._view.streak:
            yield say("streak", name=words.seat(duel.base), streak=self._view.streak)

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

    def _cards_in(self, text: str, size: int) -> Sequence[Card | Rank]:
        """The cards, if the text is just so many."""
        with contextlib.suppress(Poker10Error):
            return self._words.read_cards(text, (size,))
        return ()

    def _held(self, text: str) -> Card:
        """One card of the hand, read as if it were to be exposed."""
        cards: dict[Move, Card] = {Expose(self._seat, card): card for card in self._hand}
        exposing = replace(self._view, phase=Phase.EXPOSE, legal=tuple(cards))
        return cards[self._words.read_move(exposing, text)]
