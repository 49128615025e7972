"""What a program can observe of the library, through the names of release 1.0.0 alone.

``golden/behaviour-v1.json`` is what this module printed when run on that release.
"""

import hashlib
import json
import pickle
import random
from itertools import product

import poker10_ref as p10
from poker10_ref import Card, Choice, Mode, Rank, Suit, record, scoring, wire

CARDS = [Card(rank, suit) for rank in Rank for suit in Suit]
A, B, C = CARDS[50], CARDS[20], CARDS[3]
ENDINGS = [p10.Target(4), p10.Pot(2), p10.Open()]
HOUSES = [
    {},
    {"ten": "favourable", "tie": "base_loses"},
    {"ten": "below", "low_order": "highest_first"},
    {"ten": "above", "scoring": "longest_streak"},
]


def outcome(function, *arguments, **keywords):
    """The result, or the kind of error with its attributes."""
    try:
        return repr(function(*arguments, **keywords))
    except p10.Poker10Error as error:
        told = [getattr(error, name, None) for name in ("code", "rule", "path")]
        return f"{type(error).__name__} {told} {error}"
    except TypeError:
        return "TypeError"


def attempts(state, deal, rng):
    """Actions of each kind from each seat, most of them wrong in several ways at once."""
    yield from (p10.Stop(), deal, p10.Deal(deal.hands[1:], deal.hands[1][0]))
    yield p10.Deal([hand[:3] for hand in deal.hands], deal.centre)
    yield p10.Deal(deal.hands, deal.hands[-1][-1])
    for seat in range(-1, len(state.scores) + 1):
        near = [*deal.hands[seat % len(state.scores)], deal.centre]
        yield from (p10.Declare(seat, Mode.LOW), p10.Defend(seat, Choice.EXPOSED))
        yield from (p10.Challenge(seat, rng.randrange(-1, 5)), p10.Expose(seat, rng.choice(near)))
        yield p10.Lay(seat, rng.choice(near), rng.choices(near, k=2))


def game(settings, seed):
    """A seeded game: each deal, list of moves, view, refusal and resampled state, in order."""
    rng, state, actions = random.Random(seed), p10.new_game(settings), []
    deal = p10.random_deal(state, rng)
    while True:
        legal = p10.legal_actions(state)
        yield state, legal, state.winners, state.ended_by
        for seat in (None, *range(settings.players)):
            seen = p10.view(state, seat)
            yield seen, wire.encode(seen), p10.view(p10.resample(seen, rng), 0)
        for action in attempts(state, deal, rng):
            yield outcome(p10.apply, state, action), outcome(p10.apply_move, state, 1, action)
        if state.winners is not None:
            break
        if len(actions) == 50 + seed:
            actions.append(p10.Stop())
        else:
            actions.append(rng.choice(legal) if legal else (deal := p10.random_deal(state, rng)))
        state = p10.apply(state, actions[-1])
    yield record.dumps(record.Record(settings, actions, [*"NESW"][: settings.players]))


def digest(values):
    return hashlib.sha256("\n".join(map(repr, values)).encode()).hexdigest()[:16]


def games():
    for seed, (players, ending, house) in enumerate(product((3, 4), ENDINGS, HOUSES)):
        if not (isinstance(ending, p10.Pot) and "scoring" in house):
            table = {"players": players, "first_base": seed % players, "ending": ending}
            settings = p10.Settings(**table, house_rules=p10.HouseRules(**house))
            yield f"{players} players, {ending}, {house}", digest(game(settings, seed))


def values():
    """Each way to build a value, rightly or wrongly."""
    odd = [0, 3, 5, True, 1.0, "high", None, [], Mode.HIGH, Choice.CENTRE, A, tuple(A)]
    for kind in (p10.Declare, p10.Expose, p10.Challenge, p10.Defend):
        yield kind.__name__, digest(outcome(kind, *pair) for pair in product(odd, odd))
    downs = [(B, C), [C, B], {B}, (), (B, C, A), (B, "3s"), ("3s",), B, None, (tuple(B), C)]
    yield "Lay", digest(outcome(p10.Lay, *parts) for parts in product(odd, odd, downs))
    yield "Deal", digest(outcome(p10.Deal, [down], centre) for down, centre in product(downs, odd))
    endings = [*ENDINGS, 10, *(kind(n) for kind in (p10.Target, p10.Pot) for n in (0, 10**7, "1"))]
    houses = [{}, *(p10.HouseRules(**house) for house in HOUSES)]
    tables = (
        outcome(p10.Settings, players=players, first_base=base, ending=ending, house_rules=house)
        for players, base, ending, house in product(odd[:6], odd[:6], endings, houses)
    )
    yield "Settings", digest(tables)
    pairs = product(("above", "x", 1), ("void", "x", 1))
    yield "HouseRules", digest(outcome(p10.HouseRules, ten=ten, tie=tie) for ten, tie in pairs)
    pair = tuple(A), A[0], len(A), A._asdict(), A._replace(suit=Suit.CLUBS), A.__match_args__
    yield "Card as a pair", repr((*pair, A == (14, "h"), hash(A) == hash((14, "h"))))
    yield "Card sorts", digest(sorted(pickle.loads(pickle.dumps(CARDS[::-1]))))
    sides = [CARDS[:4], CARDS[:3], [A, A, B, "x"], [A, "x", A], list(Rank)[5:9], "2345", [A] * 5]
    trials = product((*Mode, "low"), sides, sides, houses)
    yield "compare", digest(outcome(p10.compare, *arguments) for arguments in trials)
    standings = [scoring.Standing(*s) for s in product((0, 3), (1, -1), [(2, 0, 4)], (None, 0))]
    trials = product([p10.Settings(ending=e) for e in ENDINGS], standings, [*scoring.Outcome, 1])
    yield "after_duel", digest(outcome(scoring.after_duel, *arguments) for arguments in trials)


def behaviour():
    return dict(values()) | dict(games())


if __name__ == "__main__":
    print(json.dumps(behaviour(), indent=1))
