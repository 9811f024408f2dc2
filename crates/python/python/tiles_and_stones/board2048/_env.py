"""One game of 2048, for Gymnasium."""

from typing import SupportsIndex

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete

from .._environments import METADATA, checked_render_mode, game_seed, refuse_options
from .._native.board2048 import Game
from .._types import Flags, Info, Pixels, RenderMode, Rewards
from ._direction import Direction
from ._observer import Observer, frame
from ._types import Observation, ObservationKind, Preset


class Env(gymnasium.Env[Observation, SupportsIndex]):
    """`TilesAndStones/2048-v0`: an action is a `Direction`, and the reward is the points that it gains.

    An illegal move changes nothing and gains nothing. The info has `action_mask`, `illegal` and
    `score`. `reset(seed=n)` plays `Game(seed=n)`, and `game` is the game in play.
    """

    metadata = METADATA
    render_mode: RenderMode | None

    def __init__(
        self,
        *,
        size: str = "4x4",
        preset: Preset = "original",
        observation: ObservationKind = "exponent",
        render_mode: RenderMode | None = None,
    ) -> None:
        self._size = size
        self._preset = preset
        self._observe = Observer(size, observation)
        self.game = Game(size, preset=preset)
        self.render_mode = checked_render_mode(render_mode)
        self.observation_space = self._observe.space
        self.action_space = Discrete(len(Direction))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        refuse_options(options)
        super().reset(seed=seed)
        self.game = Game(self._size, seed=game_seed(seed, self.np_random), preset=self._preset)
        self._moves = 0
        return self._observe(self.game.board.exponents), self._info(illegal=False)

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        illegal = self.game.board.slide(action) is None
        reward = 0 if illegal else self.game.play(action)
        self._moves += not illegal
        observation = self._observe(self.game.board.exponents)
        truncated = self._moves >= Game.MAX_MOVES
        return observation, float(reward), self.game.is_over, truncated, self._info(illegal)

    def _info(self, illegal: bool) -> Info:
        return {"action_mask": self.game.board.action_mask(), "illegal": illegal, "score": self.game.score}

    def action_masks(self) -> Flags:
        """The legal actions, by the name that `sb3-contrib` looks for."""
        return self.game.board.action_mask().astype(np.bool_)

    def afterstates(self) -> tuple[Observation, Rewards]:
        """For each action, the board that it leaves before a tile spawns, and its reward.

        An illegal action leaves the board as it is.
        """
        board = self.game.board
        slides = [board.slide(direction) or (board, 0) for direction in Direction]
        boards = np.stack([after.exponents for after, _ in slides])
        return self._observe(boards), np.array([points for _, points in slides], dtype=np.float32)

    def render(self) -> str | Pixels | None:
        return frame(self.game.board.exponents, self.render_mode) if self.render_mode else None
