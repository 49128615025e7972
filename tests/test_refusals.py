"""Why an action is refused, on the specification's sample duel."""

import pytest

from poker10_ref import (
    Challenge,
    Choice,
    Deal,
    Defend,
    Expose,
    IllegalAction,
    Lay,
    Poker10Error,
    Settings,
    Stop,
    apply,
    apply_move,
    legal_actions,
    new_game,
    view,
)
from poker10_ref._engine.refusals import codes
from poker10_ref.text import Words
from tests.helpers import SAMPLE, cards, play

ACE, NINE, SEVEN, TWO, QUEEN, KING = cards("As 9h 7d 2c Qs Kc")
HANDS = SAMPLE[0].hands
STOPPED = play([*SAMPLE[:2], Stop()])


@pytest.mark.rule("duel.order", "duel.deal", "duel.expose", "duel.challenge", "duel.lay")
@pytest.mark.parametrize(
    ("steps", "action", "code", "rule", "reason"),
    [
        (2, Lay(2, ACE, (NINE, SEVEN)), "wrong_phase", "duel.order", "seat 1's turn to expose"),
        (0, SAMPLE[1], "wrong_phase", "duel.order", "must be dealt first"),
        (1, SAMPLE[0], "wrong_phase", "duel.order", "seat 0's turn to announce"),
        (4, Challenge(-1, 1), "wrong_seat", "duel.order", "seat 0's turn to challenge"),
        (5, Lay(10**5000, ACE, (NINE, SEVEN)), "wrong_seat", "duel.order", "seat 0's turn to lay"),
        (6, Defend(2, Choice.CENTRE), "wrong_seat", "duel.order", "seat 1's turn"),
        (0, Deal(HANDS[:2], ACE), "bad_deal", "duel.deal", "3 hands"),
        (0, Deal([*HANDS[:2], HANDS[2][:3]], ACE), "bad_deal", "duel.deal", "four cards"),
        (0, Deal(HANDS, KING), "duplicate_card", "duel.deal", "one card twice"),
        (2, Expose(1, QUEEN), "card_not_held", "duel.expose", "exposed card must be one of"),
        (4, Challenge(0, 0), "bad_defender", "duel.challenge", "seat 1 or seat 2"),
        (4, Challenge(0, -1), "bad_defender", "duel.challenge", "seat 1 or seat 2"),
        (5, Lay(0, QUEEN, (QUEEN, ACE)), "duplicate_card", "duel.lay", "three different cards"),
        (5, Lay(0, ACE, (NINE, QUEEN)), "card_not_held", "duel.lay", "three of the four"),
    ],
)
def test_a_refusal_says_what_was_expected(steps, action, code, rule, reason):
    with pytest.raises(IllegalAction) as caught:
        apply(play(SAMPLE[:steps]), action)
    assert (caught.value.code, caught.value.rule) == (code, rule)
    assert reason in caught.value.reason
    assert str(caught.value) == f"{caught.value.reason} ({code}, rule {rule})"


@pytest.mark.rule("end.winners", "end.stop")
@pytest.mark.parametrize("action", [*SAMPLE, Stop()])
def test_nothing_is_played_after_the_end(action):
    with pytest.raises(IllegalAction) as caught:
        apply(STOPPED, action)
    assert (caught.value.code, caught.value.rule) == ("game_over", "end.winners")
    assert (STOPPED.winners, STOPPED.ended_by, legal_actions(STOPPED)) == ((), "stop", ())


@pytest.mark.rule("duel.order")
@pytest.mark.parametrize("state", [new_game(Settings()), play(SAMPLE[:1]), STOPPED])
def test_a_player_sends_only_their_own_moves(state):
    for seat, action in [
        (0, SAMPLE[0]),
        (0, Stop()),
        (1, SAMPLE[1]),
        (-3, SAMPLE[1]),
        (0, SAMPLE[2]),
    ]:
        why = f"seat {seat} cannot play" if seat >= 0 else "cannot play"
        why = why if hasattr(action, "seat") else "cannot deal or stop"
        with pytest.raises(IllegalAction, match=why) as e:
            apply_move(state, seat, action)
        assert (e.value.code, e.value.rule) == ("wrong_seat", "duel.order")


@pytest.mark.rule("duel.order", "duel.deal", "duel.expose", "duel.challenge", "duel.lay")
@pytest.mark.parametrize(
    ("state", "action", "expected"),
    [
        (play(SAMPLE[:2]), SAMPLE[2], ""),
        (play(SAMPLE[:2]), Stop(), ""),
        (new_game(Settings()), SAMPLE[0], ""),
        (play(SAMPLE[:4]), Challenge(0, 2), ""),
        (play(SAMPLE[:5]), SAMPLE[5], ""),
        (STOPPED, Stop(), "game_over wrong_phase"),
        (STOPPED, SAMPLE[1], "game_over wrong_phase wrong_seat"),
        (play(SAMPLE[:1]), Deal([HANDS[0]] * 2, ACE), "wrong_phase bad_deal duplicate_card"),
        (new_game(Settings()), Deal([(*HANDS[0], QUEEN)] * 4, TWO), "bad_deal duplicate_card"),
        (play(SAMPLE[:2]), Expose(2, KING), "wrong_seat"),
        (play(SAMPLE[:2]), Expose(0, KING), "wrong_seat card_not_held"),
        (play(SAMPLE[:2]), Expose(-1, KING), "wrong_seat card_not_held"),
        (play(SAMPLE[:2]), Expose(3, KING), "wrong_seat card_not_held"),
        (play(SAMPLE[:2]), Expose(4, KING), "wrong_seat card_not_held"),
        (new_game(Settings(first_base=1)), Challenge(1, 0), "wrong_phase wrong_seat"),
        (play(SAMPLE[:4]), Challenge(1, 3), "wrong_seat bad_defender"),
        (play(SAMPLE[:5]), Lay(0, KING, (ACE, ACE)), "duplicate_card card_not_held"),
        (play(SAMPLE), Challenge(1, 0), "wrong_phase wrong_seat bad_defender"),
        (play(SAMPLE), Challenge(1, 1), "wrong_phase wrong_seat bad_defender"),
        (play(SAMPLE), Challenge(1, 2), "wrong_phase wrong_seat"),
        (play(SAMPLE), Expose(2, KING), "wrong_phase wrong_seat card_not_held"),
    ],
)
def test_each_code_that_applies_is_listed_in_the_order_of_the_specification(
    state, action, expected
):
    assert codes(state, action) == expected.split()


@pytest.mark.parametrize("players", [3, 4])
def test_a_seat_off_the_table_is_told_its_size(players):
    with pytest.raises(Poker10Error) as caught:
        view(new_game(Settings(players=players)), players)
    assert Words().refusal(caught.value).endswith(f"table of {players}.")


def test_a_number_of_a_frontends_own_type_gets_the_same_codes():
    class Number(int):
        pass

    assert codes(play(SAMPLE[:2]), Expose(Number(1), QUEEN)) == ["card_not_held"]
    assert codes(new_game(Settings(players=Number(3))), Deal(HANDS, KING)) == ["duplicate_card"]
