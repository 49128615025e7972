"""The machine, on the specification's sample duel."""

import pickle
import re
from dataclasses import fields
from enum import Enum, IntEnum
from itertools import product

import pytest

from poker10_ref import (
    Card,
    Challenge,
    Choice,
    Deal,
    Declare,
    Defend,
    Expose,
    HouseRules,
    IllegalAction,
    Lay,
    Mode,
    Open,
    Phase,
    Poker10Error,
    Settings,
    Stop,
    apply,
    apply_move,
    legal_actions,
    new_game,
    view,
    wire,
)
from poker10_ref.conformance import cases
from poker10_ref.conformance.adapter import Adapter
from poker10_ref.scoring import ended_by
from tests import model
from tests.helpers import SAMPLE, SAMPLE_JSON, after_outcomes, cards, play, random_game
from tools.examples import duel_ending_in

ACE, NINE, SEVEN, TWO, QUEEN, KING = cards("As 9h 7d 2c Qs Kc")
HANDS = SAMPLE[0].hands
STOPPED = play([*SAMPLE[:2], Stop()])


def test_apply_move_is_otherwise_apply():
    assert apply_move(play(SAMPLE[:1]), 0, SAMPLE[1]) == play(SAMPLE[:2])
    with pytest.raises(IllegalAction, match="game_over"):
        apply_move(STOPPED, 1, SAMPLE[2])
    with pytest.raises(IllegalAction, match="seat 0's turn to announce"):
        apply_move(play(SAMPLE[:1]), int("1000"), Declare(int("1000"), Mode.LOW))


@pytest.mark.parametrize(
    "call",
    [
        lambda: new_game({}),
        lambda: apply(view(STOPPED, 0), Stop()),
        lambda: apply(STOPPED, None),
        lambda: apply(new_game(Settings()), SAMPLE_JSON[0]),
        lambda: apply(play(SAMPLE[:1]), Stop),
        lambda: apply_move(None, 0, Stop()),
        lambda: apply_move(play(SAMPLE[:2]), True, SAMPLE[2]),
        lambda: apply_move(play(SAMPLE[:1]), 0, "high"),
        lambda: legal_actions(view(STOPPED, 0)),
        lambda: view(None, 0),
        lambda: view(STOPPED, True),
        lambda: view(STOPPED, "0"),
    ],
)
def test_wrong_types(call):
    with pytest.raises(TypeError, match="must be"):
        call()


@pytest.mark.rule("duel.declare", "duel.expose", "duel.challenge", "duel.lay", "duel.defend")
def test_legal_actions_come_in_their_documented_order():
    lays = "As9h7d As9h2c As7d2c 9hAs7d 9hAs2c 9h7d2c 7dAs9h 7dAs2c 7d9h2c 2cAs9h 2cAs7d 2c9h7d"
    lays = [cards(" ".join(re.findall("..", lay))) for lay in lays.split()]
    shuffled = Deal([(SEVEN, ACE, TWO, NINE), HANDS[1][::-1], HANDS[2]], QUEEN)
    assert [list(legal_actions(play([shuffled, *SAMPLE[1:]][:steps]))) for steps in range(8)] == [
        [],
        [Declare(0, Mode.HIGH), Declare(0, Mode.LOW)],
        [Expose(1, card) for card in HANDS[1][::-1]],
        [Expose(2, card) for card in HANDS[2]],
        [Challenge(0, 1), Challenge(0, 2)],
        [Lay(0, up, down) for up, *down in lays],
        [Defend(1, Choice.CENTRE), Defend(1, Choice.EXPOSED)],
        [],
    ]


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down", "duel.showdown", "end.stop")
@pytest.mark.parametrize(("steps", "stop"), list(product(range(8), (False, True))))
def test_each_seat_sees_exactly_its_cards(steps, stop):
    public = [[], [], [], ["3s"], ["Kc"], [], ["As"], ["9h", "7d", "Qs", "Jh", "Jd", "5c"]]
    state = play(SAMPLE[:steps] + [Stop()] * stop)
    for seat in (0, 1, 2, None):
        known = {card for cards in public[: steps + 1] for card in cards}
        if steps and seat is not None:
            known |= {*SAMPLE_JSON[0]["hands"][seat], *(["Qs"] if seat == 0 else [])}
        for text in (repr(view(state, seat)), str(wire.encode(view(state, seat)))):
            assert set(re.findall(r"'([2-9TJQKA][cdhs])'", text)) == known
    assert not re.search(r"\b[2-9TJQKA][cdhs]\b|Rank|Suit", f"{state!r} {state}")


