"""The four moves."""

from enum import IntEnum


class Direction(IntEnum):
    """A move. Its value is its action in an environment."""

    # Pickles name the public module.
    __module__ = "tiles_and_stones.board2048"

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3
