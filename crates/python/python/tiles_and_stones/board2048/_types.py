"""The names of 2048's types."""

from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

Preset: TypeAlias = Literal["original", "one-in-eight"]
ObservationKind: TypeAlias = Literal["exponent", "one-hot"]

#: Boards as powers of two, with rows and columns as the last two axes: 0 is empty, and 11 is a 2048.
Exponents: TypeAlias = NDArray[np.uint8]
#: Exponents, or a plane for each exponent.
Observation: TypeAlias = NDArray[np.uint8]
