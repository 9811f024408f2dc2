//! The weight file.
//!
//! A file is the text `gomoku-net`, a version, the weights of each role in turn, and an FNV-1a
//! checksum of all that. Numbers are little-endian: `u16`, `i16` and `u64`.

use super::layout::{LENGTH, LIMIT};
use crate::eval::pattern::Role;

const MAGIC: &[u8] = b"gomoku-net";
const VERSION: u16 = 1;
const HEADER_BYTES: usize = MAGIC.len() + size_of::<u16>();
const CHECKSUM_BYTES: usize = size_of::<u64>();
const FILE_BYTES: usize = HEADER_BYTES + Role::COUNT * LENGTH * size_of::<i16>() + CHECKSUM_BYTES;

/// Why some bytes are not a [`Network`](super::Network).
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
    #[error("the network has {0} bytes, but should have {FILE_BYTES}")]
    Length(usize),
    /// Changed since it was written.
    #[error("the network is damaged: its checksum does not match")]
    Checksum,
    /// A weight that could overflow a sum.
    #[error("the network holds the weight {0}, beyond the limit of ±{LIMIT}")]
    Weight(i16),
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    bytes.iter().fold(OFFSET_BASIS, step).to_le_bytes()
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<i16>, NetworkError> {
    let rest = bytes.strip_prefix(MAGIC).ok_or(NetworkError::Foreign)?;
    let version = rest.first_chunk().copied().map(u16::from_le_bytes);
    if let Some(other) = version.filter(|&version| version != VERSION) {
        return Err(NetworkError::Version(other));
    }
    if bytes.len() != FILE_BYTES {
        return Err(NetworkError::Length(bytes.len()));
    }
    let (body, sum) = bytes.split_at(FILE_BYTES - CHECKSUM_BYTES);
    if sum != checksum(body) {
        return Err(NetworkError::Checksum);
    }
    let (pairs, _) = body[HEADER_BYTES..].as_chunks();
    let weights: Vec<_> = pairs.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
    match weights.iter().find(|weight| !(-LIMIT..=LIMIT).contains(weight)) {
        Some(&weight) => Err(NetworkError::Weight(weight)),
        None => Ok(weights),
    }
}

pub(super) fn write(weights: &[i16]) -> Vec<u8> {
    let mut bytes = [MAGIC, &VERSION.to_le_bytes()].concat();
    bytes.extend(weights.iter().flat_map(|weight| weight.to_le_bytes()));
    bytes.extend(checksum(&bytes));
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_round_trips_and_every_kind_of_damage_is_named() {
        let bytes = include_bytes!("../../../weights/gomoku.net");
        assert!(write(&read(bytes).unwrap()) == bytes);
        let error = |bytes: &[u8]| read(bytes).err();
        let changed = |at: usize| [&bytes[..at], &[bytes[at] ^ 2], &bytes[at + 1..]].concat();
        assert_eq!(error(b"GIF89a"), Some(NetworkError::Foreign));
        assert_eq!(error(&bytes[..11]), Some(NetworkError::Length(11)));
        assert_eq!(error(&bytes[..5000]), Some(NetworkError::Length(5000)));
        assert_eq!(error(&changed(MAGIC.len())), Some(NetworkError::Version(3)));
        assert_eq!(error(&changed(5000)), Some(NetworkError::Checksum));
        let heavy = write(&vec![i16::MIN; Role::COUNT * LENGTH]);
        assert_eq!(error(&heavy), Some(NetworkError::Weight(i16::MIN)));
    }
}
