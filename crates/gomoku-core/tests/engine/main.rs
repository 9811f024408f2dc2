//! The engine, through the public API.
#![cfg(feature = "engine")]

mod decisions;
mod evaluation;
mod levels;
mod limits;
#[cfg(feature = "unstable")]
mod network;
mod proofs;
mod solver;
mod study;
mod tactics;

use gomoku_core::{Engine, Game, Limits, Point, Report, Rules, parse_moves};

fn game(rules: Rules, moves: &str) -> Game {
    Game::from_moves(rules, parse_moves(moves).unwrap()).unwrap()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn engine() -> Engine {
    Engine::with_memory(1 << 20)
}

fn think(game: &Game, limits: Limits) -> Report {
    engine().think(game, limits).unwrap()
}

/// A level middle game.
fn middle_game() -> Game {
    game(Rules::freestyle(), "c12g10f10e12e11g9")
}
