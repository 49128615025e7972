"""The moves open to the seat to act."""

from typing import Final

from poker10_ref.actions import Challenge, Choice, Declare, Defend, Expose, Move, every_lay
from poker10_ref.cards import PACK
from poker10_ref.errors import wrong_type
from poker10_ref.ranking import Mode
from poker10_ref.state import CHALLENGE, DECLARE, EXPOSE, LAY, State

# Moves are immutable, so all but the lays, which are too many, are built once. Indexed by seat.
_SEATS: Final = range(4)
_DECLARES: Final = [tuple(Declare(seat, mode) for mode in Mode) for seat in _SEATS]
_EXPOSES: Final = [{card: Expose(seat, card) for card in PACK} for seat in _SEATS]
_CHALLENGES: Final = [tuple(Challenge(seat, s) for s in _SEATS if s != seat) for seat in _SEATS]
_DEFENDS: Final = [tuple(Defend(seat, choice) for choice in Choice) for seat in _SEATS]


def legal_actions(state: State) -> tuple[Move, ...]:
    """Every move open to the seat to act, once each; none in phases ``deal`` and ``over``.

    The order is: high, low; cards as dealt; defenders by seat; lays by face-up card, then
    by face-down cards, greatest first; centre, exposed.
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
        expose, (a, b, c, d) = _EXPOSES[seat], duel.hands[seat]
        return expose[a], expose[b], expose[c], expose[d]
    if phase is CHALLENGE:
        return _CHALLENGES[seat][: state.settings.players - 1]
    if phase is LAY:
        return every_lay(seat, duel.hands[seat])
    return _DEFENDS[seat]
