"""Gomoku self-play."""

from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from .._native.gomoku import Network
from .._native.lab import Player, play_shard, shard_name, write_file
from .._types import Source, StrPath
from ._arguments import MAX_SEED, within
from ._dispatch import DEFAULT_MAX_PENDING, Dispatcher

MAX_SHARDS = 1_000_000
MAX_FIRST_SHARD = 2**32 - 1


def selfplay(
    out: StrPath,
    *,
    shards: int = 20,
    first_shard: int = 0,
    seed: int = 1,
    nodes: int = 3000,
    network: Network | Source | None = None,
    executor: Executor | None = None,
    max_pending: int = DEFAULT_MAX_PENDING,
    progress: bool = True,
) -> list[Path]:
    """Plays shards of 50 gomoku games into the folder `out`, and returns their paths.

    They are byte for byte those of `lab gomoku selfplay`, and `lab gomoku train` reads them. Shards
    that the folder already has are kept, so the same call goes on after a kill. A file's name has
    only the seed and its number, so give another network another seed or folder.
    """
    dispatcher = Dispatcher(executor, max_pending, progress)
    player = Player(network=network, nodes=nodes)
    seed = within("seed", seed, 0, MAX_SEED)
    first = within("first_shard", first_shard, 0, MAX_FIRST_SHARD)
    numbers = range(first, first + within("shards", shards, 0, MAX_SHARDS))

    folder = Path(out)
    folder.mkdir(parents=True, exist_ok=True)
    paths = {number: folder / shard_name(seed, number) for number in numbers}
    missing = [number for number in numbers if not paths[number].exists()]

    def keep(number: int, contents: bytes) -> None:
        write_file(paths[number], contents)

    dispatcher.run("self-play", len(numbers), missing, partial(play_shard, player, seed), keep)
    return list(paths.values())
