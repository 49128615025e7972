"""The diagram, which is drawn from types, against the specification and against whole games."""

from itertools import pairwise

import pytest

from poker10_ref import Phase, Settings, Stop, Target, apply, record
from tests.helpers import random_game
from tools.rulebook import diagram


def test_the_diagram_has_the_transitions_of_the_specification():
    order = "deal declare expose challenge lay defend deal".split()
    expected = {(phase, phase.title(), after) for phase, after in pairwise(order)}
    expected |= {(phase, "Stop", "over") for phase in order}
    expected |= {("expose", "Expose", "expose"), ("defend", "Defend", "over")}
    assert set(diagram.transitions()) == expected


@pytest.mark.parametrize("players", [3, 4])
def test_whole_games_take_those_arrows_and_no_others(players):
    game, taken = random_game(Settings(players=players, ending=Target(3)), seed=1), set()
    for (before, after), action in zip(pairwise(record.replay(game)), game.actions, strict=True):
        taken.add((before.phase, type(action).__name__, after.phase))
        taken.add((before.phase, "Stop", apply(before, Stop()).phase))
    assert after.phase is Phase.OVER and taken == set(diagram.transitions())
