//! The built-in AI plays a game of 2048.
//!
//! `cargo run --release --example autoplay_2048`

mod support;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use board2048::{Ai, Game, Preset, Rules, Size};
use clap::Parser;

/// Lets the AI play, and shows the board every thousand moves.
#[derive(Parser)]
#[command(name = "autoplay_2048")]
struct Args {
    /// Fixes the game
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rows and columns, each from 2 to 8
    #[arg(long, default_value_t = Size::STANDARD)]
    size: Size,
    /// The most boards judged for a move
    #[arg(long, default_value_t = Ai::DEFAULT_EFFORT)]
    effort: u32,
}

fn main() -> ExitCode {
    support::finish(run(Args::parse()))
}

fn run(args: Args) -> Result<()> {
    let mut game = Game::new(Rules::new(Preset::Original, args.size), args.seed);
    let ai = Ai::new().with_rules(game.rules()).with_effort(args.effort);
    while let Some(direction) = ai.choose(game.board()) {
        let turn = game.play(direction)?;
        let (board, score, moves) = (game.board(), game.score(), game.moves().len());
        if moves % 1000 == 0 || turn.ends_game() {
            writeln!(io::stdout(), "{board:#}\n{score} points in {moves} moves\n")?;
        }
    }
    Ok(())
}
