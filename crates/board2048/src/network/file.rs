//! The envelope of weight files and checkpoints.
//!
//! Numbers are little-endian. A file is an 8-byte tag, a `u32` version, the `u64` length of the
//! whole file, the contents, and a CRC-32 of all that comes before it.

use super::error::NetworkError;
use super::packing;
use super::tuples::shape::Shape;

const HEADER: usize = 20;
const CHECKSUM: usize = 4;
/// No sum of numbers smaller than this overflows.
const FLOAT_LIMIT: f32 = 1e12;

/// What a file holds. Its number is the version of the format.
#[derive(Clone, Copy)]
pub(crate) enum Design {
    Tuples = 1,
    Neural = 2,
    NeuralWithBook = 3,
}

pub(crate) struct Writer(Vec<u8>);

impl Writer {
    pub(crate) fn new(tag: [u8; 8], design: Design) -> Self {
        Self([&tag[..], &(design as u32).to_le_bytes(), &[0; 8]].concat())
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    pub(crate) fn floats(&mut self, floats: impl Iterator<Item = f32>) {
        self.0.extend(floats.flat_map(f32::to_le_bytes));
    }

    /// The length of the packed weights, and then those.
    pub(crate) fn packed(&mut self, weights: &[i16]) {
        let bytes = packing::pack(weights);
        self.bytes(&(bytes.len() as u32).to_le_bytes());
        self.bytes(&bytes);
    }

    /// The largest exact exponent, the symbols, the tuples, and each tuple's length and cells.
    pub(crate) fn shape(&mut self, shape: &Shape) {
        self.bytes(&[shape.exact, shape.symbols, shape.tuples.len() as u8]);
        for tuple in &shape.tuples {
            self.bytes(&[tuple.len() as u8]);
            self.bytes(tuple);
        }
    }

    pub(crate) fn finish(mut self) -> Vec<u8> {
        let length = (self.0.len() + CHECKSUM) as u64;
        self.0[HEADER - 8..HEADER].copy_from_slice(&length.to_le_bytes());
        self.bytes(&crc32fast::hash(&self.0).to_le_bytes());
        self.0
    }
}

/// The contents that are still to be read.
pub(crate) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// Checks the envelope.
    pub(crate) fn open(tag: [u8; 8], bytes: &'a [u8]) -> Result<(Design, Self), NetworkError> {
        if bytes.iter().zip(tag).any(|(&byte, expected)| byte != expected) {
            return Err(NetworkError::Foreign(tag));
        }
        let truncated = |expected| NetworkError::Truncated { found: bytes.len(), expected };
        if bytes.len() < HEADER + CHECKSUM {
            return Err(truncated((HEADER + CHECKSUM) as u64));
        }
        let (checked, checksum) = bytes.split_at(bytes.len() - CHECKSUM);
        let mut reader = Self(&checked[tag.len()..]);
        let design = match u32::from_le_bytes(reader.array()?) {
            1 => Design::Tuples,
            2 => Design::Neural,
            3 => Design::NeuralWithBook,
            version => return Err(NetworkError::Version(version)),
        };
        match u64::from_le_bytes(reader.array()?) {
            length if length > bytes.len() as u64 => Err(truncated(length)),
            length if length < bytes.len() as u64 => {
                Err(NetworkError::Damaged("it is longer than its header says"))
            }
            _ if checksum != crc32fast::hash(checked).to_le_bytes() => {
                Err(NetworkError::Damaged("its checksum is wrong"))
            }
            _ => Ok((design, reader)),
        }
    }

    fn take(&mut self, count: usize) -> Result<&'a [u8], NetworkError> {
        self.0.split_off(..count).ok_or(NetworkError::Damaged("its contents end early"))
    }

    pub(crate) fn array<const N: usize>(&mut self) -> Result<[u8; N], NetworkError> {
        Ok(self.take(N)?.as_chunks().0[0])
    }

    pub(crate) fn floats(
        &mut self,
        count: usize,
    ) -> Result<impl Iterator<Item = f32> + use<'a>, NetworkError> {
        let floats = self.take(4 * count)?.as_chunks().0.iter().copied().map(f32::from_le_bytes);
        if !floats.clone().all(|float| float.abs() < FLOAT_LIMIT) {
            return Err(NetworkError::Damaged("a number is out of range"));
        }
        Ok(floats)
    }

    pub(crate) fn float(&mut self) -> Result<f32, NetworkError> {
        Ok(self.floats(1)?.sum())
    }

    pub(crate) fn packed(&mut self, count: usize) -> Result<Vec<i16>, NetworkError> {
        let length = u32::from_le_bytes(self.array()?);
        packing::unpack(self.take(length as usize)?, count)
    }

    /// Fails unless so many bits remain. A packed weight takes one at least, so this bounds the
    /// memory that a file can ask for.
    pub(crate) const fn expect_bits(&self, bits: usize) -> Result<(), NetworkError> {
        if self.0.len() < bits / 8 { Err(packing::DAMAGED) } else { Ok(()) }
    }

    pub(crate) fn shape(&mut self) -> Result<Shape, NetworkError> {
        let [exact, symbols, count] = self.array()?;
        let tuple = |_| {
            let [length] = self.array()?;
            Ok(self.take(length.into())?.to_vec())
        };
        let tuples = (0..count).map(tuple).collect::<Result<_, _>>()?;
        Shape::new(tuples, exact, symbols).map_err(|error| NetworkError::Damaged(error.0))
    }

    pub(crate) const fn rest(self) -> &'a [u8] {
        self.0
    }
}
