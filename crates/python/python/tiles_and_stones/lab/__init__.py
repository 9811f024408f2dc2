"""The `lab` program's self-play, duels and evaluations, on any `concurrent.futures` executor.

Each call cuts its work into shards that a seed fixes, so its result is the same on a laptop and on
a cluster. Only the calling process reads and writes files. They all take these keywords:

- `executor`: where the shards are played, such as Dask's `client.get_executor()`. The default is a
  thread for each core.
- `max_pending`: the most shards handed to the executor at once. Keep it above its number of threads.
- `progress`: whether to show a progress bar.
"""

from .._native.lab import Player
from ._duel import Tally, duel
from ._evaluate import evaluate_2048
from ._selfplay import selfplay

__all__ = ["Player", "Tally", "duel", "evaluate_2048", "selfplay"]
