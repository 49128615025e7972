"""The grammar of a move, for each phase: list the moves that a text can name.

::

    declare   = opening? (high | low)                   je dis fort
    expose    = list of one card                        I expose a 7
    challenge = opening? (player | exposed card)        contre Léo
    lay       = list of three | (list (up | down))+     K 9 7; K face up, 9 7 down
                              | ((up | down) list)+     je montre le roi, je cache 9 et 7
    defend    = opening? (centre | exposed | its card)  je garde le centre
"""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import permutations, product
from typing import TypeVar

from poker10_ref import (
    Card,
    Challenge,
    Choice,
    Declare,
    Defend,
    DuelView,
    Expose,
    Lay,
    Mode,
    Move,
    Phase,
    Poker10Error,
    View,
)
from poker10_ref._engine.views import no_move
from poker10_ref._values.errors import refused
from poker10_ref.text import _cards, _seats
from poker10_ref.text._grammar import readings
from poker10_ref.text._signs import Reading
from poker10_ref.text._vocabulary import opening, split, words
from poker10_ref.text._voice import Voice

T = TypeVar("T")


def read(voice: Voice, view: View, text: str) -> Move:
    """The one legal move that a text names."""
    if view.to_act is None or view.duel is None:
        raise no_move(view)
    said = _Said(voice, view.duel, view.to_act if view.seat is None else view.seat, text)
    if not view.legal:
        phases = {*Phase} - {Phase.DEAL, Phase.OVER}
        named = [phase for phase in phases if _attempt(partial(said.moves, phase))]
        if named and view.phase not in named:
            raise refused("wrong_phase", phase=view.phase, to_act=view.to_act)
        raise no_move(view)
    if not text.strip():
        raise refused("reading.nothing")
    moves = said.moves(view.phase)
    if len(moves) > 1:
        raise refused("reading.which_move", text=text, moves=moves)
    if not moves:
        raise refused(f"reading.{view.phase}", text=text)
    return moves[0]


def _attempt(reader: Callable[[], Sequence[T]]) -> Sequence[T]:
    with suppress(Poker10Error):
        return reader()
    return []


