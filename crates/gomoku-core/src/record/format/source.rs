//! The bytes of a file: unpacked, and held to the limits.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use flate2::read::MultiGzDecoder;
use lz4_flex::frame::FrameDecoder;

use super::ReadError;
use super::error::{MAX_FILE_BYTES, MAX_STREAM_BYTES};

const GZIP_SIGNATURE: &[u8] = b"\x1f\x8b\x08";
const LZ4_SIGNATURE: &[u8] = b"\x04\x22\x4d\x18";

/// Every frame of an LZ4 file. The decoder alone seems to end with the first.
struct Lz4Frames<R: Read>(FrameDecoder<BufReader<R>>);

impl<R: Read> Read for Lz4Frames<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.0.read(buffer)?;
            if length > 0 || buffer.is_empty() || self.0.get_mut().fill_buf()?.is_empty() {
                return Ok(length);
            }
        }
    }
}

pub(super) struct Source<'a> {
    bytes: Box<dyn Read + Send + 'a>,
    /// The bytes given out, in all and since the limit on a file was last renewed.
    total: u64,
    since_renewal: usize,
}

impl<'a> Source<'a> {
    pub(super) fn open(mut packed: impl Read + Send + 'a) -> io::Result<Source<'a>> {
        let mut signature = Vec::new();
        packed.by_ref().take(LZ4_SIGNATURE.len() as u64).read_to_end(&mut signature)?;
        let whole = Cursor::new(signature.clone()).chain(packed);
        let bytes: Box<dyn Read + Send> = match &signature[..] {
            LZ4_SIGNATURE => Box::new(Lz4Frames(FrameDecoder::new(BufReader::new(whole)))),
            start if start.starts_with(GZIP_SIGNATURE) => Box::new(MultiGzDecoder::new(whole)),
            _ => Box::new(whole),
        };
        Ok(Source { bytes, total: 0, since_renewal: 0 })
    }

    /// Reads up to `length` bytes.
    pub(super) fn head(&mut self, length: usize) -> io::Result<Vec<u8>> {
        let mut head = Vec::new();
        self.take(length as u64).read_to_end(&mut head)?;
        Ok(head)
    }

    /// This source, with bytes that have been read from it put back.
    pub(super) fn starting_with(self, head: Vec<u8>) -> Source<'a> {
        Source { bytes: Box::new(Cursor::new(head).chain(self.bytes)), total: 0, since_renewal: 0 }
    }

    /// Lets the next game of a stream be as large as a whole file.
    pub(super) fn renew_limit(&mut self) {
        self.since_renewal = 0;
    }
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(buffer)?;
        self.total += length as u64;
        self.since_renewal += length;
        if self.since_renewal > MAX_FILE_BYTES {
            Err(io::Error::other(ReadError::TooLarge))
        } else if self.total > MAX_STREAM_BYTES {
            Err(io::Error::other(ReadError::StreamTooLong))
        } else {
            Ok(length)
        }
    }
}
