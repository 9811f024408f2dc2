"""Evaluating 2048 weights."""

from concurrent.futures import Executor
from functools import partial

from .._native.board2048 import MAX_EXPONENT, Ai, Game, Network, Scorecard
from .._native.lab import Halt, play_2048
from .._types import Source, StrPath
from ..board2048._types import Preset
from ._arguments import MAX_SEED, within
from ._dispatch import DEFAULT_MAX_PENDING, Dispatcher
from ._ledger import MAX_PER_SHARD, Ledger, Row, digest

MAX_GAMES = 10_000_000
NETWORK_SIZE = "4x4"
TILES = {2**exponent for exponent in range(1, MAX_EXPONENT + 1)}


def evaluate_2048(
    network: Network | Source | None = None,
    *,
    effort: int = Ai.DEFAULT_EFFORT,
    games: int = 100,
    seed: int = 1,
    size: str = NETWORK_SIZE,
    preset: Preset = "original",
    max_moves: int = Game.MAX_MOVES,
    out: StrPath | None = None,
    games_per_shard: int = 5,
    executor: Executor | None = None,
    max_pending: int = DEFAULT_MAX_PENDING,
    progress: bool = True,
) -> Scorecard:
    """Has the 2048 AI play so many `games` with `network`, from `seed` on.

    The scorecard is that of `lab 2048 evaluate`. Given a folder `out`, each shard's results are kept
    there, and the same call goes on after a kill. On a large board a game can take days, unless
    `max_moves` stops it.
    """
    dispatcher = Dispatcher(executor, max_pending, progress)
    seed = within("seed", seed, 0, MAX_SEED)
    games = within("games", games, 1, MAX_GAMES)
    max_moves = within("max_moves", max_moves, 1, Game.MAX_MOVES)
    per_shard = within("games_per_shard", games_per_shard, 1, MAX_PER_SHARD)
    size = "x".join(map(str, Game(size, seed=seed).board.exponents.shape))
    if network is not None and size != NETWORK_SIZE:
        raise ValueError(f"a network plays only on {NETWORK_SIZE}, so it would not be used on {size}")
    ai = Ai(network=network, effort=effort, preset=preset)
    settings: dict[str, object] = {
        "network": digest((ai.network or Network()).to_bytes()),
        "effort": int(effort),
        "size": size,
        "preset": preset,
        "max_moves": max_moves,
        "seed": seed,
    }

    ledger = Ledger("2048", settings, _is_game, out)
    rows = ledger.complete(
        games, per_shard, partial(_play_2048, ai, size, preset, max_moves, seed), dispatcher
    )
    return Scorecard([(score, largest, moves) for score, largest, moves in rows])


def _is_game(row: Row) -> bool:
    match row:
        case (_score, largest, _moves):
            return largest in TILES
    return False


def _play_2048(
    ai: Ai, size: str, preset: Preset, max_moves: int, first_seed: int, numbers: range, halt: Halt
) -> list[Row]:
    seeds = [(first_seed + number) & MAX_SEED for number in numbers]
    return list(play_2048(ai, size, preset, max_moves, seeds, halt))
