//! What the mappings of the opening rules share.

use gomoku_core::{Action, Game, OpeningRule, Point, Rules};

use crate::wire::{Coordinate, Frame};

/// The game after these actions, or the reason why there is none.
pub(super) fn replay(
    rules: Rules,
    opening: OpeningRule,
    actions: impl IntoIterator<Item = Action>,
) -> Result<Game, String> {
    let mut game = Game::with_opening(rules, opening).map_err(|error| error.to_string())?;
    for action in actions {
        game.act(action).map_err(|error| error.to_string())?;
    }
    Ok(game)
}

/// Each point as a move.
pub(super) fn moves(points: &[Point]) -> impl Iterator<Item = Action> {
    points.iter().copied().map(Action::from)
}

/// The stones that have been played, and then any fifth moves on offer.
pub(super) fn stones(game: &Game, frame: Frame) -> Vec<Coordinate> {
    let played = game.moves().iter().filter_map(|played| played.point());
    played.chain(game.offers().iter().copied()).map(|point| frame.coordinate(point)).collect()
}

/// A point as Yixin's messages about openings write it, with a space for the comma.
pub(super) fn spaced(point: Point, frame: Frame) -> String {
    let at = frame.coordinate(point);
    format!("{} {}", at.x, at.y)
}
