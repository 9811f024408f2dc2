//! The answers to a step of an opening that are worth considering.

use super::aim::Aim;
use crate::support::mix::mix;
use crate::{Action, Game, OpeningStep, Point};

/// How far from the other stones it makes sense to play: for a stone that joins them, in general,
/// and for the third stone, which often has to lie far off to level the first two.
const NEAR: u8 = 2;
const USUAL: u8 = 3;
const FAR: u8 = 5;

pub(super) fn stones(game: &Game) -> Vec<Point> {
    game.moves().iter().filter_map(|played| played.point()).collect()
}

/// A number that depends on nothing but the seed and the stone.
pub(super) fn luck(game: &Game, seed: u64, point: Point) -> u64 {
    mix(mix(seed)
        ^ (game.moves().len() as u64) << 16
        ^ u64::from(point.column()) << 8
        ^ u64::from(point.row()))
}

/// The likeliest come first, and there is always one. The first will do if there is no time to think.
pub(super) fn options(game: &Game, step: OpeningStep, seed: u64) -> Vec<Action> {
    let stones = stones(game);
    let aim = Aim::of(game, step);
    let reach = match (aim, stones.len()) {
        // A first stone keeps off the edges.
        (Aim::Variety, 0) => game.board().size() / 4 + 1,
        (Aim::Variety | Aim::AgainstOffers(_), _) => NEAR,
        (Aim::Balance, 2) => FAR,
        _ => USUAL,
    };
    // All points within reach count as equally near, so that luck orders them.
    let remoteness = |point: Point| {
        let from_centre = point.distance(game.board().centre());
        let from_stones = stones.iter().map(|stone| stone.distance(point)).min();
        match aim {
            Aim::Advantage(_) => from_centre,
            _ => from_stones.unwrap_or(from_centre).max(reach),
        }
    };
    let mut options = game.legal_actions();
    options.sort_by_cached_key(|action| {
        action.point().map(|point| (remoteness(point), luck(game, seed, point)))
    });
    if aim == Aim::Variety && matches!(step, OpeningStep::Place(_)) {
        options.truncate(1);
    }
    options
}
