"""Everything that is said to a player, and reading what a player types, in English and French.

>>> words = Words("fr")
>>> words.verdict(Mode.HIGH, words.read_cards("dame 9 7 2"), words.read_cards("V♠ 9 7 2"))[-26:]
'puis la dame bat le valet.'

The words come from the catalogues ``spec/en.toml`` and ``spec/fr.toml``. Their wording may change
in any release. Every result is plain text: escape it where you put it in a page.
"""

import copy
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any, Final, final

from poker10_ref import (
    Action,
    Card,
    HouseRules,
    Mode,
    Move,
    Poker10Error,
    Rank,
    Settings,
    View,
    _specification,
    compare,
)
from poker10_ref._strings import language_of
from poker10_ref._values.checks import checked_names, require, wrong_type
from poker10_ref._values.errors import refused
from poker10_ref._values.options import STANDARD
from poker10_ref.text import _cards, _moves, _narration, _refusals, _verdicts
from poker10_ref.text._voice import SEATS, Voice

__all__ = ["LANGUAGES", "Rule", "Words"]

LANGUAGES: Final[tuple[str, ...]] = _specification.languages()
"""The languages that :class:`Words` speaks, by their two-letter codes."""

_LONGEST_TEXT: Final = 1000


@final
@dataclass(frozen=True, slots=True)
class Rule:
    """A rule, or a ruling's question and answer, as :meth:`Words.rule` gives it."""

    title: str
    """The rule's title, or the ruling's question."""
    text: str
    """The rule itself, or the ruling's answer."""


