//! A model as a file, with nothing rounded.

use super::Model;
use super::shared::{Coherence, Shared};
use crate::NetworkError;
use crate::network::file::{Reader, Writer};
use crate::network::tables::STAGES;

const TAG: [u8; 8] = *b"2048-run";

impl Model {
    /// Everything learnt so far, exactly, followed by the caller's `notes`.
    pub fn to_checkpoint(&self, notes: &[u8]) -> Vec<u8> {
        let mut writer = Writer::new(TAG);
        writer.shape(&self.shape);
        writer.floats(self.stages.iter().map(Shared::get));
        writer.floats(self.weights.iter().map(Shared::get));
        writer.floats(self.coherence.iter().flat_map(Coherence::get));
        writer.bytes(notes);
        writer.finish()
    }

    /// The model and the notes of a checkpoint.
    ///
    /// # Errors
    /// If the bytes are cut short, damaged, of a newer format, or something else.
    pub fn from_checkpoint(bytes: &[u8]) -> Result<(Self, &[u8]), NetworkError> {
        let mut reader = Reader::open(TAG, bytes)?;
        let shape = reader.shape()?;
        let stages = reader.floats(STAGES)?;
        let weights = reader.floats(shape.weights())?;
        let mut sums = reader.floats(2 * shape.weights())?;
        let model = Self::with_weights(shape, stages, weights);
        for coherence in &model.coherence {
            coherence.set([sums.next(), sums.next()].map(Option::unwrap_or_default));
        }
        Ok((model, reader.rest()))
    }
}
