use gomoku_core::{Colour, FoulPolicy, Game, OpeningRule, Rules};

use crate::support::{actions, point};

const GOLDEN: &str = include_str!("golden/game-1.json");

#[test]
fn a_stored_game_keeps_its_form_and_its_redo() {
    let rules = Rules::renju().with_foul_policy(FoulPolicy::Refused);
    let mut game = Game::with_opening(rules, OpeningRule::Rif).unwrap();
    actions("h8 h9 j10 swap a1 offer:g7 offer:g8 g7")
        .into_iter()
        .for_each(|action| game.act(action).unwrap());
    game.undo();
    assert_eq!(serde_json::to_string(&game).unwrap(), GOLDEN.trim());
    assert_eq!(serde_json::from_str::<Game>(GOLDEN).unwrap(), game);

    let mut set_up =
        Game::from_setup(Rules::caro(), [(point("a1"), Colour::Black)], Colour::White).unwrap();
    set_up.pass().unwrap();
    assert_eq!(
        serde_json::from_value::<Game>(serde_json::to_value(&set_up).unwrap()).unwrap(),
        set_up
    );
}

#[test]
fn a_stored_game_is_checked_on_loading() {
    for (from, to, cause) in [
        ("\"version\":1", "\"version\":2", "version 2"),
        ("15", "27", "not 27"),
        ("a1", "h8", "action 5: h8 is occupied"),
        ("Black", "White", "empty board"),
    ] {
        let error =
            serde_json::from_str::<Game>(&GOLDEN.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
