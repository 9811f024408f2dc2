use gomoku_core::{Engine, Game, Limits, Network, Rules, Symmetry, parse_moves};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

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

#[test]
fn a_bot_has_symmetries_keys_evaluations_and_playouts() -> Result<(), Box<dyn std::error::Error>> {
    let game = Game::from_moves(Rules::renju(), parse_moves("h8 i9 j8")?)?;
    for symmetry in Symmetry::ALL {
        let image = game.transformed(symmetry);
        assert_eq!(image.canonical_key(), game.canonical_key());
        assert_eq!(image.key() == game.key(), image.board() == game.board());
    }

    let network = Network::from_bytes(&Network::built_in().to_bytes())?;
    let evaluation = Engine::new().with_network(network).evaluate(&game)?; // no search
    assert!((0.0..=1.0).contains(&evaluation.chance())); // for the side to move
    let total: f32 = game.legal_points().map(|point| evaluation.prior(point)).sum();
    assert!((total - 1.0).abs() < 1e-3);

    let (mut playout, mut rng) = (game.clone(), Xoshiro256PlusPlus::seed_from_u64(1));
    while let Some(action) = playout.random_action(&mut rng) {
        playout.act(action)?;
    }
    assert!(playout.outcome().is_some());
    Ok(())
}
