"""Reading a combination as people type it."""

import re
import unicodedata
from typing import Final

from poker10_ref import Card, Poker10Error, Rank, Suit
from poker10_ref._json.shapes import quote
from poker10_ref.cli.terminal import SYMBOLS, plural

_RANKS: Final = {
    **{str(rank).lower(): rank for rank in Rank},
    **{"10": Rank.TEN, "v": Rank.JACK, "d": Rank.QUEEN, "r": Rank.KING},
}
_SUITS: Final = {
    **{str(suit): suit for suit in Suit},
    **{symbol: suit for suit, symbol in SYMBOLS.items()},
    **dict(zip("♧♢♡♤", Suit, strict=True)),
}
_RANK: Final = "10|[2-9tjqkavdr]"
_SYMBOL: Final = "[♣♦♥♠♧♢♡♤]"
_CARD: Final = re.compile(f"({_RANK})({_SYMBOL}|[chs]|d(?![chs]|{_SYMBOL}))?")


def read_hand(text: str) -> list[Card | Rank]:
    """Four cards, with or without suits.

    >>> [str(card) for card in read_hand("r, 10♥ v dd")]
    ['K', 'Th', 'J', 'Qd']
    """
    text = re.sub("[\ufe0e\ufe0f\ufeff\u200b]", "", unicodedata.normalize("NFKC", text))
    words = re.findall(r"[^\s,;/-]+", re.sub(rf"\s(?={_SYMBOL})", "", " ".join(text.split())))
    hand: list[Card | Rank]
    if len(words) == 1 and _is_ranks_only(words[0]):
        hand = [_RANKS[rank] for rank in re.findall(_RANK, words[0].lower())]
    else:
        hand = [card for word in words for card in _read_word(word)]
    if len(hand) != 4:
        read = f" ({' '.join(map(str, hand))})" if 0 < len(hand) < 9 else ""
        raise Poker10Error(f"it has {plural(len(hand), 'card')}{read}, but a combination has 4")
    for card in hand:
        if isinstance(card, Card) and hand.count(card) > 1:
            raise Poker10Error(f"it has {card} twice, but a pack has only one")
    return hand


def _is_ranks_only(word: str) -> bool:
    """``D`` is both diamonds and the French queen: ``RDV7`` has no suit, ``AdKd`` has two."""
    diamonds = re.fullmatch(f"(?:(?:{_RANK})d)+", word.lower())
    if diamonds and (len(word) >= 8 or ("D" not in word and not word.islower())):
        return False
    return re.fullmatch(f"(?:{_RANK})+", word.lower()) is not None


def _read_word(word: str) -> list[Card | Rank]:
    cards: list[Card | Rank] = []
    lower, position = word.lower(), 0
    while position < len(lower):
        match = _CARD.match(lower, position)
        if match is None:
            raise Poker10Error(
                f"unknown card in {quote(word)}: expected a rank (2 to 10, T, J, Q, K, A, "
                "or V, D, R), with or without a suit (c, d, h, s)"
            )
        rank = _RANKS[match[1]]
        cards.append(Card(rank, _SUITS[match[2]]) if match[2] else rank)
        position = match.end()
    return cards
