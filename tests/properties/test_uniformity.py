"""Randomness, by seeded chi-squared tests."""

import random
from collections import Counter
from itertools import product

import pytest

from poker10_ref import PACK, Settings, new_game, random_deal, resample, view
from poker10_ref._engine import dealing
from tests.helpers import SAMPLE, cards, play


def is_uniform(draws, outcomes):
    """False for a fair source about three times in ten million (Wilson and Hilferty's formula)."""
    counts, expected, freedom = Counter(draws), len(draws) / len(outcomes), len(outcomes) - 1
    chi_squared = sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)
    limit = freedom * (1 - 2 / (9 * freedom) + 5 * (2 / (9 * freedom)) ** 0.5) ** 3
    return set(counts) == set(outcomes) and chi_squared < limit


def test_the_test_sees_a_small_bias():
    rng = random.Random(0)
    assert not is_uniform([rng.randrange(256) % 52 for _ in range(30_000)], range(52))


@pytest.mark.rule("duel.deal")
@pytest.mark.parametrize("players", [3, 4])
def test_a_random_deal_is_uniform(players):
    """Over 30,000 deals, each place gets each card equally often; two places are independent."""
    rng, state = random.Random(players), new_game(Settings(players=players))
    deals = [random_deal(state, rng) for _ in range(30_000)]
    places = list(zip(*((*sum(deal.hands, ()), deal.centre) for deal in deals), strict=True))
    assert len(places) == 4 * players + 1 and all(is_uniform(place, PACK) for place in places)
    ranks = [
        (a.rank, b.suit) for a, b in zip(places[0], places[-1], strict=True) if a.rank != b.rank
    ]
    assert is_uniform(ranks, list(product(range(2, 15), "cdhs")))


def test_each_draw_from_a_small_pack_comes_from_exactly_one_choice_of_places():
    class Scripted(random.Random):
        def getrandbits(self, bits):
            return next(places)

    draws = []
    for chosen in product(range(5), range(4), range(3)):
        places = iter([63, 5, *chosen])
        draws.append(tuple(dealing._draw(list(PACK[:5]), 3, Scripted())))
    assert len(set(draws)) == 60 and all(len(set(draw)) == 3 for draw in draws)


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down")
def test_resample_is_uniform():
    """For a defender, ``resample`` puts each unseen card in each hidden place equally often."""
    rng, seen = random.Random(1), view(play(SAMPLE[:6]), 1)
    unseen = set(PACK) - set(cards("Jh Jd 5c 3s Kc As"))
    states = [resample(seen, rng) for _ in range(5000)]
    bases, bystanders = ([view(state, seat).duel for state in states] for seat in (0, 2))
    kept = [card for duel in bases for card in set(duel.hand) - {duel.face_up, *duel.face_down}]
    assert is_uniform([duel.centre for duel in bases], unseen)
    assert is_uniform([card for duel in bases for card in duel.face_down], unseen)
    assert is_uniform(kept, unseen)
    assert is_uniform([card for duel in bystanders for card in duel.hand if card in unseen], unseen)
