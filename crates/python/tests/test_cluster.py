"""Sharded runs on a real Dask cluster of two worker processes."""

import os
import signal
import socket
import threading
import time

import psutil
import pytest
from distributed import Client, LocalCluster

from tiles_and_stones import gomoku, lab

QUICK = {"progress": False}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    addresses = [address for card in psutil.net_if_addrs().values() for address in card]
    if any(address.family == socket.AF_INET and address.address != "127.0.0.1" for address in addresses):
        pytest.fail("Dask looks for the machine's network, so run this where there is none: .ci/python does")
    cluster = LocalCluster(host="127.0.0.1", dashboard_address=None, n_workers=2, threads_per_worker=1)
    with cluster, Client(cluster) as client:
        # Relative paths then lead somewhere else on the workers, as they would on other machines.
        client.run(os.chdir, tmp_path_factory.mktemp("workers"))
        yield client


def test_workers_need_no_shared_disk(client, tmp_path, monkeypatch, run_lab):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.net").write_bytes(gomoku.Network().to_bytes())
    settings = {"executor": client.get_executor(), **QUICK}

    run_lab("gomoku", "selfplay", "--out", "theirs", "--nodes", 60, "--shards", 3)
    for path in lab.selfplay("ours", network="mine.net", nodes=60, shards=3, **settings):
        assert path.read_bytes() == (tmp_path / "theirs" / path.name).read_bytes()

    players = lab.Player(network="mine.net", level=3), lab.Player(level=2)
    tally = lab.duel(*players, pairs=8, pairs_per_shard=2, out="ours", **settings)
    assert f"{tally}\n" == run_lab("gomoku", "duel", "level=3", "level=2", "--pairs", 8)

    card = lab.evaluate_2048(effort=0, games=4, games_per_shard=1, **settings)
    assert run_lab("2048", "evaluate", "--effort", 0, "--games", 4).startswith(f"{card}\n")


def test_a_killed_worker_costs_only_its_shard_in_play(client, tmp_path):
    victim = min(client.run(os.getpid).values())
    done_at_the_kill = []

    def kill_a_worker():
        while not list(tmp_path.glob("*.shard")):
            time.sleep(0.01)
        os.kill(victim, signal.SIGKILL)
        done_at_the_kill.extend(tmp_path.glob("*.shard"))

    killer = threading.Thread(target=kill_a_worker, daemon=True)
    killer.start()
    paths = lab.selfplay(tmp_path, nodes=100, shards=8, executor=client.get_executor(), **QUICK)
    killer.join()
    assert 0 < len(done_at_the_kill) < 8
    assert victim not in client.run(os.getpid, on_error="ignore").values()
    unbroken = lab.selfplay(tmp_path / "unbroken", nodes=100, shards=8, **QUICK)
    assert [path.read_bytes() for path in paths] == [path.read_bytes() for path in unbroken]
