"""Many games of 2048 at once, for Gymnasium."""

from typing import Any

import gymnasium
from gymnasium.spaces import Discrete
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._environments import VECTOR_METADATA, checked_render_mode, game_seed, presence, refuse_options
from .._native.board2048 import Batch
from .._types import Flags, Info, Pixels, RenderMode, Rewards
from ._direction import Direction
from ._observer import Observer, frame
from ._types import Observation, ObservationKind, Preset


class VectorEnv(gymnasium.vector.VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """What `gymnasium.make_vec("TilesAndStones/2048-v0")` gives: `Env`, with a first axis of games.

    A game that has ended starts again at the next step, which ignores its action. A game depends
    only on the seed, its own index and its own actions. Each step returns new arrays.
    """

    metadata = VECTOR_METADATA
    render_mode: RenderMode | None

    def __init__(
        self,
        num_envs: int,
        *,
        size: str = "4x4",
        preset: Preset = "original",
        observation: ObservationKind = "exponent",
        max_episode_steps: int | None = None,
        render_mode: RenderMode | None = None,
    ) -> None:
        self.num_envs = num_envs
        self._size = size
        self._preset = preset
        self._max_steps = max_episode_steps
        self._observe = Observer(size, observation)
        self._batch = self._new_batch(None)
        self._presence = presence(num_envs, "action_mask", "illegal", "score")
        self.render_mode = checked_render_mode(render_mode)
        self.single_observation_space = self._observe.space
        self.single_action_space = Discrete(len(Direction))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def _new_batch(self, seed: int | None) -> Batch:
        seed = game_seed(seed, self.np_random)
        return Batch(self.num_envs, self._size, self._preset, seed, self._max_steps)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        refuse_options(options)
        super().reset(seed=seed)
        self._batch = self._new_batch(seed)
        exponents, _, _, _, masks, illegal, scores = self._batch.observe()
        info = {"action_mask": masks, "illegal": illegal, "score": scores, **self._presence}
        return self._observe(exponents), info

    def step(self, actions: ArrayLike) -> tuple[Observation, Rewards, Flags, Flags, Info]:
        exponents, rewards, terminated, truncated, masks, illegal, scores = self._batch.step(actions)
        info = {"action_mask": masks, "illegal": illegal, "score": scores, **self._presence}
        return self._observe(exponents), rewards, terminated, truncated, info

    def afterstates(self) -> tuple[Observation, Rewards]:
        """For each game and each action, the board that it leaves before a tile spawns, and its reward.

        An illegal action leaves the board as it is.
        """
        exponents, rewards = self._batch.afterstates()
        return self._observe(exponents), rewards

    def render(self) -> tuple[str | Pixels, ...] | None:
        if self.render_mode is None:
            return None
        return tuple(frame(exponents, self.render_mode) for exponents in self._batch.observe()[0])
