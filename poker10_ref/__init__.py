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

The public API is the ``__all__`` of this module and of ``scoring``, ``wire``, ``record``,
``text``, ``pictures``, ``bots``, ``encoding``, ``strategies`` and ``analysis``. Every other module
is internal.
"""

import typing as _typing

from poker10_ref import scoring, wire
from poker10_ref._engine.comparing import compare
from poker10_ref._engine.dealing import random_deal, resample
from poker10_ref._engine.door import apply, apply_move, legal_actions, new_game
from poker10_ref._engine.state import State
from poker10_ref._engine.views import View, view
from poker10_ref._rules.setup import Settings
from poker10_ref._values.actions import (
    Action,
    Challenge,
    Choice,
    Deal,
    Declare,
    Defend,
    Expose,
    Lay,
    Mode,
    Move,
    Phase,
    Stop,
)
from poker10_ref._values.cards import PACK, Card, Rank, Suit
from poker10_ref._values.errors import (
    BadSettings,
    FormatError,
    IllegalAction,
    Poker10Error,
    ReplayError,
    StaleMove,
)
from poker10_ref._values.options import HOUSE_RULES, HouseRules, Open, Pot, Target
from poker10_ref._values.results import DuelView, Showdown, Verdict

if _typing.TYPE_CHECKING:
    from poker10_ref import record
    from poker10_ref._game import Game
else:

    def __getattr__(name: str) -> object:
        """Records and games are imported on first use, since they bring JSON with them."""
        if name not in ("record", "Game"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        import poker10_ref._game

        globals()["Game"] = poker10_ref._game.Game
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "1.3.0"

__all__ = [
    "HOUSE_RULES",
    "PACK",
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
    "Game",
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
    "StaleMove",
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
