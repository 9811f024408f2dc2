//! `lab 2048 evaluate`.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use board2048::{Ai, Game, Preset, Rules, Scorecard, Size};
use rayon::prelude::*;

use super::arguments::read_network;
use crate::console::{progress, say};

/// Plays whole games, and reports the mean score and how often each tile was made.
#[derive(clap::Args)]
pub struct Args {
    /// A weight file [default: the built-in network]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Judge by rules of thumb on 4x4 too
    #[arg(long, conflicts_with = "weights")]
    no_network: bool,
    /// The most boards judged for a move; 0 plays without search
    #[arg(long, default_value_t = Ai::DEFAULT_EFFORT)]
    effort: u32,
    /// The number of games
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The seed of the first game; the others follow on
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Rows and columns
    #[arg(long, default_value_t = Size::STANDARD)]
    size: Size,
    /// How games start and spawn: original or one-in-eight
    #[arg(long, default_value_t = Preset::Original)]
    preset: Preset,
    /// Stop a game after this many moves; on a large board it may otherwise take days
    #[arg(long, default_value_t = Game::MAX_MOVES as u32, value_parser = clap::value_parser!(u32).range(1..=Game::MAX_MOVES as i64))]
    max_moves: u32,
    /// Print each game as it ends
    #[arg(long)]
    each: bool,
}

pub fn run(args: &Args) -> Result<()> {
    ensure!(
        args.weights.is_none() || args.size == Size::STANDARD,
        "a network plays only on {}, so --weights would not be used",
        Size::STANDARD
    );
    let ai = match &args.weights {
        Some(path) => Ai::without_network().with_network(read_network(path)?),
        None if args.no_network => Ai::without_network(),
        None => Ai::new(),
    };
    let rules = Rules::new(args.preset, args.size);
    let ai = ai.with_effort(args.effort).with_rules(rules);
    let bar = progress("games", args.games.into());
    bar.tick();
    let play = |number: u32| {
        let seed = args.seed.wrapping_add(number.into());
        let start = Instant::now();
        let mut moves_left = 0..args.max_moves;
        let card = Scorecard::play(rules, [seed], |board| {
            moves_left.next().and_then(|_| ai.choose(board))
        })?;
        if let (true, [score], Some(tile)) = (args.each, card.scores(), card.max_tile()) {
            let moves = card.moves();
            bar.suspend(|| say(format!("seed {seed}: {score} points, {moves} moves, tile {tile}")));
        }
        bar.inc(1);
        Ok((card, start.elapsed()))
    };
    let games: Vec<_> =
        (0..args.games).into_par_iter().with_max_len(1).map(play).collect::<Result<_>>()?;
    bar.finish_and_clear();
    let time: Duration = games.iter().map(|(_, time)| time).sum();
    let card: Scorecard = games.into_iter().map(|(card, _)| card).sum();
    let milliseconds = 1e3 * time.as_secs_f64() / card.moves() as f64;
    say(format!("{card}\ntime a move  {milliseconds:.4} ms, over {} moves", card.moves()));
    Ok(())
}
