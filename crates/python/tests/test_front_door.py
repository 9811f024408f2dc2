"""The programs that the manual shows."""

import re
import runpy
import sys
from pathlib import Path

import gymnasium
import pytest

from tiles_and_stones import gomoku

ROOT = Path(__file__).parents[3]


def test_the_first_program():
    envs = gymnasium.make_vec("TilesAndStones/2048-v0", num_envs=4096)
    boards, info = envs.reset(seed=1)
    boards, rewards, terminated, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
    assert boards.shape == (4096, 4, 4)
    assert rewards.any()
    assert not (terminated | truncated | info["illegal"]).any()

    game = gomoku.Game("renju", moves="h8 g6 f6 g5 f7 g4 h7 g3")
    assert game.foul_at("g7") is not None
    game.play(gomoku.Engine().think(game, nodes=50_000).best)

    assert gomoku.env(rule="renju").unwrapped.game.rule == "renju"


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manual_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("games.sgf").write_text("(;SZ[15]RU[Renju]PB[Sato]DT[2024-05-01]RE[B+];B[hh];W[ig];B[jh])")
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    local = [block for block in blocks if "dask" not in block]
    assert local
    names = {}
    for block in local:
        exec(block, names)  # noqa: S102 (our own page)


def test_the_example_learns_far_beyond_random_play(tmp_path, monkeypatch, capsys):
    plot = tmp_path / "curve.png"
    monkeypatch.setattr(sys, "argv", ["train_2048.py", "--steps", "8000", "--plot", str(plot)])
    runpy.run_path(str(ROOT / "crates/python/examples/train_2048.py"), run_name="__main__")
    random, trained = map(
        int, re.search(r"random play (\d+), trained (\d+)", capsys.readouterr().out).groups()
    )
    assert 900 < random < 1300
    assert trained > 5 * random
    assert plot.read_bytes().startswith(b"\x89PNG")
