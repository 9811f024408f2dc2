//! A small 2048 bot: it makes the move after which random play scores best.
//!
//! `cargo run --release --example bot_2048`

mod support;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use board2048::{Direction, Game, Odds, PackedBoard, Rules};
use clap::Parser;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

/// Plays one game by random playouts.
#[derive(Parser)]
#[command(name = "bot_2048")]
struct Args {
    /// Fixes the game
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Playouts after each candidate move
    #[arg(long, default_value_t = 100)]
    playouts: u16,
}

fn main() -> ExitCode {
    support::finish(run(Args::parse()))
}

fn run(args: Args) -> Result<()> {
    let mut game = Game::new(Rules::default(), args.seed);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(args.seed);
    loop {
        let board = PackedBoard::try_from(*game.board())?;
        let worth = |&direction: &Direction| -> u64 {
            (0..args.playouts).map(|_| playout(board, direction, &mut rng)).sum()
        };
        let Some(best) = board.legal_moves().iter().max_by_key(worth) else { break };
        game.play(best)?;
    }
    let (board, score, moves) = (game.board(), game.score(), game.moves().len());
    Ok(writeln!(io::stdout(), "{board:#}\n{score} points in {moves} moves")?)
}

/// The points of one game that starts with `first` and goes on at random.
fn playout(mut board: PackedBoard, first: Direction, rng: &mut impl Rng) -> u64 {
    let (mut next, mut points) = (Some(first), 0);
    while let Some((after, gained)) = next.and_then(|direction| board.slide(direction)) {
        (board, points) = (after, points + gained);
        board.spawn(Odds::STANDARD, rng);
        next = board.legal_moves().iter().choose(rng);
    }
    points
}
