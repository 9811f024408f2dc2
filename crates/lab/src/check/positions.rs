//! Positions from random games.

use gomoku_core::{Game, Point, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// One position from each of an endless run of random games. They are played all over the board,
/// so their stones reach the edges and the corners.
pub fn random_positions(rules: Rules, seed: u64) -> impl Iterator<Item = Game> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    std::iter::repeat_with(move || {
        let mut game = Game::new(rules);
        while let Some(action) = game.random_action(&mut random) {
            game.act(action).expect("a random action is legal");
        }
        for _ in 0..random.random_range(1..=game.moves().len()) {
            game.undo();
        }
        game
    })
    .filter(|game| game.moves().iter().all(|played| played.point().is_some()))
}

/// The points at which the side to move wins at once.
pub fn winning_points(game: &Game) -> Vec<Point> {
    let mut trial = game.clone();
    let wins = |&point: &Point| {
        trial.play(point).expect("the point is legal");
        let has_won = trial.outcome().and_then(|outcome| outcome.winner()) == Some(game.to_move());
        trial.undo();
        has_won
    };
    game.legal_points().filter(wins).collect()
}

/// The points at which the side that is not to move would win at once.
pub fn threatened_points(game: &Game) -> Vec<Point> {
    let turned = Game::from_setup(game.rules(), game.board().stones(), game.to_move().opponent());
    turned.map_or_else(|_| Vec::new(), |turned| winning_points(&turned))
}
