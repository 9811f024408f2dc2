//! `lab gomoku selfplay`.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use arena::player::Player;
use arena::selfplay::play_shard;
use arena::{shard, unwatched};
use rayon::prelude::*;

use crate::console::progress;
use crate::files;

/// About the size of a shard of the longest games.
const SHARD_BYTES: usize = 64 << 10;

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

pub fn create_folder(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))
}

/// Checks that a shard can be written at `path`.
pub fn check_room(path: &Path) -> Result<()> {
    files::check_room(path, SHARD_BYTES)
}

/// Plays those of the `shards` that `folder` lacks.
pub fn play_shards(player: &Player, folder: &Path, seed: u64, shards: Range<u64>) -> Result<()> {
    create_folder(folder)?;
    let bar = progress("self-play", shards.end - shards.start);
    let played = shards.par_bridge().try_for_each(|number| {
        let path = folder.join(shard::file_name(seed, number));
        if !path.exists() {
            check_room(&path)?;
            files::write(&path, &play_shard(player, seed, number, unwatched)?)?;
        }
        bar.inc(1);
        Ok(())
    });
    bar.finish_and_clear();
    played
}
