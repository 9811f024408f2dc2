//! A gomoku bot in twenty lines, made of the rules alone, and a game between it and the engine.
//!
//! `cargo run --release --example bot_gomoku -- --level 1`

mod support;

use std::cmp::Reverse;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use gomoku_core::{
    Colour, Engine, Game, Level, Limits, Move, Point, Rule, Rules, ShapeKind, format_moves,
};

/// Takes the point that makes the best shapes for either side, and of those the most crowded.
fn choose(game: &Game) -> Move {
    let (board, own) = (game.board(), game.to_move());
    let rank = |&point: &Point| {
        let neighbours = board.stones().filter(|stone| stone.0.distance(point) == 1).count();
        let value = 3 * worth(game, point, own) + 2 * worth(game, point, own.opponent());
        (value, neighbours, Reverse(point.distance(board.centre())))
    };
    game.legal_points().max_by_key(rank).map_or(Move::Pass, Move::Place)
}

/// What a stone of `colour` would be worth on a point. A foul is worth nothing, so it needs no block.
fn worth(game: &Game, point: Point, colour: Colour) -> u32 {
    let value = |kind| match kind {
        ShapeKind::Five => 1000,
        ShapeKind::OpenFour => 100,
        ShapeKind::Four | ShapeKind::OpenThree => 10,
        _ => 0,
    };
    let made = game.explain(point, colour).filter(|made| made.foul().is_none());
    made.map_or(0, |made| made.shapes().iter().map(|shape| value(shape.kind())).sum())
}

/// Plays a small bot, as Black, against the engine.
#[derive(Parser)]
#[command(name = "bot_gomoku")]
struct Args {
    /// freestyle, standard, renju, caro or caro-overline
    #[arg(long, default_value = "renju")]
    rule: Rule,
    /// The engine's strength, from 1
    #[arg(long, default_value = "1")]
    level: Level,
    /// Varies the engine's play
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

fn main() -> ExitCode {
    support::finish(run(Args::parse()))
}

fn run(args: Args) -> Result<()> {
    let mut game = Game::new(Rules::new(args.rule, 15)?);
    let mut engine = Engine::new();
    let outcome = loop {
        match (game.outcome(), game.to_move()) {
            (Some(outcome), _) => break outcome,
            (None, Colour::Black) => game.act(choose(&game))?,
            (None, Colour::White) => {
                game.play(engine.think(&game, Limits::level(args.level, args.seed))?.best())?
            }
        }
    };
    Ok(writeln!(io::stdout(), "{}\n{outcome}\n{}", game.board(), format_moves(game.moves()))?)
}
