"""The grammar of a list of cards, and every reading that it gives a text.

::

    list  = opening? (comma | article? item)+    j'ai deux valets, un 5 et une dame
    item  = card | count | group
    card  = word | rank of? suit | suit rank     7h, RV107, king of hearts, R pique, ♠ A
    count = number plural                        two jacks, 2 Ks, deux as
    group = pair of? (plural | rank)             pair of kings, brelan d'as

The words are under ``[typed]`` in each ``reading.toml``. Nothing here chooses between readings.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final, TypeAlias

from poker10_ref import Rank
from poker10_ref._values.errors import refused
from poker10_ref.text import _signs
from poker10_ref.text._signs import RANK, SUITS, Reading, Typed, ranks, run
from poker10_ref.text._vocabulary import opening, table, words

_MOST_READINGS: Final = 200

_Found: TypeAlias = Iterator[tuple[Reading, int]]
"""Each reading of the words at some place, with the place where it ends."""


def readings(said: Sequence[str], verbs: str, french: bool) -> list[Reading]:
    """Every reading of all these words. If there is none, the error says where they all stop."""
    text = _Text(said, verbs, french)
    if not text.size:
        raise refused("reading.no_cards")
    reached = {0: {Reading(())}}
    for place in range(text.end):
        if len(reached.get(place, ())) > _MOST_READINGS:
            raise refused("reading.too_many")
        for item, end in text.step(place) if place in reached else ():
            reached.setdefault(end, set()).update(one.then(item) for one in reached[place])
    if text.end not in reached:
        rest = " ".join(text.typed[max(reached) :])
        raise refused("reading.unknown_card", text=rest.partition(" ,")[0])
    return sorted(reached[text.end])


class _Text:
    """The words after a text's opening, and the grammar's productions at each place in them."""

    def __init__(self, said: Sequence[str], verbs: str, french: bool) -> None:
        kept = [
            # "a card" is no ace, so its article becomes one that is nothing else.
            "the" if word.lower() in words("single") and after.lower() in words("card") else word
            for word, after in pairwise([*said[opening(said, verbs) :], ","])
            if word.lower() not in words("ignored")
        ]
        self.typed = ["," if w.lower() in words("and") else w for w in kept] + [","] * 3
        self.end, self.size = len(kept), len(self.typed) - self.typed.count(",")
        self._words = [word.lower() for word in self.typed]
        self._alone = _signs.read(self.typed, french)
        self._prose = not {*"".join(said).lower()} <= {*SUITS, *"0123456789ajqrv,"}
        """Whether it has words, and is not a bare list of signs."""
        self._tally = bool(re.fullmatch(r"([1-3] [^\W\d] ){2,3}[, ]+", " ".join(self._words)))
        """Whether it is all like ``2 K 2 Q``."""
        self._has_plural = any(w in ranks("plural") and w not in ranks() for w in self._words)
        self._articles = {*filter(self._is_article, range(self.end))}

    def step(self, place: int) -> _Found:
        """``comma | article? item``."""
        word, at = self._words[place], place + (place in self._articles)
        if word == ",":
            yield Reading(()), place + 1
        # "two pair" is not a 2 and a pair.
        elif ranks().get(word) != Rank.TWO or self._words[place + 1] not in table("group"):
            yield from self._card(at)
            yield from self._group(at)
            if word not in words("single"):
                yield from self._count(at, place)
            if at > place:
                yield from self._article_as_ace(place)

    def _card(self, place: int) -> _Found:
        word, after, suits = self._words[place], self._words[place + 1], table("suit")
        yield from ((reading, place + 1) for reading in self._alone[place])
        at = place + 1 + (after in words("of"))
        if word in ranks() and self._words[at] in suits:
            yield Reading((Typed(ranks()[word], suits[self._words[at]]),)), at + 1
        elif word in ranks() and self.typed[place + 1] in SUITS and self._apart(place, place + 2):
            yield Reading((Typed(ranks()[word], after, word),)), place + 2  # "7 h, 9 d".
        elif word in suits and after in ranks() and self._words[0] in suits:
            yield Reading((Typed(ranks()[after], suits[word]),)), place + 2

    def _count(self, place: int, start: int) -> _Found:
        """The 2 of ``2 kings`` is a count, and that of ``2 K Q 7`` a card. Others can be both."""
        number, word = self._words[place : place + 2]
        times, rank = ranks().get(number), _counted(word)
        plural = word not in ranks() or word in ranks("plural") or (run(word) and not run(number))
        counting = self._tally or self._articles or self._has_plural
        can_be = plural or counting or self._apart(start, place + 2)
        if can_be and rank and times and times <= Rank.FOUR and place + 1 not in self._articles:
            # "trois neuf et dame" may be a card short, rather than three nines and a queen.
            short = times > 2 and self._alone[place + 1] and not self._articles and self.size > 2
            yield Reading((Typed(rank),) * times, bool(plural and not short)), place + 2

    def _group(self, place: int) -> _Found:
        word, *after = self._words[place : place + 3]
        at = place + 1 + (after[0] in words("of") or after == ["d", "as"])
        if word in table("group") and (rank := _counted(self._words[at])):
            yield Reading((Typed(rank),) * int(table("group")[word])), at + 1

    def _is_article(self, place: int) -> bool:
        """``a`` and ``1`` are aces in a bare list of signs, such as ``a 9 7 2``."""
        word, after, then = self._words[place : place + 3]
        if word not in words("article", "single") or after in {
            *",chsp",
            *words("of"),
            *table("suit"),
        }:
            return False
        capital, apart = self.typed[place] == "A", self._apart(place, place + 2)
        listed = run(after) and run(then) and then != "a"
        if capital and (listed or any(map(str.islower, self.typed[:place]))):
            return False  # It opens no sentence, or a list of signs follows it.
        in_sentence = self._prose or self._tally or (apart and (self.size > 2 or not capital))
        return not run(word) or (in_sentence and after not in ("a", "1"))

    def _article_as_ace(self, place: int) -> _Found:
        """``a``, ``un`` and ``1`` can be an ace too, except where a sentence needs an article."""
        word, after, then = self._words[place : place + 3]
        apart = self._apart(place, place + 2) or after in table("group")
        capital = self.typed[place] == "A"
        repeated = sum(self._words[n][0] == word[0] for n in self._articles) > 1
        closed = then == "," or place + 2 in self._articles
        needed = (repeated and closed) or after == "pair" or (apart and not capital)
        if word in words("single") and not (self._prose and needed):
            likely = not self._prose or (capital and not repeated and bool(run(after) or not apart))
            yield Reading((Typed(Rank.ACE),), likely), place + 1

    def _apart(self, start: int, end: int) -> bool:
        """Whether these words are all that stands between two commas."""
        return self._words[start - 1] == self._words[end] == ","


def _counted(word: str) -> Rank | None:
    """The rank that can follow a count: ``kings``, ``Ks``, ``K's``, or a singular."""
    signed = re.fullmatch(f"({RANK})'?s", word)
    return ranks("plural").get(word) or ranks().get(signed[1] if signed else word)
