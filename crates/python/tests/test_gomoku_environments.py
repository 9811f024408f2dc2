import copy
import typing

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

from tiles_and_stones import gomoku
from tiles_and_stones.gomoku import Engine, Game, SelfPlayVectorEnv, _types

RULES = typing.get_args(_types.Rule)
OPENINGS = typing.get_args(_types.OpeningRule)
SETTINGS = [
    *({"rule": rule} for rule in RULES),
    {"size": 5},
    {"size": 26},
    *({"rule": "renju", "opening": opening} for opening in OPENINGS),
]
DOUBLE_THREE = "h8 g6 f6 g5 f7 g4 h7 g3"


def numbers(moves):
    return [Game().action_number(move) for move in moves.split()]


# The test gives this advice for any environment with a mask that is not on its own list of board games.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_pettingzoos_tests_pass(settings):
    api_test(gomoku.env(**settings), num_cycles=400)
    seed_test(lambda: gomoku.env(**settings), num_cycles=50)


def test_pettingzoos_render_test_passes():
    render_test(gomoku.env)


@pytest.mark.parametrize(
    ("rule", "moves", "rewards", "illegal"),
    [
        ("freestyle", "h8 h9 i8 i9 j8 j9 k8 k9 l8", [1, -1], [False, False]),
        ("freestyle", "h8 h8", [1, -1], [False, True]),
        ("renju", DOUBLE_THREE + " g7", [-1, 1], [True, False]),
    ],
)
def test_each_agent_is_told_how_the_game_ended(rule, moves, rewards, illegal):
    env = gomoku.env(rule)
    env.reset()
    actions, told = iter(numbers(moves)), {}
    for agent in env.agent_iter():
        _, reward, over, _, info = env.last()
        told[agent] = (reward, info["illegal"])
        env.step(None if over else next(actions))
    assert [told["player_0"], told["player_1"]] == list(zip(rewards, illegal, strict=True))


def test_after_a_swap_the_reward_goes_to_the_player_and_not_the_colour():
    env = gomoku.env(opening="swap2")
    env.reset()
    actors = []
    for action in [
        *numbers("h8 a1 i8"),
        env.unwrapped.game.action_number("swap"),
        *numbers("a3 j8 a5 k8 a7 l8"),
    ]:
        actors.append(int(env.agent_selection[-1]))
        env.step(action)
    assert actors == [0, 0, 0, 1, 0, 1, 0, 1, 0, 1]
    assert (env.unwrapped.game.result, env.rewards) == ("black", {"player_0": -1, "player_1": 1})


def test_only_the_agent_to_act_has_legal_actions():
    env = gomoku.env()
    env.reset()
    assert [env.observe(agent)["action_mask"].sum() for agent in env.agents] == [225, 0]


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_every_vector_step_is_the_games_own(settings):
    random = np.random.default_rng(1)
    envs = gymnasium.make_vec("TilesAndStones/GomokuSelfPlay-v0", num_envs=3, **settings)
    planes, info = envs.reset()
    games, endings = [Game(**settings) for _ in range(3)], 0
    while endings < 4:
        actions = (random.random(info["action_mask"].shape) * info["action_mask"]).argmax(axis=1)
        planes, rewards, ended, _, info = envs.step(actions)
        assert not info["illegal"].any()
        for index, game in enumerate(games):
            reward = 0
            if game.is_over:
                game = games[index] = Game(**settings)
                endings += 1
            else:
                game.play(actions[index])
                reward = game.result in ("black", "white")
            assert (planes[index] == game.planes()).all()
            assert (info["action_mask"][index] == game.action_mask()).all()
            assert (rewards[index], ended[index], info["player"][index]) == (
                reward,
                game.is_over,
                game.player,
            )
    assert envs.games() == games
    assert planes in envs.observation_space


def smallest_board(opening):
    for size in range(5, 16):
        try:
            return Game(size=size, opening=opening).size
        except ValueError:
            continue


@pytest.mark.parametrize("opening", [None, *OPENINGS])
def test_a_game_in_play_always_has_a_legal_action(opening):
    random = np.random.default_rng(1)
    envs = SelfPlayVectorEnv(
        512, rule="renju", size=smallest_board(opening) if opening else 6, opening=opening
    )
    _, info = envs.reset()
    passes = 0
    for _ in range(120):
        masks = info["action_mask"]
        _, _, ended, _, info = envs.step((random.random(masks.shape) * masks).argmax(axis=1))
        assert (info["action_mask"].any(axis=1) != ended).all()
        passes += opening is None and any("pass" in game.moves for game in envs.games())
    assert opening or passes


def test_a_forbidden_action_loses_in_the_vector_environment():
    envs = SelfPlayVectorEnv(2)
    envs.reset()
    envs.step([7, 7])
    twin = copy.deepcopy(envs)
    _, rewards, ended, _, info = envs.step([7, 8])
    assert (rewards.tolist(), ended.tolist(), info["illegal"].tolist()) == (
        [-1, 0],
        [True, False],
        [True, False],
    )
    assert [game.moves for game in twin.games()] == [["h1"], ["h1"]]
    with pytest.raises(ValueError, match="from 0 to 224, not 225"):
        envs.step([0, 225])


@pytest.mark.parametrize("settings", [{}, {"seat": "random", "rule": "renju", "opening": "swap2"}], ids=str)
def test_gymnasiums_checker_gives_no_warning(settings):
    check_env(gymnasium.make("TilesAndStones/Gomoku-v0", level=1, **settings).unwrapped)


@pytest.mark.parametrize("opening", [None, *OPENINGS])
@pytest.mark.parametrize("seat", ["first", "second"])
def test_the_engine_beats_random_play(seat, opening):
    env = gymnasium.make("TilesAndStones/Gomoku-v0", rule="renju", level=4, seat=seat, opening=opening)
    _, info = env.reset(seed=1)
    env.action_space.seed(1)
    over = False
    while not over:
        assert env.unwrapped.game.player == ["first", "second"].index(seat)
        _, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert not info["illegal"]
    assert reward == -1


def test_a_strong_agent_beats_the_first_level_and_must_then_reset():
    env, agent = gomoku.EngineEnv(level=1), Engine()
    env.reset(seed=1)
    over = False
    while not over:
        _, reward, over, *_ = env.step(env.game.action_number(agent.think(env.game, nodes=5000).best))
    assert reward == 1
    with pytest.raises(ValueError, match="reset"):
        env.step(0)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"level": 11}, "11"),
        ({"seat": "black"}, "seat"),
        ({"rule": "go"}, "not a rule"),
        ({"size": 4}, "size"),
    ],
)
def test_wrong_settings_are_named(settings, cause):
    with pytest.raises(ValueError, match=cause):
        gomoku.EngineEnv(**settings)


def test_the_picture_has_a1_at_the_bottom_left():
    envs = SelfPlayVectorEnv(1, size=5, render_mode="rgb_array")
    envs.step([0])
    envs.step([1])
    (pixels,) = envs.render()
    a1, b1 = pixels[5 * 32 + 24, 48].mean(), pixels[5 * 32 + 24, 80].mean()
    assert (a1 < 50, b1 > 230) == (True, True)
