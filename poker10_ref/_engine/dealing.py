"""All of the library's randomness: dealing, and imagining the cards that a seat cannot see."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from poker10_ref._engine.door import apply
from poker10_ref._engine.standings import ended_by, start
from poker10_ref._engine.state import State, stage_of
from poker10_ref._engine.views import View
from poker10_ref._engine.views import view as view_of
from poker10_ref._rules import game
from poker10_ref._rules.duel import Shown, begin, is_legal
from poker10_ref._values.actions import Challenge, Deal, Declare, Defend, Expose, Lay, Move, Phase
from poker10_ref._values.cards import PACK, Card
from poker10_ref._values.checks import require
from poker10_ref._values.errors import IllegalAction, refused
from poker10_ref._values.options import Open
from poker10_ref._values.results import DuelView, Showdown, Standing

_SYSTEM: Final = random.SystemRandom()


def random_deal(state: State, rng: random.Random | None = None) -> Deal:
    """A uniform deal for this table, from the operating system's randomness or from ``rng``.

    Whoever knows a generator's seed knows the cards: leave ``rng`` out for a real game.
    """
    require("state", state, State)
    players = state.settings.players
    cards = tuple(_draw(list(PACK), 4 * players + 1, rng))
    return Deal((cards[0:4], cards[4:8], cards[8:12], cards[12:16])[:players], cards[-1])


def _draw(pack: list[Card], count: int, rng: random.Random | None) -> list[Card]:
    """Take cards from a pack: pick one of 64 places, and pick again if no card is there."""
    rng = _SYSTEM if rng is None else rng
    require("rng", rng, random.Random)
    drawn, getrandbits = [], rng.getrandbits
    for size in range(len(pack), len(pack) - count, -1):
        while (place := getrandbits(6)) >= size:
            pass
        drawn.append(pack.pop(place))
    return drawn


def resample(view: View, rng: random.Random | None = None) -> State:
    """A state that gives this very view, its unseen cards drawn uniformly. For search bots.

    The draw ignores what other players' moves suggest about their cards.
    A view that no state gives, such as an edited one, raises :exc:`Poker10Error`.
    """
    require("view", view, View)
    standing = Standing(view.base, view.streak, view.scores, view.pot)
    ending = ended_by(view.settings, standing)
    stage = game.ToDeal(None) if view.duel is None else _replay(view, view.duel, rng)
    if ending or view.phase is Phase.OVER:
        stage = game.Over(game.on_the_table(stage), ending or "stop")
    state = State(view.settings, view.step, standing, stage)
    if _unordered(view_of(state, view.seat)) != _unordered(view):
        raise refused("impossible_view")
    return state


def _unordered(view: View) -> object:
    """Another implementation may list the legal moves in another order."""
    return replace(view, legal=()), Counter(view.legal)


def _replay(view: View, seen: DuelView, rng: random.Random | None) -> game.Stage:
    """Play the view's duel again with imagined cards, so that the engine checks its moves."""
    players = view.settings.players
    seats = {view.seat, seen.base, seen.defender} - {None}
    if len(seen.exposed) != players or not seats <= set(range(players)):
        raise refused("impossible_view")
    deal = _imagine_deal(view.seat, seen, rng)
    if not is_legal(deal, players) or (seen.showdown is None and seen.base != view.base):
        raise refused("impossible_view")
    settings = replace(view.settings, first_base=seen.base, ending=Open())
    state = State(settings, 0, start(settings), begin(seen.number, seen.base, deal))
    try:
        for move in _moves(seen, deal):
            state = apply(state, move)
    except IllegalAction:
        raise refused("impossible_view") from None
    if seen.showdown is None:
        return stage_of(state)
    duel = game.on_the_table(stage_of(state))
    if not isinstance(duel, Shown) or _result(duel.showdown) != _result(seen.showdown):
        raise refused("impossible_view")
    return game.ToDeal(Shown(duel.played, seen.showdown))


def _result(showdown: Showdown) -> object:
    """What the cards alone settle. The points depend on a standing that the view has lost."""
    cards = sorted(showdown.base_cards), sorted(showdown.defender_cards)
    return cards, showdown.winner, showdown.decided_by


def _imagine_deal(seat: int | None, seen: DuelView, rng: random.Random | None) -> Deal:
    """Put each card that the viewer has seen in its place, and draw the others."""
    hands = [[] if card is None else [card] for card in seen.exposed]
    if seen.face_up is not None:
        hands[seen.base] = [seen.face_up, *(seen.face_down or ())]
    if seen.showdown is not None and seen.defender is not None:
        placed = seen.centre, seen.exposed[seen.defender]
        hands[seen.defender] += [c for c in seen.showdown.defender_cards if c not in placed]
    if seat is not None:
        hands[seat] = list(seen.hand or ())
    if max(map(len, hands)) > 4:
        raise refused("impossible_view")
    known = {seen.centre}.union(*hands)
    unseen = [card for card in PACK if card not in known]
    hands = [hand + _draw(unseen, 4 - len(hand), rng) for hand in hands]
    return Deal(hands, seen.centre or _draw(unseen, 1, rng)[0])


def _moves(seen: DuelView, deal: Deal) -> Iterator[Move]:
    """The moves that the view shows, in their order."""
    base, players = seen.base, len(seen.exposed)
    if seen.mode is not None:
        yield Declare(base, seen.mode)
    for seat in (*range(base, players), *range(base)):
        if (card := seen.exposed[seat]) is not None:
            yield Expose(seat, card)
    if seen.defender is not None:
        yield Challenge(base, seen.defender)
        if seen.face_up is not None:
            yield Lay(base, seen.face_up, seen.face_down or deal.hands[base][1:3])
        if seen.showdown is not None:
            yield Defend(seen.defender, seen.showdown.choice)
