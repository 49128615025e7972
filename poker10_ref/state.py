"""A game at one moment, and whose turn it is."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias, final

from poker10_ref import scoring
from poker10_ref.actions import Choice, Move
from poker10_ref.cards import Card
from poker10_ref.ranking import DecidedBy
from poker10_ref.settings import Settings

EndedBy: TypeAlias = Literal["target", "pot", "stop"]


class Phase(StrEnum):
    """Which action the game is waiting for."""

    DEAL = "deal"
    DECLARE = "declare"
    EXPOSE = "expose"
    CHALLENGE = "challenge"
    LAY = "lay"
    DEFEND = "defend"
    OVER = "over"


# On Python 3.11, `Phase.DEAL` costs as much as a function call. The engine uses these names.
DEAL, DECLARE, EXPOSE, CHALLENGE, LAY, DEFEND, OVER = Phase


@final
@dataclass(frozen=True, slots=True)
class Showdown:
    """How a duel ended. All of it is public."""

    choice: Choice
    """The card that the defender took."""
    base_cards: tuple[Card, ...]
    """The base's combination."""
    defender_cards: tuple[Card, ...]
    """The defender's combination."""
    winner: int | None
    """The winner's seat; ``None`` for a tie."""
    decided_by: DecidedBy | None
    """``"count"`` or ``"cards"``; ``None`` for a tie."""
    points: int
    """By how much this duel raised the base's score."""


class Duel(NamedTuple):
    """A duel as it was dealt."""

    number: int
    base: int
    hands: tuple[tuple[Card, ...], ...]
    centre: Card

    def __repr__(self) -> str:
        return f"<Duel {self.number}>"


@final
class State(NamedTuple):
    """A game at one moment, without its history.

    It holds every card, so it stays with the referee: players get a :func:`view`.
    Only the attributes documented here are public. Get one from :func:`new_game`,
    :func:`apply` or :func:`resample`.
    """

    settings: Settings
    """What the table agreed."""
    step: int
    """How many actions have been accepted."""
    standing: scoring.Standing
    """The base, streak, scores and pot, as the last showdown left them."""
    phase: Phase
    """Which action the game is waiting for."""
    to_act: int | None
    """The seat whose move it is; ``None`` in phases ``deal`` and ``over``."""
    duel: Duel | None = None
    moves: tuple[Move, ...] = ()
    showdown: Showdown | None = None

    @property
    def base(self) -> int:
        """The base of the duel under way, or else of the next."""
        return self.standing.base

    @property
    def streak(self) -> int:
        """How many duels in a row the base has won."""
        return self.standing.streak

    @property
    def scores(self) -> tuple[int, ...]:
        """Points, by seat."""
        return self.standing.scores

    @property
    def pot(self) -> int | None:
        """Coins left; ``None`` unless the game is for a pot."""
        return self.standing.pot

    @property
    def winners(self) -> tuple[int, ...] | None:
        """``None`` until the game is over; then the winning seats, none if nobody scored."""
        return scoring.winners(self.standing) if self.phase is OVER else None

    @property
    def ended_by(self) -> EndedBy | None:
        """``None`` until the game is over; then ``"target"``, ``"pot"`` or ``"stop"``."""
        if self.phase is not OVER:
            return None
        return scoring.ending_reached(self.settings, self.standing) or "stop"

    def __repr__(self) -> str:
        return f"<State step={self.step} phase={self.phase} to_act={self.to_act} {self.standing}>"
