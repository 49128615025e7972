"""What the docs of release 1.0.0 promise: results, codes and records, and no wording.

``golden/behaviour-v1.json`` is what this module printed when run on that release.
"""

import hashlib
import json
import random
from itertools import product

import poker10_ref as p10
from poker10_ref import Card, Choice, Mode, Rank, Suit, record, wire

CARDS = [Card(rank, suit) for rank in Rank for suit in Suit]
ENDINGS = {"target": p10.Target(4), "pot": p10.Pot(2), "open": p10.Open()}
HOUSES = [
    {},
    {"ten": "favourable", "tie": "base_loses"},
    {"ten": "below", "low_order": "highest_first"},
    {"ten": "above", "scoring": "longest_streak"},
]


def shuffled(items, rng):
    """Python keeps the stream of `random()` from one version to the next, and no other."""
    return sorted(items, key=lambda _: rng.random())


def outcome(function, *arguments):
    try:
        return function(*arguments).step
    except p10.IllegalAction as error:
        return error.code, error.rule


def attempts(deal, rng):
    """Actions of each kind from each seat, most of them wrong in several ways at once."""
    players = len(deal.hands)
    yield from (p10.Stop(), deal, p10.Deal(deal.hands[1:], deal.hands[1][0]))
    yield p10.Deal([hand[:3] for hand in deal.hands], deal.centre)
    yield p10.Deal(deal.hands, deal.hands[-1][-1])
    for seat in range(-1, players + 1):
        a, b, c, *_ = shuffled([*deal.hands[seat % players], deal.centre] * 2, rng)
        yield from (p10.Declare(seat, Mode.LOW), p10.Defend(seat, Choice.EXPOSED))
        yield p10.Challenge(seat, shuffled(range(-1, 5), rng)[0])
        yield from (p10.Expose(seat, a), p10.Lay(seat, a, (b, c)))


def game(settings, seed):
    """Each view and refusal of a game, in order, and then its record."""
    rng, state, actions = random.Random(seed), p10.new_game(settings), []
    while True:
        if state.phase == "deal":
            pack = shuffled(CARDS, rng)
            deal = p10.Deal([pack[4 * at :][:4] for at in range(settings.players)], pack[-1])
        yield [wire.encode(p10.view(state, seat)) for seat in (None, *range(settings.players))]
        for action in attempts(deal, rng):
            yield outcome(p10.apply, state, action), outcome(p10.apply_move, state, 1, action)
        if state.winners is not None:
            break
        chosen = shuffled(p10.legal_actions(state) or [deal], rng)[0]
        actions.append(p10.Stop() if len(actions) == 50 + seed else chosen)
        state = p10.apply(state, actions[-1])
    yield json.loads(record.dumps(record.Record(settings, actions, [*"NESW"][: settings.players])))


def behaviour():
    for seed, (players, ending, house) in enumerate(product((3, 4), ENDINGS, HOUSES)):
        if not (ending == "pot" and "scoring" in house):
            table = {"players": players, "first_base": seed % players, "ending": ENDINGS[ending]}
            settings = p10.Settings(**table, house_rules=p10.HouseRules(**house))
            seen = json.dumps(list(game(settings, seed)), sort_keys=True).encode()
            yield f"{players} players, {ending}, {house}", hashlib.sha256(seen).hexdigest()[:16]


if __name__ == "__main__":
    print(json.dumps(dict(behaviour()), indent=1))
