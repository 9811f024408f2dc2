"""What the engine, the solver and the records answer with."""

import warnings
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from .._native.gomoku import Record
from .._types import Mask
from ._types import Move, Planes, Point


class RecordWarning(UserWarning):
    """Something in a record had to be assumed, skipped or dropped."""


def warn(message: str) -> None:
    """Native code warns through this, so the frame above is the user's."""
    warnings.warn(message, RecordWarning, stacklevel=2)


@dataclass(frozen=True)
class Line:
    """A move and the play expected after it, as the side that makes the move sees it."""

    moves: tuple[Point, ...]
    #: The expected result, from 0 for a loss to 1 for a win.
    chance: float
    #: If the end is forced: both sides' moves up to and including the five.
    win_in: int | None
    loss_in: int | None


@dataclass(frozen=True)
class Report:
    """The result of a search. Its lines come best first."""

    lines: tuple[Line, ...]
    #: The last depth that was searched in full.
    depth: int
    nodes: int

    @property
    def best(self) -> Point:
        """The move to play."""
        return self.lines[0].moves[0]

    @property
    def chance(self) -> float:
        """The expected result for the side to move, from 0 for a loss to 1 for a win."""
        return self.lines[0].chance


@dataclass(frozen=True)
class Evaluation:
    """The network's opinion of a position."""

    #: The expected result for the side to move, from 0 for a loss to 1 for a win.
    chance: float
    #: The moves that are worth a search, likeliest first, with the probability that each is best.
    priors: dict[Point, float]


@dataclass(frozen=True)
class Solution:
    """What the solver found. "no-win" says only that there is none of the kind asked for."""

    verdict: Literal["win", "no-win", "unknown"]
    #: The main line of a win, and otherwise empty.
    line: tuple[Move, ...]
    nodes: int
    #: A win with all its variations, which can be saved.
    proof: Record | None
    #: Whether every shorter win of the kind asked for has been ruled out.
    is_shortest: bool


@dataclass(frozen=True)
class Continuation:
    """A move that was played in some position, and how those games ended."""

    move: Move
    #: All the games with this move, those with no known result included.
    games: int
    black_wins: int
    white_wins: int
    draws: int


@dataclass(frozen=True, eq=False)
class TrainingArrays:
    """A row for each stone played."""

    #: The position before the move, as the first three planes of `Game.planes`.
    planes: Planes
    #: The legal points there.
    masks: Mask
    #: The number of the point that was played.
    actions: NDArray[np.int64]
    #: How the game ended for the colour to move: 1, 0, -1, or NaN if that is not known.
    results: NDArray[np.float32]
    #: The index of the record, to keep a game's rows together in a split.
    records: NDArray[np.int64]
