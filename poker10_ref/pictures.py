"""Cards and tables as SVG, which needs no font of suits, style sheet or script.

A picture is a ``str`` that a notebook displays. It has a text alternative and no ``id``, so a page
can hold many. Names are escaped.

Ranks and names are SVG text, which pygame's own loader leaves out. For a bitmap, render with
CairoSVG: ``pygame.image.load(io.BytesIO(cairosvg.svg2png(picture)))``.

>>> 'aria-label="dame de cœur"' in card(Card.parse("Qh"), Words("fr"))
True
"""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import accumulate
from typing import Final, NamedTuple
from unicodedata import east_asian_width

from poker10_ref import Card, DuelView, Rank, Suit, View
from poker10_ref._values.checks import require, wrong_type
from poker10_ref.text import Words

__all__ = ["card", "table"]

_STEM: Final = "M9.2 10h1.6c0 5 .8 8 3.2 10H6c2.4-2 3.2-5 3.2-10z"
_LEAF: Final = "M{} {}a4.6 4.6 0 0 1 0 9.2a4.6 4.6 0 0 1 0-9.2z"
_SHAPES: Final = {  # In a square of 20, each drawn clockwise so that its parts merge.
    Suit.CLUBS: _STEM
    + "M10 6l3 6H7z"
    + "".join(_LEAF.format(*top) for top in ((10, 0), (4.8, 7), (15.2, 7))),
    Suit.DIAMONDS: "M10 0q3.5 5.5 8 10q-4.5 4.5-8 10q-3.5-5.5-8-10q4.5-4.5 8-10z",
    Suit.HEARTS: "M10 19.5C6 14 .5 11 .5 6S8-1 10 5c2-6 9.5-4 9.5 1S14 14 10 19.5z",
    Suit.SPADES: _STEM + "M10 0c4 5 9 7 9 12s-7 5.5-9 1c-2 4.5-9 4-9-1s5-7 9-12z",
}
_BLACK, _RED, _BLUE = "#1c2230", "#c01c28", "#27467f"
_PAPER, _TINT, _GOLD = "#ffffff", "#ffefb8", "#ffd666"
_FELT, _PATCH, _CHALK = "#14543a", "#2b7d57", "#cfe8da"
_WIDTH, _ROW = 360, 74
_SCALE: Final = 0.7


