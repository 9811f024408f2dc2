//! The formats, and their names.

use std::fmt;
use std::str::FromStr;

use crate::rules::rule::Rule;
use crate::support::excerpt::excerpt;

/// A file format for a [`Record`](crate::Record). It prints and parses as its short name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A move list such as `h8i9j8`.
    Moves,
    /// Smart Game Format, which holds all of a record.
    Sgf,
    /// Piskvork's and Gomocup's `.psq`.
    Psq,
    /// The older Piskvork `.rec`.
    Rec,
    /// A RenLib library, `.lib`.
    Lib,
    /// RenLib's `.pos`.
    Pos,
    /// Yixin-Board's `.sav`.
    Sav,
    /// The XML of the RenjuNet database, `.rif`.
    Rif,
    /// RenjuOffline's XML. It is only read, as are all the formats after it.
    RenjuOffline,
    /// PlayOK's exports.
    PlayOk,
    /// Gomocup's openings, as offsets from the centre.
    Offsets,
    /// Two hexadecimal digits for each move, as ku10.com has them.
    Hex,
    /// Links to gomocalc.com.
    Link,
    /// The records of China's computer games contest.
    Ccgc,
    /// A board drawn in text.
    Diagram,
    /// The opening books of Yixin and Rapfi, `.db`.
    Db,
}

impl Format {
    /// Every format that is written as well as read.
    pub const ALL: &[Format] = &[
        Format::Moves,
        Format::Sgf,
        Format::Psq,
        Format::Rec,
        Format::Lib,
        Format::Pos,
        Format::Sav,
        Format::Rif,
    ];

    /// Every format that is read and not written.
    pub const READ_ONLY: &[Format] = &[
        Format::RenjuOffline,
        Format::PlayOk,
        Format::Offsets,
        Format::Hex,
        Format::Link,
        Format::Ccgc,
        Format::Diagram,
        Format::Db,
    ];

    /// The customary end of a file name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Format::Sgf => "sgf",
            Format::Psq => "psq",
            Format::Rec => "rec",
            Format::Lib => "lib",
            Format::Pos => "pos",
            Format::Sav => "sav",
            Format::Rif => "rif",
            Format::RenjuOffline => "xml",
            Format::Db => "db",
            _ => "txt",
        }
    }

    /// The rule that the format's users mostly play, for when nobody says.
    pub(super) const fn usual_rule(self) -> Rule {
        match self {
            Format::Psq | Format::Rec | Format::Sav | Format::Offsets | Format::Link => {
                Rule::Freestyle
            }
            Format::PlayOk => Rule::Standard,
            _ => Rule::Renju,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Format::Moves => "moves",
            Format::RenjuOffline => "renjuoffline",
            Format::PlayOk => "playok",
            Format::Offsets => "offsets",
            Format::Hex => "hex",
            Format::Link => "link",
            Format::Ccgc => "ccgc",
            Format::Diagram => "diagram",
            _ => self.extension(),
        })
    }
}

/// The text is not a [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a record format: expected one such as moves, sgf, psq, lib or rif")]
pub struct ParseFormatError(String);

impl FromStr for Format {
    type Err = ParseFormatError;

    /// Takes a format's name or its extension.
    fn from_str(text: &str) -> Result<Format, ParseFormatError> {
        let named = |format: &Format| {
            text.eq_ignore_ascii_case(&format.to_string())
                || text.eq_ignore_ascii_case(format.extension())
        };
        let mut formats = Format::ALL.iter().chain(Format::READ_ONLY).copied();
        formats.find(named).ok_or_else(|| ParseFormatError(excerpt(text)))
    }
}
