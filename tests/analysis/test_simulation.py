from collections import Counter
from itertools import pairwise
from math import comb

import numpy as np
import pytest

from poker10_ref import Settings, view
from poker10_ref.analysis._hands import HANDS, rankings
from poker10_ref.analysis._simulation import BATCH, deal
from tests import model
from tests.analysis.duels import STANDARD, actions, one, standard_expert
from tests.bots.tables import RANKINGS, states
from tools.expert.matches import Novice, simulate


def assert_the_engine_agrees(duels, indices, settings):
    for index in indices:
        duel = one(duels, index)
        *_, last = states(settings, actions(duel))
        showdown = view(last, None).duel.showdown
        assert showdown.winner == {1: 0, 0: None, -1: duel.defender}[duel.outcome]
        for cards, hand in (
            (showdown.base_cards, duel.base_combination),
            (showdown.defender_cards, duel.defender_combination),
        ):
            assert sorted(card.rank - 2 for card in cards) == HANDS[hand].tolist()


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("rules", RANKINGS, ids=lambda rules: f"{rules.ten}-{rules.low_order}")
def test_random_duels_agree_with_the_engine(players, rules):
    duels = simulate([Novice()] * players, rules, 20_000, seed=1)
    ties = np.flatnonzero(duels.outcome == 0)
    assert len(ties) > 5
    assert_the_engine_agrees(
        duels, [*range(250), *ties], Settings(players=players, house_rules=rules)
    )


@pytest.mark.parametrize("players", [3, 4])
def test_good_duels_agree_with_the_engine_across_batches(players):
    duels = simulate([standard_expert(players)] * players, STANDARD, BATCH + 500, seed=2)
    assert duels.outcome.shape == (BATCH + 500,)
    assert_the_engine_agrees(duels, range(BATCH - 500, BATCH + 500), Settings(players=players))


@pytest.mark.parametrize("rules", RANKINGS, ids=lambda rules: f"{rules.ten}-{rules.low_order}")
def test_the_ranking_is_the_models_and_no_card_reorders_the_triples(rules):
    house_rules = {"ten": rules.ten, "low_order": rules.low_order}
    for mode, ranking in zip(("high", "low"), rankings(rules), strict=True):
        hands = [["23456789TJQKA"[rank] for rank in HANDS[n]] for n in ranking.strength.argsort()]
        for worse, better in pairwise(hands):
            assert model.judge(mode, better, worse, house_rules)[0] == "first"
        assert (np.diff(ranking.strength[ranking.hand]) > 0).all()


def test_deals_are_those_of_one_fair_pack():
    cards = deal(np.random.default_rng(0), 17, 200_000)
    assert max((cards == rank).sum(axis=0).max() for rank in range(13)) == 4
    for place in cards:
        assert np.bincount(place) / 200_000 == pytest.approx(1 / 13, abs=0.003)
    for first, second in ((0, 1), (0, 16), (15, 16)):
        assert (cards[first] == cards[second]).mean() == pytest.approx(3 / 51, abs=0.002)
    no_ace = (cards != 12).all(axis=0).mean()
    assert no_ace == pytest.approx(comb(48, 17) / comb(52, 17), abs=0.004)


def test_a_seed_fixes_the_deals_whoever_plays():
    first, again, other = (simulate([Novice()] * 3, STANDARD, 100, seed) for seed in (5, 5, 6))
    mixed = simulate([Novice(), standard_expert(3), Novice()], STANDARD, 100, 5)
    assert all(map(np.array_equal, first, again))
    assert np.array_equal(first.hands, mixed.hands) and np.array_equal(first.mode, mixed.mode)
    assert not np.array_equal(first.hands, other.hands)


def test_each_seat_defends_by_its_own_policy():
    class Taker(Novice):
        def defend(self, rng, hand, mode, exposed, seat, face_up):
            return np.ones(len(mode), bool)

    class Keeper(Novice):
        def defend(self, *known):
            return ~Taker().defend(*known)

    duels = simulate([Novice(), taker := Taker(), Keeper(), taker], STANDARD, 300, 0)
    seen = Counter(zip(duels.defender.tolist(), duels.takes_centre.tolist(), strict=True))
    assert set(seen) == {(1, True), (2, False), (3, True)}


def test_a_policy_cannot_defend_behind_a_card_that_it_does_not_hold():
    class Cheat(Novice):
        def expose(self, rng, hand, mode, exposed):
            return np.full(len(mode), 12)

    with pytest.raises(ValueError, match="does not hold"):
        simulate([Cheat()] * 3, STANDARD, 100, 0)
