"""How an environment shows its games."""

import numpy as np
from gymnasium.spaces import Box, Discrete

from .._native.gomoku import Game
from .._types import Pixels, RenderMode
from ._picture import picture


def plane_space(game: Game) -> "Box[np.int8]":
    return Box(0, 1, game.planes().shape, np.int8)


def action_space(game: Game) -> "Discrete[np.int64]":
    return Discrete(len(game.action_mask()))


def frame(game: Game, mode: RenderMode) -> str | Pixels:
    return str(game) if mode == "ansi" else np.array(picture(game))
