"""Keeping score, without cards. The engine uses it, and so can a real table.

>>> from poker10_ref import Settings, Target
>>> settings = Settings(ending=Target(3))
>>> standing = start(settings)
>>> for outcome in (Outcome.LOSS, Outcome.WIN, Outcome.WIN, Outcome.WIN):
...     standing = after_duel(settings, standing, outcome)
>>> standing
Standing(base=1, streak=3, scores=(0, 3, 0), pot=None)
>>> ended_by(settings, standing), winners(standing)
('target', (1,))
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, final

from poker10_ref.errors import IllegalAction, Poker10Error, require
from poker10_ref.settings import Pot, Settings, Target

__all__ = ["Outcome", "Standing", "after_duel", "ended_by", "points_for", "start", "winners"]


class Outcome(StrEnum):
    """How a duel ended for its base."""

    WIN = "win"
    LOSS = "loss"
    TIE = "tie"


@final
@dataclass(frozen=True, slots=True)
class Standing:
    """Everything that one duel hands on to the next."""

    base: int
    """The base of the next duel."""
    streak: int
    """How many duels in a row that base has won."""
    scores: tuple[int, ...]
    """Points, by seat. In a pot game they are the coins taken."""
    pot: int | None = None
    """Coins left; ``None`` unless the game is for a pot."""


def start(settings: Settings) -> Standing:
    """The standing before the first duel."""
    require("settings", settings, Settings)
    ending = settings.ending
    pot = ending.stake * settings.players if isinstance(ending, Pot) else None
    return Standing(settings.first_base, 0, (0,) * settings.players, pot)


def after_duel(settings: Settings, standing: Standing, outcome: Outcome) -> Standing:
    """The standing after one more duel.

    It refuses a standing that does not fit the settings, or whose game is over.
    """
    require("outcome", outcome, Outcome)
    if ended_by(settings, standing):
        raise game_over()
    return settle(settings, standing, outcome)


def ended_by(settings: Settings, standing: Standing) -> Literal["target", "pot"] | None:
    """What has ended the game; ``None`` while it goes on."""
    check_standing(settings, standing)
    return ending_reached(settings, standing)


def check_standing(settings: Settings, standing: Standing) -> None:
    """Refuse a standing that was written for another table, or whose coins do not add up."""
    require("standing", standing, Standing)
    require("scores", standing.scores, tuple)
    pot = start(settings).pot
    for number in (standing.base, standing.streak, *standing.scores, standing.pot or 0):
        require("each number of a standing", number, int)
        if number < 0:
            raise Poker10Error("no number of a standing may be negative")
    if len(standing.scores) != settings.players or standing.base >= settings.players:
        raise Poker10Error(f"the standing is not that of a table of {settings.players}")
    if standing.pot != (None if pot is None else pot - sum(standing.scores)):
        raise Poker10Error("the pot must hold the stakes less the scores, or be None without one")


def settle(settings: Settings, standing: Standing, outcome: Outcome) -> Standing:
    """A tie is void, unless house rule ``tie`` makes it a loss for the base.

    Rule :rule:`score.tie` (:source:`§3.2`).
    """
    if outcome is Outcome.WIN:
        return _win(settings, standing)
    if outcome is Outcome.TIE and settings.house_rules.tie == "void":
        return standing
    return _lose(settings, standing)


def _lose(settings: Settings, standing: Standing) -> Standing:
    """The next seat becomes base, with no streak. No score changes, not even the defender's.

    Rules :rule:`score.loss` and :rule:`score.defender` (:source:`§3.1`, :source:`§3.2`).
    """
    return Standing(settings.seat_after(standing.base), 0, standing.scores, standing.pot)


def _win(settings: Settings, standing: Standing) -> Standing:
    """The base stays, its streak grows, and it scores at once.

    Rule :rule:`score.streak` (:source:`§1.2`, :source:`§3.1`, :source:`§3.3`, :source:`§3.4`,
    :source:`§3.5`). Under house rule ``scoring=longest_streak`` it scores only what takes this
    streak past its best.
    """
    base, streak, scores = standing.base, standing.streak + 1, list(standing.scores)
    points = points_for(streak)
    if points and settings.house_rules.scoring == "longest_streak":
        points = max(streak - scores[base], 0)
    points, pot = _pay(points, standing.pot)
    scores[base] += points
    return Standing(base, streak, tuple(scores), pot)


def points_for(streak: int) -> int:
    """What the win that makes a streak this long scores in the standard game.

    A first win scores nothing, so the second counts for both.
    Rule :rule:`score.lone-win` (:source:`§3.6`).

    >>> [points_for(n) for n in (1, 2, 3, 4)]
    [0, 2, 1, 1]
    """
    require("streak", streak, int)
    if streak < 2:
        return 0
    return 2 if streak == 2 else 1


def _pay(points: int, pot: int | None) -> tuple[int, int | None]:
    """Each point takes a coin, for as long as the pot has any: the points paid, the coins left."""
    if pot is None:
        return points, None
    coins = min(points, pot)
    return coins, pot - coins


def ending_reached(settings: Settings, standing: Standing) -> Literal["target", "pot"] | None:
    """A target game ends when a score reaches the target; a pot game when the pot is empty.

    Rules :rule:`end.target` (:source:`§3.7`, :source:`§3.8`) and :rule:`end.pot`
    (:source:`§3.10`, :source:`§3.11`, :source:`§3.12`, :source:`§3.13`).
    """
    if isinstance(settings.ending, Target) and max(standing.scores) >= settings.ending.points:
        return "target"
    return "pot" if standing.pot == 0 else None


def winners(standing: Standing) -> tuple[int, ...]:
    """The seats with the highest score, in order; none if nobody has scored.

    Rule :rule:`end.winners` (:source:`§3.3`, :source:`§3.9`).
    """
    require("standing", standing, Standing)
    best = max(standing.scores)
    return tuple(seat for seat, score in enumerate(standing.scores) if score == best > 0)


def game_over() -> IllegalAction:
    """The refusal of anything played after the end."""
    return IllegalAction("game_over", "end.winners", "the game is over: nothing more can be played")
