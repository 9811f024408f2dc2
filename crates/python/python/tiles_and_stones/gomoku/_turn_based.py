"""Gomoku for two agents, in PettingZoo's turn-based (AEC) API."""

import copy
from typing import Any, Literal, SupportsIndex, TypeAlias

import numpy as np
from gymnasium.spaces import Box, Dict, Space
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from .._environments import METADATA, checked_render_mode
from .._native.gomoku import Game, take_turn
from .._types import Info, Pixels, RenderMode
from ._observer import action_space, frame, plane_space
from ._types import OpeningRule, Rule

Agent: TypeAlias = str
Observation: TypeAlias = dict[str, NDArray[np.int8]]

#: By their seats.
AGENTS = ("player_0", "player_1")

TURN_BASED_METADATA: dict[str, Any] = {
    **METADATA,
    "name": "gomoku_v0",
    "is_parallelizable": False,
    "render_modes": ["human", *METADATA["render_modes"]],
}


class raw_env(AECEnv[Agent, Observation, SupportsIndex | None]):
    """What `env` gives, without the check that `reset` comes first. `game` is the game in play."""

    metadata = TURN_BASED_METADATA

    def __init__(
        self,
        rule: Rule = "freestyle",
        size: int = 15,
        *,
        opening: OpeningRule | None = None,
        render_mode: RenderMode | Literal["human"] | None = None,
    ) -> None:
        self._start = Game(rule, size, opening=opening)
        self.game = copy.copy(self._start)
        self.render_mode: RenderMode | Literal["human"] | None = (
            render_mode if render_mode == "human" else checked_render_mode(render_mode)
        )
        self.possible_agents = list(AGENTS)
        self.action_spaces = {agent: action_space(self.game) for agent in AGENTS}
        self.observation_spaces = {agent: self._new_observation_space() for agent in AGENTS}

    def _new_observation_space(self) -> Space[Any]:
        mask_space = Box(0, 1, self.game.action_mask().shape, np.int8)
        return Dict({"observation": plane_space(self.game), "action_mask": mask_space})

    def observation_space(self, agent: Agent) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: Agent) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Info | None = None) -> None:
        """The game has no chance and no options, so both arguments are only PettingZoo's form."""
        self.game = copy.copy(self._start)
        self.agents = list(AGENTS)
        self.agent_selection = AGENTS[self.game.player]
        self.rewards = dict.fromkeys(AGENTS, 0.0)
        self._cumulative_rewards = dict.fromkeys(AGENTS, 0.0)
        self.terminations = dict.fromkeys(AGENTS, False)
        self.truncations = dict.fromkeys(AGENTS, False)
        self.infos = {agent: {"illegal": False} for agent in AGENTS}

    def observe(self, agent: Agent) -> Observation:
        if agent not in AGENTS:
            raise ValueError(f"the agents are {' and '.join(AGENTS)}, not {agent!r}")
        mask = self.game.action_mask()
        if agent != AGENTS[self.game.player]:
            mask[:] = 0
        return {"observation": self.game.planes(), "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError("the action may be None only once the game is over")
        seat, reward, illegal = take_turn(self.game, action)
        self.rewards = {AGENTS[seat]: reward, AGENTS[1 - seat]: 0.0 - reward}
        self.infos[AGENTS[seat]] = {"illegal": illegal}
        self.terminations = dict.fromkeys(AGENTS, self.game.is_over)
        self.agent_selection = AGENTS[self.game.player]
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | Pixels | None:
        if self.render_mode == "human":
            print(self.game)
            return None
        return frame(self.game, self.render_mode) if self.render_mode else None

    def close(self) -> None:
        """There is nothing to release."""


def env(
    rule: Rule = "freestyle",
    size: int = 15,
    *,
    opening: OpeningRule | None = None,
    render_mode: RenderMode | Literal["human"] | None = None,
) -> AECEnv[Agent, Observation, SupportsIndex | None]:
    """Gomoku for the agents "player_0", who begins, and "player_1".

    An observation has `observation`, which is `Game.planes`, and `action_mask`. The winner gets 1
    and the loser -1. An action that the mask forbids loses the game. Under an `opening` rule its
    decisions are actions too, and an agent may act several times in a row. The `render_mode`
    "human" prints the board after each step.
    """
    return OrderEnforcingWrapper(raw_env(rule, size, opening=opening, render_mode=render_mode))
