"""The cards that one word can be: ``king``, ``7``, ``RV107``, ``7h``, ``AdKd``, ``♠A``.

``d``, ``t`` and ``k`` are both ranks and suits, so ``Ad`` and ``RD`` can be one card or two.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple

from poker10_ref import Rank
from poker10_ref.text._vocabulary import table

RANK: Final = "10|[1-9atjqkvdr]"
SUITS: Final = dict(zip("♣♦♥♠cdhstkp", "cdhscdhscds", strict=True))
"""The JSON's letter for each sign of a suit."""
_FRENCH: Final = frozenset("tkp")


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


class Reading(NamedTuple):
    """What some words can mean. One that is not ``likely`` raises a question, but is no answer."""

    cards: tuple[Typed, ...]
    likely: bool = True

    def then(self, other: "Reading") -> "Reading":
        """These cards, followed by those."""
        return Reading(self.cards + other.cards, self.likely and other.likely)


@cache
def ranks(name: str = "rank") -> dict[str, Rank]:
    """The rank of each sign and name, or of each plural."""
    by_letter = {str(rank): rank for rank in Rank}
    return {word: by_letter[key] for word, key in table(name).items()}


def read(said: Sequence[str], french: bool) -> list[list[Reading]]:
    """The readings of each word. The other words tell which letters the writer uses for suits."""
    # "SA HK DQ C7" has each suit first. In lower case, "sa" and "ça" are French words.
    first = any(re.fullmatch(rf"[CHSP](?i:{RANK})|[chsp]\d0?", word) for word in said)
    suited = {word: _suited(word.lower(), first) for word in said if word != ","}
    letters = {card.suit for word in suited if not _is_plain_run(word) for card in suited[word]}
    has_run = any(len(run(word)) > 1 and not suited[word] for word in suited)
    few = len(said) - said.count(",") < 4
    # "as" is French for any ace, but the ace of spades among cards spelled as in the JSON.
    others = [word for word in said if word != "," and not (suited[word] or run(word))]
    english = others == ["As"] and not french and not {*"rvd"} & {*"".join(said).lower()}
    spade = len(others) == 1 and not letters & _FRENCH and (english or letters & {*"cdhs"})

    def meanings(word: str) -> Iterator[Reading]:
        cards, together, plain = suited.get(word), run(word), _is_plain_run(word)
        if rank := ranks().get(word.lower()):
            yield Reading((Typed(rank, "♠" if spade and word.lower() == "as" else ""),))
        elif not cards and together:
            yield Reading(together)
            if few and re.fullmatch(r"[2-4]\D", word):  # "2R 2V" may be two pairs.
                yield Reading(together[1:] * together[0].rank, likely=False)
        elif cards:
            if not (plain and has_run):  # "AK Q7" has no suit.
                yield Reading(cards)
            beside = letters & {"c", *(_FRENCH if cards[0].french else "dhs")}
            if plain and not beside:  # "ad 9h 7c" has no queen.
                yield Reading(together)
            elif together and not plain and few and not all(suited.values()):  # "7t 8 9".
                yield Reading(together, likely=False)

    return [list(meanings(word)) for word in said]


@lru_cache
def run(word: str) -> tuple[Typed, ...]:
    """A word as ranks run together. 11 is a jack to some and two aces to others, so it is none."""
    if not re.fullmatch(f"(?:{RANK})++", word.lower()) or re.fullmatch(r"1[1-9]\D?", word):
        return ()
    return tuple(Typed(ranks()[rank]) for rank in re.findall(RANK, word.lower()))


def _is_plain_run(word: str) -> bool:
    """Ranks in one case that are one language's letters, or too many for a card: not ``7k``."""
    letters = re.fullmatch("(?i)[atjqk]+|[avdr]+", word)
    return word in (word.lower(), word.upper()) and len(run(word)) > (1 if letters else 2)


@lru_cache
def _suited(word: str, letter_first: bool) -> tuple[Typed, ...]:
    """A word as cards that each have a suit. A symbol can always come first."""
    rank, suit = f"(?P<rank>{RANK})", f"(?P<suit>[{''.join(SUITS)}])"
    for card in ((suit if letter_first else "(?P<suit>[♣♦♥♠])") + rank, rank + suit):
        if word != "as" and re.fullmatch(f"(?:{card})++", word):
            found = re.finditer(card, word)
            return tuple(Typed(ranks()[one["rank"]], one["suit"], one["rank"]) for one in found)
    for name, symbol in table("suit").items():  # "7coeur", "roi♥".
        if word.endswith(name) and word.removesuffix(name) in ranks():
            return (Typed(ranks()[word.removesuffix(name)], symbol),)
    return ()
