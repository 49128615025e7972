"""Poker10 as a PettingZoo AEC environment. Run it to see a random game's rewards."""

import random
from collections.abc import Iterable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

import poker10_ref as p10

PACK = [p10.Card(rank, suit) for rank in p10.Rank for suit in p10.Suit]
FIRST_ACTION = {"declare": 0, "expose": 2, "challenge": 6, "lay": 9, "defend": 21}
ACTIONS = 23


def numbered(view: p10.View) -> dict[int, p10.Move]:
    """The legal moves by action number. Exposes go by card, since an observed hand has no order."""
    moves = sorted(view.legal, key=lambda m: -PACK.index(m.card) if type(m) is p10.Expose else 0)
    return dict(enumerate(moves, FIRST_ACTION.get(view.phase, 0)))


def features(view: p10.View, target: int) -> NDArray[np.float32]:
    """A view as numbers from 0 to 1. Made from a view, it cannot hold a secret."""
    duel, seats = view.duel, range(view.settings.players)
    assert duel is not None
    groups: list[Iterable[p10.Card | None]] = [duel.hand or (), duel.face_down or ()]
    groups += [[card] for card in (duel.centre, duel.face_up, *duel.exposed)]
    numbers: list[float] = [card in group for group in map(set, groups) for card in PACK]
    numbers += [duel.mode is mode for mode in p10.Mode]
    numbers += [view.phase is phase for phase in p10.Phase]
    numbers += [seat == role for role in (view.seat, duel.base, duel.defender) for seat in seats]
    numbers += [min(count / target, 1) for count in (view.streak, *view.scores)]
    return np.array(numbers, dtype=np.float32)


class Poker10Env(AECEnv[str, Any, Any]):
    """A game to a target. The winner's reward is 1, and the others share -1."""

    metadata = {"name": "poker10_v0", "render_modes": []}  # noqa: RUF012

    def __init__(self, players: int = 3, target: int = 10) -> None:
        self.settings = p10.Settings(players=players, ending=p10.Target(target))
        self.target, self.rng = target, random.Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.reset()
        shape = self.observe(self.agent_selection)["observation"].shape
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self.rng.seed(int(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._go_to(p10.new_game(self.settings))

    def _go_to(self, state: p10.State) -> None:
        if state.phase is p10.Phase.DEAL:
            state = p10.apply(state, p10.random_deal(state, self.rng))
        self.game = state
        self.agent_selection = self.agents[state.to_act or 0]
        if state.winners is not None:
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = 1 if seat in state.winners else -1 / (len(self.agents) - 1)
                self.terminations[agent] = True
            self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        view = p10.view(self.game, self.possible_agents.index(agent))
        mask = np.zeros(ACTIONS, dtype=np.int8)
        mask[list(numbered(view))] = 1
        return {"observation": features(view, self.target), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            return self._was_dead_step(action)
        moves = numbered(p10.view(self.game, self.game.to_act))
        if action is None or int(action) not in moves:
            raise ValueError(f"action {action} is masked out: expected one of {list(moves)}")
        self._go_to(p10.apply(self.game, moves[int(action)]))

    def render(self) -> None:
        print(p10.view(self.game, None))

    def close(self) -> None:
        """There is nothing to release."""


if __name__ == "__main__":
    env, rng = Poker10Env(), random.Random(1)
    env.reset(seed=1)
    for agent in env.agent_iter():
        if env.terminations[agent]:
            print(agent, env.last()[1])
            env.step(None)
        else:
            env.step(rng.choice(np.flatnonzero(env.observe(agent)["action_mask"]).tolist()))
