"""Why the rules refused an action. Nothing here can make one legal."""

from collections.abc import Iterator
from itertools import chain
from typing import Final

from poker10_ref._engine.state import State, stage_of
from poker10_ref._rules.duel import Shown, Step
from poker10_ref._rules.game import on_the_table
from poker10_ref._values.actions import Action, Challenge, Deal, Expose, Lay, Phase, Stop
from poker10_ref._values.errors import Code, IllegalAction, about

_TASKS: Final = {
    Phase.DECLARE: "declare high or low",
    Phase.EXPOSE: "expose a card",
    Phase.CHALLENGE: "challenge an opponent",
    Phase.LAY: "lay three cards",
    Phase.DEFEND: "defend",
}


def reasons(state: State, action: Action) -> Iterator[IllegalAction]:
    """Each refusal that applies, in the order of the specification's table.

    ``apply`` raises the first, and the conformance kit accepts any, since an engine may check in
    another order. Between duels such an engine may have thrown the hands away, or may still hold
    the last duel's base. So ``card_not_held`` is then listed for any card, and ``bad_defender``
    for either base.
    """
    if state.phase is Phase.OVER:
        yield game_over()
    if action.type != state.phase and (action.type != "stop" or state.phase is Phase.OVER):
        yield _out_of_order("wrong_phase", state, action)
    if isinstance(action, Deal):
        yield from _deal(state.settings.players, action)
    elif not isinstance(action, Stop) and action.seat != state.to_act:
        yield _out_of_order("wrong_seat", state, action)
    if isinstance(action, Challenge):
        yield from _challenge(state, action)
    elif isinstance(action, Expose | Lay):
        yield from _cards(state, action)


def codes(state: State, action: Action) -> list[Code]:
    """The codes of :func:`reasons`, once each."""
    return list(dict.fromkeys(reason.code for reason in reasons(state, action)))


def game_over() -> IllegalAction:
    """The refusal of anything played after the end."""
    reason = "the game is over: nothing more can be played"
    return about(IllegalAction("game_over", "end.winners", reason), "game_over")


def not_theirs(seat: int, action: Action) -> IllegalAction:
    """The refusal of what a player sent for the table, or for another seat."""
    if isinstance(action, Deal | Stop):
        topic, reason = "only_the_table", "cannot deal or stop: only the table can"
    else:
        topic, reason = "another_seat", f"cannot play for {seat_name(action.seat)}"
    error = IllegalAction("wrong_seat", "duel.order", f"{seat_name(seat)} {reason}")
    return about(error, topic, seat=seat)


def seat_name(seat: int) -> str:
    """A seat as messages name it. A number far from any table is not worth printing."""
    return f"seat {seat:d}" if -10 < seat < 10 else "a seat outside the table"


def _out_of_order(code: Code, state: State, action: Action) -> IllegalAction:
    who = "the table" if isinstance(action, Deal | Stop) else seat_name(action.seat)
    if state.to_act is None:
        expected = "the cards must be dealt first"
    else:
        expected = f"it is {seat_name(state.to_act)}'s turn to {_TASKS[state.phase]}"
    error = IllegalAction(code, "duel.order", f"{who} cannot {action.type} now: {expected}")
    return about(error, code, action=action.type, phase=state.phase, to_act=state.to_act)


def _deal(players: int, deal: Deal) -> Iterator[IllegalAction]:
    if len(deal.hands) != players:
        reason = f"a deal needs {players} hands, one for each player, not {len(deal.hands)}"
        yield about(IllegalAction("bad_deal", "duel.deal", reason), "bad_deal", players=players)
    for hand in deal.hands:
        if len(hand) != 4:
            reason = f"each hand of a deal needs 4 cards, not {len(hand)}"
            yield about(IllegalAction("bad_deal", "duel.deal", reason), "bad_deal", players=players)
    cards = [deal.centre, *chain(*deal.hands)]
    if len(set(cards)) < len(cards):
        reason = "the deal holds one card twice: the hands and the centre must all differ"
        yield about(IllegalAction("duplicate_card", "duel.deal", reason), "dealt_twice")


def _challenge(state: State, move: Challenge) -> Iterator[IllegalAction]:
    duel, players = on_the_table(stage_of(state)), state.settings.players
    last_base = duel.played.table.base if isinstance(duel, Shown) else state.base
    if move.defender in (state.base, last_base) or not 0 <= move.defender < players:
        opponents = tuple(seat for seat in range(players) if seat != state.base)
        others = " or ".join(map(str, opponents))
        reason = f"the base must challenge seat {others}, not {seat_name(move.defender)}"
        error = IllegalAction("bad_defender", "duel.challenge", reason)
        yield about(error, "bad_defender", opponents=opponents)


def _cards(state: State, move: Expose | Lay) -> Iterator[IllegalAction]:
    stage = stage_of(state)
    seated = 0 <= move.seat < state.settings.players
    hand = stage.table.hands[move.seat] if isinstance(stage, Step) and seated else ()
    if isinstance(move, Expose):
        if move.card not in hand:
            reason = f"{seat_name(move.seat)} must expose one of its own four cards"
            yield about(IllegalAction("card_not_held", "duel.expose", reason), "expose_not_held")
        return
    a, (b, c) = move.face_up, move.face_down
    if a in (b, c) or b == c:
        reason = "the base must lay three different cards"
        yield about(IllegalAction("duplicate_card", "duel.lay", reason), "laid_twice")
    if any(card not in hand for card in (a, b, c)):
        reason = "the base must lay three of its own four cards"
        yield about(IllegalAction("card_not_held", "duel.lay", reason), "lay_not_held")
