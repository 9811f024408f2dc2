//! Matches, self-play and training.

mod gomoku;
mod matches;

use clap::Parser;

/// Matches, self-play and training for gomoku and 2048.
#[derive(Parser)]
#[command(name = "lab", version)]
enum Command {
    Match(Box<matches::Args>),
    #[command(subcommand)]
    Gomoku(Box<gomoku::Command>),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Match(args) => matches::run(*args),
        Command::Gomoku(command) => gomoku::run(*command),
    }
}
