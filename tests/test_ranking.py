from itertools import combinations_with_replacement, pairwise

import pytest

from poker10_ref import HouseRules, Mode, Poker10Error, Rank, Verdict, compare
from tests import model
from tests.helpers import cards

LETTERS = {str(rank): rank for rank in Rank}


def ranks(letters):
    return [LETTERS[letter] for letter in letters]


@pytest.mark.rule("rank.ace", "rank.count", "rank.cards", "rank.tie")
@pytest.mark.parametrize(
    ("mode", "first", "second", "house_rules", "winner", "decided_by", "counts", "deciding"),
    [
        ("high", "A97Q", "JJ5Q", {}, "second", "count", (2, 3), None),
        ("high", "KJ78", "KJ48", {}, "first", "cards", (2, 2), "74"),
        ("low", "KJ78", "KJ48", {}, "second", "cards", (2, 2), "74"),
        ("high", "2A9Q", "3KQ9", {}, "first", "cards", (2, 2), "AK"),
        ("high", "KKK2", "QAJ2", {}, "second", "cards", (3, 3), "KA"),
        ("low", "9A5K", "23Q4", {}, "first", "cards", (3, 3), "A2"),
        ("low", "A579", "2346", {"low_order": "highest_first"}, "second", "cards", (4, 4), "96"),
        ("low", "A346", "2346", {"low_order": "highest_first"}, "first", "cards", (4, 4), "A2"),
        ("high", "TTTT", "J222", {}, "second", "count", (0, 1), None),
        ("high", "TTTT", "J222", {"ten": "above"}, "first", "count", (4, 1), None),
        ("high", "TTTT", "J222", {"ten": "below"}, "second", "count", (0, 1), None),
        ("low", "TTTT", "9KKK", {"ten": "above"}, "second", "count", (0, 1), None),
        ("low", "TTTT", "9KKK", {"ten": "below"}, "first", "count", (4, 1), None),
        ("low", "TTT9", "99KK", {"ten": "favourable"}, "first", "count", (4, 2), None),
        ("high", "K853", "TT42", {"ten": "net"}, "first", "cards", (-2, -2), "KT"),
        ("high", "K853", "TTT4", {"ten": "net"}, "second", "count", (-2, -1), None),
        ("low", "A9JK", "9TTT", {"ten": "net"}, "second", "count", (0, 1), None),
        ("low", "AT73", "37TA", {}, None, None, (3, 3), None),
    ],
)
def test_verdicts(mode, first, second, house_rules, winner, decided_by, counts, deciding):
    typed = {name: "".join(value) for name, value in house_rules.items()}  # Not interned.
    verdict = compare(Mode(mode), ranks(first), ranks(second), HouseRules(**typed))
    assert verdict == Verdict(winner, decided_by, counts, deciding and tuple(ranks(deciding)))


def test_the_sides_may_share_cards_and_mix_cards_with_ranks():
    hand = cards("As 9h 7d Qs")
    assert compare(Mode.LOW, hand, iter([*hand[:3], Rank.QUEEN])).winner is None


@pytest.mark.parametrize(
    ("side", "message"),
    [("As Ks Qs", "4 cards, not 3"), ("As Ks Qs Js Ts", "not 5"), ("As Ks Qs As", "card twice")],
)
def test_a_side_is_four_different_cards(side, message):
    with pytest.raises(Poker10Error, match=f"The first .* {message}"):
        compare(Mode.HIGH, cards(side), ranks("2345"))
    with pytest.raises(Poker10Error, match=f"The second .* {message}"):
        compare(Mode.HIGH, ranks("2345"), cards(side))


@pytest.mark.parametrize(
    "arguments",
    [
        ("high", ranks("2345"), ranks("2346")),
        (Mode.HIGH, "2345", ranks("2346")),
        (Mode.HIGH, ranks("2345"), [1, 2, 3, 4]),
        (Mode.HIGH, ranks("2345"), ranks("2346"), {"ten": "above"}),
    ],
)
def test_wrong_types(arguments):
    with pytest.raises(TypeError):
        compare(*arguments)


@pytest.mark.rule("rank.ace", "rank.count", "rank.cards")
@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("low_order", ["lowest_first", "highest_first"])
def test_each_combination_beats_the_next_in_the_models_order(mode, low_order):
    house = {"ten": "neutral", "low_order": low_order}
    hands = sorted(
        combinations_with_replacement(LETTERS, 4),
        key=lambda h: (model.count(mode, h, house), [*model.in_comparison_order(mode, h, house)]),
    )
    for worse, better in pairwise(hands):
        assert compare(mode, ranks(better), ranks(worse), HouseRules(**house)).winner == "first"


@pytest.mark.rule("rank.cards")
def test_a_house_rule_read_from_a_file_holds_like_a_literal():
    rules = HouseRules(low_order=b"highest_first".decode())
    first, second = ([Rank(n) for n in hand] for hand in ((2, 3, 4, 9), (5, 6, 7, 8)))
    assert compare(Mode.LOW, first, second, rules).winner == "second"
