"""Reads the solved strategies in ``bots/data/``, whose format the page "Analysis" gives."""

import gzip
import json
from array import array
from dataclasses import fields
from functools import cache
from importlib.resources import files
from math import prod
from typing import Final, NamedTuple

from poker10_ref import HouseRules

BANDS: Final = 5
"""What the others have exposed shifts the defence of each fifth of the triples by one amount."""
RANKING_RULES: Final = [
    each.name for each in fields(HouseRules) if each.metadata["rule"].startswith("rank.")
]
"""The house rules that change what ``compare`` says. The others change only the score."""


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
    """The house rules that bear on who wins a duel, with the others made standard."""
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
    return read((files("poker10_ref") / "bots" / "data" / name).read_bytes())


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
