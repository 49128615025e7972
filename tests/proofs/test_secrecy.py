"""Secrecy, as non-interference.

For any base, both modes, every point of a duel, stopped or not, and each seat and the spectator.
Each card is any one integer, which stands for both rank and suit. The showdown is taken as public:
another lemma shows which cards it holds. The game is an open one, in which nobody has scored.
"""

import pytest

from poker10_ref import legal_actions, view, views
from tests.proofs.moments import Cards, Moment, different, over
from tests.proofs.prover import Bug, every, pick, proof, within


def possible(players, m, *deals):
    return within(m.defender, 0, players - 1) & every(
        different(hand) for cards in deals for hand in cards.hands
    )


def indistinguishable(players, m, ours, other):
    m = m._replace(base=pick(m.base, list(range(players))), scores=(0, 0, 0, 0))
    states = m.states(players, ours)
    for seat in (None, *range(players)):
        # From the three secret.* rules: what this seat knows is kept, the rest replaced.
        knows = seat == m.base or states[0].showdown is not None
        theirs = Cards(
            tuple(ours.hands[s] if s == seat else other.hands[s] for s in range(4)),
            ours.centre if knows else other.centre,
            ours.face_down if knows else other.face_down,
        )
        for state, twin in zip(states, m.states(players, theirs), strict=True):
            if view(state, seat) != view(twin, seat):
                return False
            if view(over(state), seat) != view(over(twin), seat):
                return False
            if seat == state.to_act and legal_actions(state) != legal_actions(twin):
                return False
    return True


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down", "end.stop")
@proof(
    Bug(views._centre, "seat == duel.base", "seat in (duel.base, None)"),
    Bug(views.view, "if seat == state.to_act else", "if seat is None else"),
)
def test_hidden_cards_change_no_view_of_three(m: Moment, a: Cards, b: Cards) -> bool:
    """3 players: states that differ only in cards hidden from a seat give it one view, and moves.

    pre: possible(3, m, a, b)
    post: _
    """
    return indistinguishable(3, m, a, b)


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down", "end.stop")
@proof(Bug(views._face_down, "seat == lay.seat", "seat in (lay.seat, 3)"))
def test_hidden_cards_change_no_view_of_four(m: Moment, a: Cards, b: Cards) -> bool:
    """4 players: states that differ only in cards hidden from a seat give it one view, and moves.

    pre: possible(4, m, a, b)
    post: _
    """
    return indistinguishable(4, m, a, b)
