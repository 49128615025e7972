"""The player aid's rules of thumb. Their wording is ``strategy.thumb`` in the catalogue."""

import random
from functools import cache

from poker10_ref import (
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
from poker10_ref._solved.solution import ranking_rules
from poker10_ref.bots._turn import duel_to_play, generator


def regular(view: View, rng: random.Random | None = None) -> Move:
    """The move that the player aid's rules of thumb give. It draws nothing from ``rng``.

    Under house rules, the cards that count are those that raise :func:`~poker10_ref.compare`'s
    count.

    :raises Poker10Error: if the view has no legal move.
    :raises TypeError: if an argument is of the wrong type.
    """
    duel = duel_to_play(view)
    generator(rng)
    seat, rules, hand = (
        view.legal[0].seat,
        ranking_rules(view.settings.house_rules),
        duel.hand or (),
    )
    mode = duel.mode or Mode.LOW  # Before it announces, the base weighs its hand for low.
    place, counted = _ranks(mode, rules)
    count = sum(card.rank in counted for card in hand)
    best, second, third, worst = sorted(hand, key=lambda card: (place[card.rank], card.suit))

    if view.phase is Phase.DECLARE:
        return Declare(seat, Mode.LOW if count >= 3 else Mode.HIGH)
    if view.phase is Phase.EXPOSE:
        is_poor = place[best.rank] > 3 and count <= 2
        return Expose(seat, second if is_poor else worst)
    exposed = {other: card.rank for other, card in enumerate(duel.exposed) if card}
    if view.phase is Phase.CHALLENGE:
        in_turn = sorted(exposed, key=lambda other: (other - seat) % view.settings.players)
        return Challenge(seat, max(in_turn, key=lambda other: place[exposed[other]]))
    if view.phase is Phase.LAY:
        return Lay(seat, third, (best, second))
    keeps = exposed[seat] in counted if mode is Mode.HIGH else place[exposed[seat]] <= 4
    return Defend(seat, Choice.EXPOSED if keeps else Choice.CENTRE)


@cache
def _ranks(mode: Mode, rules: HouseRules) -> tuple[dict[Rank, int], set[Rank]]:
    """Each rank's place, from 1 for the best to 13; and the ranks that count."""
    verdicts = {a: [compare(mode, [a] * 4, [b] * 4, rules) for b in Rank] for a in Rank}
    places = {rank: sum(each.winner != "first" for each in verdicts[rank]) for rank in Rank}
    return places, {rank for rank in Rank if verdicts[rank][0].counts[0] > 0}