class _Said:
    """What one seat typed, read as each kind of move."""

    def __init__(self, voice: Voice, duel: DuelView, seat: int, text: str) -> None:
        self._voice, self._duel, self._seat, self._text = voice, duel, seat, text
        self._said, self._hand, self._french = split(text), duel.hand or (), voice.language == "fr"

    def moves(self, phase: Phase) -> Sequence[Move]:
        """The moves of a phase that the text can name. If there is none, it may raise why."""
        reader: Callable[[], Sequence[Move]] = getattr(self, f"_{phase}")
        return reader()

    def _declare(self) -> list[Declare]:
        said = self._beyond("declare")
        return [Declare(self._seat, mode) for mode in Mode if said and said <= words(mode)]

    def _expose(self) -> list[Expose]:
        face_up = words("face", "up") - words("expose")
        said = [word for word in self._said if word.lower() not in face_up]
        listed = readings(said, "expose", self._french)
        return [Expose(self._seat, card) for (card,) in self._held(listed, 1, "expose")]

    def _challenge(self) -> list[Challenge]:
        seats = range(len(self._duel.exposed))
        every = {seat: Challenge(self._seat, seat) for seat in seats if seat != self._duel.base}
        if moves := _seats.labelled(self._voice, [*every.values()], self._text):
            return moves
        called = _seats.called(self._voice, seats, self._text)
        # A bare digit up to 4 could be meant as a seat, or as a line of a menu.
        rest = "".join(self._said[opening(self._said, "challenge") :]).strip(",")
        if called or rest not in {*"1234"}:
            called.update(self._exposing("challenge"))
        named = [seat for seat in every if seat in called]
        moves = [every[seat] for seat in named]
        if len(moves) > 1:
            raise refused("reading.which_player", text=self._text, seats=named, moves=moves)
        if not moves:
            raise refused("reading.challenge", text=self._text, seats=list(every))
        return moves

    def _lay(self) -> list[Lay]:
        said = [word for word in self._said if word.lower() not in words("face", "ignored")]
        if any(word.lower() in words("up", "down") for word in said):
            # A part does not show the text's language, so its "As" is any ace.
            up, down = (readings(part, "lay", french=True) for part in _up_and_down(said))
            listed = [one + two for one, two in product(up, down) if len(one) == 1]
        elif re.search(r"\w.*[(\[]|[)\]].*\w", self._text):  # Is the K of "9 7 (K)" up, or down?
            listed = []
        else:
            listed = readings(self._said, "lay", self._french)
        if not listed:
            raise refused("reading.one_up")
        lays = (Lay(self._seat, up, down) for up, *down in self._held(listed, 3, "lay"))
        return list(dict.fromkeys(lays))

    def _defend(self) -> list[Defend]:
        said, every = self._beyond("defend"), {word.lower() for word in self._said}
        if (every & words("my") and every & words("card")) or (every & words("keep") and not said):
            said.add(Choice.EXPOSED)
        choices = [choice for choice in Choice if said and said <= words(choice)]
        if not choices and self._seat in self._exposing("defend", "exposed"):
            choices = [Choice.EXPOSED]
        return [Defend(self._seat, choice) for choice in choices]

    def _beyond(self, verbs: str) -> set[str]:
        """The words that matter. An unknown one, such as "not", is among them, so nothing fits."""
        said = {word.lower() for word in self._said[opening(self._said, verbs) :]}
        return said - words("opening", verbs, "article", "single", "of", "ignored", "face") - {","}

    def _exposing(self, verbs: str, *skipped: str) -> Sequence[int]:
        """The seats whose exposed card the text can name."""
        said = [word for word in self._said if len(word) < 2 or word.lower() not in words(*skipped)]
        exposed = {seat: [card] for seat, card in enumerate(self._duel.exposed) if card}
        # As in French, "As" is any ace, so a player of that name hides none.
        return _attempt(lambda: self._fitting(readings(said, verbs, french=True), exposed))

    def _held(self, listed: Sequence[Reading], size: int, verb: str) -> list[tuple[Card, ...]]:
        """The cards of the hand that the readings can name, in order. If none, it says why."""
        held = {one: one for n in range(size) for one in permutations(self._hand, n + 1)}
        found = self._fitting(listed, held)
        if found and len(found[-1]) == size:
            if len(found[0]) < size:  # It may be short of a card, and is never stretched to fit.
                both = [tuple(card.rank for card in cards) for cards in (found[0], found[-1])]
                raise refused("reading.which_cards", text=self._text, readings=both)
            return found
        cards = _cards.nearest(listed, [size])
        if len(cards) != size:
            raise refused(f"reading.{verb}_size", n=len(cards))
        raise refused("reading.not_held", cards=cards)

    def _fitting(self, listed: Sequence[Reading], choices: Mapping[T, Sequence[Card]]) -> list[T]:
        """The choices whose cards a reading can name."""
        meant = [_cards.meant(reading, self._french) for reading in listed]
        return [
            choice
            for choice, cards in choices.items()
            if any(
                len(can) == len(cards) and all(map(set.__contains__, can, cards)) for can in meant
            )
        ]


def _up_and_down(said: Sequence[str]) -> tuple[list[str], list[str]]:
    """The words of the card face up, and those of the two others.

    "up" and "down" come all after their cards, or all before. What has neither is the other kind.
    """
    groups: list[list[str]] = [[]]
    marks = []
    for word in said[opening(said, "lay") :]:
        # A verb comes before its cards, so "j montre 9 7" has no jack face up.
        if word.lower() in words("up", "down") - (words("expose") if groups[0] else set()):
            marks.append(word.lower() in words("up"))
            groups.append([])
        else:
            groups[-1].append(word)
    parts: dict[bool, list[str]] = {True: [], False: []}
    for is_up, group in zip([*marks, True not in marks], groups[not groups[0] :], strict=False):
        parts[is_up] += [*group, ","]
    if not all({*part} - {","} for part in parts.values()):
        raise refused("reading.one_up")
    return parts[True], parts[False]
