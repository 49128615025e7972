import random
from dataclasses import replace

import pytest

from poker10_ref import (
    PACK,
    Mode,
    Open,
    Phase,
    Poker10Error,
    Settings,
    Stop,
    apply,
    new_game,
    random_deal,
    resample,
    view,
)
from tests.helpers import SAMPLE, cards, play


@pytest.mark.rule("duel.deal")
@pytest.mark.parametrize("players", [3, 4])
def test_a_deal_is_legal_and_leaves_the_global_generator_alone(players):
    state, before = new_game(Settings(players=players, ending=Open())), random.getstate()
    deals = {random_deal(state) for _ in range(20)}
    assert len(deals) == 20 and random.getstate() == before
    assert all(apply(state, deal).phase is Phase.DECLARE for deal in deals)
    assert random_deal(state, random.Random(1)) == random_deal(state, random.Random(1))


@pytest.mark.parametrize(
    "call",
    [
        lambda: random_deal(Settings()),
        lambda: random_deal(new_game(Settings()), 7),
        lambda: resample(new_game(Settings())),
    ],
)
def test_wrong_types(call):
    with pytest.raises(TypeError):
        call()


@pytest.mark.parametrize("seat", [0, 1, 2, None])
def test_resample_gives_back_each_view_of_a_duel_stopped_or_not(seat):
    for actions in (SAMPLE[:steps] + [Stop()] * stop for steps in range(8) for stop in (0, 1)):
        seen = view(play(actions), seat)
        assert view(resample(seen, random.Random(0)), seat) == seen


def test_resample_takes_legal_moves_in_any_order():
    seen = view(play(SAMPLE[:5]), 0)
    assert view(resample(replace(seen, legal=seen.legal[::-1])), 0) == seen


@pytest.mark.parametrize(
    ("steps", "change", "duel_change"),
    [
        (0, {"phase": Phase.LAY}, {}),
        (0, {"scores": (10, 0, 0)}, {}),
        (0, {"scores": (0, 0)}, {}),
        (0, {"seat": 3}, {}),
        (2, {"seat": -1}, {}),
        (2, {"base": 1}, {}),
        (2, {"to_act": 2}, {}),
        (2, {"legal": ()}, {}),
        (2, {}, {"base": 7}),
        (2, {}, {"hand": None}),
        (2, {}, {"hand": PACK}),
        (2, {}, {"hand": cards("Jh Jh 5c 3s")}),
        (2, {}, {"centre": PACK[0]}),
        (2, {}, {"exposed": (None, None)}),
        (4, {}, {"mode": None}),
        (4, {}, {"exposed": (None, *cards("3s 3s"))}),
        (5, {}, {"defender": 0}),
        (6, {}, {"defender": None}),
        (7, {}, {"mode": Mode.LOW, "defender": 2}),
        (7, {}, {"face_up": None}),
        (7, {}, {"centre": cards("2d")[0]}),
    ],
)
def test_resample_refuses_a_view_that_no_state_gives(steps, change, duel_change):
    seen = view(play(SAMPLE[:steps]), 1)
    seen = replace(seen, **change, duel=seen.duel and replace(seen.duel, **duel_change))
    with pytest.raises(Poker10Error):
        resample(seen, random.Random(0))
