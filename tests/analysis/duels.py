"""From the bulk simulation's arrays to the engine's actions and views."""

from functools import cache

from poker10_ref import (
    PACK,
    Challenge,
    Choice,
    Deal,
    Declare,
    Defend,
    Expose,
    HouseRules,
    Lay,
    Mode,
    view,
)
from poker10_ref.analysis._policies import Solved
from poker10_ref.analysis._simulation import Duels
from poker10_ref.analysis._strategy import expert_strategy
from tests.bots.tables import states

STANDARD = HouseRules()


@cache
def standard_expert(players):
    return Solved(expert_strategy(players, STANDARD))


def one(duels, index):
    return Duels(*(array[..., index].tolist() for array in duels))


def actions(duel, base=0):
    """One simulated duel as the engine's actions, with its base at that seat."""
    pack, players = [list(PACK[4 * rank : 4 * rank + 4]) for rank in range(13)], len(duel.hands)
    hands = [[pack[rank].pop() for rank in hand] for hand in duel.hands]

    def seat(place):
        return (base + place) % players

    def card(cards, rank):
        return next(each for each in cards if each.rank == rank + 2)

    face_up = card(hands[0], duel.face_up)
    face_down = [each for each in hands[0] if each != face_up]
    face_down.remove(card(face_down, duel.unused))
    return [
        Deal([hands[each - base] for each in range(players)], pack[duel.centre].pop()),
        Declare(base, Mode.LOW if duel.mode else Mode.HIGH),
        *(Expose(seat(n), card(hands[n], rank)) for n, rank in enumerate(duel.exposed, 1)),
        Challenge(base, seat(duel.defender)),
        Lay(base, face_up, face_down),
        Defend(seat(duel.defender), Choice.CENTRE if duel.takes_centre else Choice.EXPOSED),
    ]


def turns(duel, settings):
    """Each move of one simulated duel, with the view from which it was made."""
    played = actions(duel, settings.first_base)
    for state, move in zip(states(settings, played), played[1:], strict=False):
        yield view(state, move.seat), move
