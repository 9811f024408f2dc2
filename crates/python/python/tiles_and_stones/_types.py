"""The names of the types that both games use."""

import os
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

StrPath: TypeAlias = str | os.PathLike[str]
#: A file's path, or its contents.
Source: TypeAlias = StrPath | bytes | bytearray

RenderMode: TypeAlias = Literal["ansi", "rgb_array"]
#: A picture, by rows, columns and colour channels.
Pixels: TypeAlias = NDArray[np.uint8]

#: A 1 for each legal action, in the type that `Space.sample` takes.
Mask: TypeAlias = NDArray[np.int8]
Flags: TypeAlias = NDArray[np.bool_]
Rewards: TypeAlias = NDArray[np.float32]
Info: TypeAlias = dict[str, Any]
