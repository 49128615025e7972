"""Reads the solved strategies in ``bots/data/``, whose format the page "Analysis" gives.

Ranks run from 0, the 2, to 12, the ace.
"""

import gzip
import json
from array import array
from collections.abc import Iterable
from dataclasses import fields
from functools import cache
from importlib.resources import files
from itertools import combinations_with_replacement
from math import prod
from typing import Final, NamedTuple

from poker10_ref import HouseRules, Poker10Error
from poker10_ref._values.errors import about

BANDS: Final = 5
"""What the others have exposed shifts the defence of each fifth of the triples by one amount."""
HANDS: Final[dict[tuple[int, ...], int]] = {
    hand: number for number, hand in enumerate(combinations_with_replacement(range(13), 4))
}
"""The number of each of the 1,820 hands, by its ranks in rising order."""
RANKING_RULES: Final = "ten", "low_order"
"""The house rules that change only what ``compare`` says. Any value of theirs is followed."""
_SCORE_ONLY: Final = ("tie", "base_loses"), ("scoring", "longest_streak")
"""The values that change only what a duel is worth, and so no move."""


def number(ranks: Iterable[int]) -> int:
    """The number of a hand, from its four ranks in any order."""
    return HANDS[tuple(sorted(ranks))]


def without(ranks: Iterable[int], rank: int) -> tuple[int, ...]:
    """The other ranks, in rising order, once one card of this rank is taken away."""
    rest = sorted(ranks)
    rest.remove(rank)
    return tuple(rest)


class Grid(NamedTuple):
    """Whole numbers of ``unit``, with the last index running fastest."""

    shape: tuple[int, ...]
    unit: float
    cells: "array[int]"

    def row(self, *index: int) -> "array[int]":
        """All the cells whose index begins so."""
        start, size = 0, len(self.cells)
        for place, length in zip(index, self.shape, strict=False):
            size //= length
            start += place * size
        return self.cells[start : start + size]


class Solution(NamedTuple):
    """One file's header and tables."""

    players: int
    groups: int
    temperature: float
    strength: list[list[int]]
    tables: dict[str, Grid]


@cache
def ranking_rules(rules: HouseRules) -> HouseRules:
    """The house rules that bear on who wins a duel, with the others made standard.

    It refuses a house rule of which it is not known that the bots may ignore it.
    """
    for field in fields(rules):
        name, value = field.name, getattr(rules, field.name)
        if (
            value != field.default
            and name not in RANKING_RULES
            and (name, value) not in _SCORE_ONLY
        ):
            error = Poker10Error(f"the bots and the analysis do not know house rule {name}={value}")
            raise about(error, "unknown_house_rule")
    return HouseRules(**{name: getattr(rules, name) for name in RANKING_RULES})


@cache
def file_name(players: int, rules: HouseRules) -> str:
    """The file for a table. Under another ranking, three and four players share one."""
    if ranking_rules(rules) == HouseRules():
        return f"standard-{players}.gz"
    return "-".join(getattr(rules, name) for name in RANKING_RULES) + ".gz"


@cache
def shipped(name: str) -> Solution:
    """The solution in the package's file of that name."""
    file = files("poker10_ref") / "bots" / "data" / name
    if not file.is_file():
        error = Poker10Error(f"the expert has no strategy for these house rules: {name} is missing")
        raise about(error, "unknown_house_rule")
    return read(file.read_bytes())


def read(content: bytes) -> Solution:
    """The solution in a file's content."""
    line, _, body = gzip.decompress(content).partition(b"\n")
    header, tables, start = json.loads(line), {}, 0
    for name, table in header["tables"].items():
        end = start + prod(table["shape"])
        tables[name] = Grid(tuple(table["shape"]), table["unit"], array("b", body[start:end]))
        start = end
    return Solution(
        header["players"], header["groups"], header["temperature"], header["strength"], tables
    )
