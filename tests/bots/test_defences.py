"""No weight on a dominated defence. What is dominated is found by playing out every hidden card."""

import random
from collections import Counter
from dataclasses import asdict
from functools import cache
from itertools import combinations_with_replacement, product

import numpy as np
import pytest

from poker10_ref import (
    Challenge,
    Choice,
    Declare,
    Expose,
    Lay,
    Mode,
    Rank,
    Settings,
    bots,
    compare,
    view,
)
from poker10_ref.analysis._policies import Solved
from poker10_ref.analysis._strategy import expert_strategy
from tests import model
from tests.bots.tables import RANKINGS, deal, states

LETTERS = "23456789TJQKA"
RANKS = dict(zip(LETTERS, Rank, strict=True))
ANY_RANKING = pytest.mark.parametrize("rules", RANKINGS, ids=lambda r: f"{r.ten}-{r.low_order}")


def advice(rules, mode, hand, face_up, others):
    """Seat 1 has exposed the first card of its hand, and the later seats ``others``."""
    spare = iter((Counter(LETTERS * 4) - Counter(hand + face_up + others)).elements())
    base, *rest = (card + "".join(next(spare) for _ in range(3)) for card in face_up + others)
    dealt = deal(base, hand, *rest, centre=next(spare))
    moves = [
        Declare(0, mode),
        *(Expose(seat, cards[0]) for seat, cards in enumerate(dealt.hands) if seat),
        Challenge(0, 1),
        Lay(0, dealt.hands[0][0], dealt.hands[0][1:3]),
    ]
    *_, state = states(Settings(players=2 + len(others), house_rules=rules), [dealt, *moves])
    return {move.choice: chance for move, chance in bots.advise(view(state, 1)).items()}


@cache
def result(rules, mode, ours, theirs):
    winner = compare(mode, [*map(RANKS.get, ours)], [*map(RANKS.get, theirs)], rules).winner
    return (winner == "first") - (winner == "second")


def dominated(rules, mode, hand, face_up, others):
    """The defence that never does better than the other, and sometimes worse; or None."""
    seen, leads = hand + face_up + others, set()
    for centre, down in product(LETTERS, combinations_with_replacement(LETTERS, 2)):
        hidden = centre + "".join(down)
        if all((seen + hidden).count(rank) <= 4 for rank in hidden):
            taken, kept = (
                result(rules, mode, card + hand[1:], face_up + hidden) for card in (centre, hand[0])
            )
            leads.add((taken > kept) - (taken < kept))
            if {1, -1} <= leads:
                return None
    return Choice.EXPOSED if 1 in leads else Choice.CENTRE if -1 in leads else None


def positions(rng, players, count):
    """Half are from a pack of four ranks, so that the cards in sight often use a rank up."""
    for index in range(count):
        ranks = LETTERS if index % 2 else rng.sample(LETTERS, 4)
        cards = "".join(rng.sample([*ranks] * 4, 3 + players))
        yield rng.choice(list(Mode)), cards[:4], cards[4], cards[5:]


@ANY_RANKING
@pytest.mark.parametrize("players", [3, 4])
def test_a_card_that_beats_no_centre_is_never_kept_and_one_that_none_beats_always(players, rules):
    rng = random.Random(players)
    for mode, letters in ((Mode.HIGH, LETTERS), (Mode.LOW, "KQJT98765432A")):
        ranks = sorted(letters, key=lambda rank: model.count(mode, [rank], asdict(rules)))
        for (end, beside, *_), choice in ((ranks, Choice.EXPOSED), (ranks[::-1], Choice.CENTRE)):
            for face_up in LETTERS:
                rest = "".join(rng.sample(LETTERS.replace(end, "") * 2, 1 + players))
                assert advice(rules, mode, end + rest[:3], face_up, rest[3:])[choice] == 0
                # With all four of the last rank in sight, the one beside it becomes the last.
                if face_up != end:
                    hand, others = beside + end * 3, end + "8" * (players - 3)
                    assert advice(rules, mode, hand, face_up, others)[choice] == 0


@ANY_RANKING
def test_a_defence_that_cannot_do_better_gets_no_weight(rules):
    rng, found = random.Random(RANKINGS.index(rules)), set()
    for position in (*positions(rng, 3, 15), *positions(rng, 4, 15)):
        found.add(choice := dominated(rules, *position))
        assert choice is None or advice(rules, *position)[choice] == 0, position
    result.cache_clear()
    assert found == {None, *Choice}


def test_a_defence_that_may_prove_better_keeps_its_weight():
    position = RANKINGS[0], Mode.LOW, "6359", "7", "K"
    assert dominated(*position) is None and min(advice(*position).values()) > 0


@pytest.mark.parametrize(("players", "rules"), [(3, RANKINGS[0]), (4, RANKINGS[-1])])
def test_the_bulk_simulation_leaves_out_the_same_defences(players, rules):
    class Always:
        """A generator whose draws are all the same."""

        def __init__(self, draw):
            self.random = lambda size, kind: np.full(size, draw, kind)

    sample = list(positions(random.Random(0), players, 800))
    modes = np.array([mode is Mode.LOW for mode, *_ in sample], np.uint8)
    cards = np.array([[*map(LETTERS.index, "".join(rest))] for _, *rest in sample], np.uint8).T
    known = cards[:4], modes, cards[[0, *range(5, len(cards))]], np.ones_like(modes), cards[4]
    bulk = Solved(expert_strategy(players, rules))
    # A draw of -1 takes the centre whatever the tables say, and a draw of 2 keeps the card.
    may_take, must_take = (bulk.defend(Always(draw), *known) for draw in (-1, 2))
    chances = np.array([advice(rules, *position)[Choice.CENTRE] for position in sample])
    assert np.array_equal(may_take, chances > 0) and np.array_equal(must_take, chances == 1)
