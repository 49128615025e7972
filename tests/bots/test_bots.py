"""The novice and the regular, and what all bots share."""

import random
from dataclasses import replace

import pytest

from poker10_ref import (
    Challenge,
    Choice,
    Declare,
    Expose,
    HouseRules,
    Mode,
    Poker10Error,
    Settings,
    Stop,
    apply,
    bots,
    legal_actions,
    new_game,
    random_deal,
    view,
)
from tests.bots.tables import RANKINGS, deal, states, turns

EVERY_BOT = pytest.mark.parametrize("bot", [bots.novice, bots.regular, bots.expert])
HIGH, LOW = Mode


def at(dealt, *moves, **rules):
    """The view of the seat to act after these moves. Seat 0 is the base."""
    settings = Settings(players=len(dealt.hands), house_rules=HouseRules(**rules))
    *_, state = states(settings, [dealt, *moves])
    return view(state, state.to_act)


def exposing(dealt):
    """Each opponent shows the first card of its hand."""
    return [Expose(seat, hand[0]) for seat, hand in enumerate(dealt.hands) if seat]


@EVERY_BOT
def test_a_move_is_legal_and_no_shared_generator_is_touched(bot):
    before = random.getstate()
    for seen in turns(30, RANKINGS):
        assert bot(seen) in seen.legal
        assert bot(seen, random.Random(1)) == bot(seen, rng=random.Random(1))
    assert random.getstate() == before


@EVERY_BOT
def test_a_view_with_no_move_is_refused_with_the_reason(bot):
    start = new_game(Settings())
    dealt = apply(start, random_deal(start, random.Random(0)))
    for seen, code in [
        (view(start, 0), "wrong_phase"),
        (view(dealt, 1), "wrong_seat"),
        (view(dealt, None), "wrong_seat"),
        (view(apply(dealt, Stop()), 0), "game_over"),
    ]:
        with pytest.raises(Poker10Error) as caught:
            bot(seen)
        assert caught.value.code == code
    with pytest.raises(TypeError, match="view must be View, not State"):
        bot(dealt)
    with pytest.raises(TypeError, match="rng must be Random, not int"):
        bot(view(dealt, 0), 7)


def test_the_novice_draws_as_the_first_release_did():
    ours, theirs = random.Random(0), random.Random(0)
    for seen in turns(20):
        assert bots.novice(seen, ours) == theirs.choice(seen.legal)
    assert ours.getstate() == theirs.getstate()


def test_the_regular_draws_nothing_and_ignores_the_order_of_cards_and_moves():
    rng = random.Random(0)
    for seen in turns(60, RANKINGS):
        duel = replace(seen.duel, hand=seen.duel.hand[::-1])
        turned = replace(seen, legal=seen.legal[::-1], duel=duel)
        assert bots.regular(seen, rng) == bots.regular(turned)
    assert rng.getstate() == random.Random(0).getstate()


@pytest.mark.parametrize(
    ("hand", "ten", "mode"),
    [
        ("K932", "neutral", LOW),
        ("KA98", "neutral", LOW),
        ("KJ32", "neutral", HIGH),
        ("TT32", "neutral", HIGH),
        ("TT32", "above", HIGH),
        ("TT32", "below", LOW),
        ("KT32", "favourable", LOW),
    ],
)
def test_announce(hand, ten, mode):
    for centre in "AQ5":
        assert bots.regular(at(deal(hand, "7766", "7766", centre=centre), ten=ten)).mode is mode


@pytest.mark.parametrize(
    ("mode", "hand", "ten", "rank"),
    [
        (HIGH, "Q953", "neutral", "3"),
        (HIGH, "A953", "neutral", "3"),
        (HIGH, "J953", "neutral", "9"),
        (HIGH, "JJJ3", "neutral", "3"),
        (HIGH, "JTT3", "neutral", "T"),
        (HIGH, "JTT3", "above", "3"),
        (LOW, "AKQJ", "neutral", "K"),
        (LOW, "3KQJ", "neutral", "K"),
        (LOW, "49QJ", "neutral", "9"),
        (LOW, "489Q", "neutral", "Q"),
        (LOW, "48TQ", "neutral", "8"),
        (LOW, "48TQ", "below", "Q"),
    ],
)
def test_expose_and_bluff(mode, hand, ten, rank):
    seen = at(deal("7766", hand, "7766", centre="2"), Declare(0, mode), ten=ten)
    assert str(bots.regular(seen).card.rank) == rank


@pytest.mark.parametrize(
    ("mode", "shown", "defender"),
    [(HIGH, "A2", 2), (LOW, "A2", 2), (LOW, "KA9", 1), (HIGH, "J99", 2), (LOW, "3TJ", 3)],
)
def test_challenge(mode, shown, defender):
    dealt = deal("8888", *(rank + "765" for rank in shown), centre="4")
    assert bots.regular(at(dealt, Declare(0, mode), *exposing(dealt))).defender == defender


def test_of_equal_cards_the_first_exposed_is_challenged():
    dealt = deal("9765", "8888", "9765", centre="4")
    moves = Declare(1, HIGH), Expose(2, dealt.hands[2][0]), Expose(0, dealt.hands[0][0])
    *_, state = states(Settings(first_base=1), [dealt, *moves])
    assert bots.regular(view(state, 1)).defender == 2


@pytest.mark.parametrize(("mode", "ranks"), [(HIGH, "7AK"), (LOW, "7A2")])
def test_lay(mode, ranks):
    dealt = deal("K2A7", "9865", "9865", centre="4")
    lay = bots.regular(at(dealt, Declare(0, mode), *exposing(dealt), Challenge(0, 1)))
    assert "".join(str(card.rank) for card in (lay.face_up, *lay.face_down)) == ranks


@pytest.mark.parametrize(
    ("mode", "ten", "kept"),
    [(HIGH, "neutral", "JQKA"), (HIGH, "favourable", "TJQKA"), (LOW, "neutral", "234A")],
)
def test_defend(mode, ten, kept):
    for rank in "23456789TJQKA":
        dealt = deal("AK72", rank + "985", "Q643", centre="J")
        moves = [Declare(0, mode), *exposing(dealt), Challenge(0, 1)]
        seen = at(dealt, *moves, at(dealt, *moves).legal[0], ten=ten)
        assert (bots.regular(seen).choice is Choice.EXPOSED) == (rank in kept)


@pytest.mark.parametrize("rules", RANKINGS, ids=lambda rules: f"{rules.ten}-{rules.low_order}")
def test_under_any_ranking_the_regular_far_outplays_the_novice(rules):
    def base_wins(base, others):
        rng, start, wins = random.Random(0), new_game(Settings(house_rules=rules)), 0
        for _ in range(100):
            state = apply(start, random_deal(start, rng))
            while legal_actions(state):
                bot = others if state.to_act else base
                state = apply(state, bot(view(state, state.to_act), rng))
            wins += state.streak
        return wins

    assert base_wins(bots.regular, bots.novice) > 65
    assert base_wins(bots.novice, bots.regular) < 50
