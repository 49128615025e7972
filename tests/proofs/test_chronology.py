"""The order of a duel.

For 3 and 4 players, any base, every point of a duel, stopped or not, and any integer as a seat.
Scores, streak, step and duel number are any integers. The game is an open one: the ending is read
only after a showdown, which the scoring lemmas cover.
"""

import pytest
from poker10_ref.cards import PACK

from poker10_ref import (
    Challenge,
    Choice,
    Deal,
    Declare,
    Defend,
    Expose,
    IllegalAction,
    Mode,
    Phase,
    Stop,
    engine,
)
from poker10_ref.scoring import Standing
from tests.proofs.moments import Cards, Moment, card, different, held, invariant, over, stored_lay
from tests.proofs.prover import Bug, every, implies, pick, proof, within

FIXED = Cards(tuple(PACK[at : at + 4] for at in range(0, 16, 4)), PACK[16], PACK[:2])
A_DEAL = Deal(FIXED.hands[:3], FIXED.centre)


def attempt(state, action):
    """The next state, or the refusal's code."""
    try:
        return engine.apply(state, action)
    except IllegalAction as refusal:
        return refusal.code


def refusals_are_right(state, actions, in_turn):
    if any(attempt(over(state), action) != "game_over" for action in (*actions.values(), Stop())):
        return False
    out_of_turn = state.to_act is not None and not in_turn
    if out_of_turn and attempt(state, actions[state.phase]) != "wrong_seat":
        return False
    others = (action for phase, action in actions.items() if phase is not state.phase)
    return all(attempt(state, action) == "wrong_phase" for action in others)


@pytest.mark.rule("duel.order", "end.winners")
@proof(
    Bug(engine.apply, "is Challenge and action.seat == seat", "is Challenge"),
    Bug(engine.apply, "phase is not OVER and ", ""),
)
def test_an_action_out_of_order_is_refused(four: bool, m: Moment, seat: int) -> bool:
    """An action after the end, out of phase or out of turn is refused, with the code for that.

    The hands and the refused actions hold fixed cards.

    pre: within(m.defender, 0, 2 + four)
    post: _
    """
    actions = {
        Phase.DEAL: A_DEAL,
        Phase.DECLARE: Declare(seat, Mode.HIGH),
        Phase.EXPOSE: Expose(seat, PACK[0]),
        Phase.CHALLENGE: Challenge(seat, m.defender),
        Phase.LAY: stored_lay(seat, PACK[0], PACK[1:3]),
        Phase.DEFEND: Defend(seat, Choice.CENTRE),
    }
    states = m.states(4 if four else 3, FIXED)
    return all(refusals_are_right(state, actions, seat == state.to_act) for state in states)


@pytest.mark.rule("duel.deal", "duel.order")
@proof(Bug(engine._deal, "len(hand) != 4", "len(hand) < 4"))
def test_a_deal_starts_the_invariant(
    four: bool, m: Moment, hands: int, odd: int, size: int
) -> bool:
    """A deal is accepted exactly if it has four cards for each player, and starts a clean duel.

    Bounds: 2 to 5 hands of fixed, different cards, the first or last of them of 3 to 5 cards. A
    proof for any cards does not close, as the check for duplicates hashes them: that check is
    enumerated instead.

    pre: (m.progress == -1) | (m.progress == 6 + four)
    pre: within(m.defender, 0, 2 + four) & implies(m.progress != -1, m.base == 0)
    post: _
    """
    players = 4 if four else 3
    state = m.states(players, FIXED)[0]
    base = pick(state.base, list(range(players)))
    state = state._replace(standing=Standing(base, state.streak, state.scores))
    sizes = [4] * pick(hands, [2, 3, 4, 5])
    sizes[pick(odd, [0, -1])] = pick(size, [3, 4, 5])
    deal = Deal([PACK[5 * seat : 5 * seat + n] for seat, n in enumerate(sizes)], PACK[-1])
    after = attempt(state, deal)
    if sizes != [4] * players:
        return after == "bad_deal"
    number = 1 if state.duel is None else state.duel.number + 1
    return invariant(after) & (after.duel.number == number) & (after.duel.hands == deal.hands)


