"""A house rule that is added to the core alone is followed or refused, and never ignored."""

from dataclasses import field, fields, make_dataclass, replace

import pytest

from poker10_ref import HouseRules, Poker10Error, Settings, bots, encoding
from poker10_ref._solved import solution
from poker10_ref.analysis import analyse
from tests.bots.tables import turns

SEEN = list(turns(12))


def later(**values):
    """House rules as a later core might make them: unchecked, and with one more, ``jokers``."""
    known = [(each.name, str, field(default=each.default)) for each in fields(HouseRules)]
    kind = make_dataclass("Later", [*known, ("jokers", str, field(default="none"))], frozen=True)
    settings = Settings()
    object.__setattr__(settings, "house_rules", kind(**values))
    return settings


def under(settings, seen):
    table = replace(seen.settings)
    object.__setattr__(table, "house_rules", settings.house_rules)
    return replace(seen, settings=table)


@pytest.mark.parametrize("rule", ["jokers=wild", "tie=replayed", "scoring=doubled"])
def test_what_is_not_known_is_refused_by_name(rule):
    settings = later(**dict([rule.split("=")]))
    for ask in (bots.regular, bots.expert, bots.advise, encoding.observation):
        with pytest.raises(Poker10Error, match=rule):
            ask(under(settings, SEEN[0]))
    with pytest.raises(Poker10Error, match=rule):
        analyse(settings, duels=100)


def test_a_new_house_rule_at_its_standard_value_changes_nothing():
    for ask in (bots.regular, bots.advise, encoding.observation):
        assert ask(under(later(), SEEN[0])) == ask(SEEN[0])


def test_a_new_ranking_needs_its_numbers_and_its_data(monkeypatch, tmp_path):
    with pytest.raises(Poker10Error, match="ten=wild"):
        encoding.observation(under(later(ten="wild"), SEEN[0]))
    monkeypatch.setattr(solution, "files", lambda package: tmp_path)
    solution.shipped.cache_clear()
    with pytest.raises(Poker10Error, match=r"no strategy .* above-lowest_first"):
        bots.advise(under(later(ten="above"), SEEN[0]))


def test_the_regular_counts_cards_even_where_the_others_count_against():
    net = Settings(house_rules=HouseRules(ten="net"))
    assert [bots.regular(under(net, seen)) for seen in SEEN] == [*map(bots.regular, SEEN)]
