//! A 2048 player of one's own: expectimax on the built-in network, judged as the built-in player is.
//!
//! `cargo run --release --example expectimax_2048 -- --depth 2 --games 10`

mod support;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use board2048::{Direction, Network, Odds, PackedBoard, Rules, Scorecard};
use clap::Parser;

/// Plays 2048 by expectimax, and prints the mean score and how often each tile was made.
#[derive(Parser)]
#[command(name = "expectimax_2048")]
struct Args {
    /// The moves to look ahead; each one more takes about fifty times as long
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=4))]
    depth: u8,
    /// The number of games
    #[arg(long, default_value_t = 10)]
    games: u64,
}

/// The best move and its value; `None` if the game is over.
fn best_move(network: &Network, board: PackedBoard, depth: u8) -> Option<(Direction, f32)> {
    let value = |direction| {
        Some((direction, expected_value(network, board.slide(direction)?.0, depth - 1)))
    };
    Direction::ALL.into_iter().filter_map(value).max_by(|a, b| a.1.total_cmp(&b.1))
}

/// The value of a board that is about to get its tile. A lost game is worth 0.
fn expected_value(network: &Network, afterstate: PackedBoard, depth: u8) -> f32 {
    if depth == 0 {
        return network.value(afterstate);
    }
    let mut total = 0.0;
    for (spawn, chance) in afterstate.spawns(Odds::STANDARD) {
        let mut board = afterstate;
        board.place(spawn.cell, spawn.tile).expect("a tile spawns on an empty cell");
        total += chance as f32 * best_move(network, board, depth).map_or(0.0, |(_, value)| value);
    }
    total
}

fn main() -> ExitCode {
    support::finish(run(&Args::parse()))
}

fn run(args: &Args) -> Result<()> {
    let network = Network::built_in();
    let card = Scorecard::play(Rules::default(), 1..=args.games, |&board| {
        Some(best_move(&network, board.try_into().ok()?, args.depth)?.0)
    })?;
    Ok(writeln!(io::stdout(), "{card}")?)
}
