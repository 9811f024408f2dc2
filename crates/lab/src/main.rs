//! Matches, self-play and training.

mod matches;

use clap::Parser;

/// Matches, self-play and training for gomoku and 2048.
#[derive(Parser)]
#[command(name = "lab", version)]
enum Command {
    Match(matches::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Match(args) => matches::run(args),
    }
}
