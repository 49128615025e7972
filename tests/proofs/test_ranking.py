"""The laws of ranking.

For any ranks from 2 to the ace, in both modes and under each value of the house rules ``ten`` and
``low_order``. They are about ``decide``, the kernel that both ``compare`` and the showdown call.
"""

from itertools import product

import pytest

from poker10_ref import HouseRules, Mode, ranking
from tests.proofs.prover import Bug, every, implies, pick, proof, within

Ranks = tuple[int, int, int, int]

# The 16 ways to play, less those that have the same scale and count a 10 alike.
WAYS = list(
    {
        (ranking.scale_for(mode, HouseRules(ten=ten, low_order=order)), mode, counts): None
        for mode, ten, order in product(
            Mode, ("neutral", "above", "below", "favourable"), ("lowest_first", "highest_first")
        )
        for counts in [ten in ("favourable", "above" if mode is Mode.HIGH else "below")]
    }
)


def ranks(*combinations):
    return every(within(rank, 2, 14) for combination in combinations for rank in combination)


def result(way, first, second):
    """1, 0 or -1 for the first."""
    return {"first": 1, None: 0, "second": -1}[ranking.decide(way[0], first, second)[0]]


def count(way, combination):
    _, mode, ten_counts = way
    if mode is Mode.HIGH:
        counted = [(rank > 10) | ((rank == 10) & ten_counts) for rank in combination]
    else:
        counted = [(rank < 10) | (rank == 14) | ((rank == 10) & ten_counts) for rank in combination]
    return sum(counted)


def better(way, rank, other):
    if way[1] is Mode.HIGH:
        return rank > other
    return (other != 14) & ((rank == 14) | (rank < other))


@pytest.mark.rule("rank.count", "rank.ace")
@proof(Bug(ranking.decide, "total(scale.counted, first)", "min(total(scale.counted, first), 3)"))
def test_the_count_outweighs_any_cards(which: int, a: Ranks, b: Ranks) -> bool:
    """The greater count wins, whatever the cards, and the count decides only if the counts differ.

    pre: ranks(a, b)
    post: _
    """
    way = pick(which, WAYS)
    winner, decided_by = ranking.decide(way[0], a, b)
    lead = count(way, a) - count(way, b)
    if decided_by != "count":
        return lead == 0
    return lead > 0 if winner == "first" else lead < 0


@pytest.mark.rule("rank.cards", "rank.ace")
@proof(Bug(ranking.total, "table[a] +", "table[a] * (a != 13) +"))
def test_a_better_card_never_hurts(which: int, a: Ranks, b: Ranks, card: int) -> bool:
    """With one card bettered, a combination beats its old self, and does no worse against any.

    pre: ranks(a, b, [card])
    post: _
    """
    way, bettered = pick(which, WAYS), (card, *a[1:])
    holds = result(way, bettered, a) == 1 and result(way, bettered, b) >= result(way, a, b)
    return implies(better(way, card, a[0]), holds)


@pytest.mark.rule("rank.cards", "rank.tie")
@proof(Bug(ranking.total, "+ table[d]", "+ 0"))
def test_the_order_of_cards_is_irrelevant(which: int, a: Ranks, b: Ranks) -> bool:
    """A swap or a rotation of the cards changes no verdict; together they make every order.

    pre: ranks(a, b)
    post: _
    """
    scale, (w, x, y, z) = pick(which, WAYS)[0], a
    verdict = ranking.decide(scale, a, b)
    return all(ranking.decide(scale, other, b) == verdict for other in ((x, w, y, z), (x, y, z, w)))


@pytest.mark.rule("rank.tie", "duel.showdown")
@proof(Bug(ranking.decide, "return None, None", 'return "first", "cards"'))
def test_comparison_is_antisymmetric(which: int, a: Ranks, b: Ranks) -> bool:
    """Swapping the sides swaps the winner, and keeps a tie.

    pre: ranks(a, b)
    post: _
    """
    way = pick(which, WAYS)
    return result(way, a, b) == -result(way, b, a)


@pytest.mark.rule("rank.count", "rank.cards")
@proof(
    Bug(
        ranking.decide,
        'if lead > 0 else "second"), "count"',
        'if lead % 3 == 1 else "second"), "count"',
    )
)
def test_comparison_is_transitive(which: int, a: Ranks, b: Ranks, c: Ranks) -> bool:
    """If A is at least as good as B, and B as C, then A beats C, unless all three tie.

    pre: ranks(a, b, c)
    post: _
    """
    way = pick(which, WAYS)
    first = result(way, a, b)
    if first < 0 or (second := result(way, b, c)) < 0:
        return True
    return result(way, a, c) == max(first, second)
