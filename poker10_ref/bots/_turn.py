"""What every bot checks before it chooses."""

import random
from typing import Final

from poker10_ref import DuelView, Poker10Error, View
from poker10_ref._values.errors import about

_SYSTEM: Final = random.SystemRandom()


def duel_to_play(view: View) -> DuelView:
    """The duel in which the viewer has a move to make, or an error that says why there is none."""
    if not isinstance(view, View):
        raise TypeError(f"view must be View, not {type(view).__name__}")
    if view.legal and view.duel is not None:
        return view.duel
    if view.winners is not None:
        raise about(Poker10Error("this view has no legal move: the game is over"), "game_over")
    if view.to_act is None:
        reason = "the cards must be dealt first"
    else:
        viewer = "a spectator" if view.seat is None else f"seat {view.seat}"
        reason = f"it is the view of {viewer}, and seat {view.to_act} is to act"
    error = Poker10Error(f"this view has no legal move: {reason}")
    raise about(error, "wrong_seat", phase=view.phase, to_act=view.to_act)


def generator(rng: random.Random | None) -> random.Random:
    """The caller's generator, or else the operating system's randomness."""
    if rng is None:
        return _SYSTEM
    if not isinstance(rng, random.Random):
        raise TypeError(f"rng must be Random, not {type(rng).__name__}")
    return rng
