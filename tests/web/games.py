"""Seeded games of every kind, for comparing the JavaScript with the Python."""

import random
from functools import cache
from itertools import product

from poker10_ref import HOUSE_RULES as VALUES
from poker10_ref import Game, apply, legal_actions, new_game, random_deal, wire
from poker10_ref.record import Record
from tools.examples import duel_ending_in

HOUSE_RULES = [dict(zip(VALUES, one, strict=True)) for one in product(*VALUES.values())]
ENDINGS = [{"type": "target", "points": 4}, {"type": "pot", "stake": 1}, {"type": "open"}]


def played(settings, seed, outcomes=()):
    """Duels with these outcomes, then random play, which is stopped if it lasts.

    Some of the later duels are set up too, as ties and long streaks are rare.
    """
    rng, state = random.Random(seed), new_game(wire.decode_settings(settings))
    actions, arranged, last = [], [], 8 * len(outcomes) + rng.randrange(80)
    outcomes = list(outcomes)
    while state.winners is None:
        if state.to_act is None and (outcomes or rng.random() < 0.4):
            outcome = outcomes.pop(0) if outcomes else rng.choice(["win", "win", "tie"])
            arranged = duel_ending_in(outcome, state.base, state.settings.players)
        if len(actions) == last:
            action = wire.decode_action({"type": "stop"})
        elif arranged:
            action, arranged = wire.decode_action(arranged[0]), arranged[1:]
        elif state.to_act is None:
            action = random_deal(state, rng)
        else:
            action = rng.choice(legal_actions(state))
        state = apply(state, action)
        actions.append(action)
    return Game.from_record(Record(state.settings, actions))


@cache
def games():
    """A streak that only equals the longest, and a game for each size, ending and house rule."""
    tables = [
        {"players": players, "ending": ending, "house_rules": rules}
        for players, ending, rules in product((3, 4), ENDINGS, HOUSE_RULES)
        if (ending["type"], rules["scoring"]) != ("pot", "longest_streak")
    ]
    longest = {"players": 3, "house_rules": {"scoring": "longest_streak"}}
    return [
        played(longest, 0, "win win loss loss loss win win win".split()),
        *(played(one | {"first_base": seed % 3}, seed) for seed, one in enumerate(tables)),
    ]