def keeps_the_invariant(state, move, legal):
    after = attempt(state, move)
    if isinstance(after, str):
        return legal ^ True
    untouched = after.duel is state.duel and after.standing is state.standing
    inductive = implies(invariant(state), invariant(after))
    return legal & inductive & untouched & (after.step == state.step + 1)


@pytest.mark.rule("duel.declare", "duel.expose", "duel.challenge", "duel.lay", "duel.order")
@proof(
    Bug(engine._check_challenge, "0 <= move.defender", "-1 <= move.defender"),
    Bug(engine._check_lay, " or c not in hand", ""),
    Bug(engine.apply, "if seat == duel.base else", "if seat == 0 else"),
)
def test_each_move_keeps_the_invariant(
    four: bool, m: Moment, cards: Cards, named: tuple[int, int, int], other: int
) -> bool:
    """The duel's invariant is inductive: up to the lay, any move in turn is refused or keeps it.

    The invariant: the moves so far are in order, each by its seat, with cards from that seat's
    hand. A move is refused exactly if it names a wrong card or defender, and changes neither the
    deal nor the standing. Each card is any one integer, which stands for both rank and suit.

    pre: within(m.progress, 0, 4 + four)
    post: _
    """
    holds = []
    for state in m.states(4 if four else 3, cards):
        seat, hand, (a, b, c) = state.to_act, state.duel.hands[state.to_act], map(card, named)
        if state.phase is Phase.DECLARE:
            tries = [(Declare(seat, mode), True) for mode in Mode]
        elif state.phase is Phase.EXPOSE:
            tries = [(Expose(seat, a), held(a, hand))]
        elif state.phase is Phase.CHALLENGE:
            tries = [(Challenge(seat, other), within(other, 0, 2 + four) & (other != seat))]
        else:
            legal = every(held(one, hand) for one in (a, b, c)) & different(named)
            tries = [(stored_lay(seat, a, (b, c)), legal)]
        holds += [keeps_the_invariant(state, move, legal) for move, legal in tries]
    return every(holds)


@pytest.mark.rule("duel.defend", "duel.showdown", "secret.hands")
@proof(Bug(engine._defence, "else exposed", "else duel.hands[move.seat][3]"))
def test_the_defence_keeps_the_invariant(four: bool, m: Moment, place: int, centre: bool) -> bool:
    """Either choice is accepted and keeps the invariant; the showdown holds the right eight cards.

    They are the laid cards and the centre, and the unexposed cards and the chosen one: no other
    card is shown. Bounds: one fixed deal, any of its cards exposed, and a streak of 0.

    pre: (m.progress == 5 + four) & (m.streak == 0)
    pre: within(m.defender, 0, 2 + four) & within(m.base, 0, 2 + four) & (m.defender != m.base)
    post: _
    """
    players, hands = 4 if four else 3, FIXED.hands
    at, base = pick(place, [0, 1, 2, 3]), pick(m.base, list(range(players)))
    m = m._replace(exposed=tuple(hand[at] for hand in hands), face_up=hands[base][0])
    holds = []
    for state in m.states(players, FIXED._replace(face_down=hands[base][1:3])):
        after = attempt(state, Defend(state.to_act, Choice.CENTRE if centre else Choice.EXPOSED))
        hand = hands[state.to_act]
        ours = *hands[base][:3], FIXED.centre
        theirs = *hand[:at], *hand[at + 1 :], FIXED.centre if centre else hand[at]
        shown = after.showdown.base_cards, after.showdown.defender_cards
        holds.append(invariant(after) & (shown == (ours, theirs)))
    return every(holds)


@pytest.mark.rule("end.stop")
@proof(Bug(engine._stop, "to_act=None", "to_act=None, moves=()"))
def test_a_stop_only_ends_the_game(four: bool, m: Moment, cards: Cards) -> bool:
    """A stop is accepted at every point, keeps the invariant, and touches no card and no score.

    post: _
    """
    holds = []
    for state in m.states(4 if four else 3, cards):
        after = engine.apply(state, Stop())
        kept = ("settings", "standing", "duel", "moves", "showdown")
        holds += [getattr(after, name) is getattr(state, name) for name in kept]
        holds += [implies(invariant(state), invariant(after)), after.ended_by == "stop"]
    return every(holds)
