"""The styles in which people type cards, and what a text says in each.

Three letters are both a rank and a suit: ``d`` (dame, diamonds), ``t`` (ten, trèfle) and ``k``
(king, carreau). And ``c`` is clubs, cœur or carreau. A style settles such doubts once for a whole
text, so a text has a bounded number of readings, each found in one pass.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import cycle, pairwise, product
from typing import Final, NamedTuple, TypeAlias

from poker10_ref import Card, Rank, Suit
from poker10_ref.text._refusals import refused
from poker10_ref.text._tokens import APART, Token
from poker10_ref.text._vocabulary import rank_letters

Cards: TypeAlias = tuple[Card | Rank, ...]

CLUBS: Final = (Suit.CLUBS,)
_SURE: Final = "chspCHSP"
_DOUBTFUL: Final = ("", "d", "dD", "tk", "tkTK", "dtk", "dtkDTK")
_FRENCH: Final = {"p": Suit.SPADES, "t": Suit.CLUBS, "k": Suit.DIAMONDS}
_SUITS: Final = {str(suit): suit for suit in Suit} | _FRENCH
_ONE_CARD: Final = re.compile(r"[A-Z][dtk]|^\d0?[dtk]$|^(?i:[tjqk]d)$")
"""Its case or its English rank marks the last letter as a suit: ``Ad``, ``7t``, ``KD``."""
_LAST_D: Final = re.compile("[^a-z]{3,}d")
"""The last letter of ``874d`` is as likely a suit as a rank, like that of ``8 7 4 d``."""


class Style(NamedTuple):
    """One way to settle every doubt of a text."""

    suits: str
    """Those of the doubtful letters that are a suit when they come next to a rank."""
    c: tuple[Suit, ...]
    """What each ``c`` is in turn."""
    spaced: str
    """Those that are a suit after a space too, as in ``4 d``."""
    before: bool
    """Whether a suit comes before its rank, as in ``♠ A`` and ``DQ``."""


class Reading(NamedTuple):
    """What a text says in one style."""

    groups: tuple[Cards, ...]
    """The cards of each word."""
    french: bool
    """Whether a suit is a letter that only French has."""
    slips: int
    """In how many ways it makes the writer inconsistent, as 7 K 5♠ 4♠ does for ``7K 5P 4P``."""

    @property
    def cards(self) -> Cards:
        """All its cards, in the order of the text."""
        return tuple(card for group in self.groups for card in group)


def styles(tokens: Sequence[Token], *, french: bool) -> Iterator[Style]:
    """Each style that this text may be in."""
    texts = [token.text for token in tokens if not token.suit and not token.rank]
    letters = "".join(texts)
    suits = dict.fromkeys("".join(filter(letters.__contains__, some)) for some in _DOUBTFUL)
    # Among the three cards of a lay, one `c` may be cœur and the next carreau.
    times = min(letters.lower().count("c"), 3 if len(letters) <= len("10c10c10c") else 1)
    c = [CLUBS, *filter(None, product((Suit.HEARTS, Suit.DIAMONDS), repeat=times))]
    lone = "dtk" if french and tokens[-1].text in {*"dtk"} else "d"
    # Whoever types the other ranks in lower case means a rank by a lone `d`.
    spaced = ["", lone] if {*texts} & {*lone} and not {*texts} & {*"ajqrv"} else [""]
    before = (
        any(one.suit and other.gap < one.gap for one, other in pairwise(tokens))
        or any(re.fullmatch(rf"[{_SURE}](10|\w)", text) for text in texts)
        or all(re.fullmatch(r"[dtk](10|[^dtk])", token.word) for token in tokens)
        or (not french and all(re.fullmatch("d[tk]", token.word) for token in tokens))
    )
    return map(Style._make, product(suits, c, spaced, {False, before}))


def read(tokens: Sequence[Token], style: Style) -> Reading | None:
    """The text in one style; ``None`` if the style would have two letters for carreau."""
    groups: dict[int, list[Card | Rank]] = {}
    lettered: list[tuple[str, str, bool]] = []
    signs: dict[int, Suit] = {}
    c = cycle(style.c)

    def card(rank: str, suit: str) -> Card | Rank:
        known = rank_letters()[rank]
        return Card(known, next(c) if suit == "c" else _SUITS[suit]) if suit else known

    for place, token in enumerate(tokens):
        spaced = token.text in {*style.spaced} & {*style.suits} and token.gap < APART
        if suit := token.suit:
            signs[place] = suit
        elif rank := token.rank:
            groups[place] = [rank]
        elif spaced and place - 1 in groups and isinstance(groups[place - 1][-1], Rank):
            signs[place] = _SUITS[token.text]
        else:
            spelled = _spelled(token, style)
            lettered += [one for one in spelled if one[1]]
            groups[place] = [card(rank.lower(), suit.lower()) for rank, suit, _ in spelled]
    for place, suit in signs.items():
        _give(suit, place, tokens, groups, style)
    used = {suit.lower() for _, suit, _ in lettered}
    if Suit.DIAMONDS in style.c and "k" in used:
        return None
    slips = _slips_in_suits(tokens, lettered, style) + _slips_in_runs(tokens, groups)
    return Reading(tuple(map(tuple, groups.values())), bool(used & {*_FRENCH}), slips)


def _spelled(token: Token, style: Style) -> list[tuple[str, str, bool]]:
    """For each card of a word: its rank's letter, its suit's if any, and whether that is first."""
    word, rank = token.text, _any_rank()
    if one := re.fullmatch(f"([{_SURE}{style.suits * style.before}]){rank}", word):
        return [(one[2], one[1], True)]
    # A doubtful letter is a rank when a suit follows it, as in `RDs`.
    suit = f"[{_SURE}]|[{_SURE}{style.suits}](?![{_SURE}])"
    card = f"{rank}({suit})?"
    # 11 is a jack to some and two aces to others.
    number = re.search(rf"^1[1-9]$|(?<!\d)1[1-9]({suit})", word)
    if number or not re.fullmatch(f"(?:{card})++", word):
        raise refused("reading.unknown_card", text=token.typed)
    return [(rank, suit, False) for rank, suit in re.findall(card, word)]


@cache
def _any_rank() -> str:
    return f"((?ai:{'|'.join(sorted(rank_letters(), key=len, reverse=True))}))"


def _give(
    suit: Suit,
    place: int,
    tokens: Sequence[Token],
    groups: dict[int, list[Card | Rank]],
    style: Style,
) -> None:
    """A suit that stands by itself goes to the nearer rank that has none."""
    sides = []
    if place - 1 in groups:
        sides.append((tokens[place].gap, groups[place - 1], -1))
    if place + 1 in groups and tokens[place].suit:
        sides.insert(0 if style.before else 1, (tokens[place + 1].gap, groups[place + 1], 0))
    for gap, cards, end in sorted(sides, key=lambda side: side[0]):
        if gap < APART and isinstance(rank := cards[end], Rank):
            cards[end] = Card(rank, suit)
            return
    raise refused("reading.lone_suit", text=tokens[place].typed)


def _slips_in_suits(
    tokens: Sequence[Token], lettered: Sequence[tuple[str, str, bool]], style: Style
) -> bool:
    """Suit letters of two languages, on both sides, or beside symbols; or ``KT`` for K♣."""
    french = {*_FRENCH} if style.c == CLUBS else {*_FRENCH, "c"}
    manners = {(suit.lower() in french, first) for _, suit, first in lettered}
    if len(manners) + any(token.suit for token in tokens) > 1:
        return True
    cards = [rank + suit for rank, suit, _ in lettered if suit.lower() in french]
    surely_french = len(cards) > 2 or any(card[-1] in "pP" for card in cards)
    english = [card for card in cards if card[0] in "tjqkTJQK" and not _ONE_CARD.search(card)]
    return bool(english) and not surely_french


def _slips_in_runs(tokens: Sequence[Token], groups: dict[int, list[Card | Rank]]) -> int:
    """Cards run together though only some have a suit; and ``Ad`` taken for two ranks."""
    runs = [tokens[place].text for place, cards in groups.items() if len(cards) > 1]
    suited = {isinstance(card, Card) for cards in groups.values() for card in cards}
    if not runs or False not in suited or (len(tokens) == 1 and _LAST_D.fullmatch(runs[0])):
        return 0
    return (True in suited) + any(map(_ONE_CARD.search, runs))
