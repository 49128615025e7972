"""The machine: a state and an action give the next state, or a refusal."""

from typing import Final

from poker10_ref import ranking, scoring
from poker10_ref.actions import (
    Action,
    Challenge,
    Choice,
    Deal,
    Declare,
    Defend,
    Expose,
    Lay,
    Stop,
)
from poker10_ref.cards import Card
from poker10_ref.errors import Code, IllegalAction, require, seat_name, wrong_type
from poker10_ref.settings import Settings
from poker10_ref.state import (
    CHALLENGE,
    DEAL,
    DECLARE,
    DEFEND,
    EXPOSE,
    LAY,
    OVER,
    Duel,
    Showdown,
    State,
)


def new_game(settings: Settings) -> State:
    """A game that waits for its first deal."""
    return State(settings, 0, scoring.start(settings), DEAL, None)


def apply(state: State, action: Action) -> State:
    """The state after an action. Raises :exc:`IllegalAction` if the rules refuse it.

    The steps of a duel come in one order, each from the seat whose turn it is: deal, declare,
    expose (each opponent in seat order), challenge, lay, defend.
    Rule :rule:`duel.order` (:source:`§1.14`).

    This is the referee's door. For what a player sent, use :func:`apply_move`.
    """
    if type(state) is not State:
        raise wrong_type("state", "State", state)
    settings, step, standing, phase, seat, duel, moves, _ = state
    if phase is DEAL and type(action) is Deal:
        return State(settings, step + 1, standing, DECLARE, standing.base, _deal(state, action))
    if phase is not OVER and type(action) is Stop:
        return _stop(state)
    if duel is None:
        raise _out_of_order(state, action)
    if phase is DECLARE and type(action) is Declare and action.seat == seat:
        phase, seat = EXPOSE, settings.seat_after(action.seat)
    elif phase is EXPOSE and type(action) is Expose and action.seat == seat:
        _check_expose(duel, action)
        seat = settings.seat_after(action.seat)
        phase = CHALLENGE if seat == duel.base else EXPOSE
    elif phase is CHALLENGE and type(action) is Challenge and action.seat == seat:
        _check_challenge(duel, action)
        phase = LAY
    elif phase is LAY and type(action) is Lay and action.seat == seat:
        _check_lay(duel, action)
        assert type(moves[-1]) is Challenge
        phase, seat = DEFEND, moves[-1].defender
    elif phase is DEFEND and type(action) is Defend and action.seat == seat:
        return _showdown(state, duel, action)
    else:
        raise _out_of_order(state, action)
    return State(settings, step + 1, standing, phase, seat, duel, (*moves, action))


def apply_move(state: State, seat: int, move: Action) -> State:
    """:func:`apply` for what the player in this seat sent.

    Before any other check, it refuses a deal, a stop or another seat's move as ``wrong_seat``.
    So it takes whatever :func:`~poker10_ref.wire.decode_action` returns.
    """
    require("state", state, State)
    require("seat", seat, int)
    if not isinstance(move, Action):
        raise wrong_type("move", "a Move", move)
    if isinstance(move, Deal | Stop):
        reason = f"{seat_name(seat)} cannot deal or stop: only the table can"
    elif move.seat != seat:
        reason = f"{seat_name(seat)} cannot play for {seat_name(move.seat)}"
    else:
        return apply(state, move)
    raise IllegalAction("wrong_seat", "duel.order", reason)


_TASKS: Final = {
    DECLARE: "declare high or low",
    EXPOSE: "expose a card",
    CHALLENGE: "challenge an opponent",
    LAY: "lay three cards",
    DEFEND: "defend",
}


def _out_of_order(state: State, action: Action) -> Exception:
    """Why this action is not the one that the game is waiting for."""
    if not isinstance(action, Action):
        return wrong_type("action", "an Action", action)
    if state.phase is OVER:
        return scoring.game_over()
    verb = type(action).__name__.lower()
    who = "the table" if isinstance(action, Deal | Stop) else seat_name(action.seat)
    if state.to_act is None:
        expected = "the cards must be dealt first"
    else:
        expected = f"it is {seat_name(state.to_act)}'s turn to {_TASKS[state.phase]}"
    code: Code = "wrong_seat" if verb == state.phase else "wrong_phase"
    return IllegalAction(code, "duel.order", f"{who} cannot {verb} now: {expected}")


