//! The weights of an n-tuple network, and how it judges a position.

use fearless_simd::Simd;

use super::shape::{Features, Shape};
use crate::NetworkError;
use crate::network::file::{Reader, Writer};
use crate::network::packing;
use crate::network::position::Position;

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
    pub(crate) fn read(mut reader: Reader) -> Result<Self, NetworkError> {
        let shape = reader.shape()?;
        let stages = reader.floats(STAGES)?.collect();
        let unit = reader.float()?;
        let weights = packing::unpack(reader.rest(), shape.weights())?;
        Ok(Self { shape, stages, unit, weights })
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.shape(&self.shape);
        writer.floats(self.stages.iter().copied().chain([self.unit]));
        writer.bytes(&packing::pack(&self.weights));
    }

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
