"""The grammar of a list of cards, and every reading that it gives a text.

::

    list  = opening? (comma | article? item)+    j'ai deux valets, un 5 et une dame
    item  = card | count | group
    card  = word | rank of? suit | suit rank     7h, RV107, king of hearts, R pique, ♠ A
    count = number plural                        two jacks, 2 Ks, deux as, trois 9
    group = pair of? (plural | rank)             pair of kings, brelan d'as

Two short forms are also two cards: ``a`` or ``1`` as an article, and a count of a singular, as in
``2 K``. They are in the grammar between commas, in a tally such as ``3 K 1 Q``, and in a sentence.
Elsewhere, as in ``a 9 7 2`` and ``2 K Q 7``, there are only cards.

The words are under ``[typed]`` in each ``reading.toml``. No production takes a reading away from
another: ``a`` and ``2`` are cards wherever they stand.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final, TypeAlias

from poker10_ref import Rank
from poker10_ref._values.errors import refused
from poker10_ref.text._signs import RANK, SUITS, Reading, Typed, ranks, run, spellings
from poker10_ref.text._vocabulary import opening, table, words

_MOST_READINGS: Final = 200

_Found: TypeAlias = Iterator[tuple[Reading, int]]
"""Each reading of the words at some place, with the place where it ends."""


def readings(said: Sequence[str], verbs: str, french: bool) -> list[Reading]:
    """Every reading of all these words. If there is none, the error says where they all stop."""
    kept = [
        # "a card" is no ace, so its article becomes one that is nothing else.
        "the" if word.lower() in words("single") and after.lower() in words("card") else word
        for word, after in pairwise([*said[opening(said, verbs) :], ","])
        if word.lower() not in words("ignored")
    ]
    typed = ["," if word.lower() in words("and") else word for word in kept]
    if not {*typed} - {","}:
        raise refused("reading.no_cards")
    texts = [typed]
    # A list of nothing but cards may spell each of its aces as a number: "un deux trois quatre".
    spelled = ["ace" if word.lower() in words("ace") else word for word in typed[:-1]] + typed[-1:]
    if spelled != typed and not any(map(_is_of_a_sentence, spelled)):
        texts.append(spelled)
    parses = [
        _Text(said, text, alone).parse() for text in texts for alone in spellings(text, french)
    ]
    end = max(map(max, parses))
    if end < len(typed):
        raise refused("reading.unknown_card", text=" ".join(typed[end:]).partition(" ,")[0])
    return sorted({reading for reached in parses for reading in reached.get(end, ())})


class _Text:
    """The words after a text's opening, in one spelling, and the productions at each place."""

    def __init__(self, said: Sequence[str], typed: Sequence[str], alone: Sequence[Reading]) -> None:
        self._typed, self._alone = [*typed, *",,,"], [*alone, ()]
        self._words = [word.lower() for word in self._typed]
        self._prose = not {*"".join(said).lower()} <= {*SUITS, *"0123456789ajqrv,"}
        """Whether it has words, and is not a bare list of signs."""
        self._tally = bool(re.fullmatch(r"([1-3] ?[^\W\d]+ ){2,4}[, ]+", " ".join(self._words)))
        """Whether it is all like ``2 K 2 Q``."""
        capitals = [0] * (said[0] == "A") if any(map(str.islower, said)) else range(len(typed))
        self._capitals = capitals if self._prose else ()
        """Where a capital ``A`` can be an article: it opens a sentence, or all has capitals."""
        self._articles = {*filter(self._is_article, range(len(typed)))}
        self._counting = self._tally or self._articles or any(map(_is_of_a_sentence, said))

    def parse(self) -> dict[int, set[Reading]]:
        """The readings of the words before each place that the grammar reaches."""
        reached: dict[int, set[Reading]] = {0: {()}}
        for place in range(len(self._alone) - 1):
            if len(reached.get(place, ())) > _MOST_READINGS:
                raise refused("reading.too_many")
            for item, end in self._step(place) if place in reached else ():
                reached.setdefault(end, set()).update(one + item for one in reached[place])
        return reached

    def _step(self, place: int) -> _Found:
        """``comma | article? item``."""
        word = self._words[place]
        if word == ",":
            yield (), place + 1
        # "two pair" is not a 2 and a pair, so no reading gets past it.
        elif ranks().get(word) != Rank.TWO or self._words[place + 1] not in table("group"):
            for at in {place, place + (place in self._articles)}:
                yield from self._card(at)
                yield from self._group(at)
                if at == place or word not in words("single"):
                    yield from self._count(at)

    def _is_article(self, place: int) -> bool:
        word, after = self._words[place : place + 2]
        if word not in words("article", "single") or after == ",":
            return False
        if self._typed[place] == "A":
            return place in self._capitals
        return word not in ranks() or self._prose or self._tally or self._apart(place, place + 2)

    def _card(self, place: int) -> _Found:
        word, after, suits = self._words[place], self._words[place + 1], table("suit")
        if self._alone[place]:
            yield self._alone[place], place + 1
        of = after in words("of")
        suit, end = self._words[place + 1 + of], place + 2 + of
        if word in ranks() and suit in suits:
            yield (Typed(ranks()[word], suits[suit]),), end
        elif word in ranks() and suit in SUITS:
            if of or (self._typed[place + 1] == suit and self._apart(place, end)):
                yield (Typed(ranks()[word], suit, word),), end  # "Q of S"; "7 h, 9 d".
        elif word in suits and after in ranks() and self._words[0] in suits and len(word) != 2:
            yield (Typed(ranks()[after], suits[word]),), place + 2  # "pique A", but not "ca A".

    def _count(self, place: int) -> _Found:
        number, word = self._words[place : place + 2]
        times, rank = ranks().get(number), _counted(word)
        plural = word not in ranks() or word in ranks("plural") or (run(word) and not run(number))
        short = self._counting or self._apart(place, place + 2)
        if rank and times and times <= Rank.FOUR and (plural or short):
            yield (Typed(rank),) * times, place + 2
        glued = len(self._alone[place]) == 2 and re.fullmatch(r"[1-4]\D", number)  # "2R 2V".
        short = number[0] > "1" and (self._counting or self._apart(place, place + 1))
        if glued and (self._tally or short):
            yield self._alone[place][1:] * int(number[0]), place + 1

    def _group(self, place: int) -> _Found:
        word, *after = self._words[place : place + 3]
        at = place + 1 + (after[0] in words("of") or after == ["d", "as"])
        if word in table("group") and (rank := _counted(self._words[at])):
            yield (Typed(rank),) * int(table("group")[word]), at + 1

    def _apart(self, start: int, end: int) -> bool:
        """Whether these words are all that stands between two commas."""
        return self._words[start - 1] == self._words[end] == ","


def _is_of_a_sentence(typed: str) -> bool:
    """Whether it is an article, a group or a plural, and cannot be a card."""
    word = typed.lower()
    known = word in words("article", "single") or word in table("group") or word in ranks("plural")
    return (known and word not in ranks()) or word.endswith("'s")


def _counted(word: str) -> Rank | None:
    """The rank that can follow a count: ``kings``, ``Ks``, ``K's``, or a singular."""
    signed = re.fullmatch(f"({RANK})'?s", word)
    return ranks("plural").get(word) or ranks().get(signed[1] if signed else word)
