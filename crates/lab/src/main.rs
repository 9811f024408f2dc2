//! Matches, self-play and training.

use clap::Parser;

/// Matches, self-play and training for gomoku and 2048.
#[derive(Parser)]
#[command(name = "lab", version)]
enum Command {
    // A subcommand is a module with a `clap::Args` type and a `run` function, one variant here and one arm below.
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {}
}

fn main() -> anyhow::Result<()> {
    Command::try_parse().map_or_else(|error| error.exit(), run)
}
