"""What every bot checks before it chooses."""

import random
from typing import Final

from poker10_ref import DuelView, View
from poker10_ref._engine.views import no_move
from poker10_ref._values.checks import require

_SYSTEM: Final = random.SystemRandom()


def duel_to_play(view: View) -> DuelView:
    """The duel in which the viewer has a move to make, or an error that says why there is none."""
    require("view", view, View)
    if not view.legal or view.duel is None:
        raise no_move(view)
    return view.duel


def generator(rng: random.Random | None) -> random.Random:
    """The caller's generator, or else the operating system's randomness."""
    if rng is None:
        return _SYSTEM
    require("rng", rng, random.Random)
    return rng
