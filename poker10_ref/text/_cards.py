"""From the readings of a list of cards to an answer: keep those that fit what is asked."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import TypeAlias

from poker10_ref import Card, Rank, Suit
from poker10_ref._values.errors import refused
from poker10_ref.text._grammar import readings
from poker10_ref.text._signs import SUITS, Reading
from poker10_ref.text._vocabulary import split
from poker10_ref.text._voice import rank_of

Cards: TypeAlias = tuple[Card | Rank, ...]


def read(text: str, sizes: Collection[int] | None, *, french: bool) -> Cards:
    """The one list of cards that a text names, of one of these sizes."""
    listed = readings(split(text), "hold", french)
    possible = [cards for cards in dict.fromkeys(map(shown, listed)) if not _twice(cards)]
    found = [cards for cards in possible if len(cards) in (range(5) if sizes is None else sizes)]
    if sizes is None:  # No hand has more than four cards, so a longer reading comes last.
        found = found or possible
    if not found:
        cards = nearest(listed, sizes or ())
        wanted = "one_card" if {*(sizes or ())} == {1} else "hand_size"
        raise refused(f"reading.{wanted}", n=len(cards), cards=cards)
    # A text that may be short of a card is never stretched to fit.
    short = [cards for cards in possible if len(cards) < min(sizes or [0])]
    if short or len({tuple(map(rank_of, cards)) for cards in found}) > 1:
        raise refused("reading.which_cards", text=text, readings=[*short[:1], *found][:4])
    # No suit counts in a combination, so one that the readings do not agree on is left out.
    return tuple(
        one[0] if len({*one}) == 1 else rank_of(one[0]) for one in zip(*found, strict=True)
    )


def nearest(listed: Sequence[Reading], sizes: Collection[int]) -> Cards:
    """When no reading fits, the one to say why of. It refuses a card that is there twice."""
    cards = min(
        map(shown, listed),
        key=lambda cards: min((abs(len(cards) - size) for size in sizes), default=0),
    )
    if card := _twice(cards):
        raise refused("reading.twice", card=card)
    return cards


def meant(reading: Reading, french: bool = False) -> list[set[Card]]:
    """The cards that each typed card can be.

    ``c`` is clubs. In French it is also cœur or carreau, unless the text has another letter for it.
    """
    letters = {card.suit for card in reading if card.suit.isalpha()}
    c = {*"cdh"} - {SUITS[letter] for letter in letters - {"c"}}
    french = french or any(card.french for card in reading)
    suits = {"": {*"cdhs"}, "c": c if c and french else {"c"}}
    return [
        {Card(rank, Suit(suit)) for suit in suits.get(sign) or SUITS[sign]}
        for rank, sign, _ in reading
    ]


def shown(reading: Reading) -> Cards:
    """A reading's cards; a rank where the suit is not given, or cannot be told."""
    return tuple(min(can) if len(can) == 1 else min(can).rank for can in meant(reading))


def _twice(cards: Cards) -> Card | None:
    times = Counter(card for card in cards if isinstance(card, Card))
    return next((card for card in times if times[card] > 1), None)
