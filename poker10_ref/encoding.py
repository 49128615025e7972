"""Views and moves as numbers and strings, for learning and search.

Suits never matter in Poker10, so nothing here depends on them. Everything is made from a view,
and so holds no hidden card.

>>> import random
>>> from poker10_ref import Settings, apply, new_game, random_deal, view
>>> state = new_game(Settings())
>>> state = apply(state, random_deal(state, random.Random(7)))
>>> key(view(state, 0))
'seat=0 players=3 base=0 hand=K874 centre=6'
>>> move_for(view(state, 0), 1)
Declare(seat=0, mode=<Mode.LOW: 'low'>)
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Final, SupportsIndex, assert_never

from poker10_ref import (
    HOUSE_RULES,
    Card,
    Challenge,
    Choice,
    Declare,
    Defend,
    DuelView,
    Expose,
    HouseRules,
    Lay,
    Mode,
    Move,
    Phase,
    Pot,
    Rank,
    Target,
    View,
    compare,
)
from poker10_ref._engine.views import no_move
from poker10_ref._values.checks import require, wrong_type
from poker10_ref._values.errors import refused

__all__ = ["ACTIONS", "action_id", "key", "move_for", "observation"]

ACTIONS: Final = 23
"""How many action ids there are. They run from 0: 2 modes, 4 cards to expose, 3 opponents to
challenge, 12 lays and 2 defences."""

_SEATS: Final = range(4)
_RANKS: Final = tuple(Rank)
_PLACES: Final = {rank: tuple(float(rank is other) for other in _RANKS) for rank in (None, *Rank)}
_NO_DUEL: Final = DuelView(0, -1, None, None, None, (), None, None, None, None)


def action_id(view: View, move: Move) -> int:
    """The id of one of this view's legal moves.

    Cards go greatest first, ace on top in both modes, and opponents by seat number. So in two
    views with the same :func:`key`, an id stands for the same move, suits apart.

    :raises Poker10Error: if the move is not legal in this view.
    :raises TypeError: if an argument is of the wrong type.
    """
    hand = _hand(view)
    if not isinstance(move, Move):
        raise wrong_type("move", "Move", move)
    if move not in view.legal:
        raise refused("not_legal")
    return _number(move, hand)


def move_for(view: View, id: SupportsIndex) -> Move:
    """The legal move that has this id, which may be a NumPy integer.

    :raises Poker10Error: if no legal move of this view has the id.
    :raises TypeError: if an argument is of the wrong type.
    """
    hand = _hand(view)
    moves = {_number(move, hand): move for move in view.legal}
    if isinstance(id, bool) or not isinstance(id, SupportsIndex):
        raise wrong_type("id", "int", id)
    if (number := id.__index__()) not in moves:
        raise refused("no_action_id", least=min(moves), most=max(moves)) if moves else no_move(view)
    return moves[number]


def _hand(view: View) -> list[Card]:
    return sorted(_duel(view).hand or (), reverse=True)


def _number(move: Move, hand: list[Card]) -> int:
    """The order of ``view.legal`` plays no part: another engine may list it otherwise."""
    match move:
        case Declare():
            return 0 if move.mode is Mode.HIGH else 1
        case Expose():
            return 2 + hand.index(move.card)
        case Challenge():
            return 6 + move.defender - (move.defender > move.seat)
        case Lay():
            others = [card for card in reversed(hand) if card != move.face_up]
            kept = next(at for at, card in enumerate(others) if card not in move.face_down)
            return 9 + 3 * hand.index(move.face_up) + kept
        case Defend():
            return 21 if move.choice is Choice.CENTRE else 22
    assert_never(move)


def key(view: View) -> str:
    """What the viewer knows of the current duel, as ranks: an information state.

    It has perfect recall: each thing that the viewer sees or does adds a word, and none is
    removed before the next deal. It leaves out the score, earlier duels and the house rules.

    :raises TypeError: if ``view`` is not a view.
    """
    return " ".join(f"{name}={value}" for name, value in _facts(view) if value not in (None, ""))


def _facts(view: View) -> Iterator[tuple[str, object]]:
    """What the viewer has learnt, in the order of learning it."""
    duel, players = _duel(view), view.settings.players
    yield "seat", "none" if view.seat is None else view.seat
    yield "players", players
    if view.duel is not None:
        is_base, showdown = view.seat == duel.base, duel.showdown
        yield "base", duel.base
        yield "hand", _letters(duel.hand or ())
        yield "centre", _letters([duel.centre] if is_base else ())
        yield "mode", duel.mode
        for seat in (*range(duel.base + 1, players), *range(duel.base)):
            yield f"exposed{seat}", _letters([duel.exposed[seat]])
        yield "defender", duel.defender
        yield "up", _letters([duel.face_up])
        yield "down", _letters(duel.face_down or () if is_base else ())
        if showdown is not None:
            yield "choice", showdown.choice
            yield "shown", f"{_letters(showdown.base_cards)}/{_letters(showdown.defender_cards)}"
            yield "centre", _letters(() if is_base else [duel.centre])
    if view.phase is Phase.OVER and duel.showdown is None:
        yield "ended", view.ended_by


def _letters(cards: Iterable[Card | None]) -> str:
    return "".join(str(card.rank) for card in sorted(filter(None, cards), reverse=True))


def observation(view: View) -> tuple[float, ...]:
    """The view as 257 numbers from 0 to 1, at any table and any moment.

    It holds what :func:`key` does, then the score, the ending and the house rules. The research
    guide gives the layout.

    :raises TypeError: if ``view`` is not a view.
    """
    duel, settings = _duel(view), view.settings
    showdown, ending = duel.showdown, settings.ending
    numbers: list[float] = [
        *_slots(duel.hand or (), 4),
        *_slots([duel.centre], 1),
        *(number for seat in _SEATS for number in _slots(duel.exposed[seat : seat + 1], 1)),
        *_slots([duel.face_up], 1),
        *_slots(duel.face_down or (), 2),
        *_slots(showdown.defender_cards if showdown else (), 4),
        *(duel.mode is mode for mode in Mode),
        *(showdown is not None and showdown.choice is choice for choice in Choice),
        *(view.phase is phase for phase in Phase),
        *(seat == role for role in (view.seat, duel.base, duel.defender) for seat in _SEATS),
        *(seat == view.base for seat in _SEATS),
        *(seat == view.to_act for seat in _SEATS),
        *(seat < settings.players for seat in _SEATS),
        *_standing(view),
        isinstance(ending, Target),
        isinstance(ending, Pot),
        *_house_rules(settings.house_rules),
    ]
    return tuple(map(float, numbers))


@cache
def _house_rules(rules: HouseRules) -> list[float]:
    """What a 10 is worth in each mode; then 0, 1, 1/2... for each other rule's values in turn."""
    numbers = []
    for mode, worst in ((Mode.HIGH, Rank.TWO), (Mode.LOW, Rank.KING)):
        least, ten, most = (
            compare(mode, [rank] * 4, [rank] * 4, rules).counts[0]
            for rank in (worst, Rank.TEN, Rank.ACE)
        )
        numbers.append((ten - least) / (most - least))
    for name, values in HOUSE_RULES.items():
        if name != "ten":
            place = values.index(getattr(rules, name))
            numbers.append(1 / place if place else 0)
    return numbers


def _slots(cards: Iterable[Card | None], count: int) -> list[float]:
    """Thirteen numbers a card, with a 1 at its rank. Cards go greatest first, as action ids do."""
    ranks = [card.rank for card in sorted(filter(None, cards), reverse=True)]
    return [number for rank in (*ranks, *[None] * count)[:count] for number in _PLACES[rank]]


def _standing(view: View) -> list[float]:
    """The streak, four scores, the pot and what ends the game: ``n / (n + 10)`` of each."""
    ending, players = view.settings.ending, view.settings.players
    goal = 0
    if isinstance(ending, Target):
        goal = ending.points
    elif isinstance(ending, Pot):
        goal = ending.stake * players
    counts = view.streak, *view.scores, *[0] * (len(_SEATS) - players), view.pot or 0, goal
    return [count / (count + 10) for count in counts]


def _duel(view: View) -> DuelView:
    require("view", view, View)
    return view.duel or _NO_DUEL
