"""One language and one table's names: phrases filled in, cards and seats named."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Final

from poker10_ref import Card, Rank
from poker10_ref._specification import catalogue
from poker10_ref._strings import fold, plain

SEATS: Final = range(4)
_LONGEST: Final = 60


def excerpt(text: str) -> str:
    """Someone else's text, harmless and short enough for a sentence."""
    text = " ".join(text.split())
    return plain(text if len(text) <= _LONGEST else text[: _LONGEST - 1] + "…")


def rank_of(card: Card | Rank) -> Rank:
    """A card's rank, or the rank itself."""
    return card.rank if isinstance(card, Card) else card


class Voice:
    """Says the phrases of one catalogue."""

    def __init__(self, language: str, names: Sequence[str] = ()) -> None:
        self.language, self.catalogue = language, catalogue(language)
        self.names = tuple(names)
        """The names as they were given."""
        self._seats = self._told_apart()

    def _told_apart(self) -> list[str]:
        compass = [self.say(f"seats.{seat}") for seat in SEATS]
        shown = compass.copy()
        for seat, name in enumerate(self.names):
            if fold(name):
                shown[seat] = excerpt(name)
        # Once marked, a name can equal a third, so go round again. Marked names never clash.
        marked = {seat for seat in SEATS if shown[seat] == compass[seat]}
        while True:
            # Four names leave no seat unnamed; with three, there is no fourth seat to clash with.
            looks = [fold(name) for name in shown[: 3 if len(self.names) == 3 else 4]]
            alike = {seat for seat, look in enumerate(looks) if looks.count(look) > 1} - marked
            if not alike:
                return shown
            for seat in alike:
                shown[seat] = self.say("seats.told_apart", name=shown[seat], seat=compass[seat])
            marked |= alike

    def say(self, key: str, /, **blanks: object) -> str:
        """The phrase under a dotted key, in the form that the blank ``n`` calls for."""
        grammar = self.catalogue["language"]
        phrase: Any = self.catalogue
        for part in key.split("."):
            phrase = phrase[part]
        if isinstance(phrase, dict):
            n = blanks["n"]
            millions = isinstance(n, int) and n > 0 and n % 1_000_000 == 0
            fits = {"zero": n == 0, "one": n in grammar["singular"], "many": millions}
            phrase = phrase[next((form for form in fits if fits[form] and form in phrase), "other")]

        def fill(match: re.Match[str]) -> str:
            before, value = match[1] or "", blanks[match[2]]
            text = f"{value:,}".replace(",", grammar["thousands"]) if type(value) is int else value
            if re.match(grammar["vowel"], str(text), re.IGNORECASE):
                before = grammar["elisions"].get(before, before)
            return f"{before}{text}"

        return re.sub(r"(\b\w+ )?\{(\w+)\}", fill, phrase)

    def seat(self, seat: int) -> str:
        """A player's name, or else their compass point."""
        return self._seats[seat] if seat in SEATS else self.say("seats.outside")

    def card(self, card: Card | Rank) -> str:
        """``Q♠``, or ``Q`` for a bare rank."""
        letter = self.say(f"rank.{rank_of(card)!s}.letter")
        return letter + self.say(f"suit.{card.suit}.symbol") if isinstance(card, Card) else letter

    def cards(self, cards: Iterable[Card | Rank]) -> str:
        """Several cards on a line."""
        return " ".join(map(self.card, cards))

    def the(self, rank: Rank) -> str:
        """``the queen``."""
        return self.say(f"rank.{rank!s}.the")

    def join(self, items: Iterable[str], word: str = "and") -> str:
        """``a, b and c``, or ``a, b or c``."""
        *first, last = items
        return self.say(f"list.{word}", first=", ".join(first), last=last) if first else last
