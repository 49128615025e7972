"""Why the rules refused an action. Nothing here can make one legal."""

from collections.abc import Iterator
from itertools import chain

from poker10_ref._engine.state import State, stage_of
from poker10_ref._rules.duel import Shown, Step
from poker10_ref._rules.game import on_the_table
from poker10_ref._values.actions import Action, Challenge, Deal, Expose, Lay, Phase, Stop
from poker10_ref._values.errors import Code, IllegalAction, about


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
        yield _out_of_order("wrong_phase", state)
    if isinstance(action, Deal):
        yield from _deal(state.settings.players, action)
    elif not isinstance(action, Stop) and action.seat != state.to_act:
        yield _out_of_order("wrong_seat", state)
    if isinstance(action, Challenge):
        yield from _challenge(state, action)
    elif isinstance(action, Expose | Lay):
        yield from _cards(state, action)


def codes(state: State, action: Action) -> list[Code]:
    """The codes of :func:`reasons`, once each."""
    return list(dict.fromkeys(reason.code for reason in reasons(state, action)))


def game_over() -> IllegalAction:
    """The refusal of anything played after the end."""
    return about(IllegalAction("game_over", "end.winners"), "game_over")


def not_theirs(seat: int, action: Action) -> IllegalAction:
    """The refusal of what a player sent for the table, or for another seat."""
    topic = "only_the_table" if isinstance(action, Deal | Stop) else "another_seat"
    return about(IllegalAction("wrong_seat", "duel.order"), topic, seat=seat)


def _out_of_order(code: Code, state: State) -> IllegalAction:
    return about(IllegalAction(code, "duel.order"), code, phase=state.phase, to_act=state.to_act)


def _deal(players: int, deal: Deal) -> Iterator[IllegalAction]:
    if len(deal.hands) != players or any(len(hand) != 4 for hand in deal.hands):
        yield about(IllegalAction("bad_deal", "duel.deal"), "bad_deal", players=players)
    cards = [deal.centre, *chain(*deal.hands)]
    if len(set(cards)) < len(cards):
        yield about(IllegalAction("duplicate_card", "duel.deal"), "dealt_twice")


def _challenge(state: State, move: Challenge) -> Iterator[IllegalAction]:
    duel, players = on_the_table(stage_of(state)), state.settings.players
    last_base = duel.played.table.base if isinstance(duel, Shown) else state.base
    if move.defender in (state.base, last_base) or not 0 <= move.defender < players:
        error = IllegalAction("bad_defender", "duel.challenge")
        opponents = tuple(seat for seat in range(players) if seat != state.base)
        yield about(error, "bad_defender", opponents=opponents)


def _cards(state: State, move: Expose | Lay) -> Iterator[IllegalAction]:
    stage = stage_of(state)
    seated = 0 <= move.seat < state.settings.players
    hand = stage.table.hands[move.seat] if isinstance(stage, Step) and seated else ()
    if isinstance(move, Expose):
        if move.card not in hand:
            yield about(IllegalAction("card_not_held", "duel.expose"), "expose_not_held")
        return
    a, (b, c) = move.face_up, move.face_down
    if a in (b, c) or b == c:
        yield about(IllegalAction("duplicate_card", "duel.lay"), "laid_twice")
    if any(card not in hand for card in (a, b, c)):
        yield about(IllegalAction("card_not_held", "duel.lay"), "lay_not_held")