@pytest.mark.parametrize("seat", [-1, 3, 4])
def test_a_view_is_of_a_seat_at_the_table(seat):
    with pytest.raises(Poker10Error, match="no such seat at this table of 3"):
        view(STOPPED, seat)
    with pytest.raises(Poker10Error, match="table of 4"):
        view(new_game(Settings(players=4)), 4)


def test_a_state_holds_no_history():
    early, late = (after_outcomes(["loss"] * n, Settings(ending=Open())) for n in (300, 3000))
    assert (late.step, late.phase, view(late, None).duel.number) == (21_000, Phase.DEAL, 3000)
    assert len(pickle.dumps(late)) == len(pickle.dumps(early))


def test_the_engine_gives_what_the_vectors_expect():
    """Another test holds the vectors against the naive engine, so this is not circular."""
    for case in cases.shipped():
        if case.suite == "game" or "/order/" not in case.id:
            adapter = Adapter()
            for step in case.steps:
                expected = {"ok": step["ok"]} if "ok" in step else {"refused": step["refused"][0]}
                got = adapter.answer(step["send"])
                assert got == expected or model.canonical(got) == model.canonical(expected), case.id


Seat = IntEnum("Seat", "NORTH EAST SOUTH WEST", start=0)
Count = IntEnum("Count", {"THREE": 3, "FOUR": 4})


def twin(value):
    """Equal to the value, and sharing no object with it: seats as a frontend's own enum."""
    if isinstance(value, Enum) or value is None:
        return value
    if isinstance(value, int):
        return Seat(value) if 0 <= value < 4 else value
    if isinstance(value, Card):
        return Card(value.rank, value.suit)
    if isinstance(value, str):
        return "".join(list(value))
    if isinstance(value, tuple):
        return tuple(map(twin, value))
    parts = {one.name: twin(getattr(value, one.name)) for one in fields(value) if one.init}
    return type(value)(**parts | ({"players": Count(value.players)} if "players" in parts else {}))


@pytest.mark.parametrize("scoring", ["total", "longest_streak"])
@pytest.mark.parametrize("players", [3, 4])
def test_equal_values_play_alike(players, scoring):
    settings = Settings(players=players, first_base=1, house_rules=HouseRules(scoring=scoring))
    ours, theirs = new_game(settings), new_game(twin(settings))
    assert ended_by(theirs.settings, theirs.standing) is None
    actions = [*map(wire.decode_action, duel_ending_in("tie", 1, players))]
    for action in [*actions, *random_game(settings, 0, steps=160).actions]:
        for seat in range(players):
            assert view(theirs, Seat(seat)) == view(theirs, seat) == view(ours, seat)
        if isinstance(action, Challenge):
            others = ".*".join(f"seat {seat}" for seat in range(players) if seat != action.seat)
            for state, base in product((ours, theirs), (action.seat, Seat(action.seat))):
                with pytest.raises(IllegalAction, match=rf"an opponent: {others}\."):
                    apply(state, Challenge(action.seat, base))
        if isinstance(action, Lay):
            with pytest.raises(IllegalAction, match="duplicate_card"):
                apply(ours, Lay(action.seat, action.face_up, (TWO, twin(TWO))))
        assert apply(ours, twin(action)) == apply(theirs, action) == apply(ours, action)
        ours, theirs = apply(ours, action), apply(theirs, twin(action))
