"""What any Python object or long call is expected to do."""

import copy
import inspect
import pickle
import signal
import threading
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from tiles_and_stones import board2048, gomoku, lab

GOLDEN = Path(__file__).parent / "golden"


def values():
    """What `golden/version-1.pickle` holds."""
    tiles = board2048.Game(seed=42)
    tiles.play("up")
    stones = gomoku.Game("renju", opening="swap2", moves="h8 i9 k6 swap a1")
    stones.undo()
    return [
        tiles,
        tiles.board,
        board2048.Direction.LEFT,
        board2048.Scorecard([(1752, 128, 170)]),
        stones,
        gomoku.Record(stones, black="黑"),
        gomoku.Report((gomoku.Line(("h8",), 0.5, None, None),), 1, 2),
        gomoku.Continuation("h8", 3, 1, 1, 1),
        lab.Tally((0, 0, 1, 0, 0), 0.5, 0.0, -1.0, 1.0),
    ]


def twins(value):
    return [copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))]


@pytest.mark.parametrize("value", values(), ids=lambda value: type(value).__name__)
def test_a_value_is_copied_and_pickled_whole(value):
    assert twins(value) == [value] * 3


def test_a_version_1_pickle_opens():
    *stored, database = pickle.loads((GOLDEN / "version-1.pickle").read_bytes())
    assert stored == values()
    assert [record.black for record in database] == ["黑"]


def test_settings_and_weights_are_copied_and_pickled():
    for value in [
        gomoku.Engine(network=gomoku.Network(), memory_mb=2),
        board2048.Ai(effort=7, preset="one-in-eight"),
        lab.Player(level=2),
        gomoku.Database([gomoku.Record(gomoku.Game())]),
    ]:
        assert {repr(twin) for twin in twins(value)} == {repr(value)}
    for network in [gomoku.Network(), board2048.Network()]:
        assert pickle.loads(pickle.dumps(network)).to_bytes() == network.to_bytes()


def test_a_copy_of_a_game_goes_its_own_way():
    for game, move in [(gomoku.Game(), "h8"), (board2048.Game(seed=42), "up")]:
        for twin in twins(game):
            twin.play(move)
            assert (len(twin.moves), game.moves) == (1, [])


def test_a_notebook_gets_pictures():
    assert ElementTree.fromstring(gomoku.Game(moves="h8")._repr_svg_()).tag.endswith("svg")
    assert board2048.Game()._repr_png_().startswith(b"\x89PNG")
    assert board2048.Board([[2**48, 2], [0, 65536]])._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize("module", [board2048, gomoku, lab])
def test_everything_public_has_a_docstring(module):
    items = {name: getattr(module, name) for name in module.__all__}
    for name, item in list(items.items()):
        members = vars(item).items() if inspect.isclass(item) else []
        is_native = (inspect.ismethoddescriptor, inspect.isgetsetdescriptor)
        items |= {
            f"{name}.{key}": member
            for key, member in members
            if not key.startswith("_") and any(test(member) for test in is_native)
        }
    assert [name for name, item in items.items() if not inspect.getdoc(item)] == []


ENDLESS = 10**15


@pytest.mark.parametrize(
    "call",
    [
        lambda _: gomoku.Engine().think(gomoku.Game("renju", moves="h8 h9 j10"), nodes=ENDLESS),
        lambda _: gomoku.Engine().decide(gomoku.Game("renju", moves="h8 h9 j10"), nodes=ENDLESS),
        lambda _: gomoku.Engine().evaluate_batch([gomoku.Game(size=9, moves="c3")] * 1_000_000),
        lambda _: gomoku.solve(gomoku.Game(moves="i8h7i10g7h8g8i7i6f9g9g6h5j5f8e7g4f3")),
        lambda _: board2048.Ai(effort=10**9).choose_batch(np.ones((100_000, 8, 8), np.uint8)),
        lambda folder: lab.selfplay(folder, nodes=20_000, shards=1000, progress=False),
        lambda _: lab.duel(
            lab.Player(), lab.Player(), pairs=100_000, pairs_per_shard=100_000, progress=False
        ),
        lambda _: lab.evaluate_2048(size="8x8", progress=False),
    ],
    ids=["think", "decide", "evaluate_batch", "solve", "choose_batch", "selfplay", "duel", "evaluate_2048"],
)
def test_a_long_call_releases_the_gil_and_answers_ctrl_c(call, tmp_path):
    # The timer is Python code, so it can fire only if the call has released the GIL.
    threads = threading.active_count()
    timer = threading.Timer(0.5, signal.pthread_kill, [threading.main_thread().ident, signal.SIGINT])
    # A shell starts its background jobs with SIGINT ignored.
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        timer.start()
        with pytest.raises(KeyboardInterrupt):
            call(tmp_path)
    finally:
        timer.cancel()
        timer.join()
        signal.signal(signal.SIGINT, usual)
    assert [thread for thread in threading.enumerate()[threads:] if not thread.daemon] == []
