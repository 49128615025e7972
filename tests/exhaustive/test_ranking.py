"""Every comparison, through the public function."""

import os
from itertools import combinations, combinations_with_replacement, permutations, product

import pytest

from poker10_ref import HOUSE_RULES, Card, HouseRules, Mode, Rank, Suit, compare
from tests import model
from tests.proofs.test_parts import SWAPPED

pytestmark = pytest.mark.proof
LETTERS = {str(rank): rank for rank in Rank}
ORDERS = list(permutations(range(4)))
HANDS = [
    [hand[place] for place in ORDERS[number % 24]]  # Not sorted, so that `compare` must sort.
    for number, hand in enumerate(combinations_with_replacement(Rank, 4))
]
RANKINGS = [(mode, "neutral", "lowest_first") for mode in Mode]
if os.environ.get("POKER10_PROFILE") == "long":  # Each takes half a minute.
    RANKINGS = list(product(Mode, HOUSE_RULES["ten"], HOUSE_RULES["low_order"]))


def weighed(mode, hand, house):
    """The naive engine's count, its order of the cards, and their ranks in that order."""
    letters = [str(rank) for rank in hand]
    order = model.in_comparison_order(mode, letters, house)
    ranks = [LETTERS[model.LOWEST_TO_HIGHEST[mode][abs(place)]] for place in order]
    return model.count(mode, letters, house), order, ranks


def expected(ours, theirs):
    counts = ours[0], theirs[0]
    if ours == theirs:
        return None, None, counts, None
    winner = "first" if ours > theirs else "second"
    if ours[0] != theirs[0]:
        return winner, "count", counts, None
    differing = (pair for pair in zip(ours[2], theirs[2], strict=True) if pair[0] != pair[1])
    return winner, "cards", counts, next(differing)


def wrong_pairs(mode, house):
    house_rules, hands = HouseRules(**house), [(h, weighed(mode, h, house)) for h in HANDS]
    for (first, ours), (second, theirs) in product(hands, hands):
        got = compare(mode, first, second, house_rules)
        if (got.winner, got.decided_by, got.counts, got.deciding_ranks) != expected(ours, theirs):
            yield first, second, got


@pytest.mark.rule("rank.ace", "rank.count", "rank.cards", "rank.tie")
@pytest.mark.parametrize(("mode", "ten", "low_order"), RANKINGS)
def test_every_verdict(mode, ten, low_order):
    """Each field of ``compare``'s verdict is the naive engine's, for all 1,820² pairs of hands.

    In both modes of the standard game. Only equal ranks tie. The lemma on judging covers the house
    rules, and ``make long`` enumerates them too.
    """
    house = {"ten": ten, "low_order": low_order}
    assert len({str(weighed(mode, hand, house)) for hand in HANDS}) == 1820
    assert next(wrong_pairs(mode, house), None) is None


@pytest.mark.rule("rank.tie")
def test_cards_and_ranks_may_be_mixed():
    """Any four ranks, each given as a rank or a card, tie with the same ranks on either side."""
    for ranks in product(Rank, repeat=4):
        for mixed in product(*zip(ranks, map(Card, ranks, Suit), strict=True)):
            assert compare(Mode.HIGH, mixed, ranks).winner is None
            assert compare(Mode.LOW, ranks, mixed).winner is None


def test_it_finds_a_rare_bug():
    with SWAPPED.planted():
        _, _, verdict = next(wrong_pairs(Mode.HIGH, model.STANDARD))
    assert verdict.deciding_ranks == (Rank.SIX, Rank.FOUR)


@pytest.mark.rule("duel.defend", "rank.count", "rank.cards")
@pytest.mark.parametrize("mode", Mode)
def test_a_shared_centre_never_changes_the_result(mode):
    """In the standard game, two sets of three ranks have one winner under all 13 shared centres."""
    triples = combinations_with_replacement(Rank, 3)
    completed = [[(*triple, centre) for centre in Rank] for triple in triples]
    for ours, theirs in combinations(completed, 2):
        assert len({compare(mode, *pair).winner for pair in zip(ours, theirs, strict=True)}) == 1