@final
class Words:
    """One language, for one table. An argument of the wrong type raises :exc:`TypeError`.

    ``"fr"``, ``"fr_FR"`` and ``"fr-CA"`` all mean French. ``names`` are by seat; a seat without
    one is a compass point, clockwise from North. A name is any text: it is kept on one line, cut
    at 60 characters, and its control characters are spelled out. Equal names are told apart.

    :raises Poker10Error: for a language not in :data:`LANGUAGES`, or more than four names.
    """

    __slots__ = ("_voice",)

    def __init__(self, language: str = "en", names: Iterable[str] | None = None) -> None:
        require("language", language, str)
        code = language_of(language)
        if code not in LANGUAGES:
            raise refused("no_language", text=language, values=LANGUAGES)
        names = () if names is None else checked_names(names)
        if len(names) > len(SEATS):
            raise refused("players")
        self._voice = Voice(code, names)

    def __repr__(self) -> str:
        names = f", {list(self._voice.names)!r}" if self._voice.names else ""
        return f"Words({self.language!r}{names})"

    @property
    def language(self) -> str:
        """One of :data:`LANGUAGES`."""
        return self._voice.language

    @property
    def catalogue(self) -> dict[str, Any]:
        """A copy of the language's catalogue, ready for JSON. Its keys may change in a release."""
        return copy.deepcopy(self._voice.catalogue)

    def say(self, key: str, /, **blanks: object) -> str:
        """The catalogue's phrase under a dotted key, filled in. The blank ``n`` picks a plural.

        :raises KeyError: for an unknown key, or a blank that is not given.
        """
        return self._voice.say(key, **blanks)

    def seat(self, seat: int) -> str:
        """What the player in a seat is called.

        :raises Poker10Error: for a seat that no table has.
        """
        require("seat", seat, int)
        if seat not in SEATS:
            raise refused("no_seat", players=len(self._voice.names) or len(SEATS))
        return self._voice.seat(seat)

    def card(self, card: Card | Rank) -> str:
        """A card or a rank as the language's packs print it: ``Q♠``, ``D♠``, ``10``."""
        if not isinstance(card, Card | Rank):
            raise wrong_type("card", "Card or Rank", card)
        return self._voice.card(card)

    def move(self, move: Action) -> str:
        """A short label for a button. That of a deal shows no card."""
        if not isinstance(move, Action):
            raise wrong_type("move", "a Move", move)
        return _narration.label(self._voice, move)

    def prompt(self, view: View) -> str:
        """What the game waits for. It speaks to the viewer when the move is theirs."""
        require("view", view, View)
        return _narration.prompt(self._voice, view)

    def narrate(self, view: View) -> tuple[str, ...]:
        """What the action that led to this view did, with the reasons for a verdict and points.

        It reads the view alone, so it says nothing that the viewer may not know.
        """
        require("view", view, View)
        return tuple(_narration.narrate(self._voice, view))

    def position(self, view: View) -> tuple[str, ...]:
        """Where the game stands for this viewer: the table, their hand, the score, whose turn.

        It needs no earlier view. While the game goes on, the last sentence is :meth:`prompt`'s.
        """
        require("view", view, View)
        return tuple(_narration.position(self._voice, view))

    def score(self, view: View) -> str:
        """Everyone's points, and the pot."""
        require("view", view, View)
        return _narration.score(self._voice, view)

    def ending(self, view: View) -> tuple[str, ...]:
        """How the game ended and who won it, as :meth:`narrate` ends; nothing while it goes on."""
        require("view", view, View)
        return tuple(_narration.ending(self._voice, view))

    def describe(self, settings: Settings) -> tuple[str, ...]:
        """What the table agreed: the players and the ending, then each house rule."""
        require("settings", settings, Settings)
        return tuple(_narration.describe(self._voice, settings))

    def verdict(
        self,
        mode: Mode,
        first: Iterable[Card | Rank],
        second: Iterable[Card | Rank],
        house_rules: HouseRules = STANDARD,
    ) -> str:
        """Which of two combinations wins, and why.

        :raises Poker10Error: as :func:`~poker10_ref.compare` does.
        """
        verdict = compare(mode, first, second, house_rules)
        reason = _verdicts.reason(self._voice, verdict, mode, house_rules)
        return self.say(f"verdict.{verdict.winner or 'tie'}", reason=reason)

    def caution(self, first: Iterable[Card | Rank], second: Iterable[Card | Rank]) -> str | None:
        """Why one pack cannot give these two combinations; ``None`` if it can.

        :raises Poker10Error: as :func:`~poker10_ref.compare` does.
        """
        first, second = list(first), list(second)
        compare(Mode.HIGH, first, second)
        return _verdicts.caution(self._voice, first, second)

    def refusal(self, error: Poker10Error) -> str:
        """Why something was refused, with its particulars: whose turn it is, which setting.

        An error that another program made keeps its own message, inside a sentence.
        """
        require("error", error, Poker10Error)
        return _refusals.explain(self._voice, error)

    def rule(self, id: str) -> Rule:
        """The ``title`` and ``text`` of a rule. Those of a ruling are its question and answer.

        :raises Poker10Error: for an id that is neither a rule's nor a ruling's.
        """
        require("id", id, str)
        if rule := self._voice.catalogue["rule"].get(id):
            return Rule(rule["title"], rule["text"])
        if ruling := self._voice.catalogue["ruling"].get(id):
            return Rule(ruling["question"], ruling["choice"])
        raise refused("no_rule", text=id)

    def read_cards(
        self, text: str, sizes: Collection[int] | None = None
    ) -> tuple[Card | Rank, ...]:
        """The cards that a person typed, in either language; a rank where no suit was given.

        Ranks and suits may be letters, symbols, emoji or words, with the suit before or after.
        Articles and counts are read too: ``two jacks, a 5 and a queen``. The page on the command
        line gives the whole grammar. A suit that cannot be told is left out.
        ``sizes`` are the numbers of cards to accept for a combination, such as ``(3, 4)`` when the
        centre may be left out. Without it any number is accepted, but a reading of more than four
        cards counts only if there is no other.

        >>> [str(card) for card in Words().read_cards("as, ♥R, dame de pique, 10c")]
        ['A', 'Kh', 'Qs', 'Tc']

        :raises Poker10Error: with the code ``unreadable``, unless just one reading fits; if several
            do, the message names them. Also for a card twice, or more than 1,000 characters.
        """
        with _refusals.spoken_by(self._voice):
            return _cards.read(_typed(text), sizes, french=self.language == "fr")

    def read_move(self, view: View, text: str) -> Move:
        """The legal move that a person typed, in either language.

        It reads each label of :meth:`move`, and ``low``, a card, a name or ``centre``. A lay is
        three cards, the face-up one first. A suit is needed only between two cards of one rank.
        An opponent is a name, a compass point, the initial of either, or an exposed card.
        A number is a rank, never a line of a menu.

        :raises Poker10Error: with the code ``unreadable``, for a text that names no legal move or
            several, or has more than 1,000 characters. :meth:`refusal` names the moves that it can
            be, which may show the hand: send that to this player alone. Out of turn, the code is
            the one that playing the move would get.
        """
        require("view", view, View)
        with _refusals.spoken_by(self._voice):
            return _moves.read(self._voice, view, _typed(text))


def _typed(text: str) -> str:
    require("text", text, str)
    if len(text) > _LONGEST_TEXT:
        raise refused("reading.too_long", most=_LONGEST_TEXT)
    return text
