//! Random openings that the engine finds level.

use gomoku_core::unstable::raw_chance;
use gomoku_core::{Engine, Game, Limits, Point, Rules};
use rand::RngExt;

use crate::seeds::Random;

/// The clusters that are tried for one balanced opening, and the points for one stone of those.
const CLUSTER_TRIES: u32 = 200;
const POINT_TRIES: u32 = 30;
/// A cluster is first judged on this fraction of the nodes, and dropped if it then misses the
/// tolerance by more than the margin.
const GLANCE_DIVISOR: u64 = 16;
const GLANCE_MARGIN: f32 = 0.05;

/// A random legal point within `reach` steps of `centre`, unless many tries find none.
pub fn point_near(game: &Game, centre: Point, reach: u8, random: &mut Random) -> Option<Point> {
    (0..POINT_TRIES).find_map(|_| {
        let mut near = |at: u8| (at + random.random_range(0..=2 * reach)).checked_sub(reach);
        Point::new(near(centre.column())?, near(centre.row())?)
            .filter(|&point| game.is_legal(point))
    })
}

/// A cluster of up to seven stones, anywhere but on the rim.
pub fn cluster(rules: Rules, random: &mut Random) -> Game {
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
