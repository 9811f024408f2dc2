"""Sharded runs on the standard library's executors."""

import json
import multiprocessing
import shutil
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

from tiles_and_stones import lab
from tiles_and_stones.lab import Player

GOLDEN = Path(__file__).parent / "golden"
QUICK = {"progress": False}


class Counting(ThreadPoolExecutor):
    """Notes the shards that it is given, and fails one if told to."""

    def __init__(self, failing=None):
        super().__init__(1)
        self.shards = []
        self.failing = failing

    def submit(self, play, shard, halt):
        self.shards.append(shard)
        return super().submit(*((divmod, 1, 0) if shard == self.failing else (play, shard, halt)))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_shards_are_those_of_the_lab_program_and_train_a_network(tmp_path, run_lab):
    theirs, ours = tmp_path / "theirs", tmp_path / "ours"
    run_lab(
        "gomoku", "selfplay", "--out", theirs, "--nodes", 60, "--seed", 5, "--first-shard", 7, "--shards", 2
    )
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        paths = lab.selfplay(ours, nodes=60, seed=5, first_shard=7, shards=2, executor=pool, **QUICK)
    assert paths == [ours / "5-7.shard", ours / "5-8.shard"]
    assert contents(ours) == contents(theirs)

    network = tmp_path / "new.net"
    run_lab("gomoku", "train", ours, "--fresh", "--epochs", 1, "--out", network)
    expected = run_lab("gomoku", "duel", f"network={network},nodes=200", "nodes=100", "--pairs", 6)
    assert (
        f"{lab.duel(Player(network=network, nodes=200), Player(nodes=100), pairs=6, **QUICK)}\n" == expected
    )


def test_a_duel_gives_the_tally_of_the_lab_program_however_it_is_cut(run_lab):
    expected = run_lab(
        "gomoku", "duel", "level=3", "level=2", "--rule=renju", "--size=13", "--pairs=11", "--seed=4"
    )
    for per_shard in [1, 4]:
        settings = {"rule": "renju", "size": 13, "pairs": 11, "seed": 4, "pairs_per_shard": per_shard}
        assert f"{lab.duel(Player(level=3), Player(level=2), **settings, **QUICK)}\n" == expected


@pytest.mark.parametrize(
    "settings",
    [
        {"effort": 0, "games": 7, "seed": 2**64 - 3},
        {"effort": 50, "games": 3, "size": "3x3", "preset": "one-in-eight", "max_moves": 150},
    ],
)
def test_an_evaluation_gives_the_scorecard_of_the_lab_program(settings, run_lab):
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]
    expected = run_lab("2048", "evaluate", *flags).split("\ntime a move")[0]
    assert str(lab.evaluate_2048(**settings, games_per_shard=2, **QUICK)) == expected


def test_2048_weights_are_the_ones_played(tmp_path, run_lab):
    weights = Path(__file__).parents[2] / "board2048/tests/data/v1.net"
    expected = run_lab("2048", "evaluate", "--weights", weights, "--effort=0", "--games=3")
    card = lab.evaluate_2048(weights, effort=0, games=3, out=tmp_path, **QUICK)
    assert expected.startswith(f"{card}\n")
    assert lab.evaluate_2048(effort=0, games=3, out=tmp_path, **QUICK) != card


def test_a_failed_run_keeps_what_was_done_and_goes_on(tmp_path):
    def run(executor, **settings):
        players = Player(level=2), Player(level=1)
        return lab.duel(*players, pairs=6, pairs_per_shard=2, executor=executor, **settings, **QUICK)

    with Counting(failing=range(2, 4)) as broken, pytest.raises(ZeroDivisionError):
        run(broken, out=tmp_path, max_pending=1)
    assert broken.shards == [range(2), range(2, 4)]
    with Counting() as mended:
        assert run(mended, out=tmp_path) == run(None)
        assert mended.shards == [range(2, 4), range(4, 6)]
        run(mended, out=tmp_path, seed=2)
        assert len(mended.shards) == 5


