"""The PettingZoo example."""

import random
from functools import partial

import pytest
from pettingzoo.test import api_test, seed_test

from docs.examples.pettingzoo_env import Poker10Env, numbered
from poker10_ref import legal_actions, resample, view

# PettingZoo advises against dict observations, which is how its own card games carry a mask.
pytestmark = [pytest.mark.filterwarnings("ignore:Observation( space)? (is not|for each)")]
tables = pytest.mark.parametrize("players", [3, 4])


@tables
def test_it_passes_pettingzoos_own_tests(players):
    api_test(Poker10Env(players), num_cycles=1000)
    seed_test(partial(Poker10Env, players), num_cycles=200)


@tables
def test_a_game_has_true_masks_no_leak_and_one_winner(players):
    env, rng, used = Poker10Env(players), random.Random(0), set()
    env.reset(seed=0)
    while env.game.winners is None:
        real = env.game
        for seat, agent in enumerate(env.agents):
            seen = env.observe(agent)
            assert seen["action_mask"].sum() == (seat == real.to_act) * len(legal_actions(real))
            env.game = resample(view(real, seat), rng)
            assert (env.observe(agent)["observation"] == seen["observation"]).all()
            env.game = real
        moves = numbered(view(real, real.to_act))
        used |= {(number, type(move)) for number, move in moves.items()}
        with pytest.raises(ValueError, match="masked out"):
            env.step(min(set(range(23)) - set(moves)))
        env.step(rng.choice(list(moves)))
    assert len(used) == len(dict(used)) == 19 + players  # No number stands for two kinds of move.
    assert [env.rewards[agent] == 1 for agent in env.agents] == [n >= 10 for n in env.game.scores]
    assert sum(env.rewards.values()) == pytest.approx(0)
