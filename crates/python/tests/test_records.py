import datetime
import gzip
import warnings

import numpy as np
import pytest

from tiles_and_stones.gomoku import (
    Continuation,
    Database,
    Game,
    Record,
    RecordWarning,
    read_records,
    training_arrays,
)

GAMES = (
    b"(;SZ[15]RU[Renju]PB[Ann]PW[Bo]EV[Cup]DT[2023-05-01]RE[B+];B[hh];W[ig];B[jh])"
    b"(;SZ[15]RU[Renju]PB[Bo]PW[Ann]DT[2024-02-03]RE[W+];B[hh];W[gi];B[fh])"
    b"(;SZ[15]RU[Renju];B[hh];W[hg];B[ig])"
)


def test_a_file_is_read_from_a_path_or_bytes_packed_or_not(tmp_path):
    (tmp_path / "games.gz").write_bytes(gzip.compress(GAMES))
    records = list(read_records(GAMES))
    assert (
        records == list(read_records(tmp_path / "games.gz")) == list(read_records(str(tmp_path / "games.gz")))
    )
    first = records[0]
    assert (first.black, first.white, first.event, first.date) == ("Ann", "Bo", "Cup", "2023-05-01")
    assert [record.result for record in records] == ["black", "white", None]
    assert [first.game(count).moves for count in [0, 2, None]] == [[], ["h8", "i9"], first.moves]


def test_what_is_assumed_is_told_at_the_callers_line():
    with pytest.warns(RecordWarning) as caught:
        next(read_records(b"h8 i9"))
    assert any("assuming renju" in str(warning.message) for warning in caught)
    assert {warning.filename for warning in caught} == {__file__}
    assert next(read_records(b"h8 i9", rule="caro", size=19)).game() == Game("caro", 19, moves="h8 i9")


def test_broken_games_are_skipped_with_their_count_or_refused_on_request():
    file = b"(;B[zz])" + GAMES + b"(;B[zz])"
    with pytest.warns(RecordWarning) as caught:
        assert len(list(read_records(file, rule="renju", size=15))) == 3
    assert "zz" in str(caught[0].message)
    assert str(caught[-1].message).startswith("2 ")
    with warnings.catch_warnings(action="error"), pytest.raises(RecordWarning):
        list(read_records(file))


@pytest.mark.parametrize(
    ("source", "error", "cause"),
    [
        (b"", ValueError, "no game"),
        (b"(;B[zz])", ValueError, "line 1, column 3"),
        (gzip.compress(GAMES)[:-20], ValueError, "cannot be read or unpacked"),
        ("no-such.sgf", FileNotFoundError, "no-such.sgf"),
        (".", OSError, "not an ordinary file"),
        (None, TypeError, "a path or bytes"),
    ],
)
def test_an_unreadable_file_is_named(source, error, cause):
    with pytest.raises(error, match=cause):
        list(read_records(source))


def test_a_saved_record_reads_back_and_names_stay_text(tmp_path):
    record = Record(Game("renju", moves="h8 i9"), black="黑]<script>", white="Bo")
    record.save(tmp_path / "game.SGF")
    assert list(read_records(tmp_path / "game.SGF")) == [record]
    assert "<script>" not in record._repr_svg_()
    with pytest.warns(RecordWarning, match="drops .*names"):
        assert record.to_bytes("moves") == b"h8i9\n"
    with pytest.raises(ValueError, match="no extension"):
        record.save(tmp_path / "game")


def test_a_database_finds_games_and_moves_up_to_symmetry():
    database = Database(read_records(GAMES))
    assert list(database) == list(read_records(GAMES))
    assert (len(database), database[-1].moves[1], database[np.int64(1)].black) == (3, "h9", "Bo")
    position = Game("renju", moves="h8 i9")
    assert database.continuations(position) == [Continuation("j8", 2, 1, 1, 0)]
    assert database.continuations(position, black="ann") == [Continuation("j8", 1, 1, 0, 0)]
    for filters, found in [
        ({"position": position}, [0, 1]),
        ({"player": "ann", "event": None}, [0, 1]),
        ({"white": "ann"}, [1]),
        ({"event": "cup"}, [0]),
        ({"since": 2024}, [1]),
        ({"until": datetime.date(2023, 5, 1)}, [0]),
        ({"rule": "caro"}, []),
        ({"opening": "Kagetsu"}, [2]),
        ({"result": "white"}, [1]),
    ]:
        assert database.find(**filters) == found
    with pytest.raises(IndexError, match="no game -4"):
        database[-4]
    with pytest.raises(TypeError, match="'winner' is not a filter"):
        database.find(winner="black")
    with pytest.raises(TypeError, match="Record"):
        database.extend([position])


def test_training_arrays_have_a_row_for_each_stone():
    records = list(read_records(GAMES))
    arrays = training_arrays(records)
    np.testing.assert_array_equal(arrays.results, [1, -1, 1, -1, 1, -1, np.nan, np.nan, np.nan])
    assert arrays.records.tolist() == [0, 0, 0, 1, 1, 1, 2, 2, 2]
    for row, index in enumerate(arrays.records):
        game = records[index].game(row % 3)
        assert (arrays.planes[row] == game.planes()).all()
        assert (arrays.masks[row] == game.action_mask()).all()
        assert game.action_name(arrays.actions[row]) == records[index].moves[row % 3]


def test_training_arrays_leave_out_decisions_and_passes():
    game = Game(opening="swap2", moves="h8 i9 k6 swap a1 pass b2")
    arrays = training_arrays([Record(game)])
    assert (arrays.planes.shape, arrays.masks.shape) == ((5, 3, 15, 15), (5, 225))
    assert [game.action_name(action) for action in arrays.actions] == ["h8", "i9", "k6", "a1", "b2"]


def test_training_arrays_tell_of_broken_rules_and_refuse_mixed_sizes():
    with pytest.warns(RecordWarning, match="record 0, at move 3: h8 is occupied"):
        assert len(training_arrays(read_records(b"h8 i9 h8 j8", rule="renju", size=15)).actions) == 2
    with pytest.raises(ValueError, match="record 1 is on 9×9"):
        training_arrays([Record(Game()), Record(Game(size=9))])
