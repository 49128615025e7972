"""Judging two combinations outside a game."""

from collections.abc import Iterable

from poker10_ref._rules import ranking
from poker10_ref._values.actions import Mode
from poker10_ref._values.cards import Card, Rank
from poker10_ref._values.checks import require, wrong_type
from poker10_ref._values.errors import refused
from poker10_ref._values.options import STANDARD, HouseRules
from poker10_ref._values.results import Side, Verdict


def compare(
    mode: Mode,
    first: Iterable[Card | Rank],
    second: Iterable[Card | Rank],
    house_rules: HouseRules = STANDARD,
) -> Verdict:
    """Judge two combinations, each of four cards or four ranks. They may share cards.

    Raises :exc:`Poker10Error` unless each is four different cards.

    >>> first = [Rank.ACE, Rank.NINE, Rank.SEVEN, Rank.QUEEN]
    >>> second = [Card.parse(name) for name in ("Jh", "Jd", "5c", "Qs")]
    >>> compare(Mode.HIGH, first, second)
    Verdict(winner='second', decided_by='count', counts=(2, 3), deciding_ranks=None)
    """
    require("mode", mode, Mode)
    require("house_rules", house_rules, HouseRules)
    ours, theirs = _four_ranks("first", first), _four_ranks("second", second)
    return ranking.judge(mode, house_rules, ours, theirs)


def _four_ranks(side: Side, combination: Iterable[Card | Rank]) -> list[Rank]:
    ranks: list[Rank] = []
    cards: list[Card] = []
    for item in combination:
        if isinstance(item, Rank):
            ranks.append(item)
        elif not isinstance(item, Card):
            raise wrong_type(f"each card of {side}", "Card or Rank", item)
        elif item in cards:
            raise refused("combination_twice", side=side)
        else:
            cards.append(item)
            ranks.append(item.rank)
    if len(ranks) != 4:
        raise refused("combination_size", side=side, count=len(ranks))
    return ranks
