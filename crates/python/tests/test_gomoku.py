import itertools

import numpy as np
import pytest

from tiles_and_stones.gomoku import Engine, Game, Network, solve

DOUBLE_THREE = "h8 g6 f6 g5 f7 g4 h7 g3"
OPEN_THREE = "h8 a1 i8 a3 j8 o15"


def test_a_foul_has_its_reasons_and_loses_or_is_refused():
    game = Game("renju", moves=DOUBLE_THREE)
    assert game.fouls()["g7"] == game.foul_at("G7") == "double three"
    assert "open three f6 g7 h8" in game.explain("g7")
    assert "g7" not in game.legal_actions()
    assert game.action_mask().sum() == len(game.legal_actions())
    game.play("g7")
    assert (game.result, game.outcome) == ("white", "White wins by Black's double three at g7")
    with pytest.raises(ValueError, match="double three"):
        Game("renju", moves=DOUBLE_THREE, refuse_fouls=True).play("g7")


@pytest.mark.parametrize(
    "moves", ["h8i9", "1. H8, 2. I9", ["h8", "i9"], [112, 128], np.array([112, 128]), iter(["h8", 128])]
)
def test_moves_may_be_written_in_any_way(moves):
    assert Game(moves=moves).moves == ["h8", "i9"]


def test_arrays_run_from_a1_row_by_row():
    game = Game(size=5, moves="b1 a3")
    assert (game.board[0, 1], game.board[2, 0], abs(game.board).sum()) == (1, -1, 2)
    assert (game.planes()[0] - game.planes()[1] == game.board).all()
    assert np.flatnonzero(game.action_mask() == 0).tolist() == [1, 10]
    assert (game.action_number("a3"), game.action_name(10)) == (10, "a3")


@pytest.mark.parametrize(
    "game",
    [
        Game(),
        Game("caro", 9, moves="e5 pass e6 resign:white"),
        Game("renju", black="h8 i8", white=["a1"], first="white", moves="j8", refuse_fouls=True),
        Game("renju", opening="yamaguchi", moves="h8 h9 j10 declare:2 swap a1 g7 g8"),
    ],
    ids=repr,
)
def test_a_repr_makes_the_same_game(game):
    assert eval(repr(game)) == game == Game.from_json(game.to_json())


def test_a_point_is_an_offer_while_offers_are_due():
    game = Game("renju", opening="yamaguchi", moves="h8 h9 j10 declare:2 swap a1")
    game.play("g7")
    assert (game.actions[-1], game.opening_step) == ("offer:g7", "offer a fifth move (1 to go)")
    assert (game.colour_of(0), game.player) == ("white", 1)


def test_images_share_a_canonical_key():
    images = Game(moves="h8 i9 j8").images()
    assert (len({game.key for game in images}), len({game.canonical_key for game in images})) == (8, 1)


def test_the_engine_reports_a_win_and_several_lines():
    game = Game("standard", moves=OPEN_THREE)
    report = Engine().think(game, nodes=10_000)
    assert (report.best in ("g8", "k8"), report.lines[0].win_in, report.chance) == (True, 3, 1)
    quiet = Game(moves="h8 h9 j10")
    best = Engine().think(quiet, depth=4, lines=3)
    assert (len(best.lines), best.depth) == (3, 4)
    assert Engine().think(quiet, depth=4, exclude=[best.best]).best != best.best
    assert Engine().think(quiet, seconds=0.01).best in quiet.legal_actions()


def test_a_network_comes_from_bytes_or_a_path_and_is_used(tmp_path, run_lab):
    game = Game(moves="h8 h9 j10")
    run_lab("gomoku", "selfplay", "--out", tmp_path, "--nodes", 50, "--shards", 1)
    run_lab("gomoku", "train", tmp_path, "--fresh", "--epochs", 1, "--out", tmp_path / "other.net")
    assert Engine(network=Network().to_bytes()).evaluate(game) == Engine().evaluate(game)
    assert Engine(network=tmp_path / "other.net").evaluate(game) != Engine().evaluate(game)


def test_a_batch_is_evaluated_as_each_game_is():
    games = [Game(moves="h8 i9 j8"), Game("renju", moves=OPEN_THREE), Game(moves="h8 resign:black")]
    chances, priors = Engine().evaluate_batch(games)
    for index, game in enumerate(games[:2]):
        alone = Engine().evaluate(game)
        assert chances[index] == alone.chance
        assert {game.action_name(n): priors[index, n] for n in np.flatnonzero(priors[index])} == alone.priors
        assert priors[index].max() == next(iter(alone.priors.values()))
    assert (chances[2], priors[2].sum()) == (1, 0)


