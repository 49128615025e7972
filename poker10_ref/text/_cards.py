"""From the readings of a list of cards to an answer: keep those that fit what is asked."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeAlias, TypeVar

from poker10_ref import Card, Rank, Suit
from poker10_ref._values.errors import refused
from poker10_ref.text._grammar import readings
from poker10_ref.text._signs import SUITS, Reading
from poker10_ref.text._vocabulary import split
from poker10_ref.text._voice import rank_of

T = TypeVar("T")
Cards: TypeAlias = tuple[Card | Rank, ...]


def read(text: str, sizes: Collection[int] | None, *, french: bool) -> Cards:
    """The one list of cards that a text names, of one of these sizes."""

    def fit(reading: Reading) -> list[Cards]:
        cards = shown(reading)
        return [cards] if (sizes is None or len(cards) in sizes) and not _twice(cards) else []

    listed = readings(split(text), "hold", french)
    found = fitting(text, listed, fit)
    if not found:
        cards = nearest(listed, sizes or ())
        wanted = "one_card" if {*(sizes or ())} == {1} else "hand_size"
        raise refused(f"reading.{wanted}", n=len(cards), cards=cards)
    if len({tuple(map(rank_of, cards)) for cards in found}) > 1:
        raise refused("reading.which_cards", text=text, readings=found[:4])
    # No suit counts in a combination, so one that the readings do not agree on is left out.
    return tuple(
        one[0] if len({*one}) == 1 else rank_of(one[0]) for one in zip(*found, strict=True)
    )


def fitting(text: str, listed: Sequence[Reading], fit: Callable[[Reading], Iterable[T]]) -> list[T]:
    """Each answer that a reading gives. If only unlikely readings give any, it is a question."""
    answers = {reading: list(fit(reading)) for reading in listed}
    fits, likely = [reading for reading in listed if answers[reading]], _likely(listed)
    if fits and not {*fits} & {*likely}:
        both = [shown(likely[0]), *map(shown, fits[:3])]
        raise refused("reading.which_cards", text=text, readings=both)
    return list(dict.fromkeys(answer for reading in fits for answer in answers[reading]))


def nearest(listed: Sequence[Reading], sizes: Collection[int]) -> Cards:
    """When no reading fits, the one to say why of. It refuses a card that is there twice."""
    cards = min(
        map(shown, _likely(listed)),
        key=lambda cards: min((abs(len(cards) - size) for size in sizes), default=0),
    )
    if card := _twice(cards):
        raise refused("reading.twice", card=card)
    return cards


def meant(reading: Reading, french: bool = False) -> list[set[Card]]:
    """The cards that each typed card can be.

    ``c`` is clubs. In French it is also cœur or carreau, unless the text has another letter for it.
    """
    letters = {card.suit for card in reading.cards if card.suit.isalpha()}
    c = {*"cdh"} - {SUITS[letter] for letter in letters - {"c"}}
    french = french or any(card.french for card in reading.cards)
    suits = {"": {*"cdhs"}, "c": c if c and french else {"c"}}
    return [
        {Card(rank, Suit(suit)) for suit in suits.get(sign) or SUITS[sign]}
        for rank, sign, _ in reading.cards
    ]


def shown(reading: Reading) -> Cards:
    """A reading's cards; a rank where the suit is not given, or cannot be told."""
    return tuple(min(can) if len(can) == 1 else min(can).rank for can in meant(reading))


def _likely(listed: Sequence[Reading]) -> Sequence[Reading]:
    return [reading for reading in listed if reading.likely] or listed


def _twice(cards: Cards) -> Card | None:
    times = Counter(card for card in cards if isinstance(card, Card))
    return next((card for card in times if times[card] > 1), None)
