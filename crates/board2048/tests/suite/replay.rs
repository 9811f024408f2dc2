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
        ("2048-replay/1", "2048-replay/2", "has format \"2\", and this version reads format 1"),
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
}
