"""Random play."""

import random

from poker10_ref import Move, View
from poker10_ref.bots._turn import duel_to_play, generator


def novice(view: View, rng: random.Random | None = None) -> Move:
    """Any legal move, each as likely as the next: exactly ``rng.choice(view.legal)``.

    Without ``rng``, the draw comes from the operating system.

    :raises Poker10Error: if the view has no legal move.
    :raises TypeError: if an argument is of the wrong type.
    """
    duel_to_play(view)
    return generator(rng).choice(view.legal)
