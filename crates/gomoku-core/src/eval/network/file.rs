//! The weight file.
//!
//! A file is the text `gomoku-net`, a version, the five widths of its [`Dimensions`], the weights of
//! each role in turn, and an FNV-1a checksum of all that. Numbers are little-endian: `u16`s, and a
//! `u64` for the checksum.
//!
//! The roles' weights are much alike, so each is one byte: how far it lies from the same weight of
//! the role before, or from 0 in the first. The byte -128 says that an `i16` follows in its place.
//!
//! Versions 1 and 2 have no weights for the swings, which are then zero.

use super::dimensions::Dimensions;
use super::layout::{LIMIT, Layout};
use super::version_1;
use crate::eval::pattern::Role;

const MAGIC: &[u8] = b"gomoku-net";
const VERSION: u16 = 3;
const CHECKSUM_BYTES: usize = size_of::<u64>();
const ESCAPE: i8 = i8::MIN;
/// More than the widest network takes with every weight escaped.
const MAX_BYTES: usize = 16 << 20;

/// Why some bytes are not a [`Network`](super::Network).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// Another kind of file.
    #[error("this is not a gomoku network: it does not start with \"gomoku-net\"")]
    Foreign,
    /// Another version of the format.
    #[error("the network has format version {0}, but this program reads up to version {VERSION}")]
    Version(u16),
    /// Cut short, or with bytes to spare.
    #[error("the network has {0} bytes, so it is cut short or has some to spare")]
    Length(usize),
    /// Changed since it was written.
    #[error("the network is damaged: its checksum does not match")]
    Checksum,
    /// A weight that could overflow a sum.
    #[error("the network holds the weight {0}, beyond the limit of ±{LIMIT}")]
    Weight(i16),
    /// Widths that no network has.
    #[error("the network's widths {0:?} are not multiples of 32 within the limit of 256")]
    Dimensions([u16; 5]),
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    bytes.iter().fold(OFFSET_BASIS, step).to_le_bytes()
}

/// Takes a number off the front of `bytes`.
fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (&first, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(first)
}

/// The layout, and the weights of each role in turn.
pub(super) fn read(bytes: &[u8]) -> Result<(Layout, Vec<i16>), NetworkError> {
    let wrong_length = || NetworkError::Length(bytes.len());
    let mut rest = bytes.strip_prefix(MAGIC).ok_or(NetworkError::Foreign)?;
    let mut number = || take(&mut rest).map(u16::from_le_bytes).ok_or_else(wrong_length);
    let version = number()?;
    let dimensions = match version {
        1 => Dimensions::VERSION_1,
        2..=VERSION => {
            let widths = [number()?, number()?, number()?, number()?, number()?];
            Dimensions::new(widths).ok_or(NetworkError::Dimensions(widths))?
        }
        other => return Err(NetworkError::Version(other)),
    };
    let layout = Layout::new(dimensions);
    let rest = Some(rest).filter(|_| bytes.len() <= MAX_BYTES).ok_or_else(wrong_length)?;
    let (body, sum) = rest.split_last_chunk::<CHECKSUM_BYTES>().ok_or_else(wrong_length)?;
    let length = stored_length(&layout, version);
    let weights = if version == 1 { version_1::read(body, &layout) } else { unpack(body, length) };
    let weights = weights.ok_or_else(wrong_length)?;
    if *sum != checksum(&bytes[..bytes.len() - CHECKSUM_BYTES]) {
        return Err(NetworkError::Checksum);
    }
    match weights.iter().find(|weight| !(-LIMIT..=LIMIT).contains(weight)) {
        Some(&weight) => Err(NetworkError::Weight(weight)),
        None => {
            let weights = resized(&weights, length, layout.length);
            Ok((layout, weights))
        }
    }
}

/// How many weights a file of this version has for each role.
fn stored_length(layout: &Layout, version: u16) -> usize {
    if version < VERSION { layout.length_without_swings() } else { layout.length }
}

/// Cuts each role's weights from one length to another, or adds zeros to them.
fn resized(weights: &[i16], from: usize, to: usize) -> Vec<i16> {
    let mut resized = Vec::with_capacity(Role::COUNT * to);
    for (role, weights) in weights.chunks(from).enumerate() {
        resized.extend(weights);
        resized.resize((role + 1) * to, 0);
    }
    resized
}

