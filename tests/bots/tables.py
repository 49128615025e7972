"""Views for the bots' and the encoding's tests."""

import random

from poker10_ref import (
    Card,
    Deal,
    Expose,
    Lay,
    Settings,
    apply,
    legal_actions,
    new_game,
    random_deal,
    view,
)
from tools import facts

RANKINGS = list(facts.RANKINGS.values())


def suitless(move):
    """A move without its suits."""
    if isinstance(move, Expose):
        return move.seat, move.card.rank
    if isinstance(move, Lay):
        return move.seat, move.face_up.rank, *(card.rank for card in move.face_down)
    return move


def random_duel(settings, rng):
    """The actions of a first duel played at random."""
    state = new_game(settings)
    actions = [random_deal(state, rng)]
    while legal := legal_actions(state := apply(state, actions[-1])):
        actions.append(rng.choice(legal))
    return actions


def states(settings, actions):
    """The state after each action."""
    state = new_game(settings)
    for action in actions:
        yield (state := apply(state, action))


def turns(count, rankings=RANKINGS[:1]):
    """The view of the seat to act, at each move of seeded duels at every table."""
    rng = random.Random(count)
    for _ in range(count):
        players = rng.choice((3, 4))
        settings = Settings(
            players=players, first_base=rng.randrange(players), house_rules=rng.choice(rankings)
        )
        for state in states(settings, random_duel(settings, rng)):
            if state.to_act is not None:
                yield view(state, state.to_act)


def deal(*hands, centre):
    """A deal from ranks, such as ``"AK72"``. Each rank takes the suits in turn."""
    seen = []

    def card(rank):
        seen.append(rank)
        return Card.parse(rank + "cdhs"[seen.count(rank) - 1])

    return Deal([[card(rank) for rank in hand] for hand in hands], card(centre))
