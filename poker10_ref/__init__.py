"""The reference engine of Poker10, a card game of duels for three or four players.

>>> import random
>>> rng = random.Random(7)
>>> state = new_game(Settings(players=3, ending=Target(10)))
>>> while state.phase is not Phase.OVER:
...     if state.phase is Phase.DEAL:
...         state = apply(state, random_deal(state, rng))
...     else:
...         state = apply(state, rng.choice(legal_actions(state)))
>>> max(view(state, seat=None).scores) >= 10
True

The public API is the ``__all__`` of this module and of ``scoring``, ``wire``, ``record`` and
``strategies``. Every other module is internal.
"""

from poker10_ref import record, scoring, wire
from poker10_ref.actions import (
    Action,
    Challenge,
    Choice,
    Deal,
    Declare,
    Defend,
    Expose,
    Lay,
    Move,
    Stop,
)
from poker10_ref.cards import Card, Rank, Suit
from poker10_ref.dealing import random_deal, resample
from poker10_ref.engine import apply, apply_move, new_game
from poker10_ref.errors import BadSettings, FormatError, IllegalAction, Poker10Error, ReplayError
from poker10_ref.moves import legal_actions
from poker10_ref.ranking import Mode, Verdict, compare
from poker10_ref.settings import HouseRules, Open, Pot, Settings, Target
from poker10_ref.state import Phase, Showdown, State
from poker10_ref.views import DuelView, View, view

__version__ = "1.0.0"

__all__ = [
    "Action",
    "BadSettings",
    "Card",
    "Challenge",
    "Choice",
    "Deal",
    "Declare",
    "Defend",
    "DuelView",
    "Expose",
    "FormatError",
    "HouseRules",
    "IllegalAction",
    "Lay",
    "Mode",
    "Move",
    "Open",
    "Phase",
    "Poker10Error",
    "Pot",
    "Rank",
    "ReplayError",
    "Settings",
    "Showdown",
    "State",
    "Stop",
    "Suit",
    "Target",
    "Verdict",
    "View",
    "apply",
    "apply_move",
    "compare",
    "legal_actions",
    "new_game",
    "random_deal",
    "record",
    "resample",
    "scoring",
    "view",
    "wire",
]
