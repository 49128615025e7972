"""Cards typed as letters and digits: ``Qs``, ``10h``, ``RDV7``, ``SA``.

Three letters are both a rank and a suit: ``d`` (dame, diamonds), ``t`` (ten, trèfle) and ``k``
(king, carreau). So a word can have two readings. Its case, the other words and the number of cards
expected settle which is meant; where they do not, the text is refused.
"""

import re
from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from poker10_ref import Card, Rank, Suit
from poker10_ref.text._refusals import refused
from poker10_ref.text._vocabulary import rank_letters

_SUITS: Final = {str(suit): suit for suit in Suit} | {
    "p": Suit.SPADES,
    "t": Suit.CLUBS,
    "k": Suit.DIAMONDS,
}
_ENGLISH_ONLY: Final = "tjqk"

Cards = list[Card | Rank]


class Readings(NamedTuple):
    """A word with its doubtful letters as suits, and as ranks. Most words read the same."""

    suited: Cards
    bare: Cards


def readings(word: str, *, before_suit: bool = False) -> Readings | None:
    """How a word of letters and digits can be read; ``None`` if it holds no cards."""
    ranks, lower = rank_letters(), word.lower()
    rank = "|".join(sorted(ranks, key=len, reverse=True))
    if prefixed := re.fullmatch(f"([chsp])({rank})", lower):
        return _sure([Card(ranks[prefixed[2]], _SUITS[prefixed[1]])])
    # A last `d` is a queen when a suit comes after it, as in `RD♠` or `RDs`.
    card = f"({rank})([chsp]|d(?![chsp]{'|$' * before_suit}))?"
    if not re.fullmatch(f"(?:{card})++", lower) or re.fullmatch("1[1-9]", lower):
        return None
    suited = [_card(*pair) for pair in re.findall(card, lower)]
    if re.search("[chsp]", lower):
        return _sure(suited)
    bare: Cards = [ranks[letter] for letter in re.findall(rank, lower)]
    letters = "".join(filter(str.isalpha, word))
    if all(isinstance(one, Card) for one in suited):
        cased = "D" not in word and (not letters.islower() or (len(suited) == 1 and letters == "d"))
        english = any(letter in _ENGLISH_ONLY for letter in lower)
        return _sure(suited) if cased or (english and len(suited) == 1) else Readings(suited, bare)
    if not before_suit and re.fullmatch(f"(?:(?:{rank})[tk])++", lower):
        french = [_card(*pair) for pair in re.findall(f"({rank})([tk])", lower)]
        # `KT` and `AK` are two ranks. `Kt`, `7T` and `7k` may be one card.
        cased = word[-1].islower() and not word[0].islower()
        if cased or lower[0] in "rdv" or (lower[-1] == "t" and lower[0] not in _ENGLISH_ONLY):
            return Readings(french, bare)
    if "d" in word and "D" not in word and letters.replace("d", "").isupper():
        return Readings(suited, bare)
    return _sure(bare)


def _sure(cards: Cards) -> Readings:
    return Readings(cards, cards)


def _card(rank: str, suit: str) -> Card | Rank:
    return Card(rank_letters()[rank], _SUITS[suit]) if suit else rank_letters()[rank]


def settle(words: Sequence[tuple[str, Readings]], sizes: Collection[int]) -> list[Cards]:
    """One reading for each word. All the doubtful letters of a text are read the same way."""
    doubtful = [(word, two) for word, two in words if two.suited != two.bare]
    sure = [two.bare for _, two in words if two.suited == two.bare]
    suited, bare = [two.suited for _, two in words], [two.bare for _, two in words]
    if not doubtful:
        return suited
    word, (one, other) = doubtful[0]
    either = refused("reading.two_ways", text=word, one=one, other=other)
    suited_fits, bare_fits = (sum(map(len, way)) in sizes for way in (suited, bare))
    if suited_fits and bare_fits:
        raise either
    if suited_fits:
        return suited
    if bare_fits:
        # Among cards typed one by one, `7t` is one card too, whatever the count suggests.
        singly = all(len(two.suited) == 1 for _, two in words)
        if singly or any(isinstance(card, Card) for cards in sure for card in cards):
            raise either
        return bare
    if all("d" in word.lower()[1:] for word, _ in doubtful):
        return suited
    raise either
