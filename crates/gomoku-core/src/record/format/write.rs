//! Writing a record.

use super::codecs::{moves, piskvork, pos, renlib, sav, sgf, xml};
use super::grid::USUAL_SIZE;
use super::omission::Omissions;
use super::{Format, Omission};
use crate::record::tree::Record;
use crate::rules::point::Move;
use crate::rules::rule::FoulPolicy;

/// A record as the bytes of a file, and what they leave out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    bytes: Vec<u8>,
    omissions: Vec<Omission>,
}

impl Written {
    /// The file. Text formats are in UTF-8.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The file, to keep.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// What the record has and the file has not. Always empty for SGF.
    pub fn omissions(&self) -> &[Omission] {
        &self.omissions
    }
}

/// Why a record cannot be written in a format at all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format knows only 15×15, and the record has this size.
    #[error("{0} files hold only 15×15 boards, not {1}×{1}")]
    Size(Format, u8),
    /// A `.pos` file counts its moves in one byte, and the main line has this many.
    #[error("pos files hold at most 255 moves, not {0}")]
    TooLong(usize),
    /// The file would be empty, or hold only names, and no reader would know it.
    #[error("{0} files need at least one move")]
    NoMoves(Format),
    /// The format is among [`Format::READ_ONLY`].
    #[error("{0} files are only read")]
    ReadOnly(Format),
}

impl Record {
    /// The record as a file, with a list of what that format drops.
    ///
    /// # Errors
    ///
    /// If the format is only read, or cannot hold the board's size or that number of moves.
    pub fn write(&self, format: Format) -> Result<Written, WriteError> {
        if format == Format::Sgf {
            return Ok(Written { bytes: sgf::write(self).into_bytes(), omissions: Vec::new() });
        }
        let size = self.rules().size();
        if matches!(format, Format::Lib | Format::Pos | Format::Rif) && size != USUAL_SIZE {
            return Err(WriteError::Size(format, size));
        }
        let first = self.main_moves().next().map(|(_, first)| first);
        if let (Format::Moves, None) | (Format::Rec, None | Some(Move::Pass)) = (format, first) {
            return Err(WriteError::NoMoves(format));
        }
        let mut omissions = Omissions::everything_in(self, format);
        let bytes = match format {
            Format::Lib => renlib::write(self, &mut omissions),
            Format::Pos => pos::write(self).map_err(WriteError::TooLong)?,
            Format::Psq => piskvork::write_psq(self, &mut omissions).into_bytes(),
            Format::Rec => piskvork::write_rec(self, &mut omissions).into_bytes(),
            Format::Sav => sav::write(self, &mut omissions).into_bytes(),
            Format::Rif => xml::write(self, &mut omissions).into_bytes(),
            Format::Moves => moves::write(self, &mut omissions).into_bytes(),
            _ => return Err(WriteError::ReadOnly(format)),
        };
        omissions.add_if(self.rules().foul_policy() == FoulPolicy::Refused, Omission::Rule);
        Ok(Written { bytes, omissions: omissions.0.into_iter().collect() })
    }
}
