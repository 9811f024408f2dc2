//! A neural network in a weight file.
//!
//! Rows that are seldom read are rounded coarsely, so their channels are multiples of a power of
//! two. The file divides that out, and packs the rows that share a power together.

use super::features::FEATURES;
use super::layers::{BAND, UNITS};
use super::net::{Head, Net, bands_of, dense};
use crate::NetworkError;
use crate::network::file::{Reader, Writer};
use crate::network::horizon::Horizon;

/// A row is of class 0 if its feature has none, and otherwise of 1 more than the power's exponent.
const LAST_CLASS: i16 = 12;

impl Net {
    pub(crate) fn write_dimensions(&self, writer: &mut Writer) {
        for number in [(self.bands() * BAND) as u16, UNITS as u16, self.horizon.moves()] {
            writer.bytes(&number.to_le_bytes());
        }
    }

    /// The number of bands, and the horizon.
    pub(crate) fn read_dimensions(reader: &mut Reader) -> Result<(usize, Horizon), NetworkError> {
        let channels = usize::from(u16::from_le_bytes(reader.array()?));
        let units = usize::from(u16::from_le_bytes(reader.array()?));
        let horizon = Horizon::new(u16::from_le_bytes(reader.array()?));
        let bands = bands_of(channels).filter(|_| units == UNITS).ok_or(NetworkError::Damaged(
            "a network has 128, 256, 384 or 512 channels, and 32 units a layer",
        ))?;
        Ok((bands, horizon.ok_or(NetworkError::Damaged("its horizon is 0"))?))
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        self.write_dimensions(writer);
        writer.packed(&self.head.weights);
        let mut classes = vec![0; FEATURES];
        for (feature, slot) in self.features() {
            let bits = self.channels(slot).fold(0, |bits, channel| bits | channel);
            classes[feature] = (1 + bits.trailing_zeros() as i16).min(LAST_CLASS);
        }
        writer.packed(&classes);
        for class in 1..=LAST_CLASS {
            let members = self.features().filter(|&(feature, _)| classes[feature] == class);
            let channels = members.flat_map(|(_, slot)| self.channels(slot));
            writer.packed(&channels.map(|channel| channel >> (class - 1)).collect::<Vec<_>>());
        }
    }

    pub(crate) fn read(mut reader: Reader) -> Result<Self, NetworkError> {
        let (bands, horizon) = Self::read_dimensions(&mut reader)?;
        let mut net = Self::new(horizon, Head::new(bands, reader.packed(dense::count(bands))?));
        let classes = reader.packed(FEATURES)?;
        if !classes.iter().all(|class| (0..=LAST_CLASS).contains(class)) {
            return Err(NetworkError::Damaged("a row has no such class"));
        }
        let features: Vec<_> = (0..FEATURES).filter(|&feature| classes[feature] != 0).collect();
        let count = features.len();
        reader.expect_bits(count * bands * BAND)?;
        net.rows.iter_mut().for_each(|rows| rows.reserve_exact(count));
        for &feature in &features {
            net.add_row(feature);
        }
        for class in 1..=LAST_CLASS {
            let members = features.iter().copied().filter(|&feature| classes[feature] == class);
            let members: Vec<_> = members.collect();
            let channels = reader.packed(members.len() * bands * BAND)?;
            for (feature, channels) in members.into_iter().zip(channels.chunks(bands * BAND)) {
                let slot = net.slots[feature];
                for (rows, channels) in net.rows.iter_mut().zip(channels.as_chunks::<BAND>().0) {
                    rows[slot.index()].0 = channels.map(|channel| channel << (class - 1));
                }
            }
        }
        match reader.rest() {
            [] => Ok(net),
            _ => Err(NetworkError::Damaged("something follows its last row")),
        }
    }
}
