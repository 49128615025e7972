"""The solved strategy."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Final, TypeVar

from poker10_ref import (
    Card,
    Challenge,
    Choice,
    Declare,
    Defend,
    DuelView,
    Expose,
    Lay,
    Mode,
    Move,
    Rank,
    View,
)
from poker10_ref._solved.solution import file_name
from poker10_ref.bots._odds import Odds, for_low
from poker10_ref.bots._turn import duel_to_play, generator

_Kind = TypeVar("_Kind")
_odds: Final = cache(Odds)


def expert(view: View, rng: random.Random | None = None) -> Move:
    """A move of the solved strategy, drawn with the chances that :func:`advise` gives.

    It plays each duel for itself, whatever the score. Without ``rng``, the draw comes from the
    operating system.

    :raises Poker10Error: if the view has no legal move.
    :raises TypeError: if an argument is of the wrong type.
    """
    advice = advise(view)
    return generator(rng).choices(list(advice), list(advice.values()))[0]


def advise(view: View) -> dict[Move, float]:
    """The expert's chance of making each legal move, in the order of ``view.legal``.

    The chances add up to 1. Moves that differ only by their suits are equally likely. A defence
    gets none if the other does as well whatever the hidden cards, and sometimes better. To send it
    as JSON, whose keys are strings, send ``list(advice.items())``.

    :raises Poker10Error: if the view has no legal move.
    :raises TypeError: if the argument is not a view.
    """
    weights = _weights(view, duel_to_play(view))
    total = sum(weights)
    return {move: weight / total for move, weight in zip(view.legal, weights, strict=True)}


def _weights(view: View, duel: DuelView) -> list[float]:
    players = view.settings.players
    name = file_name(players, view.settings.house_rules)
    seats = [(duel.base + step) % players for step in range(1, players)]
    hand = [_rank(card) for card in duel.hand or ()]
    exposed = [_rank(card) for seat in seats if (card := duel.exposed[seat])]
    centre = _rank(duel.centre) if duel.centre else 0  # Only the base sees it, or needs it.
    if duel.mode is None:
        low = for_low(name, hand, centre)
        return [low if move.mode is Mode.LOW else 1 for move in view.legal if type(move) is Declare]
    odds = _odds(name, int(duel.mode is Mode.LOW))
    if len(exposed) < len(seats):
        shown = [_rank(move.card) for move in view.legal if type(move) is Expose]
        return _shared(odds.exposures(hand, exposed), shown)
    if duel.defender is None:
        opponents = [seats.index(move.defender) for move in view.legal if type(move) is Challenge]
        return [sum(odds.lays(hand, centre, exposed, each).values()) for each in opponents]
    opponent = seats.index(duel.defender)
    if duel.face_up is None:
        lays = odds.lays(hand, centre, exposed, opponent)
        best = {(up, odds.order.unused(hand, up)): weight for up, weight in lays.items()}
        return _shared(best, [_ranks(hand, move) for move in view.legal if type(move) is Lay])
    takes = odds.takes_centre(hand, exposed, opponent, _rank(duel.face_up))
    choices = [move.choice for move in view.legal if type(move) is Defend]
    return [takes if choice is Choice.CENTRE else 1 - takes for choice in choices]


def _rank(card: Card) -> int:
    return card.rank - Rank.TWO


def _ranks(hand: Sequence[int], lay: Lay) -> tuple[int, int]:
    """The rank that a lay shows, and the one that it leaves out."""
    return _rank(lay.face_up), sum(hand) - sum(map(_rank, (lay.face_up, *lay.face_down)))


def _shared(weights: Mapping[_Kind, float], kinds: Sequence[_Kind]) -> list[float]:
    """Each move's equal part of the weight of its kind."""
    alike = Counter(kinds)
    return [weights.get(kind, 0) / alike[kind] for kind in kinds]
