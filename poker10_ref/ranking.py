"""Which of two combinations is the better."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, Literal, NamedTuple, TypeAlias, final, get_args

from poker10_ref.cards import Card, Rank
from poker10_ref.errors import Poker10Error, require, wrong_type
from poker10_ref.settings import STANDARD, HouseRules, LowOrder, Ten

Side: TypeAlias = Literal["first", "second"]
DecidedBy: TypeAlias = Literal["count", "cards"]


class Mode(StrEnum):
    """Whether the higher or the lower combination wins a duel."""

    HIGH = "high"
    LOW = "low"


def height(mode: Mode, rank: int) -> int:
    """Where a rank stands: the ace is above the king in high, and below the 2 in low.

    Rule :rule:`rank.ace` (:source:`§2.2`, :source:`§2.3`, :source:`§2.4`).

    >>> height(Mode.HIGH, Rank.ACE), height(Mode.LOW, Rank.ACE)
    (14, 1)
    """
    return 1 if mode is Mode.LOW and rank == Rank.ACE else int(rank)


def is_counted(mode: Mode, rank: int, ten: Ten) -> bool:
    """Whether a card adds to the count: above 10 in high, below 10 in low.

    Rule :rule:`rank.count` (:source:`§2.5`, :source:`§2.6`).
    A 10 is on neither side, unless house rule ``ten`` puts it on one.
    """
    if mode is Mode.HIGH:
        return ten in ("above", "favourable") if rank == 10 else height(mode, rank) > 10
    return ten in ("below", "favourable") if rank == 10 else height(mode, rank) < 10


def weight(mode: Mode, rank: int, low_order: LowOrder) -> int:
    """A card's weight when counts are equal: the greater total wins.

    Rule :rule:`rank.cards` (:source:`§2.5`, :source:`§2.7`, :source:`§2.8`, :source:`§2.9`).
    Weights are powers of 5, so one card outweighs any four that are compared after it:
    comparing totals is comparing card by card, best card first. Under house rule
    ``low_order=highest_first`` the highest card comes first, and weighs against its holder.
    """
    if mode is Mode.HIGH:
        return int(5 ** height(mode, rank))
    if low_order == "lowest_first":
        return int(5 ** (13 - height(mode, rank)))
    return -int(5 ** height(mode, rank))


class Scale(NamedTuple):
    """:func:`is_counted` and :func:`weight` for one way of playing, indexed by rank."""

    counted: tuple[int, ...]
    weights: tuple[int, ...]


_SCALES: Final = {
    (mode, ten, low_order): Scale(
        tuple(int(is_counted(mode, rank, ten)) for rank in range(Rank.ACE + 1)),
        tuple(weight(mode, rank, low_order) for rank in range(Rank.ACE + 1)),
    )
    for mode in Mode
    for ten in get_args(Ten)
    for low_order in get_args(LowOrder)
}


def scale_for(mode: Mode, house_rules: HouseRules) -> Scale:
    """The scale of a duel in this mode at this table."""
    return _SCALES[mode, house_rules.ten, house_rules.low_order]


def total(table: tuple[int, ...], ranks: Sequence[int]) -> int:
    """Add up what a table says of four ranks."""
    a, b, c, d = ranks
    return table[a] + table[b] + table[c] + table[d]


def decide(
    scale: Scale, first: Sequence[int], second: Sequence[int]
) -> tuple[Side | None, DecidedBy | None]:
    """The count decides, then the cards. Nothing else matters, so the same four ranks tie.

    Rule :rule:`rank.tie` (:source:`§2.1`, :source:`§2.5`).
    """
    if lead := total(scale.counted, first) - total(scale.counted, second):
        return ("first" if lead > 0 else "second"), "count"
    if lead := total(scale.weights, first) - total(scale.weights, second):
        return ("first" if lead > 0 else "second"), "cards"
    return None, None


@final
@dataclass(frozen=True, slots=True)
class Verdict:
    """Who wins a comparison, and why."""

    winner: Side | None
    """``"first"`` or ``"second"``; ``None`` for a tie."""
    decided_by: DecidedBy | None
    """``"count"`` or ``"cards"``; ``None`` for a tie."""
    counts: tuple[int, int]
    """How many cards of the first and of the second are on the mode's side of 10."""
    deciding_ranks: tuple[Rank, Rank] | None
    """The first's and the second's rank where they first differ, when the cards decide."""


def compare(
    mode: Mode,
    first: Iterable[Card | Rank],
    second: Iterable[Card | Rank],
    house_rules: HouseRules = STANDARD,
) -> Verdict:
    """Judge two combinations, each of four cards or four ranks. They may share cards.

    >>> first = [Rank.ACE, Rank.NINE, Rank.SEVEN, Rank.QUEEN]
    >>> second = [Card.parse(name) for name in ("Jh", "Jd", "5c", "Qs")]
    >>> compare(Mode.HIGH, first, second)
    Verdict(winner='second', decided_by='count', counts=(2, 3), deciding_ranks=None)
    """
    require("mode", mode, Mode)
    require("house_rules", house_rules, HouseRules)
    scale = scale_for(mode, house_rules)
    ours, theirs = _four_ranks("first", first), _four_ranks("second", second)
    winner, decided_by = decide(scale, ours, theirs)
    deciding_ranks = None
    if decided_by == "cards":
        for ranks in (ours, theirs):
            ranks.sort(key=lambda rank: abs(scale.weights[rank]), reverse=True)
        deciding_ranks = next((a, b) for a, b in zip(ours, theirs, strict=True) if a != b)
    counts = total(scale.counted, ours), total(scale.counted, theirs)
    return Verdict(winner, decided_by, counts, deciding_ranks)


def _four_ranks(side: Side, combination: Iterable[Card | Rank]) -> list[Rank]:
    ranks: list[Rank] = []
    cards: set[Card] = set()
    for item in combination:
        if isinstance(item, Card):
            if item in cards:
                raise Poker10Error(f"the {side} combination holds one card twice")
            cards.add(item)
            ranks.append(item.rank)
        elif isinstance(item, Rank):
            ranks.append(item)
        else:
            raise wrong_type(f"each card of {side}", "Card or Rank", item)
    if len(ranks) != 4:
        raise Poker10Error(f"the {side} combination must have 4 cards, not {len(ranks)}")
    return ranks
