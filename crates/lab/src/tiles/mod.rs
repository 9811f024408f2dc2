//! `lab 2048`: trains networks, makes their endgame books, and measures players.

mod arguments;
mod book;
pub mod checkpoint;
mod evaluate;
mod folder;
mod learning;
mod train;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Train(train::Args),
    Book(book::Args),
    Evaluate(evaluate::Args),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Train(args) => train::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Evaluate(args) => evaluate::run(&args),
    }
}
