//! `lab gomoku duel`.

use anyhow::Result;
use arena::duel::play_numbered_pair;
use arena::player::Player;
use arena::seeds::Random;
use arena::stats::Pairs;
use arena::unwatched;
use gomoku_core::Rules;
use rayon::prelude::*;

use super::openings;
use super::settings::Settings;
use crate::console::{progress, say};

/// Plays two settings of our engine against each other, on fresh openings.
#[derive(clap::Args)]
pub struct Args {
    /// KEY=VALUE,... with the keys network, nodes (5000 if left out), effort (nodes that are
    /// weighed by their time), level, and the search's numbers
    first: Settings,
    /// Its opponent, in the same form
    second: Settings,
    #[command(flatten)]
    board: openings::Board,
    /// Openings; each is played twice, with the colours swapped
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pairs: u32,
    /// Another seed gives other openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.board.rules()?;
    let pairs = duel([&args.first.player, &args.second.player], |_| rules, args.pairs, args.seed)?;
    let elo = pairs.elo().expect("a pair has been played");
    say(format!("{} games: {:.1}%, Elo {elo}", 2 * pairs.count(), 100.0 * pairs.score()));
    Ok(())
}

pub fn duel(
    players: [&Player; 2],
    rules: impl Fn(&mut Random) -> Rules + Sync,
    count: u32,
    seed: u64,
) -> Result<Pairs> {
    let bar = progress("match", count.into());
    let play = |number: u32| {
        let halves = play_numbered_pair(players, &rules, seed, number, unwatched);
        bar.inc(1);
        halves
    };
    let results: Result<Vec<_>> = (0..count).into_par_iter().map(play).collect();
    bar.finish_and_clear();
    let mut pairs = Pairs::default();
    results?.into_iter().for_each(|halves| pairs.0[halves] += 1);
    Ok(pairs)
}
