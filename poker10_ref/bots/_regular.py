"""The player aid's rules of thumb."""

import random
from collections.abc import Iterable
from functools import cache

from poker10_ref import (
    Card,
    Challenge,
    Choice,
    Declare,
    Defend,
    Expose,
    HouseRules,
    Lay,
    Mode,
    Move,
    Phase,
    Rank,
    View,
    compare,
)
from poker10_ref.bots._turn import duel_to_play, generator


def regular(view: View, rng: random.Random | None = None) -> Move:
    """The move that the player aid's rules of thumb give. It draws nothing from ``rng``.

    :raises Poker10Error: if the view has no legal move.
    :raises TypeError: if an argument is of the wrong type.
    """
    duel = duel_to_play(view)
    generator(rng)
    seat, rules, hand = view.legal[0].seat, view.settings.house_rules, duel.hand or ()
    if duel.mode is None:
        five = [card for card in (*hand, duel.centre) if card]
        high = sum(_counts(Mode.HIGH, card.rank, rules) for card in five)
        low = sum(_counts(Mode.LOW, card.rank, rules) for card in five)
        return Declare(seat, Mode.HIGH if high >= 3 or low <= 3 else Mode.LOW)
    mode = duel.mode
    best, second, third, worst = _best_first(mode, hand, rules)
    if view.phase is Phase.EXPOSE:
        return Expose(seat, worst)
    if view.phase is Phase.CHALLENGE:
        weakest = _best_first(mode, filter(None, duel.exposed), rules)[-1]
        return Challenge(seat, duel.exposed.index(weakest))
    if view.phase is Phase.LAY:
        return Lay(seat, third, (best, second))
    keep = _counts(mode, worst.rank, rules)
    return Defend(seat, Choice.EXPOSED if keep else Choice.CENTRE)


@cache
def _counts(mode: Mode, rank: Rank, rules: HouseRules) -> bool:
    return compare(mode, [rank] * 4, [rank] * 4, rules).counts[0] > 0


@cache
def _beaten(mode: Mode, rank: Rank, rules: HouseRules) -> int:
    return sum(compare(mode, [rank] * 4, [other] * 4, rules).winner == "first" for other in Rank)


def _best_first(mode: Mode, cards: Iterable[Card], rules: HouseRules) -> list[Card]:
    return sorted(cards, key=lambda card: _beaten(mode, card.rank, rules), reverse=True)
