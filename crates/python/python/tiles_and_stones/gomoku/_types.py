"""The names of gomoku's types."""

from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

#: A column letter and a row from the bottom, such as "h8".
Point: TypeAlias = str
#: A point, or "pass".
Move: TypeAlias = str
#: A move, or a decision such as "swap", "declare:3", "offer:g7" or "resign:black".
Action: TypeAlias = str

Colour: TypeAlias = Literal["black", "white"]
Result: TypeAlias = Literal["black", "white", "draw"]
#: The player who began, or the other. Under an opening rule they may swap colours.
Seat: TypeAlias = Literal[0, 1]
Foul: TypeAlias = Literal["double three", "double four", "overline"]
Rule: TypeAlias = Literal["freestyle", "standard", "renju", "caro", "caro-overline"]
OpeningRule: TypeAlias = Literal[
    "pro", "long-pro", "swap", "swap2", "rif", "yamaguchi", "soosyrv-8", "taraguchi-10"
]

#: What `Game.planes` gives, for one game or with a first axis of games.
Planes: TypeAlias = NDArray[np.int8]
