//! A network in training, of either design.

use super::{NeuralModel, TupleModel};
use crate::Network;
use crate::network::judge::Judge;
#[cfg(feature = "unstable")]
use crate::{
    NetworkError,
    network::file::{Design, Reader, Writer},
};

#[cfg(feature = "unstable")]
const TAG: [u8; 8] = *b"2048-run";

/// A network in training.
pub enum Model {
    /// An n-tuple network.
    Tuples(TupleModel),
    /// A neural network.
    Neural(Box<NeuralModel>),
}

impl Model {
    /// Goes on from finished weights. They carry no record of their past errors, so start at a low rate.
    pub fn from_network(network: &Network) -> Self {
        match &*network.0.judge {
            Judge::Tuples(tables) => Self::Tuples(TupleModel::from_tables(tables)),
            Judge::Neural(net) => Self::Neural(Box::new(NeuralModel::from_net(net))),
        }
    }
}

#[cfg(feature = "unstable")]
impl Model {
    /// The network so far. With fewer `bits` it is rounded more coarsely, and its file is smaller.
    pub fn network(&self, bits: u8) -> Network {
        match self {
            Self::Tuples(model) => model.network(bits),
            Self::Neural(model) => model.network(bits),
        }
    }

    /// Everything learnt so far, exactly, followed by the caller's `notes`.
    pub fn to_checkpoint(&self, notes: &[u8]) -> Vec<u8> {
        let mut writer;
        match self {
            Self::Tuples(model) => {
                writer = Writer::new(TAG, Design::Tuples);
                model.write(&mut writer);
            }
            Self::Neural(model) => {
                writer = Writer::new(TAG, Design::Neural);
                model.write(&mut writer);
            }
        }
        writer.bytes(notes);
        writer.finish()
    }

    /// The model and the notes of a checkpoint.
    ///
    /// # Errors
    /// If the bytes are cut short, damaged, of a newer format, or something else.
    pub fn from_checkpoint(bytes: &[u8]) -> Result<(Self, &[u8]), NetworkError> {
        let (design, mut reader) = Reader::open(TAG, bytes)?;
        let model = match design {
            Design::Tuples => Self::Tuples(TupleModel::read(&mut reader)?),
            Design::Neural => Self::Neural(Box::new(NeuralModel::read(&mut reader)?)),
            Design::NeuralWithBook => {
                return Err(NetworkError::Damaged("a checkpoint has no book"));
            }
        };
        Ok((model, reader.rest()))
    }
}
