"""Matches between two settings of the gomoku engine."""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial

from .._native.gomoku import Game, Network
from .._native.lab import Halt, Player, elo, play_pairs
from .._types import StrPath
from ..gomoku._types import Rule
from ._arguments import MAX_SEED, within
from ._dispatch import DEFAULT_MAX_PENDING, Dispatcher
from ._ledger import MAX_PER_SHARD, Ledger, Row, digest

MAX_PAIRS = 1_000_000
#: What a pair of games can bring the first player, in half points.
PAIR_RESULTS = [(half_points,) for half_points in range(5)]


@dataclass(frozen=True)
class Tally:
    """The result of a duel, for the first player. `str` gives the line that `lab gomoku duel` prints."""

    #: How many pairs of games brought 0, ½, 1, 1½ and 2 points.
    pairs: tuple[int, ...]
    #: The share of the points, from 0 to 1.
    score: float
    elo: float
    #: The ends of its 95% interval.
    elo_low: float
    elo_high: float

    def __str__(self) -> str:
        interval = f"{self.elo_low:+.0f} to {self.elo_high:+.0f}"
        return f"{2 * sum(self.pairs)} games: {100 * self.score:.1f}%, Elo {self.elo:+.0f} ({interval})"


def duel(
    first: Player,
    second: Player,
    *,
    rule: Rule = "freestyle",
    size: int = 15,
    pairs: int = 100,
    seed: int = 1,
    out: StrPath | None = None,
    pairs_per_shard: int = 10,
    executor: Executor | None = None,
    max_pending: int = DEFAULT_MAX_PENDING,
    progress: bool = True,
) -> Tally:
    """Plays so many `pairs` of games, each a fresh opening with the colours swapped.

    The tally is that of `lab gomoku duel`. Given a folder `out`, each shard's results are kept there,
    and the same call goes on after a kill.
    """
    dispatcher = Dispatcher(executor, max_pending, progress)
    board = Game(rule, size)
    seed = within("seed", seed, 0, MAX_SEED)
    pairs = within("pairs", pairs, 1, MAX_PAIRS)
    per_shard = within("pairs_per_shard", pairs_per_shard, 1, MAX_PER_SHARD)
    players = [_settings(first), _settings(second)]
    settings: dict[str, object] = {"players": players, "rule": board.rule, "size": board.size, "seed": seed}

    ledger = Ledger("duel", settings, PAIR_RESULTS.__contains__, out)
    rows = ledger.complete(pairs, per_shard, partial(_play_duel, first, second, board, seed), dispatcher)
    counts = tuple(rows.count(result) for result in PAIR_RESULTS)
    return Tally(counts, *elo(counts))


def _settings(player: Player) -> dict[str, object]:
    if not isinstance(player, Player):
        raise TypeError(f"each side must be a Player, not {type(player).__name__}")
    network = player.network or Network()
    return {"network": digest(network.to_bytes()), "nodes": player.nodes, "level": player.level}


def _play_duel(
    first: Player, second: Player, board: Game, seed: int, numbers: range, halt: Halt
) -> list[Row]:
    results = play_pairs(first, second, board.rule, board.size, seed, numbers, halt)
    return [(half_points,) for half_points in results]