class _Picture(str):
    """SVG that a notebook displays."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def card(card: Card | Rank | None, words: Words | None = None) -> str:
    """A card, a bare rank, or for ``None`` a card's back. It is 60 by 84, in English by default.

    :raises TypeError: for an argument of the wrong type.
    """
    if not isinstance(card, Card | Rank | None):
        raise wrong_type("card", "Card, Rank or None", card)
    words = _or_english(words)
    return _svg("card", 60, 84, _name(words, card), _face(words, card, secret=False))


def table(view: View, words: Words | None = None) -> str:
    """The table as one seat sees it, drawn from its view alone.

    Each player has a row: the cards in hand, then those on the table, on a lighter patch. A card
    that only the viewer has seen is tinted. At a showdown, each patch holds a whole combination.

    :raises TypeError: for an argument of the wrong type.
    """
    require("view", view, View)
    words = _or_english(words)
    rows = list(_rows(words, view))
    facts = _facts(words, view)
    height = 44 + _ROW * len(rows)
    parts = [
        f'<rect width="{_WIDTH}" height="{height}" rx="14" fill="{_FELT}"/>',
        _text(14, 25, " · ".join(facts), 14, _CHALK, room=_WIDTH - 28),
        *(_draw(words, row, 38 + _ROW * place) for place, row in enumerate(rows)),
    ]
    if view.seat is None:
        eyes = words.say("picture.seen_by_spectator")
    else:
        eyes = words.say("picture.seen_by", name=words.seat(view.seat))
    said = [eyes, ", ".join(facts) + ".", *(_spoken(words, row) for row in rows)]
    return _svg("table", _WIDTH, height, " ".join(said), "".join(parts))


class _Row(NamedTuple):
    """A player, or the centre."""

    label: str
    notes: Sequence[str]
    held: Sequence[Card | None] = ()
    laid: Sequence[Card | None] = ()
    secret: Sequence[Card | None] = ()
    lit: bool = False


def _or_english(words: Words | None) -> Words:
    words = Words() if words is None else words
    require("words", words, Words)
    return words


def _facts(words: Words, view: View) -> list[str]:
    facts = []
    if view.duel is not None:
        facts.append(words.say("picture.duel", number=view.duel.number))
        if view.duel.mode is not None:
            facts.append(words.say(f"mode.{view.duel.mode}"))
    facts.append(words.say("picture.streak", streak=view.streak))
    if view.pot is not None:
        facts.append(words.say("picture.pot", coins=words.say("term.coins", n=view.pot)))
    return facts


def _rows(words: Words, view: View) -> Iterator[_Row]:
    duel = view.duel
    shown = duel.showdown if duel else None
    roles = {duel.base: "base", duel.defender: "defender"} if duel else {view.base: "base"}
    unit = "term.points" if view.pot is None else "term.coins"
    for seat, score in enumerate(view.scores):
        won = shown is not None and shown.winner == seat
        role = [words.say(f"term.{roles[seat]}")] if seat in roles else []
        role += [words.say("picture.winner")] * won
        notes = [" · ".join(role), words.say(unit, n=score)]
        row = _Row(words.seat(seat), list(filter(None, notes)), lit=won or seat == view.to_act)
        yield row if duel is None else _with_cards(row, duel, seat, view.seat)
    if duel is not None:
        secret = [] if shown else [duel.centre]
        yield _Row(words.say("term.centre"), [], laid=[duel.centre], secret=secret)


def _with_cards(row: _Row, duel: DuelView, seat: int, viewer: int | None) -> _Row:
    shown, exposed = duel.showdown, duel.exposed[seat]
    laid: Sequence[Card | None] = [exposed] if exposed else []
    aside: Sequence[Card | None] = []
    down: Sequence[Card | None] = []
    if shown and seat == duel.base:
        laid = shown.base_cards
    elif shown and seat == duel.defender:
        laid, aside = shown.defender_cards, [c for c in laid if c not in shown.defender_cards]
    elif seat == duel.base and duel.face_up:
        down = duel.face_down or [None, None]
        laid = [duel.face_up, *down]
    played = [one for one in (*aside, *laid) if one is None or one != duel.centre]
    held: Sequence[Card | None] = [None] * (4 - len(played))
    if seat == viewer and duel.hand:
        held = sorted((one for one in duel.hand if one not in played), reverse=True)
    return row._replace(held=[*held, *aside], laid=laid, secret=[*held, *down])


def _draw(words: Words, row: _Row, top: int) -> str:
    step, right = 45, _WIDTH - 13
    laid_at = right - step * len(row.laid) + 3
    held_at = (laid_at - 9 if row.laid else right + 3) - step * len(row.held)
    room = (held_at if row.held else laid_at) - 20
    parts = [f'<path d="M10 {top}H{_WIDTH - 10}" stroke="{_PATCH}"/>']
    heights = accumulate([top + 42 - 8 * len(row.notes), *[17] * len(row.notes)])
    for place, (y, line) in enumerate(zip(heights, [row.label, *row.notes], strict=True)):
        if place == 0:
            parts.append(_text(14, y, line, 16, _GOLD if row.lit else _PAPER, room, bold=True))
        else:
            parts.append(_text(14, y, line, 13, _CHALK, room))
    if row.laid:
        size = f'width="{step * len(row.laid) + 5}" height="66" rx="7"'
        parts.append(f'<rect x="{laid_at - 4}" y="{top + 4}" {size} fill="{_PATCH}"/>')
    for left, cards in ((held_at, row.held), (laid_at, row.laid)):
        for place, one in enumerate(cards):
            at = f"translate({left + step * place} {top + 7.6}) scale({_SCALE})"
            parts.append(f'<g transform="{at}">{_face(words, one, one in row.secret)}</g>')
    return "".join(parts)


def _spoken(words: Words, row: _Row) -> str:
    """A row for someone who cannot see it."""

    def name(one: Card | None) -> str:
        said = _name(words, one)
        return words.say("picture.secret", card=said) if one and one in row.secret else said

    groups = [
        words.say(f"picture.{place}", cards=", ".join(map(name, cards)))
        for place, cards in (("in_hand", row.held), ("on_table", row.laid))
        if cards
    ]
    return " ".join([", ".join([row.label, *row.notes]) + ".", *groups])


def _name(words: Words, card: Card | Rank | None) -> str:
    if isinstance(card, Card):
        suit = words.say(f"suit.{card.suit}.name")
        return words.say("card.name", rank=_name(words, card.rank), suit=suit)
    return words.say("card.hidden" if card is None else f"rank.{card!s}.name")


def _face(words: Words, card: Card | Rank | None, secret: bool) -> str:
    """A card in a box of 60 by 84."""
    paper = _TINT if secret and card else _PAPER
    edge = f'<rect x=".5" y=".5" width="59" height="83" rx="6" fill="{paper}" stroke="#8b929e"/>'
    if card is None:
        lattice = "".join(
            f"M{x} {y}l5 7-5 7-5-7z" for x in range(15, 50, 10) for y in range(14, 60, 14)
        )
        return (
            f'{edge}<rect x="5" y="5" width="50" height="74" rx="3" fill="{_BLUE}"/>'
            f'<path d="{lattice}" fill="#5878b8"/>'
        )
    letter = escape(words.card(card.rank if isinstance(card, Card) else card))
    if isinstance(card, Rank):
        centred = 'x="30" y="55" font-size="36" font-weight="700" text-anchor="middle"'
        return f'{edge}<text {centred} fill="{_BLACK}">{letter}</text>'
    ink = _RED if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else _BLACK
    return (
        f'{edge}<g fill="{ink}"><text x="6" y="31" font-size="30" font-weight="700">{letter}</text>'
        f'<path transform="translate(18 41) scale(1.75)" d="{_SHAPES[card.suit]}"/></g>'
    )


def _text(x: int, y: int, text: str, size: int, ink: str, room: int, bold: bool = False) -> str:
    """A line that stays within its room: squeezed if it is a little too long, or else cut."""

    def width(line: str) -> float:
        wide = sum(east_asian_width(char) in "WF" or char in "MWmw@" for char in line)
        return size * (0.62 if bold else 0.54) * (len(line) + 0.7 * wide)

    while width(text) > 1.4 * room:
        text = text[:-2] + "…"
    fit = f' textLength="{room}" lengthAdjust="spacingAndGlyphs"' if width(text) > room else ""
    style = f'font-size="{size}" font-weight="{700 if bold else 400}" fill="{ink}"'
    return f'<text x="{x}" y="{y}" {style}{fit}>{escape(text)}</text>'


def _svg(kind: str, width: int, height: int, label: str, inside: str) -> _Picture:
    return _Picture(
        f'<svg xmlns="http://www.w3.org/2000/svg" class="{kind}" viewBox="0 0 {width} {height}" '
        f'width="{width}" height="{height}" role="img" aria-label="{escape(label)}" '
        f'font-family="Helvetica, Arial, sans-serif"><title>{escape(label)}</title>{inside}</svg>'
    )
