//! `lab match`.

use std::path::PathBuf;

use anyhow::Result;
use arena::stats::Sprt;

use super::conditions::Options;
use super::contestant::{Contestant, SETTINGS_HELP, Setting};
use super::series::Series;
use crate::console::{note, progress, say};

/// Plays a match between two Gomocup protocol engines.
#[derive(clap::Args)]
#[command(after_help = SETTINGS_HELP)]
pub struct Args {
    /// The engine whose score is reported
    #[arg(value_name = "FIRST")]
    first_path: PathBuf,
    /// Its opponent
    #[arg(value_name = "SECOND")]
    second_path: PathBuf,
    /// Settings for both engines
    #[arg(long, num_args = 1.., value_name = "KEY=VALUE")]
    each: Vec<Setting>,
    /// Settings for the first engine alone
    #[arg(long, num_args = 1.., value_name = "KEY=VALUE")]
    first: Vec<Setting>,
    /// Settings for the second engine alone
    #[arg(long, num_args = 1.., value_name = "KEY=VALUE")]
    second: Vec<Setting>,
    #[command(flatten)]
    options: Options,
    /// Stop once the first engine is shown to be nearer to one of these Elo gains (5% errors)
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// A folder for the games; the same command again resumes the match
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

/// Plays what is left of the match and prints its summary.
pub fn run(args: &Args) -> Result<()> {
    let mut contestants = [
        Contestant::new(&args.first_path, args.each.iter().chain(&args.first))?,
        Contestant::new(&args.second_path, args.each.iter().chain(&args.second))?,
    ];
    Contestant::tell_apart(&mut contestants);
    let conditions = args.options.conditions(contestants)?;

    let mut series = Series::open(&conditions, args.sprt, args.out.as_deref())?;
    if series.played() > 0 {
        note(format!("Resuming after {} games.", series.played()));
    }
    let bar = progress("games", conditions.games as u64);
    let outcome = series.play(args.options.jobs, &bar);
    bar.finish_and_clear();
    say(outcome?.summary(&conditions));
    Ok(())
}
