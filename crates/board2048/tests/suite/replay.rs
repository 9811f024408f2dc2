//! Replays, and the promise that a seed gives the same game for ever.

use board2048::{Game, Preset, Replay, Rules};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::common::{any_game, config, finished, game_from};
use crate::text::assert_refused;

const ORIGINAL: &str = include_str!("../data/v1-original.replay");
const SET_UP: &str = include_str!("../data/v1-set-up.replay");
const RECTANGLE: &str = include_str!("../data/v1-rectangle.replay");

#[test]
fn seeds_give_the_games_in_the_golden_files() {
    let original = finished(Game::new(Rules::default(), 42));
    let rectangle =
        finished(Game::new(Rules::new(Preset::OneInEight, "3x5".parse().unwrap()), u64::MAX));
    let mut set_up = finished(game_from("32768 32768 0/0 65536 0/0 0 2", 0));
    set_up.seek(10);
    for (game, text) in [(original, ORIGINAL), (rectangle, RECTANGLE), (set_up, SET_UP)] {
        assert_eq!(text.parse::<Replay>().unwrap().game(), &game);
        assert_eq!(Replay::from(game).to_string(), text.trim_end());
    }
}

#[test]
fn a_replay_survives_an_editor() {
    let edited = format!("\u{feff}\r\n{}\r\n", SET_UP.replace(' ', " \r\n"));
    assert_eq!(edited.parse::<Replay>().unwrap(), SET_UP.parse().unwrap());
}

#[test]
fn a_false_or_damaged_replay_is_refused_with_its_cause() {
    for (from, to, reason) in [
        (
            "2048-replay/1",
            "2048-replay/3",
            "has format \"3\", and this version reads formats 1 and 2",
        ),
        ("2048-replay/1", "hello", "not a 2048 replay"),
        ("score=", "score=1", "states the score 1"),
        ("board=4", "board=2", "states the board 2 "),
        ("moves=U", "moves=X", "move 1 is 'X'"),
        (" score", "U score", "of the replay: the game is over"),
        ("size=3x3", "size=4x4", "the board is 3x3, but the rules are for 4x4"),
        ("seed=0", "seed=-1", "in `seed=`"),
        ("start=2-random", "start=9-twos", "1 to 8 tiles, not 9"),
    ] {
        assert!(SET_UP.contains(from), "{from}");
        assert_refused::<Replay>(&SET_UP.replace(from, to), reason);
    }
}

const CHOSEN: &str = include_str!("../data/v2-chosen.replay");

#[test]
fn the_golden_replay_of_version_2_opens_and_is_written_as_it_was() {
    let mut game = CHOSEN.parse::<Replay>().unwrap().into_game();
    assert_eq!(Replay::from(game.clone()).to_string(), CHOSEN.trim_end());
    assert_eq!((game.score(), game.board().to_string()), (112, "0 0 8/2 0 0".into()));
    game.redo();
    assert_eq!(game.board().to_string(), "8 0 0/2 0 4");
    game.seek(0);
    assert_eq!(game.score(), 100);
}

#[test]
fn a_chosen_spawn_is_checked() {
    for (from, to, reason) in [
        ("spawns=B1", "spawns=A1", "move 1 of the replay: a 4 cannot appear in row 1, column 1"),
        ("spawns=B1", "spawns=h8", "a 2 cannot appear in row 8, column 8"),
        ("spawns=B1", "spawns=11", "move 1 has no cell"),
        ("C2 ", "C2a1 ", "more than moves"),
        ("points=100", "points=99", "states the score 112, but its moves give 111"),
        ("replay/2", "replay/1", "expected `moves=`"),
    ] {
        assert!(CHOSEN.contains(from), "{from}");
        assert_refused::<Replay>(&CHOSEN.replace(from, to), reason);
    }
}

#[test]
fn no_truncated_replay_is_read() {
    for end in 0..SET_UP.trim_end().len() {
        assert!(SET_UP[..end].parse::<Replay>().is_err(), "{}", &SET_UP[..end]);
    }
}

#[cfg(feature = "serde")]
#[test]
fn serde_stores_the_text_and_verifies_it() {
    let game = SET_UP.parse::<Replay>().unwrap().into_game();
    let json = serde_json::to_string(&(&game, game.board(), game.rules())).unwrap();
    assert_eq!(json, format!(r#"["{}","{}","{}"]"#, SET_UP.trim_end(), game.board(), game.rules()));
    let read = |json: &str| serde_json::from_str::<(Game, board2048::Board, Rules)>(json);
    assert_eq!(read(&json).unwrap(), (game.clone(), *game.board(), game.rules()));
    assert!(read(&json.replace("score=", "score=1")).is_err());
}

#[cfg(feature = "serde")]
#[test]
fn the_golden_values_open_and_are_stored_as_they_were() {
    use board2048::{Board, Cell, Direction, Odds, Preset, Size, Tile};

    let golden = include_str!("../data/v1-values.json").trim_end();
    let size = Size::new(2, 3).unwrap();
    let values = (
        "2 2 4/0 0 8".parse::<Board>().unwrap(),
        Cell::new(1, 2),
        Direction::Left,
        Odds::new(1, 8).unwrap(),
        Preset::OneInEight,
        Rules::new(Preset::Original, size),
        size,
        Tile::new(2048).unwrap(),
    );
    assert_eq!(serde_json::to_string(&values).unwrap(), golden);
    assert_eq!(serde_json::from_str(golden).ok(), Some(values));
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_replay_round_trips_with_its_undone_moves(mut game in any_game(), back: Index) {
        game.seek(back.index(game.moves().len() + 1));
        let text = Replay::from(game.clone()).to_string();
        prop_assert!(!text.contains('\n'));
        prop_assert_eq!(text.parse::<Replay>()?.into_game(), game);
    }

    #[test]
    fn chosen_spawns_survive_undo_and_a_replay(
        seeded in any_game(),
        picks in prop::collection::vec(any::<Option<Index>>(), 0..150),
        first_score: u32,
    ) {
        let mut game = seeded.clone();
        game.seek(0);
        let mut turns = Vec::new();
        for pick in picks {
            let Some(direction) = game.board().legal_moves().iter().next() else { break };
            let slid = game.board().slide(direction).unwrap().board();
            let spawns: Vec<_> = slid.spawns(game.rules().fours()).collect();
            let chosen = pick.map(|pick| pick.get(&spawns).0);
            let turn = match chosen {
                Some(spawn) => game.play_with(direction, spawn)?,
                None => game.play(direction)?,
            };
            prop_assert!(chosen.is_none_or(|spawn| spawn == turn.spawn()));
            turns.push(turn);
        }
        let score = game.score() + u64::from(first_score);
        let mut game = game.with_first_score(first_score.into());
        prop_assert_eq!((game.score(), Vec::from_iter(game.turns())), (score, turns));
        game.undo();
        prop_assert_eq!(Replay::from(game.clone()).to_string().parse::<Replay>()?.into_game(), game.clone());

        // A new move forgets them with the moves that were undone.
        game.seek(0);
        if let Some(&direction) = seeded.moves().first() {
            prop_assert_eq!(game.play(direction).ok(), seeded.turn(0));
            prop_assert!(Replay::from(game.with_first_score(0)).to_string().starts_with("2048-replay/1"));
        }
    }
}
