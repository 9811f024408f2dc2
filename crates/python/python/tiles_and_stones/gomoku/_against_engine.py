"""Gomoku against the engine, for Gymnasium."""

import copy
from typing import Literal, SupportsIndex

import gymnasium
import numpy as np

from .._environments import METADATA, checked_render_mode, game_seed, refuse_options
from .._native.gomoku import Engine, Game, take_turn
from .._native.lab import Player
from .._types import Flags, Info, Pixels, RenderMode
from ._observer import action_space, frame, plane_space
from ._types import OpeningRule, Planes, Rule

#: Enough for the highest level, and little enough for hundreds of environments.
ENGINE_MEMORY_MB = 8
#: The seats that the agent may get.
SEATS = {"first": [0], "second": [1], "random": [0, 1]}


class EngineEnv(gymnasium.Env[Planes, SupportsIndex]):
    """`TilesAndStones/Gomoku-v0`: the agent plays the engine, at a `level` from 1 to 10.

    `seat` says whether the agent begins. The observation is `Game.planes`, and the reward is 1 for
    a win and -1 for a loss. An action that the mask forbids loses the game. The info has
    `action_mask` and `illegal`, and `game` is the game in play.
    """

    metadata = METADATA
    render_mode: RenderMode | None

    def __init__(
        self,
        *,
        rule: Rule = "freestyle",
        size: int = 15,
        opening: OpeningRule | None = None,
        level: int = 3,
        seat: Literal["first", "second", "random"] = "first",
        render_mode: RenderMode | None = None,
    ) -> None:
        if seat not in SEATS:
            raise ValueError(f"seat must be 'first', 'second' or 'random', not {seat!r}")
        self._seats = SEATS[seat]
        self._opponent = Player(level=level)
        self._engine = Engine(memory_mb=ENGINE_MEMORY_MB)
        self._start = Game(rule, size, opening=opening)
        self.game = copy.copy(self._start)
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space = plane_space(self.game)
        self.action_space = action_space(self.game)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        refuse_options(options)
        super().reset(seed=seed)
        self._seat = self.np_random.choice(self._seats)
        self._engine_seed = game_seed(None, self.np_random)
        self._engine.clear()
        self.game = copy.copy(self._start)
        self._let_engine_act()
        return self.game.planes(), self._info(illegal=False)

    def step(self, action: SupportsIndex) -> tuple[Planes, float, bool, bool, Info]:
        _, reward, illegal = take_turn(self.game, action)
        reward -= self._let_engine_act()
        return self.game.planes(), reward, self.game.is_over, False, self._info(illegal)

    def _let_engine_act(self) -> float:
        """Plays until it is the agent's turn or the game is over, and returns the engine's reward."""
        reward = 0.0
        while not self.game.is_over and self.game.player != self._seat:
            action = self._engine.decide(self.game, level=self._opponent.level, seed=self._engine_seed)
            _, reward, _ = take_turn(self.game, action)
        return reward

    def _info(self, illegal: bool) -> Info:
        return {"action_mask": self.game.action_mask(), "illegal": illegal}

    def action_masks(self) -> Flags:
        """The legal actions, by the name that `sb3-contrib` looks for."""
        return self.game.action_mask().astype(np.bool_)

    def render(self) -> str | Pixels | None:
        return frame(self.game, self.render_mode) if self.render_mode else None
