"""What the lemmas take from the real cards, or cannot see, is enumerated."""

import operator
from itertools import product

import pytest

from poker10_ref import (
    PACK,
    Card,
    Deal,
    IllegalAction,
    Lay,
    Rank,
    Settings,
    Suit,
    apply,
    new_game,
    wire,
)
from tests import model as naive

pytestmark = pytest.mark.proof


@pytest.mark.rule("duel.deal")
def test_cards_compare_as_pairs():
    """Each two of the 52 cards compare by rank, then by suit. Only equal ones merge in a set."""
    for (here, a), (there, b) in product(enumerate(PACK), repeat=2):
        for name in "eq", "ne", "lt", "le", "gt", "ge":
            assert getattr(operator, name)(a, b) == getattr(operator, name)(here, there)
        assert len({a, b, str(a)}) == len({here, there})


@pytest.mark.rule("duel.deal")
def test_each_card_has_its_rank_suit_and_name():
    """The 52 cards have the ranks, suits and names of the formats, and are written as those."""
    assert [(card.rank, card.suit) for card in PACK] == list(product(range(2, 15), "cdhs"))
    for names in [str(card) for card in PACK], [wire.encode(card) for card in PACK]:
        assert names == naive.PACK and set(map(type, names)) == {str}
    for make in Card, Card.parse, lambda name: Card(Card(name).rank, Card(name).suit):
        made = [make(name) for name in naive.PACK]
        assert made == naive.PACK
        assert {(type(one), type(one.rank), type(one.suit)) for one in made} == {(Card, Rank, Suit)}


@pytest.mark.rule("duel.lay")
def test_each_lay_keeps_its_cards():
    """Any three cards make a lay with those cards, the greater face-down one first."""
    for seat, up, a, b, kind in product(range(4), PACK, PACK, PACK, (tuple, iter)):
        lay = Lay(seat, up, kind((a, b)))
        assert (lay.seat, lay.face_up, lay.face_down) == (seat, up, (max(a, b), min(a, b)))


@pytest.mark.rule("duel.deal")
@pytest.mark.parametrize("players", [3, 4])
def test_each_wrong_shape_of_a_deal(players):
    """Every deal of up to five hands, of up to five cards each, is refused but the right shape."""
    state, accepted = new_game(Settings(players=players)), []
    for sizes in (sizes for count in range(6) for sizes in product(range(6), repeat=count)):
        deal = Deal([PACK[5 * at :][:size] for at, size in enumerate(sizes)], PACK[-1])
        try:
            accepted.append(apply(state, deal) and sizes)
        except IllegalAction as error:
            assert error.code == "bad_deal"
    assert accepted == [(4,) * players]