def test_the_solver_gives_each_verdict():
    game = Game("renju", moves="g7g10g8j8f7h9h7i7")
    solution = solve(game)
    assert solution.verdict == "win"
    assert Game("renju", moves=[*game.moves, *solution.line]).result == "black"
    assert solution.proof.game().result == "black"
    assert solve(Game(moves="h8 h9"), by="fours").verdict == "no-win"
    assert solve(Game(moves="h8 h9 j10 a1"), nodes=1).verdict == "unknown"
    assert solve(Game(moves="h8 h9 j10 a1"), seconds=0).verdict == "unknown"


def test_the_solver_proves_a_win_that_needs_a_quiet_move():
    game = Game(moves="g10f5j6h7i8h9h8i7j8k8")
    assert solve(game, nodes=100_000).verdict != "win"
    solution = solve(game, by="any-moves")
    assert Game(moves=[*game.moves, *solution.line]).result == "black"


def test_a_node_limit_goes_on_finding_the_shortest_win():
    game = Game("freestyle", moves="k6j11k8g9i8f9k7k9j8l8i9l6")
    first, best = solve(game), solve(game, nodes=100_000)
    assert len(first.line) > len(best.line) and not first.is_shortest
    assert (len(best.line), best.is_shortest) == (7, True)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: Game("go"), ValueError, "not a rule"),
        (lambda: Game(size=2**70), ValueError, "size must be from 5 to 26"),
        (lambda: Game(size=15.0), TypeError, "float"),
        (lambda: Game(moves="h8 h8"), ValueError, "move 2: h8 is occupied"),
        (lambda: Game(moves="h8 oops"), ValueError, "oops"),
        (lambda: Game(moves=b"h8"), TypeError, "not bytes"),
        (lambda: Game(moves=[(7, 7)]), TypeError, "not tuple"),
        (lambda: Game(black=itertools.repeat("h8")), ValueError, "at most 2000"),
        (lambda: Game(black="h8", opening="swap2"), ValueError, "empty board"),
        (lambda: Game().play(-1), ValueError, "from 0 to 224"),
        (lambda: Game().play("z20"), ValueError, "z20"),
        (lambda: Game().foul_at("z20"), ValueError, "off the 15×15 board"),
        (lambda: Game().action_number("pass"), ValueError, "no number"),
        (lambda: Game.from_json('{"version": 2}'), ValueError, "version 2"),
        (lambda: Engine().think(Game()), TypeError, "needs a limit"),
        (lambda: Engine().think("h8", nodes=1), TypeError, "Game"),
        (lambda: Engine().think(Game(), nodes=0), ValueError, "nodes"),
        (lambda: Engine().think(Game(), seconds=float("nan")), ValueError, "seconds"),
        (lambda: Engine().think(Game(moves="draw"), nodes=1), ValueError, "over"),
        (lambda: Engine().think(Game(opening="swap2", moves="h8 i9 k6"), nodes=1), ValueError, "use decide"),
        (lambda: Engine().evaluate_batch([Game(), Game(size=9)]), ValueError, "game 1 differs"),
        (lambda: Engine(memory_mb=2**40), ValueError, "memory_mb"),
        (lambda: Engine().think(Game(), seconds=1e300), ValueError, "from 0 to 1000000000, not 1e300"),
        (lambda: Engine().evaluate_batch(range(10**12)), ValueError, "at most 1048576 games"),
        (lambda: Engine().evaluate_batch(itertools.repeat(Game())), ValueError, "at most 1048576 games"),
        (lambda: Game(moves=" " * 65_537), ValueError, "moves may take at most 65536 bytes"),
        (lambda: Game.from_json(" " * 65_537), ValueError, "at most 65536 bytes"),
        (lambda: Network(bytes(2**24 + 1)), ValueError, "over the limit of 16 MB"),
        (lambda: Network(b"nothing"), ValueError, "network"),
        (lambda: Network("/dev/zero"), OSError, "not an ordinary file"),
        (lambda: solve(Game(), by="luck"), ValueError, "'threats', 'fours' or 'any-moves'"),
    ],
)
def test_wrong_input_is_named(call, error, cause):
    with pytest.raises(error, match=cause):
        call()
