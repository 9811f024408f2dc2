//! An n-tuple model in a checkpoint, with nothing rounded.

use super::TupleModel;
use super::shared::{Coherence, Shared};
use crate::NetworkError;
use crate::network::file::{Reader, Writer};
use crate::network::tuples::tables::STAGES;

impl TupleModel {
    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.shape(&self.shape);
        writer.floats(self.stages.iter().map(Shared::get));
        writer.floats(self.weights.iter().map(Shared::get));
        writer.floats(self.coherence.iter().flat_map(Coherence::get));
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, NetworkError> {
        let shape = reader.shape()?;
        let stages = reader.floats(STAGES)?;
        let weights = reader.floats(shape.weights())?;
        let mut sums = reader.floats(2 * shape.weights())?;
        let model = Self::with_weights(shape, stages, weights);
        for coherence in &model.coherence {
            coherence.set([sums.next(), sums.next()].map(Option::unwrap_or_default));
        }
        Ok(model)
    }
}
