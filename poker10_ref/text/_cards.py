"""Reading cards as people type them."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Final

from poker10_ref import PACK, Card, Rank, Suit
from poker10_ref._strings import unaccented
from poker10_ref.text import _letters
from poker10_ref.text._refusals import refused
from poker10_ref.text._vocabulary import rank_letters, rank_names, suit_names, words
from poker10_ref.text._voice import rank_of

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
_SPACES: Final = "-\u2010–—_'’"
_PIECE: Final = re.compile(
    f"[{re.escape(_BREAKS)}]|[\\s{re.escape(_SPACES)}]+|[^\\s{re.escape(_BREAKS + _SPACES)}]+"
)
_GLUED, _SPACED, _APART = range(3)


@dataclass
class _Token:
    """A suit, or a run of letters that names cards."""

    text: str
    typed: str
    """The whole word that it is part of, for a message."""
    gap: int
    """How far it is from the token before."""

    @property
    def suit(self) -> Suit | None:
        return _SYMBOLS.get(self.text) or suit_names().get(self.text.lower())


def read(
    text: str, sizes: Collection[int], *, french: bool, hand: Collection[Card] = ()
) -> tuple[Card | Rank, ...]:
    """The cards of a text, in its order. ``sizes`` says how many to expect, but refuses none."""
    tokens = list(_tokens(text))
    if not tokens:
        raise refused("reading.no_cards")
    _refuse_counting(tokens)
    _spell_out(tokens, french)
    found: dict[int, _letters.Readings] = {}
    for place, token in enumerate(tokens):
        if token.suit is None:
            after = tokens[place + 1 : place + 2]
            readings = _letters.readings(token.text, before_suit=any(a.suit for a in after))
            if readings is None:
                raise refused("reading.unknown_card", text=token.typed)
            found[place] = readings
    settled = _letters.settle([(tokens[place].text, two) for place, two in found.items()], sizes)
    groups = dict(zip(found, settled, strict=True))
    _refuse_french_c(tokens, groups, hand if french else ())
    _give_suits(tokens, groups)
    cards = tuple(card for group in groups.values() for card in group)
    seen: set[Card | Rank] = set()
    for card in cards:
        if isinstance(card, Card) and card in seen:
            raise refused("reading.twice", card=card)
        seen.add(card)
    return cards


def _tokens(text: str) -> Iterator[_Token]:
    gap = _APART
    for typed in _PIECE.findall(text.translate(_PICTURES)):
        for part in re.findall(f"[{''.join(_SYMBOLS)}]|[^{''.join(_SYMBOLS)}]+", unaccented(typed)):
            if part in _BREAKS or part.lower() in words("and"):
                gap = _APART
            elif part.lower() in words("of"):
                gap = -1  # The space that follows leaves the suit glued to its rank.
            elif part[0].isspace() or part[0] in _SPACES:
                gap = _GLUED if gap < 0 else max(gap, _SPACED)
            elif part.lower() not in words("filler"):
                yield _Token(part, typed, max(gap, _GLUED))
                gap = _GLUED


def _refuse_counting(tokens: list[_Token]) -> None:
    """``a king`` may be one card or two, and ``deux as`` or ``two 7s`` two cards or a pair."""
    names = rank_names()
    counted = []
    for first, second in pairwise(tokens):
        count, word = names.get(first.text.lower(), Rank.ACE), second.text.lower()
        text = f"{first.typed} {second.typed}"
        if second.gap != _SPACED:
            continue
        if first.text == "a" and (rank := names.get(word, Rank.ACE)) is not Rank.ACE:
            raise refused("reading.two_ways", text=text, one=[rank], other=[Rank.ACE, rank])
        if count <= Rank.FOUR and re.fullmatch(r"as|([2-9]|10)s?", word):
            rank = rank_letters()[word.removesuffix("s")]
            counted.append({"text": text, "one": [rank] * count, "other": [count, rank]})
    # Someone who spells out other numbers too, as in `deux as sept huit`, is naming cards.
    numbers = sum(names.get(token.text.lower(), Rank.ACE) <= Rank.TEN for token in tokens)
    if counted and len(counted) == numbers:
        raise refused("reading.two_ways", **counted[0])


def _spell_out(tokens: list[_Token], french: bool) -> None:
    """Turn ranks in full into letters, and ``DQ`` among ``SA HK`` into a diamond."""
    lower = [token.text.lower() for token in tokens]
    others = [word for word in lower if word != "as"]
    in_full = any(word in rank_names() or word in suit_names() for word in others)
    lettered = any(re.fullmatch(r"(10|\w)[cdhs]|((10|\w)[cdhs]){2,3}", word) for word in others)
    in_french = french or any(word in ("r", "d", "v") for word in others)
    prefixed = any(re.fullmatch(r"[chs](10|\w)", word) for word in others)
    for place, (token, word) in enumerate(zip(tokens, lower, strict=True)):
        if word == "as" and not any(after.suit for after in tokens[place + 1 : place + 2]):
            # It is the French for an ace, and the JSON for the ace of spades.
            as_in_json = token.text == "As" and lower.count("as") == 1
            if not in_full and (lettered or (as_in_json and not (others and in_french))):
                continue
        if word in rank_names():
            token.text = str(rank_names()[word])
        elif prefixed and re.fullmatch(r"d(10|[^chs])", word):
            token.text = f"{word[1:].upper()}d"


def _refuse_french_c(
    tokens: list[_Token], groups: dict[int, _letters.Cards], french_hand: Collection[Card]
) -> None:
    """``c`` may be cœur or carreau: beside a French suit letter, or for a red card in hand."""
    suited = [
        (tokens[at], cards) for at, cards in groups.items() if any(type(c) is Card for c in cards)
    ]
    french = any(re.search(r"p|^(10|[^chs])[tk]$", token.text.lower()) for token, _ in suited)
    red = [Card(c.rank, Suit.CLUBS) for c in french_hand if c.suit in (Suit.DIAMONDS, Suit.HEARTS)]
    for token, cards in suited:
        # `Kc` is English, whoever types it.
        in_doubt = re.search("(?<![tjqk])c", token.text.lower()) and any(c in red for c in cards)
        if in_doubt or (french and "c" in token.text.lower()):
            raise refused("reading.which_suit", text=token.typed)


def _give_suits(tokens: list[_Token], groups: dict[int, _letters.Cards]) -> None:
    """Each suit goes to the nearer rank that has none. Between two, it goes to the one before."""
    leading = False
    for place, token in enumerate(tokens):
        if (suit := token.suit) is None:
            continue
        sides = []
        if place - 1 in groups:
            sides.append((token.gap, groups[place - 1], -1))
        if place + 1 in groups:
            sides.append((tokens[place + 1].gap, groups[place + 1], 0))
        free = [side for side in sides if side[0] < _APART and isinstance(side[1][side[2]], Rank)]
        if not free:
            raise refused("reading.lone_suit", text=token.typed)
        _, cards, end = min(free, key=lambda side: side[0])
        rank = rank_of(cards[end])
        if leading and len(free) == 2 and free[0][0] == free[1][0]:
            after = rank_of(free[1][1][0])
            one, other = [Card(rank, suit), after], [rank, Card(after, suit)]
            raise refused("reading.two_ways", text=token.typed, one=one, other=other)
        cards[end] = Card(rank, suit)
        leading |= end == 0
