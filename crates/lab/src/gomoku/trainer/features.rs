//! The first layer, as one row of channels for each feature of each role.

use gomoku_core::unstable::Role;
use gomoku_core::unstable::layout::{CHANNELS, feature_rows};

use super::rows::add;

/// Each role has room for this many features.
const FEATURES_PER_ROLE: usize = 2048;
const HALF: usize = CHANNELS / 2;

/// A feature on one line of a point. It is the place in a [`FeatureTable`] of the half row that
/// it adds to the point's first channels; the other half of that row goes to the rest.
#[derive(Clone, Copy)]
pub(super) struct Input(u16);

impl Input {
    /// A row starts with the channels of the colour that sees the feature, so the opponent's
    /// halves change places.
    pub(super) fn new(role: Role, feature: usize, is_opponents: bool) -> Self {
        Self((2 * (role as usize * FEATURES_PER_ROLE + feature) + usize::from(is_opponents)) as u16)
    }

    fn halves(self) -> [usize; 2] {
        [usize::from(self.0), usize::from(self.0 ^ 1)]
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct HalfRow([f32; HALF]);

/// The weights of the features, or the gradients along them.
pub(super) struct FeatureTable(Vec<HalfRow>);

/// Each feature of `role`, with where its shape's row and its pattern's start among the weights.
fn features(role: Role) -> impl Iterator<Item = (Input, [usize; 2])> {
    (1..).map(move |feature| Input::new(role, feature, false)).zip(feature_rows(role))
}

impl FeatureTable {
    pub(super) fn zero() -> Self {
        Self(vec![HalfRow::default(); 2 * Role::COUNT * FEATURES_PER_ROLE])
    }

    /// Adds the row of `input` to `channels`.
    #[inline(always)]
    pub(super) fn add_row_to(&self, input: Input, channels: &mut [f32; CHANNELS]) {
        let [first, second] = input.halves();
        add(&mut channels[..HALF], &self.0[first].0);
        add(&mut channels[HALF..], &self.0[second].0);
    }

    /// Adds `channels` to the row of `input`.
    #[inline(always)]
    pub(super) fn add_to_row(&mut self, input: Input, channels: &[f32; CHANNELS]) {
        let [first, second] = input.halves();
        add(&mut self.0[first].0, &channels[..HALF]);
        add(&mut self.0[second].0, &channels[HALF..]);
    }

    /// Makes each row of `role` the sum of its shape's and its pattern's, within `limit` of zero.
    #[inline(always)]
    pub(super) fn gather(&mut self, role: Role, weights: &[f32], limit: f32) {
        for (input, [shape, pattern]) in features(role) {
            for (half, offset) in input.halves().into_iter().zip([0, HALF]) {
                let row = &mut self.0[half].0;
                row.copy_from_slice(&weights[shape + offset..][..HALF]);
                add(row, &weights[pattern + offset..][..HALF]);
                row.iter_mut().for_each(|sum| *sum = sum.clamp(-limit, limit));
            }
        }
    }

    /// Hands the gradient of each row of `role` on to its shape and its pattern, and zeroes it.
    #[inline(always)]
    pub(super) fn scatter(&mut self, role: Role, gradients: &mut [f32]) {
        for (input, starts) in features(role) {
            for (half, offset) in input.halves().into_iter().zip([0, HALF]) {
                let row = std::mem::take(&mut self.0[half]);
                for start in starts {
                    add(&mut gradients[start + offset..][..HALF], &row.0);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_role_has_room_for_its_features() {
        assert!(Role::ALL.iter().all(|&role| feature_rows(role).count() < FEATURES_PER_ROLE));
    }
}
