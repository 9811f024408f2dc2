//! `lab gomoku`: self-play, training and tuning for the gomoku engine.

mod calibrate;
mod duel;
mod learn;
mod openings;
mod selfplay;
pub mod settings;
pub mod shard;
pub mod summary;
pub mod tactics;
mod train;
pub mod trainer;
mod tune;
mod weights;

use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Learn(learn::Args),
    Selfplay(selfplay::Args),
    Train(train::Args),
    Duel(Box<duel::Args>),
    Tune(Box<tune::Args>),
    Calibrate(calibrate::Args),
    Openings(openings::Args),
    Tactics(tactics::Args),
}

pub fn run(command: Command) -> Result<()> {
    match command {
        Command::Learn(args) => learn::run(&args),
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Duel(args) => duel::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Calibrate(args) => calibrate::run(&args),
        Command::Openings(args) => openings::run(&args),
        Command::Tactics(args) => tactics::run(&args),
    }
}
