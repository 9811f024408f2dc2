"""What all the environments have in common."""

from typing import Any, get_args

import numpy as np
from gymnasium.vector import AutoresetMode

from ._types import Flags, Info, RenderMode

METADATA: dict[str, Any] = {"render_modes": list(get_args(RenderMode)), "render_fps": 4}
VECTOR_METADATA = {**METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}


def checked_render_mode(mode: RenderMode | None) -> RenderMode | None:
    if mode is not None and mode not in get_args(RenderMode):
        raise ValueError(f"render_mode must be 'ansi', 'rgb_array' or None, not {mode!r}")
    return mode


def refuse_options(options: Info | None) -> None:
    if options:
        raise ValueError(f"reset takes no options, and was given {list(options)}")


def game_seed(seed: int | None, random: np.random.Generator) -> int:
    """The seed that `reset` was given, or else the next from the environment's generator."""
    return int(random.integers(2**63)) if seed is None else seed


def presence(count: int, *keys: str) -> dict[str, Flags]:
    """Gymnasium pairs each `key` of a vector info with `_key`, which tells the games that have it."""
    everyone = np.ones(count, dtype=np.bool_)
    everyone.flags.writeable = False
    return {f"_{key}": everyone for key in keys}
