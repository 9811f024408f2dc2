//! A whole tournament engine for the Gomocup protocol. It plays the network's first choice, after a
//! look at the position that each of the likely moves leads to.
//!
//! `cargo build --release --example brain`, then `lab check target/release/examples/brain`

use gomocup::Turn;
use gomoku_core::{Evaluator, Game, Point};

/// How much a move's prior counts beside the winning chance after it.
const PRIOR_WEIGHT: f32 = 0.5;

fn choose(game: &Game, _: &Turn) -> Point {
    let mut evaluator = Evaluator::new(game);
    let moves = evaluator.evaluate().map(|here| here.priors().to_vec()).unwrap_or_default();
    let mut worth = |(point, prior): (Point, f32)| {
        evaluator.act(point).expect("a move with a prior is legal");
        let chance = evaluator.evaluate().map_or(1.0, |reply| 1.0 - reply.chance());
        evaluator.undo();
        (point, chance + PRIOR_WEIGHT * prior)
    };
    let best = moves.into_iter().map(&mut worth).max_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or(game.board().centre(), |(point, _)| point)
}

fn main() -> std::process::ExitCode {
    gomocup::serve(choose)
}
