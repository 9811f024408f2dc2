//! Matches between two settings of our own engine. They are limited by nodes, so the load on the
//! machine changes nothing.

use anyhow::Result;
use gomoku_core::{Engine, Game, Rules};
use rand::RngExt;

use crate::player::Player;
use crate::seeds::{Random, random};
use crate::{Watcher, openings};

/// A game is drawn at this many stones.
const MOST_STONES: usize = 160;

/// The search that judges an opening, and how far from a half its winning chance may be.
const OPENING_BYTES: usize = 1 << 18;
const OPENING_NODES: u64 = 3000;
const OPENING_TOLERANCE: f32 = 0.08;

/// As [`play_pair`], for the pair with this `number` in the duel with this `seed`.
pub fn play_numbered_pair(
    players: [&Player; 2],
    rules: impl Fn(&mut Random) -> Rules,
    seed: u64,
    number: u32,
    watcher: impl Watcher,
) -> Result<usize> {
    let mut random = random(&[seed, number.into()]);
    play_pair(players, rules(&mut random), &mut random, watcher)
}

/// The first player's half points, 0 to 4, from one opening played both ways.
pub fn play_pair(
    [first, second]: [&Player; 2],
    rules: Rules,
    random: &mut Random,
    mut watcher: impl Watcher,
) -> Result<usize> {
    let mut judge = Engine::with_memory(OPENING_BYTES);
    let opening = openings::balanced(rules, &mut judge, OPENING_NODES, OPENING_TOLERANCE, random);
    let as_starter = play([first, second], opening.clone(), random.random(), &mut watcher)?;
    let conceded = play([second, first], opening, random.random(), &mut watcher)?;
    Ok(as_starter + 2 - conceded)
}

/// The half points of the player who moves first. `watcher` gets that player's scores.
pub fn play(
    players: [&Player; 2],
    mut game: Game,
    seed: u64,
    mut watcher: impl Watcher,
) -> Result<usize> {
    let starter = game.to_move();
    let mut engines = players.map(Player::engine);
    while game.outcome().is_none() && game.moves().len() < MOST_STONES {
        let side = usize::from(game.to_move() != starter);
        let report = engines[side].think(&game, players[side].limits(seed ^ side as u64))?;
        watcher(if side == 0 { report.score() } else { -report.score() })?;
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
