"""A game's words on standard output, as well as it can show them."""

import os
import re
import shutil
import sys
import textwrap

from poker10_ref import PACK, Phase, Settings, Suit, View
from poker10_ref._strings import plain
from poker10_ref.text import Words


class Screen:
    """A terminal gets colour and wrapped lines. A pipe gets a sentence a line."""

    def __init__(self, words: Words) -> None:
        self.words = words
        self._terminal = sys.stdout.isatty()
        capable = self._terminal and os.environ.get("TERM") != "dumb"
        self._escapes = capable and (
            os.name != "nt" or bool({"WT_SESSION", "TERM"} & {*os.environ})
        )
        self._colour = self._escapes and not os.environ.get("NO_COLOR")
        # English in a pipe spells cards as the JSON does. Other languages are not ASCII anyway.
        symbols = capable or words.language != "en"
        symbols &= "♠".encode(sys.stdout.encoding or "utf-8", "ignore") != b""
        self._cards = {}
        for card in PACK:
            shown = words.card(card) if symbols else str(card)
            red = self._colour and card.suit in (Suit.HEARTS, Suit.DIAMONDS)
            self._cards[words.card(card)] = f"\x1b[31m{shown}\x1b[39m" if red else shown

    def show(
        self, text: str = "", indent: int = 0, bold: bool = False, verbatim: bool = False
    ) -> None:
        """Print a line or a paragraph. ``verbatim`` is for one that quotes what was typed."""
        text = self._wrapped(plain(text), indent)
        if not verbatim:
            text = re.sub(r"\w+[♣♦♥♠]", lambda card: self._cards.get(card[0], card[0]), text)
        print(" " * indent + (f"\x1b[1m{text}\x1b[0m" if bold and self._colour else text))

    def item(self, label: str, text: str) -> None:
        """Print a line of a list in two columns."""
        print(f"  {label:<17} {self._wrapped(text, 20)}")

    def _wrapped(self, text: str, indent: int) -> str:
        if not self._terminal:
            return text
        # A hand stays on one line, and a number of a menu stays with its move.
        text = re.sub(r"(?<=[♣♦♥♠]) (?=\w+[♣♦♥♠])|(?<=\s\s\d\.) ", "\0", text)
        width = min(max(shutil.get_terminal_size().columns - 1, 30), 100)
        lines = textwrap.wrap(text, width - indent, break_on_hyphens=False)
        return ("\n" + " " * indent).join(lines).replace("\0", " ")

    def heading(self, settings: Settings) -> None:
        """What the table agreed."""
        game, *house_rules = self.words.describe(settings)
        self.show(self.words.say("commands.heading", game=game), bold=True)
        for sentence in house_rules:
            self.show(sentence)

    def tell(self, view: View) -> None:
        """What the action that led to this view did."""
        sentences = list(self.words.narrate(view))
        if view.phase is Phase.DECLARE:
            self.show()
            self.show(sentences.pop(0), bold=True)
        if view.phase is Phase.OVER:
            del sentences[-len(self.words.ending(view)) :]
        for number, sentence in enumerate(sentences):
            # A showdown is the defender's choice, the two combinations, and then the verdict.
            self.show(sentence, 2, bold=number == 2)
        if view.phase is Phase.OVER:
            self.ending(view)

    def ending(self, view: View) -> None:
        """How the game ended, and who won it."""
        *how, who = self.words.ending(view)
        for sentence in ("", *how):
            self.show(sentence)
        self.show(who, bold=True)

    def clear(self) -> bool:
        """Take everything off the screen, and out of the scrollback where that can be done."""
        watched = self._terminal or sys.stdin.isatty()  # `tee` stands between a game and a screen.
        if self._terminal and os.name == "nt" and not self._escapes:
            sys.stdout.flush()
            os.system("cls")
        elif watched:
            print("\x1b[H\x1b[2J\x1b[3J" if self._escapes else "\n" * 100, end="", flush=True)
        return watched
