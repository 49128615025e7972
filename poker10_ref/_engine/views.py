"""What a frontend may send to a player."""

from dataclasses import dataclass
from typing import final

from poker10_ref._engine.door import legal_actions
from poker10_ref._engine.state import State, unseal
from poker10_ref._rules import game, secrecy
from poker10_ref._rules.setup import Settings
from poker10_ref._values.actions import Move, Phase
from poker10_ref._values.checks import require
from poker10_ref._values.errors import Poker10Error, refused
from poker10_ref._values.results import DuelView, EndedBy


@final
@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know: the only thing that a frontend sends to a player."""

    seat: int | None
    """The viewer; ``None`` for a spectator."""
    settings: Settings
    """What the table agreed."""
    step: int
    """How many actions have been accepted. A server uses it to spot a stale move."""
    phase: Phase
    """Which action the game is waiting for."""
    to_act: int | None
    """The seat whose move it is; ``None`` in phases ``deal`` and ``over``."""
    base: int
    """The base, as the last showdown left it."""
    streak: int
    """How many duels in a row that base has won."""
    scores: tuple[int, ...]
    """Points, by seat."""
    pot: int | None
    """Coins left; ``None`` unless the game is for a pot."""
    winners: tuple[int, ...] | None
    """``None`` until the game is over; then the winning seats, none if nobody scored."""
    ended_by: EndedBy | None
    """``None`` until the game is over; then ``"target"``, ``"pot"`` or ``"stop"``."""
    legal: tuple[Move, ...]
    """The viewer's legal moves; none unless the viewer is to act."""
    duel: DuelView | None
    """The latest duel, which stays until the next deal; ``None`` before the first."""


def view(state: State, seat: int | None) -> View:
    """All that this seat may know. ``None`` asks for a spectator's view.

    Raises :exc:`Poker10Error` if the table has no such seat.
    """
    require("state", state, State)
    settings, step, standing, stage = unseal(state)
    if seat is not None:
        require("seat", seat, int)
        if not 0 <= seat < settings.players:
            raise refused("no_seat", players=settings.players)
    duel, to_act, over = game.on_the_table(stage), stage.seat(), isinstance(stage, game.Over)
    return View(
        seat,
        settings,
        step,
        game.PHASES[type(stage)],
        to_act,
        standing.base,
        standing.streak,
        standing.scores,
        standing.pot,
        state.winners if over else None,
        state.ended_by if over else None,
        legal_actions(state) if seat == to_act else (),
        None if duel is None else secrecy.seen(duel, seat),
    )


def no_move(view: View) -> Poker10Error:
    """Why a view has no legal move, with the code that a move from its viewer would get."""
    if view.phase is Phase.OVER:
        return refused("game_over")
    topic = "wrong_phase" if view.to_act is None else "wrong_seat"
    return refused(topic, phase=view.phase, to_act=view.to_act)
