"""Trains a 2048 agent in plain NumPy, and plots its scores. It needs `matplotlib`.

The agent learns the value of afterstates by temporal differences. A board's value is a sum of
weights, one for the tiles on each row, column and 2x2 square: an n-tuple network.
"""

import argparse
from pathlib import Path

import gymnasium
import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

from tiles_and_stones.board2048 import VectorEnv

GAMES = 256
LEARNING_RATE = 0.1
#: Each point of the curve is the mean of this many games.
WINDOW = 200

CELLS = np.arange(16).reshape(4, 4)
SQUARES = [CELLS[row : row + 2, column : column + 2].ravel() for row in range(3) for column in range(3)]
TUPLES = np.array([*CELLS, *CELLS.T, *SQUARES])
#: A tuple's exponents are the digits of its weight's index, and its own number is the first digit.
BASE = 18
PLACES = BASE ** np.arange(4)
OFFSETS = BASE**4 * np.arange(len(TUPLES))


def weight_indices(boards: NDArray[np.uint8]) -> NDArray[np.int64]:
    cells = boards.reshape(*boards.shape[:-2], 16)
    return np.asarray(cells[..., TUPLES] @ PLACES + OFFSETS)


def make_games() -> VectorEnv:
    envs = gymnasium.make_vec("TilesAndStones/2048-v0", num_envs=GAMES)
    assert isinstance(envs, VectorEnv)
    return envs


def random_score(steps: int) -> float:
    envs, random, scores = make_games(), np.random.default_rng(1), []
    _, info = envs.reset(seed=1)
    for _ in range(steps):
        _, _, ended, _, info = envs.step((random.random((GAMES, 4)) * info["action_mask"]).argmax(axis=1))
        scores += info["score"][ended].tolist()
    return float(np.mean(scores))


def train(steps: int) -> list[int]:
    """Returns the score of each game, in the order in which they ended."""
    envs = make_games()
    weights = np.zeros(len(TUPLES) * BASE**4)
    everyone = np.arange(GAMES)
    chosen = np.zeros((GAMES, len(TUPLES)), np.int64)
    has_moved = np.zeros(GAMES, np.bool_)
    scores = []
    _, info = envs.reset(seed=1)
    for _ in range(steps):
        afterstates, rewards = envs.afterstates()
        indices = weight_indices(afterstates)
        worth = np.where(info["action_mask"], rewards + weights[indices].sum(axis=-1), -np.inf)
        actions = worth.argmax(axis=1)

        # The afterstate chosen last is worth as much as the best move now, or nothing if there is none.
        can_move = info["action_mask"].any(axis=1)
        errors = np.where(can_move, worth.max(axis=1), 0) - weights[chosen].sum(axis=-1)
        # Where games share a weight, this keeps just one of their changes, so it cannot overshoot.
        weights[chosen[has_moved]] += LEARNING_RATE / len(TUPLES) * errors[has_moved, None]
        chosen, has_moved = indices[everyone, actions], can_move

        _, _, ended, _, info = envs.step(actions)
        scores += info["score"][ended].tolist()
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=100_000, help=f"steps of {GAMES} games")
    parser.add_argument("--plot", type=Path, default=Path("curve.png"), help="the picture to write")
    arguments = parser.parse_args()

    baseline = random_score(1000)
    scores = train(arguments.steps)
    if len(scores) < WINDOW:
        parser.error(f"only {len(scores)} games ended, so give more --steps")
    curve = np.convolve(scores, np.ones(WINDOW) / WINDOW, "valid")
    print(f"mean score: random play {baseline:.0f}, trained {curve[-1]:.0f} after {len(scores)} games")

    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    axes.plot(np.arange(WINDOW, len(scores) + 1), curve, label="the learner")
    axes.axhline(baseline, color="grey", label="random play")
    axes.set(xlabel="games", ylabel=f"mean score of the last {WINDOW} games")
    axes.legend()
    figure.savefig(arguments.plot)


if __name__ == "__main__":
    main()