/// The weight that the one at `index` is stored against, if each role has `length` of them.
fn base(weights: &[i16], index: usize, length: usize) -> i16 {
    index.checked_sub(length).map_or(0, |before| weights[before])
}

/// `None` unless `body` holds just `length` weights for each role.
fn unpack(mut body: &[u8], length: usize) -> Option<Vec<i16>> {
    let count = Role::COUNT * length;
    let mut weights = Vec::with_capacity(count.min(body.len()));
    for index in 0..count {
        weights.push(match i8::from_le_bytes(take(&mut body)?) {
            ESCAPE => i16::from_le_bytes(take(&mut body)?),
            difference => base(&weights, index, length).saturating_add(difference.into()),
        });
    }
    body.is_empty().then_some(weights)
}

/// A network is written in the earliest version that holds it, so that its bytes go on identifying
/// it.
pub(super) fn write(layout: &Layout, weights: &[i16]) -> Vec<u8> {
    let has_swings = (weights.chunks(layout.length))
        .any(|role| role[layout.length_without_swings()..].iter().any(|&weight| weight != 0));
    let version = match layout.dimensions {
        _ if has_swings => VERSION,
        Dimensions::VERSION_1 => 1,
        _ => 2,
    };
    let weights = resized(weights, layout.length, stored_length(layout, version));
    let body =
        if version == 1 { version_1::write(&weights, layout) } else { pack(&weights, layout) };
    let mut bytes = [MAGIC, &version.to_le_bytes(), &body].concat();
    bytes.extend(checksum(&bytes));
    bytes
}

/// The widths, and then what [`unpack`] takes.
fn pack(weights: &[i16], layout: &Layout) -> Vec<u8> {
    let mut bytes =
        Vec::from_iter(layout.dimensions.widths().into_iter().flat_map(u16::to_le_bytes));
    for (index, &weight) in weights.iter().enumerate() {
        let difference =
            i32::from(weight) - i32::from(base(weights, index, weights.len() / Role::COUNT));
        let byte = i8::try_from(difference).unwrap_or(ESCAPE);
        bytes.extend(byte.to_le_bytes());
        if byte == ESCAPE {
            bytes.extend(weight.to_le_bytes());
        }
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_round_trips_and_every_kind_of_damage_is_named() {
        let bytes = include_bytes!("../../../weights/gomoku.net");
        let (layout, weights) = read(bytes).unwrap();
        assert!(write(&layout, &weights) == bytes);
        let error = |bytes: &[u8]| read(bytes).err();
        let changed = |at: usize| [&bytes[..at], &[bytes[at] ^ 1], &bytes[at + 1..]].concat();
        assert_eq!(error(b"GIF89a"), Some(NetworkError::Foreign));
        for length in [11, 15, 25, 5000, bytes.len() - 1] {
            assert_eq!(error(&bytes[..length]), Some(NetworkError::Length(length)));
        }
        let longer = [&bytes[..], &[0]].concat();
        assert_eq!(error(&longer), Some(NetworkError::Length(longer.len())));
        let later = [MAGIC, &[4], &bytes[MAGIC.len() + 1..]].concat();
        assert_eq!(error(&later), Some(NetworkError::Version(4)));
        assert!(matches!(error(&changed(MAGIC.len() + 2)), Some(NetworkError::Dimensions(_))));
        assert_eq!(error(&changed(bytes.len() - 9)), Some(NetworkError::Checksum));
        let heavy = write(&layout, &vec![i16::MIN; weights.len()]);
        assert_eq!(error(&heavy), Some(NetworkError::Weight(i16::MIN)));
    }

    #[test]
    fn the_widest_network_fits_the_limit_and_no_wider_one_is_read() {
        let layout = Layout::new(Dimensions::new([0, 0, 256, 256, 256]).unwrap());
        let far_apart = |index: usize| [LIMIT, -LIMIT][index / layout.length % 2];
        let weights: Vec<_> = (0..Role::COUNT * layout.length).map(far_apart).collect();
        assert!(read(&write(&layout, &weights)).unwrap().1 == weights);
        for widths in
            [[32, 0, 256, 32, 0], [0, 0, 0, 32, 0], [32, 0, 0, 0, 32], [32, 0, 0, 32, 288]]
        {
            assert_eq!(Dimensions::new(widths), None);
        }
    }
}
