"""The moves open to the seat to act."""

from itertools import combinations
from typing import Final, cast

from poker10_ref.actions import Challenge, Choice, Declare, Defend, Expose, Lay, Move
from poker10_ref.cards import Card
from poker10_ref.errors import wrong_type
from poker10_ref.ranking import Mode
from poker10_ref.state import CHALLENGE, DECLARE, EXPOSE, LAY, State

# Moves are immutable, so those that name no card are built once. Indexed by seat.
_SEATS: Final = range(4)
_DECLARES: Final = [tuple(Declare(seat, mode) for mode in Mode) for seat in _SEATS]
_CHALLENGES: Final = [tuple(Challenge(seat, s) for s in _SEATS if s != seat) for seat in _SEATS]
_DEFENDS: Final = [tuple(Defend(seat, choice) for choice in Choice) for seat in _SEATS]


def legal_actions(state: State) -> tuple[Move, ...]:
    """Every move open to the seat to act, once each; none in phases ``deal`` and ``over``.

    The order is: high, low; cards as dealt; defenders by seat; lays by face-up card, then by
    face-down cards, greatest first; centre, exposed.
    The list shows that seat's hand, so it is the referee's: a player gets ``view(...).legal``.
    """
    if type(state) is not State:
        raise wrong_type("state", "State", state)
    phase, seat, duel = state.phase, state.to_act, state.duel
    if seat is None:
        return ()
    assert duel is not None
    if phase is DECLARE:
        return _DECLARES[seat]
    if phase is EXPOSE:
        return _exposes(seat, duel.hands[seat])
    if phase is CHALLENGE:
        return _CHALLENGES[seat][: state.settings.players - 1]
    if phase is LAY:
        return _lays(seat, duel.hands[seat])
    return _DEFENDS[seat]


# Calling `Expose(...)` and `Lay(...)` for each listed move would double the cost of a duel, only to
# check cards that the deal has checked. So each is filled in as a draft with the same slots, and
# then frozen by giving it its real class. `apply` checks it like any other move.


class _DraftExpose:
    __slots__ = ("card", "seat")
    seat: int
    card: Card


class _DraftLay:
    __slots__ = ("face_down", "face_up", "seat")
    seat: int
    face_up: Card
    face_down: tuple[Card, Card]


def _exposes(seat: int, hand: tuple[Card, ...]) -> tuple[Expose, ...]:
    """Any card of the hand."""
    moves = []
    for card in hand:
        draft = _DraftExpose()
        draft.seat, draft.card = seat, card
        move: object = draft
        move.__class__ = Expose
        moves.append(move)
    return cast("tuple[Expose, ...]", tuple(moves))


def _lays(seat: int, hand: tuple[Card, ...]) -> tuple[Lay, ...]:
    """Any card face up, with any two of the other three face down, greater card first."""
    a, b, c, d = sorted(hand, reverse=True)
    moves = []
    for face_up, others in ((a, (b, c, d)), (b, (a, c, d)), (c, (a, b, d)), (d, (a, b, c))):
        for face_down in combinations(others, 2):
            draft = _DraftLay()
            draft.seat, draft.face_up, draft.face_down = seat, face_up, face_down
            move: object = draft
            move.__class__ = Lay
            moves.append(move)
    return cast("tuple[Lay, ...]", tuple(moves))
