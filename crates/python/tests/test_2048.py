import numpy as np
import pytest

from tiles_and_stones.board2048 import Ai, Board, Direction, Game, Network, Scorecard, VectorEnv

ONLY_DOWN = Board("2 4 8 16/4 8 16 32/8 16 32 64/0 0 0 0")
OVER = Board([[2, 4], [4, 2]])


def test_a_board_slides_by_member_number_or_name():
    board = Board("2 2 4/0 0 0")
    assert (
        board == Board([[2, 2, 4], [0, 0, 0]]) == Board.from_exponents(board.exponents) == eval(repr(board))
    )
    for left in [Direction.LEFT, 3, np.int8(3), "left"]:
        assert board.slide(left) == (Board("4 4 0/0 0 0"), 4)
    assert board.slide("up") is None
    assert board.legal_moves() == [Direction.RIGHT, Direction.DOWN, Direction.LEFT]
    assert len({board, Board(board.tiles)}) == 1
    assert (Board(board.tiles.T).tiles == board.tiles.T).all()


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Board([[2, 3], [0, 0]]), ValueError, "3"),
        (lambda: Board([[2, -2], [0, 0]]), ValueError, "-2"),
        (lambda: Board([2, 2, 0, 0]), ValueError, "rows, columns"),
        (lambda: Board(np.zeros((258, 4), int)), ValueError, "sides from 2 to 8"),
        (lambda: Board([[2.0, 2], [0, 0]]), TypeError, "integers"),
        (lambda: Board.from_exponents([[1, 49], [0, 0]]), ValueError, "from 0 to 48"),
        (lambda: Board.from_exponents(np.zeros((0, 4, 4), int)), ValueError, "rows, columns"),
        (lambda: OVER.slide(4), ValueError, "from 0 to 3"),
        (lambda: OVER.slide(1.0), TypeError, "not float"),
        (lambda: Game(seed=-1), ValueError, "seed must be from 0"),
        (lambda: Game.from_replay("hello"), ValueError, "replay"),
        (lambda: Ai(effort=-1), ValueError, "effort"),
        (lambda: Ai(network=7), TypeError, "a path or bytes"),
        (lambda: Network(b"2048-net"), ValueError, "."),
        (lambda: Network("no-such.net"), FileNotFoundError, "no-such.net"),
        (lambda: Network().values(OVER.exponents), ValueError, "4x4"),
        (lambda: Scorecard([(1, 3, 1)]), ValueError, "3"),
        (lambda: Scorecard(range(10**12)), ValueError, "at most 10000000 games"),
        (lambda: Board(range(10**12)), ValueError, "at most 67108864 numbers"),
        (lambda: Ai().choose_batch(np.broadcast_to(1, (2**22 + 1, 4, 4))), ValueError, "at most 67108864"),
    ],
)
def test_wrong_input_is_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()


def test_a_game_undoes_and_replays():
    game = Game("3x3", seed=42)
    total = sum(game.play(game.board.legal_moves()[0]) for _ in range(20))
    assert (game.score, len(game.moves), game.seed) == (total, 20, 42)
    last = game.board
    assert game.undo()
    assert Game.from_replay(game.to_replay()) == game
    assert game.redo()
    assert game.board == last
    assert Game().seed != Game().seed


def test_a_move_that_changes_nothing_is_refused():
    game = Game("2x2", seed=1)
    while not game.is_over:
        game.play(game.board.legal_moves()[0])
    with pytest.raises(ValueError, match="over"):
        game.play("left")


def test_the_ai_chooses_and_advises():
    ai = Ai()
    assert ai.choose(ONLY_DOWN) is Direction.DOWN
    assert list(ai.advise(ONLY_DOWN)) == [Direction.DOWN]
    assert (ai.choose(OVER), ai.advise(OVER)) == (None, {})


def test_a_batch_gets_the_moves_and_values_of_each_board(tmp_path):
    (tmp_path / "copy.net").write_bytes(Network().to_bytes())
    ai = Ai(network=tmp_path / "copy.net", effort=0)
    envs = VectorEnv(6)
    boards, _ = envs.reset(seed=1)
    for _ in range(600):
        actions = ai.choose_batch(boards)
        assert actions.tolist() == [ai.choose(Board.from_exponents(board)) for board in boards]
        boards, _, ended, _, info = envs.step(actions)
    assert not ended.any()
    values = ai.network.values(envs.afterstates()[0])
    assert values.shape == (6, 4)
    assert (np.where(info["action_mask"], values, -1).argmax(axis=1) == ai.choose_batch(boards)).all()


def test_a_scorecard_has_its_figures():
    card = Scorecard([(0, 4, 1), (2, 8, 1)])
    assert (card.mean_score, card.score_margin, card.rate(8), card.scores.tolist()) == (
        1,
        12.706,
        0.5,
        [0, 2],
    )
