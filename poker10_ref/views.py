"""What one seat may know."""

from dataclasses import dataclass
from typing import final

from poker10_ref.actions import Challenge, Declare, Expose, Lay, Move
from poker10_ref.cards import Card
from poker10_ref.errors import Poker10Error, require, seat_name
from poker10_ref.moves import legal_actions
from poker10_ref.ranking import Mode
from poker10_ref.settings import Settings
from poker10_ref.state import Duel, EndedBy, Phase, Showdown, State


@final
@dataclass(frozen=True, slots=True)
class DuelView:
    """A duel as one seat sees it. What has not happened yet, or is hidden, is ``None``."""

    number: int
    """Counts deals from 1, void duels included."""
    base: int
    """The base of this duel."""
    hand: tuple[Card, ...] | None
    """The four cards dealt to the viewer, played or not."""
    centre: Card | None
    """The centre card."""
    mode: Mode | None
    """High or low."""
    exposed: tuple[Card | None, ...]
    """The exposed cards, by seat."""
    defender: int | None
    """The seat that the base challenged."""
    face_up: Card | None
    """The card that the base laid face up."""
    face_down: tuple[Card, Card] | None
    """The cards that the base laid face down."""
    showdown: Showdown | None
    """How the duel ended."""


@final
@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know: the only thing that a frontend sends to a player."""

    seat: int | None
    """The viewer; ``None`` for a spectator."""
    settings: Settings
    """What the table agreed."""
    step: int
    """How many actions have been accepted. A server uses it to spot a stale move."""
    phase: Phase
    """Which action the game is waiting for."""
    to_act: int | None
    """The seat whose move it is; ``None`` in phases ``deal`` and ``over``."""
    base: int
    """The base, as the last showdown left it."""
    streak: int
    """How many duels in a row that base has won."""
    scores: tuple[int, ...]
    """Points, by seat."""
    pot: int | None
    """Coins left; ``None`` unless the game is for a pot."""
    winners: tuple[int, ...] | None
    """``None`` until the game is over; then the winning seats, none if nobody scored."""
    ended_by: EndedBy | None
    """``None`` until the game is over; then ``"target"``, ``"pot"`` or ``"stop"``."""
    legal: tuple[Move, ...]
    """The viewer's legal moves; none unless the viewer is to act."""
    duel: DuelView | None
    """The latest duel, which stays until the next deal; ``None`` before the first."""


def view(state: State, seat: int | None) -> View:
    """All that this seat may know. ``None`` asks for a spectator's view."""
    require("state", state, State)
    if seat is not None:
        require("seat", seat, int)
        if not 0 <= seat < state.settings.players:
            last = state.settings.players - 1
            raise Poker10Error(f"no view for {seat_name(seat)}: seats run from 0 to {last}")
    return View(
        seat=seat,
        settings=state.settings,
        step=state.step,
        phase=state.phase,
        to_act=state.to_act,
        base=state.base,
        streak=state.streak,
        scores=state.scores,
        pot=state.pot,
        winners=state.winners,
        ended_by=state.ended_by,
        legal=legal_actions(state) if seat == state.to_act else (),
        duel=None if state.duel is None else _duel_view(state, state.duel, seat),
    )


def _duel_view(state: State, duel: Duel, seat: int | None) -> DuelView:
    mode = defender = face_up = face_down = None
    exposed: list[Card | None] = [None] * state.settings.players
    for move in state.moves:
        if isinstance(move, Declare):
            mode = move.mode
        elif isinstance(move, Expose):
            exposed[move.seat] = move.card
        elif isinstance(move, Challenge):
            defender = move.defender
        else:
            assert isinstance(move, Lay)
            face_up, face_down = move.face_up, _face_down(move, state.showdown, seat)
    return DuelView(
        number=duel.number,
        base=duel.base,
        hand=_hand(duel, seat),
        centre=_centre(duel, state.showdown, seat),
        mode=mode,
        exposed=tuple(exposed),
        defender=defender,
        face_up=face_up,
        face_down=face_down,
        showdown=state.showdown,
    )


def _hand(duel: Duel, seat: int | None) -> tuple[Card, ...] | None:
    """A card in hand is known to its holder alone.

    Rule :rule:`secret.hands` (:source:`§1.9`, :source:`§1.11`).
    """
    return None if seat is None else duel.hands[seat]


def _centre(duel: Duel, showdown: Showdown | None, seat: int | None) -> Card | None:
    """Until the showdown only the base knows the centre.

    Rule :rule:`secret.centre` (:source:`§1.4`, :source:`§1.5`, :source:`§1.9`).
    """
    return duel.centre if seat == duel.base or showdown is not None else None


def _face_down(lay: Lay, showdown: Showdown | None, seat: int | None) -> tuple[Card, Card] | None:
    """Until the showdown only the base knows its two face-down cards.

    Rule :rule:`secret.face-down` (:source:`§1.11`).
    """
    return lay.face_down if seat == lay.seat or showdown is not None else None
