"""Every way to play one deal."""

from itertools import combinations, combinations_with_replacement

import pytest

from poker10_ref import (
    PACK,
    Challenge,
    Choice,
    Deal,
    Declare,
    Defend,
    Expose,
    IllegalAction,
    Lay,
    Mode,
    Settings,
    apply,
    legal_actions,
    new_game,
    view,
    wire,
)
from tests import model
from tests.helpers import cards

pytestmark = pytest.mark.slow
HANDS = [cards(hand) for hand in ("As Th 7d 7c", "Ah Td 7s Kc", "Jc 8d 2h 4s", "Tc Ts Qh 9c")]
CENTRE, UNDEALT = cards("Jd 7h")


def every_move(players, base):
    """From each seat and two outside the table, with cards held and not held."""
    moves, seats = [], range(-1, players + 1)
    for seat in seats:
        hand = HANDS[seat % players]
        tried = [*hand, CENTRE, UNDEALT, HANDS[(seat + 1) % players][0]]
        moves += [Declare(seat, mode) for mode in Mode]
        moves += [Expose(seat, card) for card in tried]
        moves += [Challenge(seat, other) for other in seats]
        moves += [Defend(seat, choice) for choice in Choice]
        pairs = combinations_with_replacement(tried[:5], 2) if seat == base else [hand[1:3]]
        moves += [Lay(seat, up, down) for down in pairs for up in (tried if seat == base else hand)]
    return moves


def accepts(state, move):
    try:
        apply(state, move)
    except IllegalAction:
        return False
    return True


@pytest.mark.rule("duel.declare", "duel.expose", "duel.challenge", "duel.lay", "duel.defend")
@pytest.mark.rule(
    "duel.showdown", "duel.order", "secret.centre", "secret.hands", "secret.face-down"
)
@pytest.mark.parametrize(("players", "base", "duels"), [(3, 2, 1536), (4, 1, 9216)])
def test_the_whole_tree(players, base, duels):
    """At each node of one deal's move tree, ``apply`` accepts exactly the moves listed.

    The tree has 1,536 duels with three players and 9,216 with four. About 250 moves are tried at
    each node, and one view, each seat's in turn, is held against the naive engine's.
    """
    settings, moves = Settings(players=players, first_base=base), every_move(players, base)
    deal, viewers = Deal(HANDS[:players], CENTRE), [*range(players), None]
    waiting, leaves, nodes = [(apply(new_game(settings), deal), [deal])], 0, 0
    while waiting:
        state, path = waiting.pop()
        listed = legal_actions(state)
        assert len(set(listed)) == len(listed)
        assert {move for move in moves if accepts(state, move)} == set(listed)
        naive, seat = model.Game(wire.encode(settings)), viewers[nodes % len(viewers)]
        assert not any(map(naive.act, wire.encode(path)))
        assert model.canonical(wire.encode(view(state, seat))) == model.canonical(naive.view(seat))
        nodes, leaves = nodes + 1, leaves + (not listed)
        waiting += [(apply(state, move), [*path, move]) for move in listed]
    assert leaves == duels


@pytest.mark.rule("duel.deal", "setup.players")
@pytest.mark.parametrize("players", [3, 4])
def test_a_card_dealt_twice_is_refused_wherever_it_lies(players):
    """Each card of the pack, in each two places of a deal, is refused as a duplicate."""
    state, places = new_game(Settings(players=players)), 4 * players + 1
    for card in PACK:
        others = [other for other in PACK if other != card][:places]
        for twice in combinations(range(places), 2):
            dealt = [card if place in twice else others[place] for place in range(places)]
            deal = Deal([dealt[at : at + 4] for at in range(0, places - 1, 4)], dealt[-1])
            with pytest.raises(IllegalAction, match="duplicate_card"):
                apply(state, deal)
