//! Matches between two settings of our own engine. They are limited by nodes, so the load on the
//! machine changes nothing.

use anyhow::Result;
use gomoku_core::{Engine, Game, Rules, Score};
use rand::RngExt;
use rayon::prelude::*;

use super::openings;
use super::player::Player;
use super::seeds::{Random, random};
use crate::console::{progress, say};
use crate::matches::stats::Pairs;

/// A game is drawn at this many stones.
const MOST_STONES: usize = 160;

/// The search that judges an opening, and how far from a half its winning chance may be.
const OPENING_BYTES: usize = 1 << 18;
const OPENING_NODES: u64 = 3000;
const OPENING_TOLERANCE: f32 = 0.08;

/// Plays two settings of our engine against each other, on fresh openings.
#[derive(clap::Args)]
pub struct Args {
    /// KEY=VALUE,... with the keys network, nodes (5000 if left out), level, and the search's numbers
    first: Player,
    /// Its opponent, in the same form
    second: Player,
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
    let pairs = duel([&args.first, &args.second], |_| rules, args.pairs, args.seed)?;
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
        let mut random = random(&[seed, number.into()]);
        let halves = play_pair(players, rules(&mut random), &mut random);
        bar.inc(1);
        halves
    };
    let results: Result<Vec<_>> = (0..count).into_par_iter().map(play).collect();
    bar.finish_and_clear();
    let mut pairs = Pairs::default();
    results?.into_iter().for_each(|halves| pairs.0[halves] += 1);
    Ok(pairs)
}

/// The first player's half points, 0 to 4, from one opening played both ways.
pub fn play_pair(
    [first, second]: [&Player; 2],
    rules: Rules,
    random: &mut Random,
) -> Result<usize> {
    let mut judge = Engine::with_memory(OPENING_BYTES);
    let opening = openings::balanced(rules, &mut judge, OPENING_NODES, OPENING_TOLERANCE, random);
    let as_starter = play([first, second], opening.clone(), random.random(), drop)?;
    let conceded = play([second, first], opening, random.random(), drop)?;
    Ok(as_starter + 2 - conceded)
}

/// The half points of the player who moves first. `scored` gets each move's score, for that player.
pub fn play(
    players: [&Player; 2],
    mut game: Game,
    seed: u64,
    mut scored: impl FnMut(Score),
) -> Result<usize> {
    let starter = game.to_move();
    let mut engines = players.map(Player::engine);
    while game.outcome().is_none() && game.moves().len() < MOST_STONES {
        let side = usize::from(game.to_move() != starter);
        let report = engines[side].think(&game, players[side].limits(seed ^ side as u64))?;
        scored(if side == 0 { report.score() } else { -report.score() });
        // A side that sees a forced win makes no more mistakes, unless its level holds it back.
        if report.score().win_in().is_some() && players[side].level.is_none() {
            return Ok(2 - 2 * side);
        }
        game.play(report.best())?;
    }
    Ok(game
        .outcome()
        .and_then(|outcome| outcome.winner())
        .map_or(1, |winner| 2 * usize::from(winner == starter)))
}
