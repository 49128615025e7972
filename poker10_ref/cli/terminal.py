"""What the terminal can show, and what must never reach it."""

import os
import sys
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from poker10_ref import Card, Rank, Suit

SYMBOLS: Final = dict(zip(Suit, "♣♦♥♠", strict=True))
_JOINERS: Final = "\u200c\u200d"  # Persian and Indic names need them.


def plain(text: str) -> str:
    """Someone else's text on one line, with control characters spelled out instead of obeyed."""
    if text.isprintable():
        return text
    return "".join(
        ascii(char)[1:-1]
        if unicodedata.category(char) in ("Cc", "Cf", "Cs", "Zl", "Zp") and char not in _JOINERS
        else char
        for char in text
    )


def complain(message: str) -> None:
    """Say on standard error what went wrong."""
    print(f"poker10: {plain(message)}", file=sys.stderr)


def plural(number: int, noun: str) -> str:
    """``1 card``, ``2 cards``."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@dataclass(frozen=True)
class Style:
    """How to write on standard output."""

    symbols: bool = False
    colour: bool = False
    escapes: bool = False

    @staticmethod
    def detect() -> "Style":
        """Plain ASCII, unless standard output is a terminal that can do better."""
        if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb":
            return Style()
        symbols = "♠".encode(sys.stdout.encoding, "ignore") != b""
        escapes = os.name != "nt" or "WT_SESSION" in os.environ or "TERM" in os.environ
        return Style(symbols, escapes and not os.environ.get("NO_COLOR"), escapes)

    def bold(self, text: str) -> str:
        """Text that stands out."""
        return f"\x1b[1m{text}\x1b[0m" if self.colour else text

    def card(self, card: Card | Rank) -> str:
        """``10♥`` in red, or ``Th``."""
        if isinstance(card, Rank):
            return "10" if card is Rank.TEN else str(card)
        text = self.card(card.rank) + SYMBOLS[card.suit] if self.symbols else str(card)
        red = self.colour and card.suit in (Suit.HEARTS, Suit.DIAMONDS)
        return f"\x1b[31m{text}\x1b[39m" if red else text

    def cards(self, cards: Iterable[Card | Rank]) -> str:
        """Several cards on a line."""
        return " ".join(map(self.card, cards))

    def clear(self) -> None:
        """Take everything off the screen, and out of the scrollback where that can be done."""
        if self.escapes:
            print("\x1b[H\x1b[2J\x1b[3J", end="", flush=True)
        elif sys.stdout.isatty():
            print("\n" * 100, flush=True)
