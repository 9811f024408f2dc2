import copy

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

from tiles_and_stones.board2048 import Board, Direction, Game, VectorEnv

ID = "TilesAndStones/2048-v0"


def legal_actions(masks, random):
    return (random.random(masks.shape) * masks).argmax(axis=-1)


@pytest.mark.parametrize("observation", ["exponent", "one-hot"])
@pytest.mark.parametrize("size", ["4x4", "2x2", "3x5", "8x8"])
def test_gymnasiums_checker_gives_no_warning(size, observation):
    check_env(gymnasium.make(ID, size=size, observation=observation).unwrapped)


def test_a_seed_gives_the_librarys_game():
    env = gymnasium.make(ID)
    board, info = env.reset(seed=42)
    total, over = 0, False
    while not over:
        assert Board.from_exponents(board) == env.unwrapped.game.board
        assert env.get_wrapper_attr("action_masks")().tolist() == info["action_mask"].tolist()
        board, reward, over, _, info = env.step(info["action_mask"].argmax())
        total += reward
    assert total == info["score"] == 1752


def test_an_illegal_move_changes_nothing():
    env = gymnasium.make(ID, size="2x2")
    board, info = env.reset(seed=1)
    while info["action_mask"].all():
        board, *_, info = env.step(Direction.LEFT)
    after, reward, over, _, info = env.step(info["action_mask"].argmin())
    assert (after == board).all()
    assert (reward, over, info["illegal"]) == (0, False, True)


@pytest.mark.parametrize("size", ["4x4", "2x3"])
def test_every_vector_step_keeps_the_rules(size):
    random = np.random.default_rng(1)
    envs = gymnasium.make_vec(ID, num_envs=13, size=size)
    assert isinstance(envs, VectorEnv)
    boards, info = envs.reset(seed=3)
    ended, endings = np.zeros(13, bool), 0
    for _ in range(400):
        actions = random.integers(4, size=13)
        before, scores, restarting = boards, info["score"], ended
        afterstates, gains = envs.afterstates()
        boards, rewards, ended, truncated, info = envs.step(actions)
        assert boards in envs.observation_space
        assert not truncated.any()
        for game, action in enumerate(actions):
            board = Board.from_exponents(boards[game])
            assert info["action_mask"][game].tolist() == board.action_mask().tolist()
            assert ended[game] == board.is_over
            if restarting[game]:
                endings += 1
                assert np.count_nonzero(boards[game]) == 2
                assert (rewards[game], info["score"][game], info["illegal"][game]) == (0, 0, False)
                continue
            old = Board.from_exponents(before[game])
            slid, points = old.slide(action) or (old, 0)
            assert info["illegal"][game] == (slid == old)
            assert (afterstates[game, action] == slid.exponents).all()
            assert rewards[game] == gains[game, action] == points == info["score"][game] - scores[game]
            spawned = (board.tiles - slid.tiles)[board.tiles != slid.tiles].tolist()
            assert spawned in ([[]] if slid == old else [[2], [4]])
    assert endings > 13


@pytest.mark.parametrize("size", ["4x4", "3x3"])
def test_a_game_depends_only_on_the_seed_and_its_index(size):
    def first_games(count, seed):
        envs = VectorEnv(count, size=size)
        boards, info = envs.reset(seed=seed)
        for _ in range(300):
            boards, *_, info = envs.step(info["action_mask"].argmax(axis=1))
        return boards[:3].tolist()

    assert first_games(3, 7) == first_games(100, 7) != first_games(3, 8)


def test_a_reset_without_a_seed_gives_new_games_that_the_first_seed_fixes():
    first, second = VectorEnv(50), VectorEnv(50)
    seeded = first.reset(seed=1)[0].tolist()
    second.reset(seed=1)
    assert seeded != first.reset()[0].tolist() == second.reset()[0].tolist()


def test_one_hot_planes_are_the_exponents():
    plain, hot = VectorEnv(5), VectorEnv(5, observation="one-hot")
    planes = hot.reset(seed=1)[0]
    assert planes.shape == (5, 18, 4, 4)
    assert (planes.sum(axis=1) == 1).all()
    assert (planes.argmax(axis=1) == plain.reset(seed=1)[0]).all()
    assert (hot.afterstates()[0].argmax(axis=2) == plain.afterstates()[0]).all()


def test_the_single_afterstates_are_the_slides():
    env = gymnasium.make(ID).unwrapped
    env.reset(seed=1)
    boards, rewards = env.afterstates()
    slid, points = env.game.board.slide(Direction.DOWN)
    assert (Board.from_exponents(boards[Direction.DOWN]), rewards[Direction.DOWN]) == (slid, points)


