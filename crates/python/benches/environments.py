"""Steps a second through Python on one core, for our environments and each peer that is installed.

Every contender plays legal moves, and hands its observations and masks to NumPy at each step.
Choosing the moves is part of the time. The contenders take turns, round after round.
"""

import argparse
import itertools
import os
import statistics
import time
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

GAMES = 4096
POINTS = 15 * 15

#: Takes one step in some games, and returns how many.
Step = Callable[[], int]


class MoveChooser:
    """Picks a random legal 2048 move in each game, with a few operations on whole arrays."""

    #: Multiplying a mask's four bytes by this gathers them into four bits of the top byte.
    GATHER = np.uint32(0x01020408)

    def __init__(self) -> None:
        masks = np.array([[bits >> move & 1 for move in range(4)] for bits in range(16)])
        # Each table has a legal move for every mask, and each step takes the next table.
        self.tables = itertools.cycle((np.random.default_rng(1).random((1000, 16, 4)) * masks).argmax(axis=2))

    def __call__(self, masks: NDArray[Any]) -> NDArray[np.int64]:
        bits = np.ascontiguousarray(masks).view("<u4").ravel() * self.GATHER >> 24
        return np.asarray(next(self.tables).take(bits))


def ours_2048() -> Step:
    from tiles_and_stones.board2048 import VectorEnv

    envs, choose = VectorEnv(GAMES), MoveChooser()
    _, info = envs.reset(seed=1)
    restarting = 0

    def step() -> int:
        nonlocal info, restarting
        moved = GAMES - restarting
        _, _, ended, _, info = envs.step(choose(info["action_mask"]))
        assert not np.count_nonzero(info["illegal"])
        restarting = int(np.count_nonzero(ended))
        return moved

    return step


def pgx_2048() -> Step:
    import jax
    import pgx
    from pgx.experimental import auto_reset

    env, choose = pgx.make("2048"), MoveChooser()
    step_all = jax.vmap(auto_reset(env.step, env.init))

    @jax.jit
    def advance(state: Any, actions: Any, key: Any) -> Any:
        key, spawns = jax.random.split(key)
        return step_all(state, actions.astype("int32"), jax.random.split(spawns, GAMES)), key

    key = jax.random.PRNGKey(1)
    state = jax.jit(jax.vmap(env.init))(jax.random.split(key, GAMES))

    def step() -> int:
        nonlocal state, key
        state, key = advance(state, choose(state.legal_action_mask), key)
        np.asarray(state.observation)
        return GAMES

    return step


def jumanji_2048() -> Step:
    import jax
    from jumanji.environments import Game2048
    from jumanji.wrappers import AutoResetWrapper

    env, choose = AutoResetWrapper(Game2048()), MoveChooser()
    advance = jax.jit(jax.vmap(env.step))
    state, seen = jax.jit(jax.vmap(env.reset))(jax.random.split(jax.random.PRNGKey(1), GAMES))

    def step() -> int:
        nonlocal state, seen
        state, seen = advance(state, choose(seen.observation.action_mask).astype(np.int32))
        np.asarray(seen.observation.board)
        return GAMES

    return step


def envpool_2048(task: str) -> Step:
    import envpool

    envs, choose = envpool.make_gymnasium(task, num_envs=GAMES, num_threads=1, seed=1), MoveChooser()
    seen, info = envs.reset()

    def step() -> int:
        nonlocal seen, info
        masks = seen["action_mask"] if isinstance(seen, dict) else info["legal_action_mask"]
        seen, *_, info = envs.step(choose(masks).astype(np.int32))
        return GAMES

    return step


def gymnasium_2048() -> Step:
    """It has no masks and no vector environment, so its moves go round, legal or not."""
    from gymnasium_2048.envs import TwentyFortyEightEnv

    env = TwentyFortyEightEnv()
    env.reset(seed=1)

    def step() -> int:
        for action in range(4):
            if env.step(action)[2]:
                env.reset()
        return 4

    return step


def open_spiel(name: str) -> Step:
    """It has no native vector environment, so it plays one game at a time."""
    import random

    import pyspiel
    from open_spiel.python.observation import make_observation

    game = pyspiel.load_game(name)
    observation, chance = make_observation(game), random.Random(1)

    def step() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                observation.set_from(state, state.current_player())
                moves += 1
            state.apply_action(chance.choice(state.legal_actions()))
        return moves

    return step


def ours_gomoku() -> Step:
    """Each game goes through its own random order of the points, all of which are legal in freestyle."""
    from tiles_and_stones.gomoku import SelfPlayVectorEnv

    envs = SelfPlayVectorEnv(GAMES)
    envs.reset()
    orders = np.random.default_rng(1).random((POINTS, GAMES)).argsort(axis=0)
    turn = restarting = 0

    def step() -> int:
        nonlocal turn, restarting
        moved = GAMES - restarting
        _, _, ended, _, info = envs.step(orders[turn % POINTS])
        assert not np.count_nonzero(info["illegal"])
        turn, restarting = turn + 1, int(np.count_nonzero(ended))
        return moved

    return step


CONTENDERS: dict[str, dict[str, Callable[[], Step]]] = {
    "2048": {
        "ours": ours_2048,
        "pgx": pgx_2048,
        "jumanji": jumanji_2048,
        "envpool Game2048": lambda: envpool_2048("Game2048-v1"),
        "envpool Play2048": lambda: envpool_2048("Play2048-v1"),
        "open-spiel": lambda: open_spiel("2048"),
        "gymnasium-2048": gymnasium_2048,
    },
    "gomoku": {"ours": ours_gomoku, "open-spiel": lambda: open_spiel("gomoku")},
}


def rate(step: Step, seconds: float) -> float:
    start, steps = time.perf_counter(), 0
    while (elapsed := time.perf_counter() - start) < seconds:
        steps += step()
    return steps / elapsed


def race(makers: dict[str, Callable[[], Step]], rounds: int, seconds: float) -> None:
    steps = {}
    for name, make in makers.items():
        try:
            steps[name] = make()
        except ModuleNotFoundError as missing:
            print(f"  {name:18} left out: {missing}")
    for step in steps.values():
        # The first step compiles, where there is something to compile.
        step()
        rate(step, seconds)
    results = [{name: rate(step, seconds) for name, step in steps.items()} for _ in range(rounds)]
    for name in steps:
        median = statistics.median(result[name] for result in results)
        ratios = sorted(result["ours"] / result[name] for result in results)
        lead = f"{statistics.median(ratios):.1f} ({ratios[0]:.1f} to {ratios[-1]:.1f})"
        print(
            f"  {name:18} {median:13,.0f} steps a second" + f"; ours is {lead} times that" * (name != "ours")
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=1, help="for each contender in a round")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    for game, makers in CONTENDERS.items():
        print(game)
        race(makers, arguments.rounds, arguments.seconds)


if __name__ == "__main__":
    main()
