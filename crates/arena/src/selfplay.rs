//! The engine plays itself, to make training data.

use anyhow::Result;
use gomoku_core::unstable::raw_chance;
use gomoku_core::{Limits, Rule, Rules};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::player::Player;
use crate::seeds::{Random, random};
use crate::shard::{self, Episode, Turn};
use crate::{Watcher, openings};

/// The games in a shard.
pub const GAMES_PER_SHARD: u64 = 50;

/// The rules and sizes played, and their shares.
const MIX: [(Rule, u8, u32); 12] = [
    (Rule::Freestyle, 15, 26),
    (Rule::Freestyle, 20, 10),
    (Rule::Standard, 15, 22),
    (Rule::Renju, 15, 33),
    (Rule::Renju, 19, 2),
    (Rule::Caro, 15, 3),
    (Rule::CaroOverline, 15, 3),
    (Rule::Standard, 11, 1),
    // Small boards have many dead lines, which the network would otherwise hardly meet.
    (Rule::Freestyle, 6, 1),
    (Rule::Standard, 7, 1),
    (Rule::CaroOverline, 8, 1),
    (Rule::Renju, 9, 1),
];

/// A game is cut here; longer ones are nearly all draws, and teach little.
const MOST_MOVES: usize = 110;
/// A game is also cut when the search sees its end within this many plies.
const OBVIOUS_END: u32 = 7;

/// How far from a half an opening's winning chance may be. One opening in four is lopsided.
const LEVEL_TOLERANCE: f32 = 0.2;
const LOPSIDED_TOLERANCE: f32 = 0.45;

/// An opening is judged on a quarter of a move's nodes, up to this many.
const MOST_OPENING_NODES: u64 = 750;

/// Of a hundred moves, this many are the second choice of a short search, and one more is a
/// random point near the best.
const SECOND_CHOICES: i32 = 5;
const SECOND_CHOICE_NODES: u64 = 100;
const BLUNDER_REACH: u8 = 3;

/// A chance keeps this far from 0 and 1 unless the search saw the end.
const DOUBT: f32 = 0.001;

/// The contents of the shard with this `number`, in the run with this `seed`.
pub fn play_shard(
    player: &Player,
    seed: u64,
    number: u64,
    mut watcher: impl Watcher,
) -> Result<Vec<u8>> {
    let games = (0..GAMES_PER_SHARD)
        .map(|game| play(&[player], &mut random(&[seed, number, game]), &mut watcher));
    shard::to_bytes(&games.collect::<Result<Vec<_>>>()?)
}

/// A rule and a size, drawn from the mix.
pub fn any_rules(random: &mut Random) -> Rules {
    let shares: Vec<_> =
        MIX.iter().flat_map(|&(rule, size, share)| (0..share).map(move |_| (rule, size))).collect();
    let &(rule, size) = shares.choose(random).expect("the mix is not empty");
    Rules::new(rule, size).expect("the mix has valid sizes")
}

/// One game. The `players` take turns, and the first also chooses the opening.
pub fn play(
    players: &[&Player],
    random: &mut Random,
    mut watcher: impl Watcher,
) -> Result<Episode> {
    let rules = any_rules(random);
    let mut engines = Vec::from_iter(players.iter().map(|player| player.engine()));
    let tolerance = if random.random_ratio(1, 4) { LOPSIDED_TOLERANCE } else { LEVEL_TOLERANCE };
    let opening_nodes = (players[0].nodes / 4).min(MOST_OPENING_NODES);
    let mut game = openings::balanced(rules, &mut engines[0], opening_nodes, tolerance, random);
    let opening = game.moves().iter().filter_map(|step| step.point()).collect();
    let mut turns = Vec::new();
    while game.outcome().is_none() && turns.len() < MOST_MOVES {
        let side = turns.len() % players.len();
        let engine = &mut engines[side];
        let report = engine.think(&game, Limits::nodes(players[side].nodes))?;
        let best = report.best();
        let score = report.score();
        watcher(score)?;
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
