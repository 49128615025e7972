"""Typed text cut into words and suit symbols, less the words that say nothing."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

from poker10_ref import PACK, Rank, Suit
from poker10_ref._strings import unaccented
from poker10_ref.text._vocabulary import rank_names, suit_names, words

GLUED, SPACED, APART = range(3)

_SYMBOLS: Final = {
    symbol: suit
    for suit, symbols in zip(Suit, ("♣♧☘🍀", "♦♢◆◇🔶🔸", "♥♡❤💗💖", "♠♤"), strict=True)
    for symbol in symbols
}
# Unicode's playing cards: a row of 16 for each suit, with a knight between the jack and the queen.
_PICTURES: Final = {
    0x1F0A0
    + 16 * "shdc".index(card.suit)
    + "-A23456789TJ-QK".index(str(card.rank)): f" {card.rank!s}{'♣♦♥♠'['cdhs'.index(card.suit)]} "
    for card in PACK
} | {ord("🔟"): " 10 "}
_BREAKS: Final = ',;/|+&.:!()[]{}"«»“”\u2018、。'
_SPACES: Final = "-\u2010–—_'"
_SIGNS: Final = re.escape(_BREAKS + _SPACES + "".join(_SYMBOLS))
# A French elision stays with its word, so that j'abats holds no jack. That of l'as is a filler.
_PIECE: Final = re.compile(rf"[lL]'|(?:[jJdD]'(?=[a-zA-Z]{{2}}))?[^\s{_SIGNS}]+|.", re.DOTALL)


class Token(NamedTuple):
    """A word, or a suit's symbol."""

    text: str
    typed: str
    """All that it stands with between spaces or commas, for a message."""
    gap: int
    """How far it is from the token before."""

    @property
    def word(self) -> str:
        """Its text in lower case."""
        return self.text.lower()

    @property
    def suit(self) -> Suit | None:
        """The suit that it names by a symbol or in full."""
        return _SYMBOLS.get(self.text) or suit_names().get(self.word)

    @property
    def rank(self) -> Rank | None:
        """The rank that it names in full."""
        return rank_names().get(self.word)


def tokens(text: str, skipped: frozenset[str]) -> Iterator[Token]:
    """All of a text but its punctuation and these words. What is not known stays, to be refused."""
    gap, after_of = APART, False
    parts = re.split(r"([\s,])", text.translate(_PICTURES))
    for typed, piece in ((part, one) for part in parts for one in _PIECE.findall(unaccented(part))):
        word = piece.lower()
        if piece in _BREAKS or word in words("and"):
            gap, after_of = APART, False
        elif word in words("of"):
            after_of = True
        elif piece.isspace() or piece in _SPACES:
            gap = max(gap, SPACED)
        elif word not in skipped:
            yield Token(piece, typed, GLUED if after_of else gap)
            gap, after_of = GLUED, False
