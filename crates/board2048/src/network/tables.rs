//! A network's numbers, and what its value means.

use fearless_simd::Simd;

use super::position::Position;
use super::shape::{Features, Shape};

/// The number of moves over which survival is judged: each move further ahead counts for
/// `1 / HORIZON` less.
const HORIZON: f32 = 2000.0;

/// The value of an afterstate, if what follows its spawn is worth `next` on average.
#[inline(always)]
pub(crate) fn back_up(next: f32) -> f32 {
    next + (1.0 - next) * (1.0 / HORIZON)
}

/// Beside the tuples, one weight is chosen by the sum of the tiles. It holds what all the boards of
/// a stage of the game have in common, so that the tuples can share the rest between stages.
pub(crate) const STAGES: usize = 4096;
const SUMS_PER_STAGE: usize = 8;

#[inline(always)]
pub(crate) const fn stage(position: Position) -> usize {
    position.sum as usize / SUMS_PER_STAGE % STAGES
}

#[derive(PartialEq)]
pub(crate) struct Tables {
    pub(crate) shape: Shape,
    pub(crate) stages: Vec<f32>,
    /// What 1 in `weights` is worth.
    pub(crate) unit: f32,
    pub(crate) weights: Vec<i16>,
}

impl Tables {
    /// The chance of survival of an afterstate. It can stray outside 0 to 1.
    #[inline(always)]
    pub(crate) fn value<S: Simd>(&self, simd: S, position: Position) -> f32 {
        let mut features = Features::default();
        self.shape.find_features(simd, position, &mut features);
        let mut sum = 0;
        for tuple in self.shape.tuples_of(&features) {
            for &index in tuple {
                sum += i32::from(self.weights[index as usize]);
            }
        }
        sum as f32 * self.unit + self.stages[stage(position)]
    }
}
