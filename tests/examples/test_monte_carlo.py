"""The Monte Carlo example. The library guide's test runs its full match."""

import random

import pytest

from docs.examples.monte_carlo import choose, wilson, wins_game
from poker10_ref import Lay, view
from tests.helpers import SAMPLE, cards, play


def test_it_wins_clearly_more_than_a_third():
    wins = sum(wins_game(seed, seed % 3) for seed in range(1000, 1015))
    assert wilson(wins, 15)[0] > 0.5


def test_in_high_it_keeps_its_ace_in_play():
    move = choose(view(play(SAMPLE[:5]), 0), random.Random(0), samples=100)
    assert isinstance(move, Lay) and cards("As")[0] in (move.face_up, *move.face_down)


def test_the_interval_ends_where_the_share_is_z_deviations_away():
    for end in wilson(81, 263):
        assert abs(81 / 263 - end) == pytest.approx(1.96 * (end * (1 - end) / 263) ** 0.5)
