"""Cards as inline SVG, each with its name as a text alternative. They need no card font."""

from collections.abc import Iterable
from typing import Final

from poker10_ref import Card, Rank, Suit
from tools.rulebook.language import Language

_STEM: Final = '<path d="M9 8h2c0 6 0 9 3 12H6c3-3 3-6 3-12z"/>'
_LEAF: Final = '<circle cx="{}" cy="{}" r="4.6"/>'
_SHAPES: Final = {  # In a square of 20.
    Suit.CLUBS: _STEM + "".join(_LEAF.format(*at) for at in ((10, 5), (5, 12), (15, 12))),
    Suit.DIAMONDS: '<path d="M10 0l8 10-8 10-8-10z"/>',
    Suit.HEARTS: '<path d="M10 19C6 14 1 11 1 6s7-7 9-1c2-6 9-4 9 1s-5 8-9 13z"/>',
    Suit.SPADES: _STEM + '<path d="M10 0c4 5 9 7 9 12s-7 5-9 1c-2 4-9 4-9-1s5-7 9-12z"/>',
}
_EDGE: Final = '<rect class="edge" x="1" y="1" width="38" height="54" rx="5"/>'


def letter(say: Language, rank: Rank) -> str:
    """What a card of this rank bears."""
    return say("2 3 4 5 6 7 8 9 10 J Q K A").split()[rank - 2]


def rank_name(say: Language, rank: Rank) -> str:
    """A rank in words."""
    return say("2 3 4 5 6 7 8 9 10 jack queen king ace").split()[rank - 2]


def the_rank(say: Language, rank: Rank) -> str:
    """A rank with its article."""
    return say("the ace") if rank is Rank.ACE else say("the {rank}", rank=rank_name(say, rank))


def _svg(classes: str, name: str, inside: str) -> str:
    tag = f'svg class="card {classes}" viewBox="0 0 40 56" role="img" aria-label="{name}"'
    return f"<{tag}>{_EDGE}{inside}</svg>"


def picture(say: Language, card: Card | Rank | None, *, secret: bool = False) -> str:
    """A card, a bare rank, or for ``None`` a card's back. A secret card is tinted."""
    if card is None:
        inside = '<rect class="pattern" x="6" y="6" width="28" height="44" rx="2"/>'
        return _svg("back", say("hidden card"), inside)
    if isinstance(card, Rank):
        return _svg("", rank_name(say, card), f'<text x="20" y="35">{letter(say, card)}</text>')
    suit = say("clubs diamonds hearts spades").split()[list(Suit).index(card.suit)]
    name = say("{rank} of {suit}", rank=rank_name(say, card.rank), suit=suit)
    return _svg(
        f"suit-{card.suit}" + " secret" * secret,
        say("{card}, in secret", card=name) if secret else name,
        f'<text x="20" y="23">{letter(say, card.rank)}</text>'
        f'<g transform="translate(10 29)">{_SHAPES[card.suit]}</g>',
    )


def row(say: Language, cards: Iterable[Card | Rank | None], *, secret: bool = False) -> str:
    """Cards side by side."""
    return f'<span class="cards">{"".join(picture(say, c, secret=secret) for c in cards)}</span>'
