"""Asking people for their moves. Everything shown comes from the view of the seat to act."""

import sys
from collections.abc import Iterator

from poker10_ref import (
    Challenge,
    Choice,
    Declare,
    DuelView,
    Expose,
    Lay,
    Mode,
    Move,
    Phase,
    Stop,
    View,
)
from poker10_ref.cli.narration import Narrator

_QUESTIONS = {
    Phase.DECLARE: "High or low?",
    Phase.EXPOSE: "Which card do you expose?",
    Phase.CHALLENGE: "Whom do you challenge?",
    Phase.LAY: "Which three cards do you lay?",
    Phase.DEFEND: "Which card completes your three unexposed ones?",
}


class Leave(Exception):
    """The people at the keyboard are leaving, without ending the game."""


class Keyboard:
    """One keyboard, which several people may share."""

    def __init__(self, narrator: Narrator, shared: bool) -> None:
        self._narrator, self._style, self._shared = narrator, narrator.style, shared
        self._holder: int | None = None

    def choose(self, view: View) -> Move | Stop:
        """Show a seat its cards and its choices, until it picks one."""
        assert view.seat is not None and view.duel is not None
        name = self._narrator.names[view.seat]
        if self._shared and self._holder != view.seat:
            if _ask(f"\nPass the keyboard to {name}, then press Enter. ") in ("q", "quit"):
                raise Leave
            self._holder = view.seat
        print(f"\n{self._style.bold(f'{name}, your turn.')} {self._narrator.score(view)}")
        for label, value in self._table(view, view.duel):
            print(f"  {label:<10} {value}")
        print(_QUESTIONS[view.phase])
        choices = {str(number): move for number, move in enumerate(view.legal, 1)}
        for number, move in choices.items():
            print(f"  {number:>2}. {self._label(move, view.duel)}")
        while True:
            answer = _ask(f"Choose 1-{len(choices)}, stop or quit: ").rstrip(".")
            if answer in choices:
                return choices[answer]
            if answer in ("q", "quit"):
                raise Leave
            if answer not in ("s", "stop"):
                print("That is not a choice. Type a number; stop ends the game, quit leaves it.")
            elif _ask("Does everyone agree to end the game now? [y/N] ") in ("y", "yes"):
                return Stop()

    def release(self, next_seat: int | None) -> None:
        """Hide the holder's cards from the others, unless the holder goes on."""
        if self._holder not in (None, next_seat):
            self._style.clear()
            self._holder = None

    def _table(self, view: View, duel: DuelView) -> Iterator[tuple[str, str]]:
        style, names = self._style, self._narrator.names
        yield "Base", f"{names[duel.base]}, with a streak of {view.streak}"
        if duel.mode is not None:
            yield "Mode", duel.mode
        exposed = [f"{style.card(c)} by {names[seat]}" for seat, c in enumerate(duel.exposed) if c]
        if exposed:
            yield "Exposed", ", ".join(exposed)
        if duel.defender is not None:
            yield "Defender", names[duel.defender]
        if duel.face_up is not None:
            yield "Laid", f"{style.card(duel.face_up)} and two cards face down"
        yield "Centre", "face down" if duel.centre is None else style.card(duel.centre)
        yield "Your hand", style.cards(duel.hand or ())

    def _label(self, move: Move, duel: DuelView) -> str:
        style = self._style
        if isinstance(move, Declare):
            return "high: cards above 10" if move.mode is Mode.HIGH else "low: cards below 10"
        if isinstance(move, Expose):
            return style.card(move.card)
        if isinstance(move, Lay):
            return f"{style.card(move.face_up)} face up, {style.cards(move.face_down)} face down"
        exposed = duel.exposed[move.defender if isinstance(move, Challenge) else move.seat]
        assert exposed is not None
        if isinstance(move, Challenge):
            return f"{self._narrator.names[move.defender]}, who exposed {style.card(exposed)}"
        if move.choice is Choice.CENTRE:
            return "the centre, unseen"
        return f"your exposed {style.card(exposed)}"


def _ask(question: str) -> str:
    print(question, end="", flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    if not line or not sys.stdin.isatty():
        print()
    if not line:
        raise Leave
    return line.strip().lower()
