//! Tunes the search's numbers by SPSA: nudge them all at random, play the two nudges against each
//! other, and move towards the winner.

use anyhow::{Result, ensure};
use arena::seeds::random;
use arena::{duel, unwatched};
use rand::RngExt;
use rayon::prelude::*;

use super::openings;
use super::settings::Settings;
use crate::console::{progress, say};

/// Pairs played between two updates.
const ROUND: u64 = 4;

/// Tunes the search's numbers by self-play, printing them as it goes in the form that it reads.
#[derive(clap::Args)]
pub struct Args {
    /// Where to start: KEY=VALUE,... as for `duel`. Give the last line printed to resume
    #[arg(default_value = "")]
    start: Settings,
    #[command(flatten)]
    board: openings::Board,
    /// Rounds of eight games
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    rounds: u64,
    /// How far one won pair moves each number at first, in nudges; it falls to a third
    #[arg(long, default_value_t = 0.04)]
    rate: f64,
    /// Another seed gives other games
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!((0.0..=1.0).contains(&args.rate), "--rate must be from 0 to 1");
    let rules = args.board.rules()?;
    let mut tuning = args.start.player.tuning.clone();
    let start: Vec<_> =
        tuning.numbers().into_iter().map(|(name, number, nudge)| (name, *number, nudge)).collect();
    // How far each number has moved, in nudges.
    let mut shifts = vec![0.0; start.len()];
    let number = |index: usize, shift: f64| {
        start[index].1 + (shift * f64::from(start[index].2)).round() as i32
    };
    let bar = progress("tuning", args.rounds);
    for round in 0..args.rounds {
        let trial = |pair| -> Result<Vec<f64>> {
            let mut random = random(&[args.seed, round, pair]);
            let signs: Vec<_> =
                shifts.iter().map(|_| if random.random() { 1.0 } else { -1.0 }).collect();
            let [up, down] = [1.0, -1.0].map(|way| {
                let mut player = args.start.player.clone();
                for (index, (_, slot, _)) in player.tuning.numbers().into_iter().enumerate() {
                    *slot = number(index, shifts[index] + way * signs[index]);
                }
                player
            });
            let lead =
                duel::play_pair([&up, &down], rules, &mut random, unwatched)? as f64 / 2.0 - 1.0;
            Ok(signs.iter().map(|sign| sign * lead).collect())
        };
        let rate = args.rate / (1.0 + 2.0 * round as f64 / args.rounds as f64);
        for pulls in (0..ROUND).into_par_iter().map(trial).collect::<Result<Vec<_>>>()? {
            shifts.iter_mut().zip(pulls).for_each(|(shift, pull)| *shift += rate * pull);
        }
        bar.inc(1);
        if (round + 1) % 50 == 0 || round + 1 == args.rounds {
            let settings = shifts
                .iter()
                .enumerate()
                .map(|(i, &shift)| format!("{}={}", start[i].0, number(i, shift)));
            let given = args.start.given.iter().map(|(key, value)| format!("{key}={value}"));
            bar.suspend(|| say(given.chain(settings).collect::<Vec<_>>().join(",")));
        }
    }
    bar.finish_and_clear();
    Ok(())
}
