"""The words that people type, gathered from every language's catalogue and folded."""

from functools import cache

from poker10_ref import Rank, Suit
from poker10_ref._specification import catalogue, languages
from poker10_ref._strings import fold


@cache
def words(*meanings: str) -> frozenset[str]:
    """The words under these keys of ``[typed]``."""
    lists = [catalogue(code)["typed"][meaning] for code in languages() for meaning in meanings]
    return frozenset(fold(" ".join(lists)).split())


@cache
def rank_letters() -> dict[str, Rank]:
    """What a card bears in any language, the letters of the JSON, and the 1 of French packs."""
    printed = {
        fold(catalogue(code)["rank"][str(rank)]["letter"]): rank
        for code in languages()
        for rank in Rank
    }
    return printed | {str(rank).lower(): rank for rank in Rank} | {"1": Rank.ACE}


@cache
def rank_names() -> dict[str, Rank]:
    """The ranks in full."""
    return {name: rank for rank in Rank for name in _names("rank", str(rank)) if name.isalpha()}


@cache
def suit_names() -> dict[str, Suit]:
    """The suits in full."""
    return {name: suit for suit in Suit for name in _names("suit", suit)}


def _names(table: str, key: str) -> list[str]:
    lists = [
        f"{catalogue(code)[table][key]['name']} {catalogue(code)['typed'][table].get(key, '')}"
        for code in languages()
    ]
    return fold(" ".join(lists)).split()


def compass(seat: int) -> set[str]:
    """A seat's compass point in each language, and its initial."""
    points = {fold(catalogue(code)["seats"][str(seat)]) for code in languages()}
    return points | {point[0] for point in points}
