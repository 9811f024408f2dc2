//! The engine plays itself, to make training data.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gomoku_core::unstable::raw_chance;
use gomoku_core::{Limits, Rule, Rules};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::openings;
use super::player::Player;
use super::seeds::{Random, random};
use super::shard::{self, Episode, Turn};
use crate::console::progress;

pub const GAMES_PER_SHARD: u64 = 50;
/// About the size of a shard of the longest games.
const SHARD_BYTES: usize = 64 << 10;

/// The rules and sizes played, and their shares.
const MIX: [(Rule, u8, u32); 8] = [
    (Rule::Freestyle, 15, 26),
    (Rule::Freestyle, 20, 10),
    (Rule::Standard, 15, 22),
    (Rule::Renju, 15, 33),
    (Rule::Renju, 19, 2),
    (Rule::Caro, 15, 3),
    (Rule::CaroOverline, 15, 3),
    (Rule::Standard, 11, 1),
];

/// A game is cut here; longer ones are nearly all draws, and teach little.
const MOST_MOVES: usize = 110;
/// A game is also cut when the search sees its end within this many plies.
const OBVIOUS_END: u32 = 7;

/// How far from a half an opening's winning chance may be. One opening in four is lopsided.
const LEVEL_TOLERANCE: f32 = 0.2;
const LOPSIDED_TOLERANCE: f32 = 0.45;

/// Of a hundred moves, this many are the second choice of a short search, and one more is a
/// random point near the best.
const SECOND_CHOICES: i32 = 5;
const SECOND_CHOICE_NODES: u64 = 100;
const BLUNDER_REACH: u8 = 3;

/// A chance keeps this far from 0 and 1 unless the search saw the end.
const DOUBT: f32 = 0.001;

/// Plays shards of self-play games. The same seed and shard give the same games on any machine.
#[derive(clap::Args)]
pub struct Args {
    /// The folder for the shards; those already there are kept
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// The network that plays [default: the shipped one]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// The size of each move's search
    #[arg(long, default_value_t = 3000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Another seed gives other games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The number of the first shard
    #[arg(long, default_value_t = 0)]
    first_shard: u32,
    /// How many shards, of 50 games each
    #[arg(long, default_value_t = 20)]
    shards: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let player = Player::new(super::weights::network(args.network.as_deref())?, args.nodes);
    let first = u64::from(args.first_shard);
    play_shards(&player, &args.out, args.seed, first..first + u64::from(args.shards))
}

/// Plays those of the `shards` that `folder` lacks.
pub fn play_shards(player: &Player, folder: &Path, seed: u64, shards: Range<u64>) -> Result<()> {
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot create {}", folder.display()))?;
    let bar = progress("self-play", shards.end - shards.start);
    let played = shards.par_bridge().try_for_each(|number| {
        let path = shard::path(folder, seed, number);
        if !path.exists() {
            crate::files::check_room(&path, SHARD_BYTES)?;
            let games =
                (0..GAMES_PER_SHARD).map(|game| play(player, &mut random(&[seed, number, game])));
            shard::write(&path, &games.collect::<Result<Vec<_>>>()?)?;
        }
        bar.inc(1);
        Ok(())
    });
    bar.finish_and_clear();
    played
}

pub fn any_rules(random: &mut Random) -> Rules {
    let shares: Vec<_> =
        MIX.iter().flat_map(|&(rule, size, share)| (0..share).map(move |_| (rule, size))).collect();
    let &(rule, size) = shares.choose(random).expect("the mix is not empty");
    Rules::new(rule, size).expect("the mix has valid sizes")
}

fn play(player: &Player, random: &mut Random) -> Result<Episode> {
    let rules = any_rules(random);
    let mut engine = player.engine();
    let tolerance = if random.random_ratio(1, 4) { LOPSIDED_TOLERANCE } else { LEVEL_TOLERANCE };
    let mut game = openings::balanced(rules, &mut engine, player.nodes / 4, tolerance, random);
    let opening = game.moves().iter().filter_map(|step| step.point()).collect();
    let mut turns = Vec::new();
    while game.outcome().is_none() && turns.len() < MOST_MOVES {
        let report = engine.think(&game, Limits::nodes(player.nodes))?;
        let best = report.best();
        let score = report.score();
        let end = score.win_in().or(score.loss_in());
        // A search meets many poor moves, so the network must see what follows some.
        let played = match random.random_range(0..100) {
            _ if end.is_some() => None,
            0..SECOND_CHOICES => engine
                .think(&game, Limits::nodes(SECOND_CHOICE_NODES).excluding([best]))
                .ok()
                .filter(|other| other.score().loss_in().is_none())
                .map(|other| other.best()),
            SECOND_CHOICES => openings::point_near(&game, best, BLUNDER_REACH, random),
            _ => None,
        };
        let played = played.unwrap_or(best);
        let chance = if end.is_some() {
            raw_chance(score).round()
        } else {
            raw_chance(score).clamp(DOUBT, 1.0 - DOUBT)
        };
        turns.push(Turn { played, best, chance });
        game.play(played)?;
        if end.is_some_and(|plies| plies <= OBVIOUS_END) {
            break;
        }
    }
    Ok(Episode { rules, opening, turns })
}
