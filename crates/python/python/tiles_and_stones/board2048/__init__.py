"""2048: boards, games, the AI, and environments for Gymnasium."""

from .._native.board2048 import Ai, Board, Game, Network, Scorecard
from ._direction import Direction
from ._env import Env
from ._vector import VectorEnv

__all__ = ["Ai", "Board", "Direction", "Env", "Game", "Network", "Scorecard", "VectorEnv"]
