//! Tunes the search's numbers by SPSA: nudge them all at random, play the two nudges against each
//! other, and move towards the winner.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use arena::player::Player;
use arena::seeds::{Random, random};
use arena::shard::{self, Episode};
use arena::{duel, selfplay, unwatched};
use gomoku_core::unstable::Tuning;
use rand::RngExt;
use rayon::prelude::*;

use super::openings;
use super::settings::Settings;
use crate::console::{progress, say};
use crate::files;

/// Pairs played between two updates, unless the games are kept.
const PAIRS_PER_ROUND: u64 = 4;
const ROUNDS_PER_PRINT: u64 = 50;

/// Tunes the search's numbers by self-play, printing them as it goes in the form that it reads.
#[derive(clap::Args)]
pub struct Args {
    /// Where to start: KEY=VALUE,... as for `duel`. Give the last line printed to resume
    #[arg(default_value = "")]
    start: Settings,
    #[command(flatten)]
    board: openings::Board,
    /// Rounds of eight games, or of 50 with --out
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    rounds: u64,
    /// How far one won pair moves each number at first, in nudges; it falls to a third
    #[arg(long, default_value_t = 0.04)]
    rate: f64,
    /// Play the games as `selfplay` does, under every rule, and keep them in this folder to train on
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["rule", "size"])]
    out: Option<PathBuf>,
    /// Another seed gives other games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The search's numbers, as tuning moves them.
struct Numbers {
    start: Tuning,
    /// How far each has moved, in nudges.
    shifts: Vec<f64>,
}

impl Numbers {
    fn new(mut start: Tuning) -> Self {
        Self { shifts: vec![0.0; start.numbers().len()], start }
    }

    /// The present numbers, each moved by so many more `nudges`.
    fn nudged(&self, nudges: impl Iterator<Item = f64>) -> Tuning {
        let mut tuning = self.start.clone();
        let shifts = self.shifts.iter().zip(nudges).map(|(shift, more)| shift + more);
        for ((_, number, nudge), shift) in tuning.numbers().into_iter().zip(shifts) {
            *number += (shift * f64::from(nudge)).round() as i32;
        }
        tuning
    }

    /// Each as `KEY=VALUE`.
    fn settings(&self) -> Vec<String> {
        let mut tuning = self.nudged(std::iter::repeat(0.0));
        tuning.numbers().into_iter().map(|(key, number, _)| format!("{key}={number}")).collect()
    }
}

/// A contest between two opposite nudges.
struct Trial {
    /// The way that each number was nudged for the first player.
    signs: Vec<f64>,
    /// The points that this player made, beyond half.
    lead: f64,
    /// The game, if it is to be kept.
    episode: Option<Episode>,
}

impl Trial {
    fn play(args: &Args, numbers: &Numbers, random: &mut Random) -> Result<Self> {
        let signs: Vec<_> =
            numbers.shifts.iter().map(|_| if random.random() { 1.0 } else { -1.0 }).collect();
        let [up, down] = [1.0, -1.0].map(|way| Player {
            tuning: numbers.nudged(signs.iter().map(|sign| way * sign)),
            ..args.start.player.clone()
        });
        Ok(if args.out.is_some() {
            let episode = selfplay::play(&[&up, &down], random, unwatched)?;
            Self { signs, lead: episode.starters_lead().into(), episode: Some(episode) }
        } else {
            let halves = duel::play_pair([&up, &down], args.board.rules()?, random, unwatched)?;
            Self { signs, lead: halves as f64 / 2.0 - 1.0, episode: None }
        })
    }
}

/// Where the games of a round go. Other numbers give other games, so no earlier shard may be there.
fn shard_path(folder: &Path, seed: u64, round: u64) -> Result<PathBuf> {
    let path = folder.join(shard::file_name(seed, round));
    ensure!(!path.exists(), "{} holds earlier games: give another --seed", path.display());
    super::selfplay::check_room(&path)?;
    Ok(path)
}

pub fn run(args: &Args) -> Result<()> {
    ensure!((0.0..=1.0).contains(&args.rate), "--rate must be from 0 to 1");
    ensure!(
        args.out.is_none() || args.start.player.level.is_none(),
        "games to train on are played at full strength: give nodes, not a level"
    );
    if let Some(folder) = &args.out {
        super::selfplay::create_folder(folder)?;
    }
    let mut numbers = Numbers::new(args.start.player.tuning.clone());
    let count = if args.out.is_some() { selfplay::GAMES_PER_SHARD } else { PAIRS_PER_ROUND };
    let bar = progress("tuning", args.rounds);
    for round in 0..args.rounds {
        let path = args.out.as_ref().map(|out| shard_path(out, args.seed, round)).transpose()?;
        let trials = (0..count as usize).into_par_iter().with_max_len(1).map(|trial| {
            Trial::play(args, &numbers, &mut random(&[args.seed, round, trial as u64]))
        });
        let trials: Vec<_> = trials.collect::<Result<_>>()?;

        let rate = args.rate / (1.0 + 2.0 * round as f64 / args.rounds as f64);
        for Trial { signs, lead, .. } in &trials {
            for (shift, sign) in numbers.shifts.iter_mut().zip(signs) {
                *shift += rate * sign * lead;
            }
        }
        if let Some(path) = path {
            let episodes: Vec<_> = trials.into_iter().filter_map(|trial| trial.episode).collect();
            files::write(&path, &shard::to_bytes(&episodes)?)?;
        }
        bar.inc(1);
        if (round + 1) % ROUNDS_PER_PRINT == 0 || round + 1 == args.rounds {
            let given = args.start.given.iter().map(|(key, value)| format!("{key}={value}"));
            bar.suspend(|| say(given.chain(numbers.settings()).collect::<Vec<_>>().join(",")));
        }
    }
    bar.finish_and_clear();
    Ok(())
}
