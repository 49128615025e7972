"""What the bots and the encoding assume of the house rules. A new value must keep to it too."""

from dataclasses import fields, replace
from itertools import product

import numpy as np
import pytest

from poker10_ref import HOUSE_RULES, HouseRules, Settings, bots, encoding, new_game, view
from poker10_ref.analysis._hands import rankings
from tests.bots.tables import RANKINGS, turns


def test_a_house_rule_changes_the_ranking_or_the_score_and_nothing_else():
    """The bots follow the first kind, and say that they ignore the second."""
    assert {each.metadata["rule"].split(".")[0] for each in fields(HouseRules)} == {"rank", "score"}


@pytest.mark.parametrize("rules", RANKINGS, ids=lambda rules: f"{rules.ten}-{rules.low_order}")
def test_a_card_added_to_two_triples_never_changes_which_is_the_better(rules):
    for ranking in rankings(rules):
        assert (np.diff(ranking.strength[ranking.hand]) > 0).all()


def test_an_observation_tells_all_house_rules_apart():
    seen = {}
    for values in product(*HOUSE_RULES.values()):
        rules = HouseRules(**dict(zip(HOUSE_RULES, values, strict=True)))
        numbers = encoding.observation(view(new_game(Settings(house_rules=rules)), 0))[252:]
        assert seen.setdefault(numbers, values) == values
        assert len(numbers) == 5 and all(0 <= number <= 1 for number in numbers)
    assert seen[0, 0, 0, 0, 0] == ("neutral", "lowest_first", "void", "total")
    assert seen[1, 0, 1, 0, 0] == ("above", "highest_first", "void", "total")
    assert seen[0, 1, 0, 1, 0] == ("below", "lowest_first", "base_loses", "total")
    assert seen[1, 1, 0, 0, 1] == ("favourable", "lowest_first", "void", "longest_streak")
    assert seen[0.5, 0.5, 0, 0, 0] == ("net", "lowest_first", "void", "total")


def test_the_regular_counts_cards_even_where_the_others_count_against():
    net = HouseRules(ten="net")
    for seen in turns(12):
        other = replace(seen, settings=replace(seen.settings, house_rules=net))
        assert bots.regular(other) == bots.regular(seen)
