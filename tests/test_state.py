"""A state is opaque, and still a value."""

import copy
import dataclasses
import inspect
import json
import pickle
import pprint
import re
from traceback import TracebackException

import pytest

from poker10_ref import (
    Card,
    Expose,
    Game,
    Lay,
    Poker10Error,
    Settings,
    State,
    Stop,
    apply,
    legal_actions,
    new_game,
    view,
)
from poker10_ref._engine.state import unseal
from poker10_ref._rules import duel, scoring
from poker10_ref._rules import game as stages
from poker10_ref.record import Record
from tests.helpers import SAMPLE, play

PUBLIC = "base ended_by phase pot scores settings standing step streak to_act winners".split()
STATES = [play(SAMPLE[:steps] + [Stop()] * stop) for steps in range(8) for stop in (0, 1)]


def by_slots(state):
    return [
        getattr(state, name) for kind in State.__mro__ for name in vars(kind).get("__slots__", ())
    ]


@pytest.mark.rule("secret.centre", "secret.hands", "secret.face-down")
@pytest.mark.parametrize(
    "show",
    [
        repr,
        pprint.pformat,
        lambda state: json.dumps(state, default=str),
        lambda state: json.dumps(state, default=lambda value: value.__getstate__() or str(value)),
        inspect.getmembers,
        by_slots,
        lambda state: [part for part in state.__reduce_ex__(2)[1] if not isinstance(part, bytes)],
    ],
)
def test_no_card_is_shown(show):
    for state in STATES:
        assert not re.search(r"\b[2-9TJQKA][cdhs]\b|Card|Rank|Suit|\[1\d, ", str(show(state)))


@pytest.mark.parametrize(
    "open_it", [vars, iter, len, dict, dataclasses.asdict, json.dumps, lambda state: state[0]]
)
def test_it_cannot_be_taken_apart(open_it):
    with pytest.raises(TypeError):
        open_it(STATES[4])


@pytest.mark.parametrize("module", [duel, stages, scoring])
def test_the_rules_are_frozen_and_what_holds_cards_has_no_repr(module):
    kinds = filter(dataclasses.is_dataclass, vars(module).values())
    for kind in (kind for kind in kinds if kind.__module__ == module.__name__):
        assert kind.__dataclass_params__.frozen
        assert kind.__repr__ is object.__repr__ or module is scoring
        assert not hasattr(object.__new__(kind), "__dict__")


def test_it_has_only_its_public_attributes():
    assert [name for name in dir(STATES[4]) if not name.startswith("__")] == PUBLIC
    assert "__eq__" in dir(STATES[4])


def test_states_are_equal_just_when_their_games_are():
    again = [play(SAMPLE[:steps] + [Stop()] * stop) for steps in range(8) for stop in (0, 1)]
    for ours, state in enumerate(STATES):
        assert [theirs for theirs, other in enumerate(again) if state == other] == [ours]
        assert hash(state) == hash(again[ours]) and state != view(state, None)
    first, second = (apply(STATES[10], lay) for lay in legal_actions(STATES[10])[:2])
    assert view(first, 1) == view(second, 1) and first != second
    assert len({hash(state) for state in (*STATES, second)}) == len(STATES) + 1
    assert new_game(Settings()) != new_game(Settings(players=4))


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_a_pickled_state_plays_on(protocol):
    for steps in range(8):
        twin = pickle.loads(pickle.dumps(play(SAMPLE[:steps]), protocol))
        assert play(SAMPLE[steps:], copy.copy(twin)) == play(SAMPLE)


@pytest.mark.parametrize("steps", range(1, 7))
def test_a_traceback_that_prints_locals_shows_no_card_of_the_game(steps):
    game, stray = Game.from_record(Record(Settings(), SAMPLE[:steps])), Card.parse("2h")
    for refused in (
        lambda: apply(game.state, Expose(1, stray)),
        lambda: game.play(0, Lay(0, stray, (stray, stray))),
        lambda: game.view(7),
        lambda: Game.from_record(Record(Settings(), [*SAMPLE[:steps], Expose(1, stray)])),
    ):
        with pytest.raises(Poker10Error) as caught:
            refused()
        told = "".join(
            TracebackException.from_exception(caught.value, capture_locals=True).format()
        )
        assert set(re.findall(r"'([2-9TJQKA][cdhs])'", told)) <= {stray}
    assert "Card" not in repr(unseal(game.state))