def test_a_step_limit_cuts_episodes_as_gymnasiums_own_does():
    cuts = []
    for mode in ["vector_entry_point", "sync"]:
        envs = gymnasium.make_vec(ID, num_envs=2, vectorization_mode=mode, max_episode_steps=3)
        envs.reset(seed=1)
        cuts.append([envs.step([0, 0])[3].tolist() for _ in range(9)])
    assert cuts[0] == cuts[1]
    assert [cut[0] for cut in cuts[0]] == [False, False, True, False, False, False, True, False, False]


@pytest.mark.parametrize("size", ["3x3", "4x4"])
def test_the_action_after_a_cut_episode_is_ignored(size):
    restarts = []
    for action in range(4):
        envs = gymnasium.make_vec(ID, num_envs=64, size=size, max_episode_steps=1)
        envs.reset(seed=1)
        envs.step([0] * 64)
        restarts.append(envs.step([action] * 64)[0].tolist())
    assert restarts == restarts[:1] * 4


def test_gymnasiums_vector_wrappers_work():
    random = np.random.default_rng(1)
    envs = DictInfoToList(RecordEpisodeStatistics(gymnasium.make_vec(ID, num_envs=4)))
    _, infos = envs.reset(seed=1)
    episodes = []
    while len(episodes) < 8:
        *_, infos = envs.step(legal_actions(np.stack([info["action_mask"] for info in infos]), random))
        episodes += [(info["episode"]["r"], info["score"]) for info in infos if "episode" in info]
    assert all(returned == score > 0 for returned, score in episodes)


def test_arrays_are_not_overwritten_and_a_copy_goes_its_own_way():
    envs = VectorEnv(8)
    boards, _ = envs.reset(seed=1)
    kept, twin = boards.copy(), copy.deepcopy(envs)
    stepped = envs.step([0] * 8)[0]
    assert (boards == kept).all()
    assert (twin.step([0] * 8)[0] == stepped).all()


@pytest.mark.parametrize(
    "actions",
    [
        [3, 1, 2],
        np.array([3, 1, 2], np.uint8),
        np.array([3, 1, 2], ">i4"),
        np.array([3, 0, 1, 0, 2])[::2],
        np.array([2, 1, 3])[::-1],
        np.frombuffer(b"\0" + np.array([3, 1, 2]).tobytes(), np.int64, offset=1),
    ],
)
def test_actions_may_be_any_integers_in_any_layout(actions):
    first, second = VectorEnv(3), VectorEnv(3)
    first.reset(seed=1)
    second.reset(seed=1)
    assert (first.step(actions)[0] == second.step(np.array([3, 1, 2]))[0]).all()


@pytest.mark.parametrize(
    ("actions", "error", "cause"),
    [
        ([0, 1], ValueError, r"shape \(3,\), not \(2,\)"),
        ([[0], [1], [2]], ValueError, r"not \(3, 1\)"),
        (0, ValueError, r"not \(\)"),
        ([0, 1, 4], ValueError, "from 0 to 3, not 4"),
        ([0, -1, 2], ValueError, "not -1"),
        ([0, 256, 2], ValueError, "not 256"),
        ([0, -(2**63), 2], ValueError, "from 0 to 3"),
        ([0.0, 1.0, 2.0], TypeError, "integers, not float64"),
        ([True, False, True], TypeError, "not bool"),
        (None, TypeError, "not object"),
    ],
)
def test_wrong_actions_are_refused_and_change_nothing(actions, error, cause):
    envs = VectorEnv(3, render_mode="ansi")
    before = envs.render()
    with pytest.raises(error, match=cause):
        envs.step(actions)
    assert envs.render() == before


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"num_envs": 0}, "num_envs must be from 1 to 1048576"),
        ({"num_envs": 10**12}, "num_envs must be"),
        ({"size": "9x9"}, "9x9"),
        ({"preset": "easy"}, "easy"),
        ({"observation": "pixels"}, "'exponent' or 'one-hot'"),
        ({"render_mode": "human"}, "render_mode"),
        ({"max_episode_steps": 0}, "max_episode_steps"),
    ],
)
def test_wrong_settings_are_named(settings, cause):
    with pytest.raises(ValueError, match=cause):
        VectorEnv(**{"num_envs": 2, **settings})


def test_options_are_not_silently_ignored():
    with pytest.raises(ValueError, match="reset_mask"):
        VectorEnv(2).reset(options={"reset_mask": np.array([True, False])})


def test_rendering_shows_the_board():
    text, picture = (gymnasium.make(ID, size="2x3", render_mode=mode) for mode in ["ansi", "rgb_array"])
    text.reset(seed=1)
    board, _ = picture.reset(seed=1)
    assert text.render() == str(Game("2x3", seed=1).board)
    corners = picture.render()[16::80, 16::80]
    is_like_an_empty_cell = (corners == corners[board == 0][0]).all(axis=-1)
    assert (is_like_an_empty_cell == (board == 0)).all()
