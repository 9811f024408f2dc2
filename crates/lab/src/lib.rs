//! The inside of the `lab` program: matches, self-play and training.
//!
//! This library is internal. It exists so that tests and the fuzzer can reach the program's readers,
//! and any release may change it.

mod check;
mod console;
mod files;
mod gomoku;
mod matches;
mod plot;
mod readers;
mod text;
mod tiles;
mod tournament;

use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

pub use gomoku::trainer::Trainer as GomokuTrainer;
pub use readers::Reader;

/// Matches, self-play and training for gomoku and 2048.
#[derive(Parser)]
#[command(name = "lab", version)]
enum Command {
    Match(Box<matches::command::Args>),
    Tournament(Box<tournament::Args>),
    Check(Box<check::Args>),
    /// Trains, tunes and tests the gomoku engine.
    Gomoku(Box<Threaded<gomoku::Command>>),
    /// Trains and evaluates 2048 players.
    #[command(name = "2048")]
    Tiles(Box<Threaded<tiles::Command>>),
}

#[derive(clap::Args)]
struct Threaded<C: clap::Subcommand> {
    #[command(subcommand)]
    command: C,
    /// Threads to work on [default: one for each core]
    #[arg(long, global = true, value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl<C: clap::Subcommand> Threaded<C> {
    fn run(self, run: fn(C) -> Result<()>) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0).into());
        pool.build_global().context("cannot start the threads")?;
        run(self.command)
    }
}

/// Does what the command line asks.
pub fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Match(args) => matches::command::run(&args),
        Command::Tournament(args) => tournament::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Gomoku(command) => command.run(gomoku::run),
        Command::Tiles(command) => command.run(tiles::run),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    console::note(format!("error: {}", console::explain(&error)));
    ExitCode::FAILURE
}
