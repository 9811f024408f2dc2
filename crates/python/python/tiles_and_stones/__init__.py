"""2048, gomoku and renju: learning environments, exact rules and strong AIs.

Importing the package registers its environments with Gymnasium.
"""

from importlib.metadata import version

import gymnasium

from . import board2048, gomoku, lab

__all__ = ["board2048", "gomoku", "lab"]
__version__ = version("tiles-and-stones")

gymnasium.register(
    "TilesAndStones/2048-v0",
    entry_point="tiles_and_stones.board2048:Env",
    vector_entry_point="tiles_and_stones.board2048:VectorEnv",
)
gymnasium.register("TilesAndStones/Gomoku-v0", entry_point="tiles_and_stones.gomoku:EngineEnv")
gymnasium.register(
    "TilesAndStones/GomokuSelfPlay-v0", vector_entry_point="tiles_and_stones.gomoku:SelfPlayVectorEnv"
)
