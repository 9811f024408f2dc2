"""Many games of gomoku at once, in which the caller plays both sides."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._environments import VECTOR_METADATA, checked_render_mode, presence, refuse_options
from .._native.gomoku import Batch, Game
from .._types import Flags, Info, Pixels, RenderMode, Rewards
from ._observer import action_space, frame, plane_space
from ._types import OpeningRule, Planes, Rule


class SelfPlayVectorEnv(gymnasium.vector.VectorEnv[Planes, ArrayLike, NDArray[Any]]):
    """What `gymnasium.make_vec("TilesAndStones/GomokuSelfPlay-v0")` gives.

    Each step takes one action in every game, for whoever is to act there. The reward is for that
    player: 1 if the action won and -1 if it lost, as one that the mask forbids does. The observation
    is `Game.planes`. The info has `action_mask`, `illegal`, and `player`, who is to act next.

    A game that has ended starts again at the next step, which ignores its action. Each step returns
    new arrays.
    """

    metadata = VECTOR_METADATA
    render_mode: RenderMode | None

    def __init__(
        self,
        num_envs: int,
        *,
        rule: Rule = "freestyle",
        size: int = 15,
        opening: OpeningRule | None = None,
        render_mode: RenderMode | None = None,
    ) -> None:
        start = Game(rule, size, opening=opening)
        self._batch = Batch(num_envs, start)
        self._presence = presence(num_envs, "action_mask", "illegal", "player")
        self.num_envs = num_envs
        self.render_mode = checked_render_mode(render_mode)
        self.single_observation_space = plane_space(start)
        self.single_action_space = action_space(start)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        refuse_options(options)
        super().reset(seed=seed)
        planes, _, _, masks, illegal, players = self._batch.reset()
        return planes, {"action_mask": masks, "illegal": illegal, "player": players, **self._presence}

    def step(self, actions: ArrayLike) -> tuple[Planes, Rewards, Flags, Flags, Info]:
        planes, rewards, terminated, masks, illegal, players = self._batch.step(actions)
        info = {"action_mask": masks, "illegal": illegal, "player": players, **self._presence}
        return planes, rewards, terminated, np.zeros_like(terminated), info

    def games(self) -> list[Game]:
        """A copy of each game as it stands, for the engine to judge or to save as a record."""
        return self._batch.games()

    def render(self) -> tuple[str | Pixels, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(frame(game, self.render_mode) for game in self.games())
