//! What the user should know of a file that did load.

use std::fmt;

use arrayvec::ArrayString;

use super::{Encoding, Location, ReadError};
use crate::rules::point::Colour;
use crate::rules::rule::Rule;

/// Something that the user should know about a file that did load.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "it is promised to be Copy, and a file has few")]
pub enum ReadWarning {
    /// Neither the file nor the caller gave a size, so this one is assumed.
    AssumedSize(u8),
    /// Neither the file nor the caller gave a rule, so this one is assumed.
    AssumedRule(Rule),
    /// The file has this size, not the caller's.
    OtherSize(u8),
    /// The file states this rule, not the caller's.
    OtherRule(Rule),
    /// The file stops before all that it promised.
    CutShort,
    /// The record ended here, and what follows was passed over.
    Trailing(Location),
    /// No encoding that fits the text is named, so this one is a guess.
    /// [`ReadOptions::with_encoding`](crate::ReadOptions::with_encoding) chooses another.
    GuessedEncoding(Encoding),
    /// Some bytes are no text in this encoding, and were replaced.
    DamagedText(Encoding),
    /// This many lines were read as one game, and might be a game each.
    JoinedLines(usize),
    /// The stones of a diagram do not show whose turn it is, so it is given to this colour.
    AssumedTurn(Colour),
    /// Some games are broken, and were left out.
    Skipped(SkippedGames),
    /// This many positions of a book follow from no other, and were left out.
    Unreached(usize),
    /// This many moves of a book lead to a position that is continued on another line, which
    /// their comments name.
    Transpositions(usize),
}

impl fmt::Display for ReadWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ReadWarning::AssumedSize(size) => {
                write!(f, "no board size is stated; assuming {size}×{size}")
            }
            ReadWarning::AssumedRule(rule) => write!(f, "no rule is stated; assuming {rule}"),
            ReadWarning::OtherSize(size) => {
                write!(f, "the file's own board size, {size}×{size}, is used")
            }
            ReadWarning::OtherRule(rule) => write!(f, "the file's own rule, {rule}, is used"),
            ReadWarning::CutShort => f.write_str("the file ends early; what it holds was read"),
            ReadWarning::Trailing(location) => {
                write!(f, "everything from {location} on was passed over")
            }
            ReadWarning::GuessedEncoding(encoding) => write!(
                f,
                "the text's encoding was guessed to be {encoding}; if it looks wrong, name another"
            ),
            ReadWarning::DamagedText(encoding) => {
                write!(
                    f,
                    "some of the text is not valid {encoding}; if it looks wrong, name another encoding"
                )
            }
            ReadWarning::JoinedLines(lines) => {
                write!(
                    f,
                    "{lines} lines were joined into one game; each might be a game of its own"
                )
            }
            ReadWarning::AssumedTurn(colour) => {
                write!(f, "the stones do not show whose turn it is; assuming {colour}'s")
            }
            ReadWarning::Skipped(games) => games.fmt(f),
            ReadWarning::Unreached(count) => {
                write!(f, "no line leads to {count} of the book's positions, which were left out")
            }
            ReadWarning::Transpositions(count) => {
                write!(
                    f,
                    "{count} of the book's moves transpose to a line that their comments name"
                )
            }
        }
    }
}

/// The most bytes that are kept of a cause.
const CAUSE_BYTES: usize = 240;

/// The broken games of a file. It prints as their count, with the first one's number and cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkippedGames {
    pub(super) count: usize,
    first: usize,
    cause: ArrayString<CAUSE_BYTES>,
}

impl SkippedGames {
    pub(super) fn new(first: usize, cause: &ReadError) -> SkippedGames {
        let cause = cause.to_string();
        let cause = &cause[..cause.floor_char_boundary(CAUSE_BYTES)];
        SkippedGames { count: 1, first, cause: ArrayString::from(cause).unwrap_or_default() }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The first one's place in the file, from 1.
    pub fn first(&self) -> usize {
        self.first
    }

    /// What is wrong with the first, in English.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for SkippedGames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SkippedGames { count: 1, first, cause } => {
                write!(f, "1 game was skipped, game {first}: {cause}")
            }
            SkippedGames { count, first, cause } => {
                write!(f, "{count} games were skipped; the first is game {first}: {cause}")
            }
        }
    }
}
