use gomoku_core::{Engine, Game, Limits, Rules};

#[test]
fn a_foul_is_seen_and_the_engine_answers() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::new(Rules::renju()); // 15×15; also freestyle(), standard(), caro()
    for point in "h8 g6 f6 g5 f7 g4 h7 g3".split(' ') {
        game.play(point.parse()?)?; // column letter, then row from the bottom
    }
    assert!(game.foul_at("g7".parse()?).is_some());
    assert!(game.outcome().is_none());

    let report = Engine::new().think(&game, Limits::nodes(50_000))?;
    game.play(report.best())?;
    Ok(())
}
