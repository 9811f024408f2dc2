//! A solved game.

use std::fmt;
use std::sync::Arc;

use super::Goal;
use super::geometry::Geometry;
use super::key::Key;
use super::passes::Layer;
use crate::{Board, Direction};

/// Best play on a board of up to nine cells. A clone is cheap.
///
/// ```
/// use board2048::{Exact, Game, Preset, Rules};
///
/// let rules = Rules::new(Preset::Original, "2x3".parse()?);
/// let exact = Exact::solve(rules)?;
/// assert!((exact.mean_score() - 480.258).abs() < 0.01);
///
/// let mut game = Game::new(rules, 7);
/// while let Some(direction) = exact.best(game.board()) {
///     game.play(direction)?;
/// }
/// assert!(game.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Exact(pub(super) Arc<Solution>);

pub(super) struct Solution {
    pub(super) geometry: Geometry,
    pub(super) goal: Goal,
    pub(super) layers: Vec<Layer>,
    pub(super) mean: f64,
}

impl Exact {
    /// What a game is worth under best play, on average over all its starts. For [`Goal::Tile`]
    /// that is the chance of the tile.
    pub fn mean_score(&self) -> f64 {
        self.0.mean
    }

    /// What is still to come on average, with this move and best play after it, to seven digits.
    ///
    /// `None` if the move is not legal, or if no game under the solved rules can lead to its result.
    pub fn value(&self, board: &Board, direction: Direction) -> Option<f32> {
        let Solution { geometry, goal, layers, .. } = &*self.0;
        let board = Some(board).filter(|board| board.size() == geometry.size).and_then(Key::of)?;
        let (_, after, points) = geometry.slides(board).find(|slide| slide.0 == direction)?;
        let stored = || {
            let layer = layers.get(after.layer())?;
            Some(f64::from(layer.values[layer.afterstates.binary_search(&after.short()).ok()?]))
        };
        Some((goal.reward(points) + goal.reached(after).or_else(stored)?) as f32)
    }

    /// The move of the highest value. `None` if there is no move, or if one has no [value](Self::value).
    pub fn best(&self, board: &Board) -> Option<Direction> {
        let valued = board
            .legal_moves()
            .iter()
            .map(|direction| Some((self.value(board, direction)?, direction)));
        let valued: Vec<_> = valued.collect::<Option<_>>()?;
        Some(valued.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }
}

impl fmt::Debug for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Exact")
            .field("size", &self.0.geometry.size)
            .field("goal", &self.0.goal)
            .field("mean_score", &self.0.mean)
            .finish_non_exhaustive()
    }
}
