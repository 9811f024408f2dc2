//! Any run of actions, undo and redo, under any rules, leaves a game that replays from its record.
#![no_main]

use gomoku_core::{
    Action, Colour, Format, Game, Move, NodeId, OpeningRule, Point, ReadOptions, Record, Rule,
    Rules,
};

#[derive(Debug, arbitrary::Arbitrary)]
enum Input {
    Option(u16),
    Place(u8, u8),
    Offer(u8, u8),
    Declare(u8),
    Pass,
    Resign,
    Undo,
    Redo,
}

libfuzzer_sys::fuzz_target!(|input: (u8, u8, u8, Vec<Input>)| {
    let (rule, size, opening, inputs) = input;
    let rules = Rules::new(Rule::ALL[usize::from(rule) % Rule::ALL.len()], 5 + size % 22).unwrap();
    let opening = OpeningRule::ALL.get(usize::from(opening % 12));
    let mut game = opening
        .and_then(|&opening| Game::with_opening(rules, opening).ok())
        .unwrap_or(Game::new(rules));
    let point = |column, row| Point::new(column % 26, row % 26).unwrap();
    for input in inputs {
        let action = match input {
            Input::Option(index) => {
                let options = game.legal_actions();
                assert!(game.opening_step().is_none() || !options.is_empty(), "{game:?}");
                options.get(usize::from(index) % options.len().max(1)).copied()
            }
            Input::Place(column, row) => Some(point(column, row).into()),
            Input::Offer(column, row) => Some(Action::Offer(point(column, row))),
            Input::Declare(count) => Some(Action::Declare(count)),
            Input::Pass => Some(Move::Pass.into()),
            Input::Resign => Some(Action::Resign(Colour::White)),
            Input::Undo => {
                game.undo();
                continue;
            }
            Input::Redo => {
                game.redo();
                continue;
            }
        };
        let Some(action) = action else { continue };
        let before = game.clone();
        assert_eq!(game.act(action), before.check(action));
        assert_eq!(game == before, before.check(action).is_err());
    }

    assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game).unwrap()).unwrap(), game);
    while game.redo() {}
    let sgf = Record::from_game(&game).write(Format::Sgf).unwrap();
    let record = Record::read(sgf.bytes(), ReadOptions::default()).unwrap().into_record();
    assert_eq!(record.game_at(record.end_of_line(NodeId::ROOT)), Ok(game));
});
