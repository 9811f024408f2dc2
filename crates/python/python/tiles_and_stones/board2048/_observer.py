"""How an environment shows its boards."""

import numpy as np
from gymnasium.spaces import Box

from .._native.board2048 import MAX_EXPONENT, Board, Game, one_hot
from .._types import Pixels, RenderMode
from ._picture import picture
from ._types import Exponents, Observation, ObservationKind


class Observer:
    """Turns the exponents of boards of one size into observations of one kind."""

    def __init__(self, size: str, kind: ObservationKind) -> None:
        empty = np.zeros_like(Game(size, seed=0).board.exponents)
        # The largest tile needs every cell, with a spawned 4 in the last.
        largest = min(empty.size + 1, MAX_EXPONENT)
        if kind not in ("exponent", "one-hot"):
            raise ValueError(f"observation must be 'exponent' or 'one-hot', not {kind!r}")
        self._planes = largest + 1 if kind == "one-hot" else None
        self.space: Box[np.uint8] = Box(0, 1 if self._planes else largest, self(empty).shape, np.uint8)

    def __call__(self, exponents: Exponents) -> Observation:
        return one_hot(exponents, self._planes) if self._planes else exponents


def frame(exponents: Exponents, mode: RenderMode) -> str | Pixels:
    return str(Board.from_exponents(exponents)) if mode == "ansi" else np.array(picture(exponents))
