"""The cards that one word can be: ``king``, ``7``, ``RV107``, ``7h``, ``AdKd``, ``♠A``.

``d``, ``t`` and ``k`` are both ranks and suits, so ``Ad`` and ``RD`` can be one card or two. A text
keeps to one spelling, which says which letters are suits. It is read in each spelling in turn.
"""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple, TypeAlias

from poker10_ref import Rank
from poker10_ref.text._vocabulary import table

RANK: Final = "10|[1-9atjqkvdr]"
SUITS: Final = dict(zip("♣♦♥♠cdhstkp", "cdhscdhscds", strict=True))
"""The JSON's letter for each sign of a suit."""
_FRENCH: Final = frozenset("tkp")
_SPELLINGS: Final = {
    "": ".+",
    "cdhs": "[atjqk]+|.*[^tk]",
    "tkcp": r"[avdr]+|[\davdr]*[\davr]",
    "cdhstkp": "",
}
"""The letters that are suits in each spelling, and the runs of ranks that go with them."""


class Typed(NamedTuple):
    """A card as it was typed: its suit is a key of :data:`SUITS`, or nothing."""

    rank: Rank
    suit: str = ""
    letter: str = ""
    """The rank's sign, if the suit was typed against it."""

    @property
    def french(self) -> bool:
        """Whether it is spelled in French, as ``7p`` and ``Rc`` are."""
        return self.suit in _FRENCH or self.letter + self.suit in ("rc", "dc", "vc")


Reading: TypeAlias = tuple[Typed, ...]
"""The cards that some words can mean."""


@cache
def ranks(name: str = "rank") -> dict[str, Rank]:
    """The rank of each sign and name, or of each plural."""
    by_letter = {str(rank): rank for rank in Rank}
    return {word: by_letter[key] for word, key in table(name).items()}


def spellings(said: Sequence[str], french: bool) -> set[tuple[Reading, ...]]:
    """For each spelling, the cards that each word is in it: none, for a word of another kind."""
    # "SA HK DQ C7" has each suit first. In lower case, "sa" and "ça" are French words.
    first = any(re.fullmatch(rf"[CHSP](?i:{RANK})|[chsp]\d0?", word) for word in said)
    suited = {word: _suited(word, first) for word in said if word != ","}
    letters = {card.suit for word in suited if not _is_plain_run(word) for card in suited[word]}
    # "as" is French for any ace, but the ace of spades among cards spelled as in the JSON.
    others = [word for word in said if word != "," and not (suited[word] or run(word))]
    english = others == ["As"] and not french and not {*"rvd"} & {*"".join(said).lower()}
    spade = len(others) == 1 and not letters & _FRENCH and (english or letters & {*"cdhs"})

    def cards(word: str, suits: str) -> Reading:
        if rank := ranks().get(word.lower()):
            return (Typed(rank, "♠" if spade and word.lower() == "as" else ""),)
        if suited.get(word) and all(card.suit in suits + "♣♦♥♠" for card in suited[word]):
            return suited[word]
        return run(word) if re.fullmatch(_SPELLINGS[suits], word.lower()) else ()

    # "Kd 7d" is spelled with letters: no word of it is only a run.
    lettered = all(suited[word] and not _is_plain_run(word) for word in suited)
    return {tuple(cards(w, suits) for w in said) for suits in _SPELLINGS if suits or not lettered}


@lru_cache
def run(word: str) -> Reading:
    """A word as ranks run together. 11 is a jack to some and two aces to others, so it is none."""
    if not re.fullmatch(f"(?:{RANK})++", word.lower()) or re.fullmatch(r"1[1-9]\D?", word):
        return ()
    return tuple(Typed(ranks()[rank]) for rank in re.findall(RANK, word.lower()))


def _is_plain_run(word: str) -> bool:
    """Whether it is one language's letters for ranks, in one case: ``AK``, but not ``7k``."""
    return bool(re.fullmatch("[atjqk]+|[avdr]+|[ATJQK]+|[AVDR]+", word))


@lru_cache
def _suited(typed: str, letter_first: bool) -> Reading:
    """A word as cards that each have a suit. ``KK`` and ``AK7T`` have none, being in one case."""
    word = typed.lower()
    if typed in (word, word.upper()) and re.fullmatch(f"[tjqk]+|(?:{RANK}){{4}}", word):
        return ()
    rank, suit = f"(?P<rank>{RANK})", f"(?P<suit>[{''.join(SUITS)}])"
    for card in ((suit if letter_first else "(?P<suit>[♣♦♥♠])") + rank, rank + suit):
        if word != "as" and re.fullmatch(f"(?:{card})++", word):
            found = re.finditer(card, word)
            return tuple(Typed(ranks()[one["rank"]], one["suit"], one["rank"]) for one in found)
    for name, symbol in table("suit").items():  # "7coeur", "roi♥".
        if word.endswith(name) and word.removesuffix(name) in ranks():
            return (Typed(ranks()[word.removesuffix(name)], symbol),)
    return ()
