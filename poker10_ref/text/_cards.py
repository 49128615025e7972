"""Reading cards as people type them: list every reading, and keep those that fit."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from poker10_ref import Card, Poker10Error, Rank
from poker10_ref.text import _styles
from poker10_ref.text._refusals import refused
from poker10_ref.text._styles import Cards, Reading
from poker10_ref.text._tokens import SPACED, Token, tokens
from poker10_ref.text._vocabulary import words

T = TypeVar("T")


def read(text: str, sizes: Collection[int] | None, *, french: bool) -> Cards:
    """The one list of cards that a text names, of one of these sizes."""

    def fit(reading: Reading) -> list[Cards]:
        cards = reading.cards
        return [cards] if (sizes is None or len(cards) in sizes) and not twice(cards) else []

    listed = readings(list(tokens(text, words("filler"))), french=french)
    found = fitting(text, listed, fit)
    if len(found) > 1:
        raise refused("reading.which_cards", text=text, readings=found)
    if not found:
        cards = nearest(listed, sizes or ())
        raise refused("reading.hand_size", n=len(cards), cards=cards)
    return found[0]


def readings(typed: Sequence[Token], *, french: bool, hand: Collection[Card] = ()) -> list[Reading]:
    """What a text says in each style that can read it. ``hand`` is given for a move."""
    if not typed:
        raise refused("reading.no_cards")
    # No move is two cards, so in "expose a five" the article is no ace.
    if hand and typed[0].text == "a" and typed[1:] and all(one.suit for one in typed[2:]):
        typed = typed[1:] if typed[1].rank and typed[1].gap == SPACED else typed
    found, faults = [], []
    for said in _counted(typed):
        spade = _spell_out_the_spade(said, french, hand)
        for style in _styles.styles(said, french=french):
            clubs = style.c == _styles.CLUBS
            try:
                reading = _styles.read(spade if clubs else said, style)
            except Poker10Error as fault:
                faults.append(fault)
                continue
            # `c` is the JSON's clubs, unless beside a French suit letter or in a French move.
            if reading and (clubs or reading.french or (french and hand)):
                found.append(reading)
    if not found:
        raise faults[0]
    return found


def fitting(text: str, listed: Sequence[Reading], fit: Callable[[Reading], Iterable[T]]) -> list[T]:
    """Each answer that a reading gives. Only the most consistent readings can give one."""
    answers = list(dict.fromkeys(one for reading in _plainest(listed) for one in fit(reading)))
    if not answers and (others := [reading.cards for reading in listed if any(fit(reading))]):
        # `7t 8 9` is three cards with one forgotten, or else four: the count alone cannot tell.
        both = [_plainest(listed)[0].cards, others[0]]
        raise refused("reading.which_cards", text=text, readings=both)
    return answers


def nearest(listed: Sequence[Reading], sizes: Collection[int]) -> Cards:
    """When no reading fits, the one to say why of. It refuses a card that is there twice."""
    cards = min(
        (reading.cards for reading in _plainest(listed)),
        key=lambda cards: min((abs(len(cards) - size) for size in sizes), default=0),
    )
    if card := twice(cards):
        raise refused("reading.twice", card=card)
    return cards


def twice(cards: Cards) -> Card | None:
    """A card that is there more than once."""
    times = Counter(card for card in cards if isinstance(card, Card))
    return next((card for card in times if times[card] > 1), None)


def _plainest(listed: Sequence[Reading]) -> Sequence[Reading]:
    fewest = min(reading.slips for reading in listed)
    return [reading for reading in listed if reading.slips == fewest]


def _counted(typed: Sequence[Token]) -> list[Sequence[Token]]:
    """The text, and then the text with ``deux as`` or ``two 7s`` as a pair, if it has such."""
    pairs, counts = list(typed[:1]), 0
    for first, second in pairwise(typed):
        count, spaced = first.rank or Rank.ACE, second.gap == SPACED
        if spaced and first.text == "a" and (rank := second.rank or Rank.ACE) is not Rank.ACE:
            text = f"a {second.typed}"  # An article, or else an ace.
            raise refused("reading.which_cards", text=text, readings=[[rank], [Rank.ACE, rank]])
        if spaced and count <= Rank.FOUR and re.fullmatch(r"as|([2-9]|10)s?", second.word):
            pairs[-1:] = [second._replace(text=second.word.removesuffix("s"))] * count
            counts += 1
        else:
            pairs.append(second)
    # Someone who spells out other numbers too, as in `deux as sept huit`, is naming cards.
    numbers = sum((token.rank or Rank.ACE) <= Rank.TEN for token in typed)
    return [typed, pairs] if 0 < counts == numbers else [typed]


def _spell_out_the_spade(
    typed: Sequence[Token], french: bool, hand: Collection[Card]
) -> Sequence[Token]:
    """``as`` is French for any ace, but the ace of spades among cards spelled as in the JSON."""
    aces = [place for place, token in enumerate(typed) if token.word == "as"]
    others = [token for token in typed if token.word != "as"]
    in_full = any(token.rank or (token.suit and token.text.isalpha()) for token in others)
    if not aces or in_full or (french and hand and Card.parse("As") not in hand):
        return typed
    lettered = any(re.fullmatch(r"((10|\w)[cdhs]){1,3}", token.word) for token in others)
    in_french = (french and (others or hand)) or any(token.word in {*"rdv"} for token in others)
    if not lettered and (in_french or [typed[place].text for place in aces] != ["As"]):
        return typed
    spelled = list(typed)
    for place in aces:
        if not any(after.suit for after in typed[place + 1 : place + 2]):
            spelled[place] = typed[place]._replace(text="1s")
    return spelled
