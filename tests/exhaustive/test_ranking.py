"""Every comparison, by ranks."""

from itertools import combinations, combinations_with_replacement, product

import pytest

from poker10_ref import HouseRules, Mode, Rank, ranking
from poker10_ref._values.options import HOUSE_RULE_VALUES
from tests import model
from tools import shares

pytestmark = pytest.mark.slow
HANDS = list(combinations_with_replacement(Rank, 4))


def ways():
    """The 16 ways to play, less those that neither the engine nor the model tells apart."""
    found = {}
    for mode, ten, order in product(Mode, HOUSE_RULE_VALUES["ten"], HOUSE_RULE_VALUES["low_order"]):
        house_rules = {"ten": ten, "low_order": order}
        naive = tuple(
            (
                model.count(mode, hand, house_rules),
                (*model.in_comparison_order(mode, hand, house_rules),),
            )
            for hand in ([str(rank) for rank in hand] for hand in HANDS)
        )
        way = ranking.scale_for(mode, HouseRules(**house_rules)), naive
        found.setdefault(way, f"{mode}-{ten}-{order}")
    return [pytest.param(*way, id=name) for way, name in found.items()]


WAYS = ways()


@pytest.mark.rule("rank.ace", "rank.count", "rank.cards", "rank.tie")
@pytest.mark.parametrize(("scale", "naive"), WAYS)
def test_every_pair_agrees_with_the_model(scale, naive):
    """All 1,820² pairs of rank multisets agree with a naive model, and only equal ones tie.

    In both modes, under each value of ``ten`` and ``low_order``.
    """
    assert len(HANDS) == len(set(naive)) == 1820
    hands = [tuple(map(int, hand)) for hand in HANDS]
    for first, ours in zip(hands, naive, strict=True):
        got = [ranking.decide(scale, first, second) for second in hands]
        expected = [
            ("first" if ours > theirs else "second", "cards" if ours[0] == theirs[0] else "count")
            if ours != theirs
            else (None, None)
            for theirs in naive
        ]
        same = got == expected
        assert same, first


@pytest.mark.rule("duel.defend", "rank.count", "rank.cards")
@pytest.mark.parametrize(("scale", "naive"), WAYS)
def test_a_shared_centre_never_changes_the_result(scale, naive):
    """For all pairs of three ranks, each of the 13 shared centres gives the same verdict."""
    triples = combinations_with_replacement(range(2, 15), 3)
    completed = [[(*triple, centre) for centre in range(2, 15)] for triple in triples]
    for ours, theirs in combinations(completed, 2):
        assert len(set(map(ranking.decide, [scale] * 13, ours, theirs))) == 1, (ours[0], theirs[0])


@pytest.mark.rule("rank.count", "rank.cards", "rank.tie")
def test_the_known_values():
    """The exact numbers of ties, and of results that a house rule changes, are the known ones."""
    everything = list(range(1820))
    assert shares.PAIRS == sum(shares.suitings(n, everything) for n in everything) == 52_677_670_500
    assert shares.ties(Mode.HIGH) == shares.ties(Mode.LOW) == 15_570_360
    assert shares.changed("ten=favourable", Mode.HIGH) == 3_973_396_528
    assert shares.changed("ten=favourable", Mode.LOW) == 6_599_876_856
    assert shares.changed("low_order=highest_first", Mode.LOW) == 7_011_185_440
    assert shares.changed("low_order=highest_first", Mode.HIGH) == 0


@pytest.mark.parametrize(
    ("reading", "mode", "better", "worse"),
    [
        ("net-count", Mode.HIGH, (11, 10, 10, 10), (14, 13, 2, 2)),
        ("net-count", Mode.LOW, (9, 10, 13, 13), (14, 11, 11, 11)),
        ("sum", Mode.HIGH, (13, 9, 9, 9), (14, 2, 2, 2)),
        ("sum", Mode.LOW, (2, 3, 4, 6), (14, 5, 7, 9)),
        ("poker", Mode.HIGH, (2, 3, 4, 5), (14, 14, 13, 12)),
        ("poker", Mode.LOW, (13, 13, 12, 9), (14, 2, 3, 5)),
    ],
)
def test_the_readings_that_are_no_house_rule(reading, mode, better, worse):
    assert shares.READINGS[reading](mode, better) > shares.READINGS[reading](mode, worse)
    assert ranking.decide(ranking.scale_for(mode, HouseRules()), better, worse)[0] == "second"
