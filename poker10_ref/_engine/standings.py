"""The rules of scoring, for a standing that comes from outside a game."""

from typing import Literal

from poker10_ref._engine.refusals import game_over
from poker10_ref._rules import scoring as rules
from poker10_ref._rules.setup import Settings
from poker10_ref._values.checks import require
from poker10_ref._values.errors import refused
from poker10_ref._values.results import Outcome, Standing


def start(settings: Settings) -> Standing:
    """The standing before the first duel."""
    require("settings", settings, Settings)
    return rules.start(settings)


def after_duel(settings: Settings, standing: Standing, outcome: Outcome) -> Standing:
    """The standing after one more duel.

    Raises :exc:`~poker10_ref.IllegalAction` if the game is over, and
    :exc:`~poker10_ref.Poker10Error` for a standing that does not fit the settings.
    """
    require("outcome", outcome, Outcome)
    if ended_by(settings, standing):
        raise game_over()
    return rules.settle(settings, standing, outcome)


def ended_by(settings: Settings, standing: Standing) -> Literal["target", "pot"] | None:
    """What has ended the game; ``None`` while it goes on.

    Raises :exc:`~poker10_ref.Poker10Error` for a standing that does not fit the settings.
    """
    _check_standing(settings, standing)
    return rules.ending_reached(settings, standing)


def points_for(streak: int) -> int:
    """What the win that makes a streak this long scores in the standard game.

    >>> [points_for(n) for n in (1, 2, 3, 4)]
    [0, 2, 1, 1]
    """
    require("streak", streak, int)
    return rules.worth(streak) - rules.worth(streak - 1)


def winners(standing: Standing) -> tuple[int, ...]:
    """The seats with the highest score, in order; none if nobody has scored.

    Raises :exc:`~poker10_ref.Poker10Error` for a standing without scores.
    """
    require("standing", standing, Standing)
    if not standing.scores:
        raise refused("standing_seats")
    return rules.winners(standing)


def _check_standing(settings: Settings, standing: Standing) -> None:
    """Refuse a standing that was written for another table, or whose coins do not add up."""
    require("standing", standing, Standing)
    pot = start(settings).pot
    if min(standing.base, standing.streak, *standing.scores, standing.pot or 0) < 0:
        raise refused("standing_negative")
    if len(standing.scores) != settings.players or standing.base >= settings.players:
        raise refused("standing_seats")
    if standing.pot != (None if pot is None else pot - sum(standing.scores)):
        raise refused("standing_pot")
