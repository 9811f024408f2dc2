//! Random openings that the engine finds level.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use gomoku_core::unstable::raw_chance;
use gomoku_core::{Engine, Game, Limits, Point, Rule, Rules, format_moves};
use rand::RngExt;
use rayon::prelude::*;

use super::seeds::{Random, random};
use crate::console::{progress, say};
use crate::matches::openings::MAX_OPENINGS;

/// Openings that are made at once, and then printed.
const BATCH: u64 = 256;
/// After this many repeats in a row, the board is taken to have no more openings.
const MOST_REPEATS: u32 = 1000;
/// How far from a half the winning chance of a printed opening may be.
const TOLERANCE: f32 = 0.07;
const ENGINE_BYTES: usize = 2 << 20;

/// The clusters that are tried for one balanced opening, and the points for one stone of those.
const CLUSTER_TRIES: u32 = 200;
const POINT_TRIES: u32 = 30;
/// A cluster is first judged on this fraction of the nodes, and dropped if it then misses the
/// tolerance by more than the margin.
const GLANCE_DIVISOR: u64 = 16;
const GLANCE_MARGIN: f32 = 0.05;

/// Prints balanced openings, one move list a line.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: Board,
    /// How many openings
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=MAX_OPENINGS as i64))]
    count: u32,
    /// The size of the search that judges an opening
    #[arg(long, default_value_t = 50_000, value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,
    /// Another seed gives other openings
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The rule and size, as flags.
#[derive(clap::Args)]
pub struct Board {
    /// The rule that decides the games
    #[arg(long, default_value_t = Rule::Freestyle)]
    rule: Rule,
    /// The side of the board
    #[arg(long, default_value_t = 15)]
    size: u8,
}

impl Board {
    pub fn rules(&self) -> Result<Rules> {
        Ok(Rules::new(self.rule, self.size)?)
    }
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.board.rules()?;
    let count = u64::from(args.count);
    let bar = progress("openings", count);
    let make = |engine: &mut Engine, number| {
        engine.clear();
        balanced(rules, engine, args.nodes, TOLERANCE, &mut random(&[args.seed, number]))
    };
    let mut seen = HashSet::new();
    let mut made = 0;
    let mut repeats = 0;
    while bar.position() < count {
        let numbers = made..made + BATCH.min(count - bar.position());
        made = numbers.end;
        let games: Vec<_> =
            numbers.into_par_iter().map_init(|| Engine::with_memory(ENGINE_BYTES), make).collect();
        for game in games {
            repeats += 1;
            if seen.insert(game.canonical_key()) {
                bar.suspend(|| say(format_moves(game.moves())));
                bar.inc(1);
                repeats = 0;
            }
        }
        ensure!(repeats < MOST_REPEATS, "found only {} different openings", seen.len());
    }
    bar.finish_and_clear();
    Ok(())
}

/// A random legal point within `reach` steps of `centre`, unless many tries find none.
pub fn point_near(game: &Game, centre: Point, reach: u8, random: &mut Random) -> Option<Point> {
    (0..POINT_TRIES).find_map(|_| {
        let mut near = |at: u8| (at + random.random_range(0..=2 * reach)).checked_sub(reach);
        Point::new(near(centre.column())?, near(centre.row())?)
            .filter(|&point| game.is_legal(point))
    })
}

/// A cluster of up to seven stones, anywhere but on the rim.
pub(super) fn cluster(rules: Rules, random: &mut Random) -> Game {
    let mut game = Game::new(rules);
    let centre = point_near(&game, game.board().centre(), rules.size() / 2 - 2, random);
    let reach = random.random_range(2..=4);
    for _ in 0..random.random_range(2..=7) {
        if let Some(point) = centre.and_then(|centre| point_near(&game, centre, reach, random)) {
            game.play(point).expect("the point is legal");
        }
    }
    game
}

/// An opening whose winning chance is within `tolerance` of a half in a search of `nodes`, or the
/// closest of many tries.
pub fn balanced(
    rules: Rules,
    engine: &mut Engine,
    nodes: u64,
    tolerance: f32,
    random: &mut Random,
) -> Game {
    let mut closest = (f32::MAX, Game::new(rules));
    for _ in 0..CLUSTER_TRIES {
        let game = cluster(rules, random);
        let mut tilt = |nodes| {
            let report = engine.think(&game, Limits::nodes(nodes));
            report.map_or(1.0, |report| (raw_chance(report.score()) - 0.5).abs())
        };
        let glance = tilt(nodes / GLANCE_DIVISOR);
        let tilt = if glance > tolerance + GLANCE_MARGIN { glance } else { tilt(nodes) };
        if tilt <= tolerance {
            return game;
        }
        if tilt < closest.0 {
            closest = (tilt, game);
        }
    }
    closest.1
}