def test_a_killed_driver_loses_only_the_shards_in_play(tmp_path):
    call = f"from tiles_and_stones import lab; lab.selfplay({str(tmp_path)!r}, nodes=60, shards=1000)"
    with subprocess.Popen([sys.executable, "-c", call], stderr=subprocess.PIPE, text=True) as driver:
        while driver.poll() is None and len(list(tmp_path.glob("*.shard"))) < 2:
            time.sleep(0.01)
        driver.kill()
        assert "/1000" in driver.stderr.read()
    kept = {int(path.stem.split("-")[1]): path.read_bytes() for path in tmp_path.glob("*.shard")}
    count = max(kept) + 2
    with Counting() as executor:
        lab.selfplay(tmp_path, nodes=60, shards=count, executor=executor, **QUICK)
    assert executor.shards == [number for number in range(count) if number not in kept]
    assert all(len(json.loads(shard)["games"]) == 50 for shard in kept.values())


GOLDEN_DUEL = {"network": Path(__file__).parents[2] / "gomoku-core/tests/engine/version-1.net"}
GOLDEN_WEIGHTS = Path(__file__).parents[2] / "board2048/tests/data/v1.net"


def golden_runs(folder, executor=None):
    """The calls that wrote `golden/version-1`."""
    settings = {"out": folder, "executor": executor, **QUICK}
    players = Player(level=2, **GOLDEN_DUEL), Player(nodes=9, **GOLDEN_DUEL)
    return lab.duel(*players, pairs=3, **settings), lab.evaluate_2048(
        GOLDEN_WEIGHTS, effort=0, games=2, **settings
    )


def test_version_1_results_open():
    with Counting() as executor:
        tally, card = golden_runs(GOLDEN / "version-1", executor)
    assert executor.shards == []
    assert (tally.pairs, card.scores.tolist()) == ((3, 0, 0, 0, 0), [16372, 14520])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "format version 2"),
        ({"settings": {}}, "this shard's results"),
        ({"rows": [[1]]}, "this shard's results"),
        ({"rows": [[5], [1], [1]]}, "this shard's results"),
        ({"rows": [[1.0], [1], [1]]}, "this shard's results"),
        (None, "Expecting"),
    ],
)
def test_a_damaged_result_is_named_and_left_alone(change, cause, tmp_path):
    shutil.copytree(GOLDEN / "version-1", tmp_path, dirs_exist_ok=True)
    (path,) = tmp_path.glob("duel-*")
    damaged = json.dumps(json.loads(path.read_text()) | change) if change else "{"
    path.write_text(damaged)
    with pytest.raises(ValueError, match=f"{path.name}: .*{cause}"):
        golden_runs(tmp_path)
    assert path.read_text() == damaged


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda out: lab.selfplay(out, shards=10**9), ValueError, "shards must be from 0"),
        (lambda out: lab.selfplay(out, seed=1.5), TypeError, "seed must be an integer"),
        (lambda out: lab.selfplay(out, executor="dask"), TypeError, "get_executor"),
        (lambda out: lab.selfplay(out, max_pending=0), ValueError, "max_pending"),
        (lambda out: lab.selfplay(out, network="no-such.net"), FileNotFoundError, "no-such.net"),
        (lambda out: lab.duel("level=3", Player(), out=out), TypeError, "must be a Player"),
        (lambda out: lab.duel(Player(), Player(), pairs=0, out=out), ValueError, "pairs"),
        (lambda out: lab.duel(Player(level=1, nodes=5), Player(), out=out), ValueError, "its own nodes"),
        (lambda out: lab.evaluate_2048(GOLDEN_WEIGHTS, size="3x3", out=out), ValueError, "only on 4x4"),
    ],
)
def test_wrong_settings_are_refused_before_any_work(call, error, cause, tmp_path):
    with pytest.raises(error, match=cause):
        call(tmp_path / "out")
    assert not (tmp_path / "out").exists()
