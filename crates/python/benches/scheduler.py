"""What one self-play shard costs the driver and Dask's scheduler, in processor time.

The scheduler runs in this process, beside the driver, and the workers in two others. They search
one node a move, so the shards are quick, and about as large as real ones.
"""

import tempfile
import time

from distributed import Client, LocalCluster

from tiles_and_stones import gomoku, lab

SHARDS = 300


def main() -> None:
    cluster = LocalCluster(host="127.0.0.1", dashboard_address=None, n_workers=2, threads_per_worker=1)
    with cluster, Client(cluster) as client:
        for name, network in [("the built-in network", None), ("a network sent along", gomoku.Network())] * 3:
            with tempfile.TemporaryDirectory() as folder:
                start = time.process_time()
                paths = lab.selfplay(
                    folder,
                    shards=SHARDS,
                    nodes=1,
                    network=network,
                    executor=client.get_executor(),
                    progress=False,
                )
                milliseconds = 1000 * (time.process_time() - start) / SHARDS
                kilobytes = sum(path.stat().st_size for path in paths) / SHARDS / 1000
            print(f"{name}: {milliseconds:.1f} ms for each shard of {kilobytes:.0f} kB")


if __name__ == "__main__":
    main()
