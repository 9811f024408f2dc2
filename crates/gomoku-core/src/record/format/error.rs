//! Why a file cannot be read, and where.

use std::{fmt, io};

use super::Format;
use crate::record::tree::Record;
use crate::rules::move_list::line_and_column;
use crate::rules::rule::SizeError;

/// The most bytes of a file that is read whole, and of one game of a stream, after unpacking.
pub(super) const MAX_FILE_BYTES: usize = 128 << 20;
/// The most bytes of a stream, after unpacking.
pub(super) const MAX_STREAM_BYTES: u64 = 4 << 30;
/// The memory that those games may ask for, in nodes. It leaves room for notes beside a full tree.
pub(super) const ROOM: usize = 2 * Record::MAX_NODES;

/// A place in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// In a text, counted from one.
    Text {
        /// The line.
        line: usize,
        /// The character on that line.
        column: usize,
    },
    /// In a binary file, counted from zero.
    Byte(usize),
}

impl Location {
    /// Where `part`, which is a slice of `text`, begins.
    pub(super) fn of(part: &str, text: &str) -> Location {
        let (line, column) = line_and_column(text, part);
        Location::Text { line, column }
    }

    pub(super) const START: Location = Location::Text { line: 1, column: 1 };

    /// This place in a text, for a text that itself begins at `origin`.
    pub(super) fn counted_from(self, origin: Location) -> Location {
        match (self, origin) {
            (Location::Text { line: 1, column }, Location::Text { line, column: first }) => {
                Location::Text { line, column: first + column - 1 }
            }
            (Location::Text { line, column }, Location::Text { line: first, .. }) => {
                Location::Text { line: first + line - 1, column }
            }
            _ => self,
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Text { line, column } => write!(f, "line {line}, column {column}"),
            Location::Byte(offset) => write!(f, "byte {offset}"),
        }
    }
}

/// Why a file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is longer than [`Record::MAX_FILE_BYTES`] once it is unpacked. In a stream, one game is.
    #[error("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20)]
    TooLarge,
    /// The stream is longer than 4 GiB once it is unpacked.
    #[error("the stream is longer than the limit of {} GiB", MAX_STREAM_BYTES >> 30)]
    StreamTooLong,
    /// A game has more than [`Record::MAX_NODES`] nodes, or all need more than twice their room.
    #[error(
        "the file holds more than the limit of {} nodes, or twice their worth with its notes",
        Record::MAX_NODES
    )]
    TooManyNodes,
    /// It holds no game.
    #[error("the file holds no game")]
    Empty,
    /// It is binary, and none of the binary formats.
    #[error("the file is not text, a RenLib library, a Yixin book or a complete .pos file")]
    UnknownFormat,
    /// The size given in the [`ReadOptions`](crate::ReadOptions) is impossible.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// It breaks its format.
    #[error("{location}: {reason} (reading it as {format})")]
    Broken {
        /// What it was being read as.
        format: Format,
        /// Where it goes wrong.
        location: Location,
        /// How, in English.
        reason: String,
    },
    /// One game of a stream breaks its format. The games after it can still be read.
    #[error("game {number}: {cause}")]
    BadGame {
        /// Its place in the file, from 1.
        number: usize,
        /// What is wrong with it.
        cause: Box<ReadError>,
    },
    /// The source failed, or its compression is damaged, for this reason.
    #[error("the file cannot be read or unpacked: {0}")]
    Source(String),
}

impl ReadError {
    /// The error that reading the source gave. A limit comes through as the error that it is.
    pub(super) fn of_source(error: &io::Error) -> ReadError {
        let own = error.get_ref().and_then(|inner| inner.downcast_ref());
        own.cloned().unwrap_or_else(|| ReadError::Source(error.to_string()))
    }
}