def _deal(state: State, deal: Deal) -> Duel:
    """Four cards go to each player and one to the centre, all different.

    Rule :rule:`duel.deal` (:source:`§1.3`).
    """
    players, hands = state.settings.players, deal.hands
    if len(hands) != players:
        reason = f"a deal needs {players} hands, one for each player, not {len(hands)}"
        raise IllegalAction("bad_deal", "duel.deal", reason)
    for hand in hands:
        if len(hand) != 4:
            reason = f"each hand of a deal needs 4 cards, not {len(hand)}"
            raise IllegalAction("bad_deal", "duel.deal", reason)
    if len({deal.centre}.union(*hands)) != 4 * players + 1:
        reason = "the deal holds one card twice: the hands and the centre must all differ"
        raise IllegalAction("duplicate_card", "duel.deal", reason)
    number = 1 if state.duel is None else state.duel.number + 1
    return Duel(number, state.standing.base, hands, deal.centre)


def _check_expose(duel: Duel, move: Expose) -> None:
    """An opponent turns one of their own cards face up.

    Rule :rule:`duel.expose` (:source:`§1.9`).
    """
    if move.card not in duel.hands[move.seat]:
        reason = f"{seat_name(move.seat)} must expose one of its own four cards"
        raise IllegalAction("card_not_held", "duel.expose", reason)


def _check_challenge(duel: Duel, move: Challenge) -> None:
    """The base picks one opponent as the defender.

    Rule :rule:`duel.challenge` (:source:`§1.7`, :source:`§1.10`).
    """
    if move.defender == duel.base or not 0 <= move.defender < len(duel.hands):
        others = " or ".join(str(seat) for seat in range(len(duel.hands)) if seat != duel.base)
        reason = f"the base must challenge seat {others}, not {seat_name(move.defender)}"
        raise IllegalAction("bad_defender", "duel.challenge", reason)


def _check_lay(duel: Duel, move: Lay) -> None:
    """The base lays three of its four cards, one face up and two face down.

    Rule :rule:`duel.lay` (:source:`§1.6`, :source:`§1.11`).
    """
    a, (b, c), hand = move.face_up, move.face_down, duel.hands[duel.base]
    if a in (b, c) or b == c:
        reason = "the base must lay three different cards"
        raise IllegalAction("duplicate_card", "duel.lay", reason)
    if a not in hand or b not in hand or c not in hand:
        reason = "the base must lay three of its own four cards"
        raise IllegalAction("card_not_held", "duel.lay", reason)


def _defence(duel: Duel, exposed: Card, move: Defend) -> tuple[Card, ...]:
    """The defender's combination: three unexposed cards, and the centre or the exposed card.

    Rule :rule:`duel.defend` (:source:`§1.12`, :source:`§2.6`).
    """
    unexposed = list(duel.hands[move.seat])
    unexposed.remove(exposed)
    return *unexposed, duel.centre if move.choice is Choice.CENTRE else exposed


_OUTCOMES: Final = {
    "first": scoring.Outcome.WIN,
    "second": scoring.Outcome.LOSS,
    None: scoring.Outcome.TIE,
}


def _showdown(state: State, duel: Duel, move: Defend) -> State:
    """Both combinations are shown, the better one wins, and the duel is scored.

    Rule :rule:`duel.showdown` (:source:`§1.13`).
    """
    settings, moves, base, defender = state.settings, state.moves, duel.base, move.seat
    declare, expose, lay = moves[0], moves[(defender - base) % settings.players], moves[-1]
    assert type(declare) is Declare and type(expose) is Expose and type(lay) is Lay
    base_cards = lay.face_up, *lay.face_down, duel.centre
    defender_cards = _defence(duel, expose.card, move)
    side, decided_by = ranking.decide(
        ranking.scale_for(declare.mode, settings.house_rules),
        [card.rank for card in base_cards],
        [card.rank for card in defender_cards],
    )
    winner = base if side == "first" else defender if side == "second" else None
    standing = scoring.settle(settings, state.standing, _OUTCOMES[side])
    points = standing.scores[base] - state.standing.scores[base]
    showdown = Showdown(move.choice, base_cards, defender_cards, winner, decided_by, points)
    phase = OVER if scoring.ending_reached(settings, standing) else DEAL
    return State(settings, state.step + 1, standing, phase, None, duel, moves, showdown)


def _stop(state: State) -> State:
    """The players may agree to stop at any moment. A duel under way stays as it is, unscored.

    Rule :rule:`end.stop` (:source:`§3.9`).
    """
    return state._replace(step=state.step + 1, phase=OVER, to_act=None)
