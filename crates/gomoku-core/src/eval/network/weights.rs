//! The quantised weights, and their file format.
//!
//! A file is the text `gomoku-net`, a version, the weights of each role in turn, and an FNV-1a
//! checksum of all that. Numbers are little-endian: `u16`, `i16` and `u64`.

use std::sync::{Arc, OnceLock};

use super::layout::{LENGTH, LIMIT};
use super::model::Model;
use crate::Rule;
use crate::eval::pattern::Role;

const MAGIC: &[u8] = b"gomoku-net";
const VERSION: u16 = 1;
const FILE_LENGTH: usize = MAGIC.len() + 2 + 2 * Role::COUNT * LENGTH + 8;

/// Why some bytes are not a network.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// Another kind of file.
    #[error("this is not a gomoku network: it does not start with \"gomoku-net\"")]
    Foreign,
    /// Another version of the format.
    #[error("the network has format version {0}, but this program reads version {VERSION}")]
    Version(u16),
    /// Cut short, or with bytes to spare.
    #[error("the network has {0} bytes, but should have {FILE_LENGTH}")]
    Length(usize),
    /// Changed since it was written.
    #[error("the network is damaged: its checksum does not match")]
    Checksum,
    /// A weight that could overflow a sum.
    #[error("the network holds the weight {0}, beyond the limit of ±{LIMIT}")]
    Weight(i16),
}

/// The weights for every rule.
pub struct Network {
    weights: Vec<i16>,
    models: [OnceLock<Arc<Model>>; Role::COUNT],
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step).to_le_bytes()
}

impl Network {
    /// The network that ships in the crate.
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: OnceLock<Arc<Network>> = OnceLock::new();
        let load = || Self::from_bytes(include_bytes!("../../../weights/gomoku.net"));
        SHIPPED.get_or_init(|| Arc::new(load().expect("the shipped network is sound"))).clone()
    }

    pub(crate) fn new(weights: Vec<i16>) -> Self {
        Self { weights, models: Default::default() }
    }

    /// Reads a network file.
    ///
    /// # Errors
    /// If the bytes are another kind of file, another version, cut short or damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(NetworkError::Foreign)?;
        let wrong_length = NetworkError::Length(bytes.len());
        let (version, rest) = rest.split_first_chunk().ok_or(wrong_length.clone())?;
        match u16::from_le_bytes(*version) {
            VERSION if bytes.len() == FILE_LENGTH => {}
            VERSION => return Err(wrong_length),
            other => return Err(NetworkError::Version(other)),
        }
        let (body, sum) = bytes.split_at(FILE_LENGTH - 8);
        if sum != checksum(body) {
            return Err(NetworkError::Checksum);
        }
        let (pairs, _) = rest[..rest.len() - 8].as_chunks();
        let weights: Vec<_> = pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        match weights.iter().find(|weight| !(-LIMIT..=LIMIT).contains(weight)) {
            Some(&weight) => Err(NetworkError::Weight(weight)),
            None => Ok(Self::new(weights)),
        }
    }

    /// Writes a network file.
    #[cfg(any(test, feature = "unstable"))]
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &VERSION.to_le_bytes()].concat();
        bytes.extend(self.weights.iter().flat_map(|weight| weight.to_le_bytes()));
        bytes.extend(checksum(&bytes));
        bytes
    }

    /// The weights of the role with this number.
    pub(crate) fn weights(&self, role: usize) -> &[i16] {
        &self.weights[role * LENGTH..][..LENGTH]
    }

    pub(super) fn model(&self, rule: Rule) -> Arc<Model> {
        let slot = &self.models[Role::of(rule, crate::Colour::Black) as usize];
        slot.get_or_init(|| Arc::new(Model::new(self, rule))).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_round_trips_and_every_kind_of_damage_is_named() {
        let bytes = Network::shipped().to_bytes();
        assert_eq!(bytes, include_bytes!("../../../weights/gomoku.net"));
        let error = |bytes: &[u8]| Network::from_bytes(bytes).err();
        let changed = |at: usize| [&bytes[..at], &[bytes[at] ^ 2], &bytes[at + 1..]].concat();
        assert_eq!(error(b"GIF89a"), Some(NetworkError::Foreign));
        assert_eq!(error(&bytes[..11]), Some(NetworkError::Length(11)));
        assert_eq!(error(&bytes[..5000]), Some(NetworkError::Length(5000)));
        assert_eq!(error(&changed(MAGIC.len())), Some(NetworkError::Version(3)));
        assert_eq!(error(&changed(5000)), Some(NetworkError::Checksum));
        let heavy = Network::new(vec![i16::MIN; Role::COUNT * LENGTH]);
        assert_eq!(error(&heavy.to_bytes()), Some(NetworkError::Weight(i16::MIN)));
    }
}
