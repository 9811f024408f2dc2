//! Reading and writing records in the formats that players exchange, and drawing them.

mod diagram;
mod line;
mod piskvork;
mod read;
mod renlib;
mod rif;
mod sgf;
mod text;
mod write;

use std::fmt;
use std::str::FromStr;

pub use read::{Location, ReadError, ReadOptions, ReadWarning, Reading};
pub use write::{Omission, WriteError, Written};

use crate::rules::point::Point;
use crate::rules::rule::{Rule, Rules};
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
}

impl Format {
    /// Every format.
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

    /// The customary end of a file name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Format::Moves => "txt",
            Format::Sgf => "sgf",
            Format::Psq => "psq",
            Format::Rec => "rec",
            Format::Lib => "lib",
            Format::Pos => "pos",
            Format::Sav => "sav",
            Format::Rif => "rif",
        }
    }

    /// The rule that the format's users mostly play, for when nobody says.
    const fn usual_rule(self) -> Rule {
        match self {
            Format::Psq | Format::Rec | Format::Sav => Rule::Freestyle,
            _ => Rule::Renju,
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Format::Moves { "moves" } else { self.extension() })
    }
}

/// The text is not a [`Format`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a record format: expected moves, sgf, psq, rec, lib, pos, sav or rif")]
pub struct ParseFormatError(String);

impl FromStr for Format {
    type Err = ParseFormatError;

    /// Takes a format's name or its extension.
    fn from_str(text: &str) -> Result<Format, ParseFormatError> {
        let named = |format: &Format| {
            text.eq_ignore_ascii_case(&format.to_string())
                || text.eq_ignore_ascii_case(format.extension())
        };
        Format::ALL.iter().copied().find(named).ok_or_else(|| ParseFormatError(excerpt(text)))
    }
}

/// The size of the binary formats, and of any file that does not say otherwise.
const USUAL_SIZE: u8 = 15;

/// The SGF properties that carry what other formats hold and a record has no field for.
mod property {
    /// The milliseconds spent on a move.
    pub(super) const TIME: &str = "MS";
    /// RenLib's mark on a move; SGF's own "hot spot".
    pub(super) const MARK: &str = "HO";
    /// RenLib's start position.
    pub(super) const START: &str = "START";
}

/// The point at a column and a row that are counted from zero at the top left, as most formats do.
fn from_top(column: u32, row: u32, size: u8) -> Option<Point> {
    let (column, row) = (u8::try_from(column).ok()?, u8::try_from(row).ok()?);
    Point::new(column, (size - 1).checked_sub(row)?).filter(|_| column < size)
}

/// The inverse of [`from_top`].
fn to_top(point: Point, size: u8) -> (u8, u8) {
    (point.column(), size - 1 - point.row())
}

/// The size to assume for a file that states none and uses coordinates up to this one, from zero.
fn size_to_fit(largest: u32) -> u8 {
    [USUAL_SIZE, 20].into_iter().find(|&size| largest < size.into()).unwrap_or(Rules::MAX_SIZE)
}

/// The rule that a free text names: a league, a tournament rule, or a protocol number.
fn rule_named(text: &str) -> Option<Rule> {
    let text = text.trim().to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| text.contains(word));
    text.parse().ok().or(match text.as_str() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "2" | "4" | "rif" => Some(Rule::Renju),
        "8" => Some(Rule::CaroOverline),
        "9" => Some(Rule::Caro),
        _ if mentions(&["无禁"]) => Some(Rule::Freestyle),
        _ if mentions(&["renju", "guchi", "soosy", "tarannikov", "连珠", "連珠", "有禁"]) => {
            Some(Rule::Renju)
        }
        _ if mentions(&["caro"]) => Some(Rule::Caro),
        _ if mentions(&["free", "fastgame"]) => Some(Rule::Freestyle),
        _ if mentions(&["standard"]) => Some(Rule::Standard),
        _ => None,
    })
}
