"""Runs whose shards give a small result for each item, kept in a folder so that a run can go on."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from .._native.lab import Halt, write_file
from .._types import StrPath
from ._dispatch import Dispatcher

VERSION = 1
#: A shard of the most items takes less than half of this.
MAX_FILE_BYTES = 16 << 20
MAX_PER_SHARD = 100_000
DIGEST_LETTERS = 16

#: The whole numbers that an item came to.
Row: TypeAlias = tuple[int, ...]


def digest(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:DIGEST_LETTERS]


class Ledger:
    """The rows of one run. A file's name has a digest of all that its rows depend on, so runs with
    other settings can share the folder and never take each other's."""

    def __init__(
        self, kind: str, settings: dict[str, object], is_row: Callable[[Row], bool], folder: StrPath | None
    ) -> None:
        self._kind = kind
        self._settings = settings
        self._digest = digest(json.dumps(settings, sort_keys=True).encode())
        self._is_row = is_row
        self._folder = None if folder is None else Path(folder)
        self._rows: dict[range, list[Row]] = {}

    def complete(
        self, items: int, per_shard: int, play: Callable[[range, Halt], list[Row]], dispatcher: Dispatcher
    ) -> list[Row]:
        """A row for each of so many `items`. Those that the folder lacks are played."""
        shards = [range(first, min(first + per_shard, items)) for first in range(0, items, per_shard)]
        if self._folder is not None:
            self._folder.mkdir(parents=True, exist_ok=True)
            paths = {shard: self._folder / self._file_name(shard) for shard in shards}
            self._rows = {
                shard: self._read(path, len(shard)) for shard, path in paths.items() if path.exists()
            }
        missing = [shard for shard in shards if shard not in self._rows]
        dispatcher.run(self._kind, len(shards), missing, play, self._keep)
        return [row for shard in shards for row in self._rows[shard]]

    def _file_name(self, shard: range) -> str:
        return f"{self._kind}-{self._digest}-{shard.start}-{shard.stop}.json"

    def _keep(self, shard: range, rows: list[Row]) -> None:
        self._rows[shard] = rows
        if self._folder is not None:
            stored = {"version": VERSION, "settings": self._settings, "rows": rows}
            write_file(self._folder / self._file_name(shard), json.dumps(stored).encode())

    def _read(self, path: Path, count: int) -> list[Row]:
        try:
            if not path.is_file() or path.stat().st_size > MAX_FILE_BYTES:
                raise ValueError(f"it is not an ordinary file of at most {MAX_FILE_BYTES >> 20} MB")
            return self._parse(json.loads(path.read_bytes()), count)
        except (ValueError, RecursionError) as cause:
            raise ValueError(f"cannot use {path}: {cause}. Remove it to play that shard again.") from None

    def _parse(self, stored: object, count: int) -> list[Row]:
        match stored:
            case {"version": version} if version != VERSION:
                raise ValueError(
                    f"it has format version {version!r}, and this package reads version {VERSION}"
                )
            case {"version": _, "settings": self._settings, "rows": list(rows)} if len(rows) == count:
                if all(_is_whole_numbers(row) and self._is_row(tuple(row)) for row in rows):
                    return [tuple(row) for row in rows]
        raise ValueError("it does not hold this shard's results")


def _is_whole_numbers(row: object) -> bool:
    return isinstance(row, list) and all(type(number) is int and 0 <= number < 2**64 for number in row)
