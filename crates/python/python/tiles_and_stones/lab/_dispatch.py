"""Handing shards to an executor. It does all the scheduling."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from queue import SimpleQueue
from typing import TypeVar

from tqdm.auto import tqdm

from .._native.lab import Halt
from ._arguments import within

Shard = TypeVar("Shard")
Answer = TypeVar("Answer")

DEFAULT_MAX_PENDING = 256
MAX_PENDING = 1_000_000


@dataclass(frozen=True)
class Dispatcher:
    executor: Executor | None
    max_pending: int
    progress: bool

    def __post_init__(self) -> None:
        within("max_pending", self.max_pending, 1, MAX_PENDING)
        if self.executor is not None and not isinstance(self.executor, Executor):
            found = type(self.executor).__name__
            raise TypeError(f"executor must be an Executor, such as client.get_executor(), not {found}")

    def run(
        self,
        title: str,
        total: int,
        missing: Sequence[Shard],
        play: Callable[[Shard, Halt], Answer],
        keep: Callable[[Shard, Answer], None],
    ) -> None:
        """Has workers `play` the `missing` shards of a run of `total`, and `keep`s each answer here."""
        halt = Halt()
        waiting = iter(missing)
        pending: dict[Future[Answer], Shard] = {}
        finished: SimpleQueue[Future[Answer]] = SimpleQueue()
        bar = tqdm(
            desc=title, unit="shard", total=total, initial=total - len(missing), disable=not self.progress
        )
        with bar, ExitStack() as own:
            executor = self.executor or own.enter_context(ThreadPoolExecutor(os.cpu_count()))
            try:
                for _ in missing:
                    for shard in islice(waiting, self.max_pending - len(pending)):
                        future = executor.submit(play, shard, halt)
                        pending[future] = shard
                        future.add_done_callback(finished.put)
                    future = finished.get()
                    keep(pending.pop(future), future.result())
                    bar.update()
            finally:
                # After an error or Ctrl-C, stop what is left, and keep what is already done.
                halt.set()
                unstopped = [future for future in pending if not future.cancel()]
                for future in unstopped:
                    if future.done() and future.exception() is None:
                        keep(pending[future], future.result())
