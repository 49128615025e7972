"""Poker10 as a PettingZoo AEC environment. Run it to see a random game's rewards."""

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

import poker10_ref as p10
from poker10_ref import encoding
from poker10_ref.text import Words


class Poker10Env(AECEnv[str, Any, Any]):
    """A game to a target. The winner's reward is 1, and the others share -1."""

    metadata = {"name": "poker10_v1", "render_modes": ["human", "ansi"]}  # noqa: RUF012

    def __init__(self, players: int = 3, target: int = 10, render_mode: str | None = None) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be None, 'human' or 'ansi', not {render_mode!r}")
        self.settings = p10.Settings(players=players, ending=p10.Target(target))
        self.render_mode, self.rng = render_mode, random.Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.reset()
        shape = self.observe(self.agent_selection)["observation"].shape
        self.action_spaces = {agent: spaces.Discrete(encoding.ACTIONS) for agent in self.agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (encoding.ACTIONS,), np.int8),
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
        self.news = [state] if state.step else []
        if state.phase is p10.Phase.DEAL:
            state = p10.apply(state, p10.random_deal(state, self.rng))
            self.news.append(state)
        self.game = state
        self.agent_selection = self.agents[state.to_act or 0]
        if state.winners is not None:
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = 1 if seat in state.winners else -1 / (len(self.agents) - 1)
                self.terminations[agent] = True
            self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        view = p10.view(self.game, self.possible_agents.index(agent))
        mask = np.zeros(encoding.ACTIONS, dtype=np.int8)
        mask[[encoding.action_id(view, move) for move in view.legal]] = 1
        return {
            "observation": np.array(encoding.observation(view), np.float32),
            "action_mask": mask,
        }

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            return self._was_dead_step(action)
        if action is None:
            raise ValueError("only an agent that is terminated or truncated may step with None")
        move = encoding.move_for(p10.view(self.game, self.game.to_act), action)
        self._go_to(p10.apply(self.game, move))
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What a spectator saw of the last step: returned if ``ansi``, printed if ``human``."""
        words = Words(names=self.possible_agents)
        text = "\n".join(line for s in self.news for line in words.narrate(p10.view(s, None)))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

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
