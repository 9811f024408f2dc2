//! A table of the network, as one row of channels for each feature of each role.

use fearless_simd::prelude::*;
use fearless_simd::{Simd, f32x16};
use gomoku_core::unstable::Role;
use gomoku_core::unstable::layout::feature_rows;

use super::rows::{HALF, Lanes};

/// Each role has room for this many features, and a table for a power of two of half rows, which
/// spares its look-ups a bounds check.
const FEATURES_PER_ROLE: usize = 2048;
const HALF_ROWS: usize = (2 * Role::COUNT * FEATURES_PER_ROLE).next_power_of_two();

/// What one colour sees on one line of a point. It is the place in a [`FeatureTable`] of the half
/// row that goes to the point's first channels; the other half of that row goes to the rest.
#[derive(Clone, Copy, Default)]
pub(super) struct Feature(u16);

impl Feature {
    /// A row starts with the channels of the colour that sees the feature, so the opponent's
    /// halves change places.
    pub(super) fn new(role: Role, number: usize, is_opponents: bool) -> Self {
        Self((2 * (role as usize * FEATURES_PER_ROLE + number) + usize::from(is_opponents)) as u16)
    }

    #[inline(always)]
    fn halves(self) -> [usize; 2] {
        let first = usize::from(self.0) % HALF_ROWS;
        [first, first ^ 1]
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct HalfRow([f32; HALF]);

/// The weights of the features, or the gradients along them.
pub(super) struct FeatureTable(Box<[HalfRow; HALF_ROWS]>);

/// Each feature of `role`, with where its shape's row and its pattern's start in a stored table.
fn features(role: Role) -> impl Iterator<Item = (Feature, [usize; 2])> {
    (1..).map(move |number| Feature::new(role, number, false)).zip(feature_rows(role))
}

impl FeatureTable {
    pub(super) fn zero() -> Self {
        let rows = vec![HalfRow::default(); HALF_ROWS].into_boxed_slice();
        Self(rows.try_into().unwrap_or_else(|_| unreachable!("the length is right")))
    }

    #[inline(always)]
    pub(super) fn row<S: Simd>(&self, simd: S, feature: Feature) -> Lanes<S> {
        let [first, second] = feature.halves();
        let (first, second) = (&self.0[first].0, &self.0[second].0);
        Lanes([f32x16::load_array_ref(simd, first), f32x16::load_array_ref(simd, second)])
    }

    #[inline(always)]
    fn set_row<S: Simd>(&mut self, feature: Feature, row: Lanes<S>) {
        let [first, second] = feature.halves();
        row.0[0].store_array(&mut self.0[first].0);
        row.0[1].store_array(&mut self.0[second].0);
    }

    #[inline(always)]
    pub(super) fn add_to_row<S: Simd>(&mut self, feature: Feature, term: Lanes<S>) {
        self.set_row(feature, self.row(term.simd(), feature) + term);
    }

    /// Makes each row of `role` the sum of its shape's and its pattern's, within `limit` of zero.
    #[inline(always)]
    pub(super) fn gather(&mut self, simd: impl Simd, role: Role, stored: &[f32], limit: f32) {
        for (feature, [shape, pattern]) in features(role) {
            let sum = Lanes::read(simd, &stored[shape..]) + Lanes::read(simd, &stored[pattern..]);
            self.set_row(feature, sum.clip(-limit, limit));
        }
    }

    /// Hands the gradient of each row of `role` on to its shape and its pattern, and zeroes it.
    #[inline(always)]
    pub(super) fn scatter(&mut self, simd: impl Simd, role: Role, stored: &mut [f32]) {
        for (feature, starts) in features(role) {
            let row = self.row(simd, feature);
            self.set_row(feature, Lanes::splat(simd, 0.0));
            for start in starts {
                row.add_to(&mut stored[start..]);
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
