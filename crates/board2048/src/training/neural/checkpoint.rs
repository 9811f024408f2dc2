//! A neural model in a checkpoint, with nothing rounded.

use super::NeuralModel;
use super::dense::Dense;
use super::rows::History;
use crate::NetworkError;
use crate::network::file::{Reader, Writer};
use crate::network::neural::features::FEATURES;
use crate::network::neural::layers::BAND;
use crate::network::neural::net::{Net, Slot, dense};

impl NeuralModel {
    pub(crate) fn write(&self, writer: &mut Writer) {
        self.net.write_dimensions(writer);
        writer.bytes(&self.examples.to_le_bytes());
        for numbers in [&self.dense.weights, &self.dense.means, &self.dense.squares] {
            writer.floats(numbers.iter().copied());
        }
        writer.bytes(&(self.net.features().count() as u32).to_le_bytes());
        for (feature, slot) in self.net.features() {
            let History { squares, visits } = self.histories[slot.index()];
            writer.bytes([feature as u32, visits].map(u32::to_le_bytes).as_flattened());
            writer.floats(
                [squares].into_iter().chain(self.rows.iter().flat_map(|rows| rows[slot.index()].0)),
            );
        }
    }

    pub(crate) fn read(reader: &mut Reader) -> Result<Self, NetworkError> {
        let (bands, horizon) = Net::read_dimensions(reader)?;
        let examples = u64::from_le_bytes(reader.array()?);
        let count = dense::count(bands);
        let mut dense = Dense::new(reader.floats(count)?.collect());
        dense.means = reader.floats(count)?.collect();
        dense.squares = reader.floats(count)?.map(f32::abs).collect();
        let mut model = Self { examples, ..Self::without_rows(bands, horizon, dense) };
        for _ in 0..u32::from_le_bytes(reader.array()?) {
            let feature = u32::from_le_bytes(reader.array()?) as usize;
            if feature >= FEATURES || model.net.slots[feature] != Slot::NONE {
                return Err(NetworkError::Damaged("a row is for no feature, or comes twice"));
            }
            let history = History {
                visits: u32::from_le_bytes(reader.array()?),
                squares: reader.float()?.abs(),
            };
            model.add_row(feature, history, reader.floats(bands * BAND)?);
        }
        Ok(model)
    }
}
