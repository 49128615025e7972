"""The PettingZoo example."""

import random
from functools import partial

import pytest
from pettingzoo.test import api_test, render_test, seed_test

from docs.examples.pettingzoo_env import Poker10Env
from poker10_ref import Poker10Error, encoding, legal_actions, resample, view

# PettingZoo advises against dict observations, which is how its own card games carry a mask.
pytestmark = [pytest.mark.filterwarnings("ignore:Observation( space)? (is not|for each)")]
tables = pytest.mark.parametrize("players", [3, 4])


@tables
def test_it_passes_pettingzoos_own_tests(players):
    api_test(Poker10Env(players), num_cycles=1000)
    seed_test(partial(Poker10Env, players), num_cycles=200)
    render_test(partial(Poker10Env, players))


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
        ids = env.observe(env.agent_selection)["action_mask"].nonzero()[0]
        moves = {id: encoding.move_for(view(real, real.to_act), id) for id in ids}
        used |= {(number, type(move)) for number, move in moves.items()}
        with pytest.raises(Poker10Error, match="No legal move"):
            env.step(min(set(range(23)) - set(moves)))
        env.step(rng.choice(list(moves)))
    assert len(used) == len(dict(used)) == 19 + players  # No number stands for two kinds of move.
    assert [env.rewards[agent] == 1 for agent in env.agents] == [n >= 10 for n in env.game.scores]
    assert sum(env.rewards.values()) == pytest.approx(0)


@tables
def test_truncated_agents_step_with_none_and_leave(players):
    env = Poker10Env(players)
    env.reset(seed=0)
    env.step(0)
    with pytest.raises(ValueError, match="terminated or truncated"):
        env.step(None)
    env.truncations = dict.fromkeys(env.agents, True)  # As a wrapper that limits the time does.
    for _ in env.agent_iter(players):
        assert env.last()[1:4] == (0, False, True)
        env.step(None)
    assert env.agents == []


def test_each_render_mode_tells_the_same_duel(capsys):
    silent, told, printed = (Poker10Env(render_mode=mode) for mode in (None, "ansi", "human"))
    lines = []
    for env in (silent, told, printed):
        env.reset(seed=3)
    for action in (0, 2, 2, 6, 9, 21):
        for env in (silent, told, printed):
            env.step(action)
        lines.append(told.render())
    assert capsys.readouterr().out == "\n".join(lines) + "\n"
    assert "player_0" in lines[0] and "high" in lines[0] and silent.render() is None
    assert len(lines[-1].splitlines()) > 2  # The showdown is told, although the next deal is made.
    with pytest.raises(ValueError, match="render_mode must be"):
        Poker10Env(render_mode="rgb_array")
