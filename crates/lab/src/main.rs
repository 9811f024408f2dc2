//! Matches, self-play and training.

mod files;
mod gomoku;
#[cfg(target_os = "linux")]
mod huge_pages;
mod matches;
mod plot;
mod tiles;

use clap::Parser;

/// Matches, self-play and training for gomoku and 2048.
#[derive(Parser)]
#[command(name = "lab", version)]
enum Command {
    Match(Box<matches::Args>),
    #[command(subcommand)]
    Gomoku(Box<gomoku::Command>),
    #[command(name = "2048")]
    Tiles(Box<tiles::Args>),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Match(args) => matches::run(*args),
        Command::Gomoku(command) => gomoku::run(*command),
        Command::Tiles(args) => tiles::run(*args),
    }
}
