//! Writing a record, and saying what a format cannot hold of it.

use std::collections::BTreeSet;
use std::fmt;

use super::{Format, USUAL_SIZE, line, piskvork, property, renlib, rif, sgf};
use crate::record::tree::{NodeId, Record, Visit};
use crate::rules::point::{Colour, Move};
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

/// A part of a record that a format cannot hold, in whole or in part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Omission {
    /// Set-up stones, or a stated side to move. The moves then give another position.
    Setup,
    /// The colours of moves that do not alternate from Black.
    Colours,
    /// The first pass and every move after it.
    Passes,
    /// Every line but the main one.
    Variations,
    /// Comments.
    Comments,
    /// Labels on the board.
    Labels,
    /// The opening rule, swaps, offers, and a resignation or agreed draw.
    Decisions,
    /// The players' names.
    Players,
    /// The event.
    Event,
    /// The date.
    Date,
    /// The stated result.
    Result,
    /// The rule or the foul policy, which is not the one that a reader would assume.
    Rule,
    /// The board's size, which is not the one that a reader would assume.
    Size,
    /// The time spent on each move.
    Times,
    /// Marks on moves.
    Marks,
    /// Other [`Record::properties`].
    Properties,
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Omission::Setup => "the set-up position",
            Omission::Colours => "the colours of moves out of turn",
            Omission::Passes => "the first pass and every move after it",
            Omission::Variations => "variations",
            Omission::Comments => "comments",
            Omission::Labels => "labels",
            Omission::Decisions => "swaps, offers and other decisions",
            Omission::Players => "the players' names",
            Omission::Event => "the event",
            Omission::Date => "the date",
            Omission::Result => "the stated result",
            Omission::Rule => "the rule",
            Omission::Size => "the board size",
            Omission::Times => "move times",
            Omission::Marks => "marks",
            Omission::Properties => "other properties",
        })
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
}

/// What the record has that the writer has not yet claimed to keep.
pub(super) struct Omissions(BTreeSet<Omission>);

impl Omissions {
    fn everything_in(record: &Record, format: Format) -> Omissions {
        let mut omissions = Omissions(BTreeSet::new());
        let info = record.info();
        omissions.add_if(
            !info.black.trim().is_empty() || !info.white.trim().is_empty(),
            Omission::Players,
        );
        omissions.add_if(!info.event.trim().is_empty(), Omission::Event);
        omissions.add_if(!info.date.trim().is_empty(), Omission::Date);
        omissions.add_if(info.result.is_some(), Omission::Result);
        omissions.add_if(record.rules().rule() != format.usual_rule(), Omission::Rule);
        omissions.add_if(record.opening_rule().is_some(), Omission::Decisions);
        let mut turn = Colour::Black;
        for visit in record.walk() {
            let (Visit::Enter(id) | Visit::Leave(id)) = visit;
            if visit == Visit::Enter(id) {
                omissions.add_if(
                    record.colour(id).is_some_and(|colour| colour != turn),
                    Omission::Colours,
                );
                omissions.add_node(record, id);
            }
            if record.colour(id).is_some() {
                turn = turn.opponent();
            }
        }
        omissions
    }

    fn add_node(&mut self, record: &Record, id: NodeId) {
        self.add_if(record.sets_up(id), Omission::Setup);
        self.add_if(record.next_sibling(id).is_some(), Omission::Variations);
        self.add_if(!record.comment(id).is_empty(), Omission::Comments);
        self.add_if(!record.labels(id).is_empty(), Omission::Labels);
        self.add_if(
            record.action(id).is_some_and(|action| action.as_move().is_none()),
            Omission::Decisions,
        );
        self.0.extend(record.properties(id).iter().map(|(name, _)| match name.as_str() {
            property::TIME => Omission::Times,
            property::MARK | property::START => Omission::Marks,
            _ => Omission::Properties,
        }));
    }

    pub(super) fn add_if(&mut self, lost: bool, omission: Omission) {
        if lost {
            self.0.insert(omission);
        }
    }

    pub(super) fn keep(&mut self, kept: &[Omission]) {
        self.0.retain(|omission| !kept.contains(omission));
    }
}

impl Record {
    /// The record as a file, with a list of what that format drops.
    ///
    /// # Errors
    ///
    /// If the format cannot hold the board's size, or that number of moves.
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
            Format::Pos => line::write_pos(self)?,
            Format::Psq => piskvork::write_psq(self, &mut omissions).into_bytes(),
            Format::Rec => piskvork::write_rec(self, &mut omissions).into_bytes(),
            Format::Sav => line::write_sav(self, &mut omissions).into_bytes(),
            Format::Rif => rif::write(self, &mut omissions).into_bytes(),
            _ => line::write_moves(self, &mut omissions).into_bytes(),
        };
        omissions.add_if(self.rules().foul_policy() == FoulPolicy::Refused, Omission::Rule);
        Ok(Written { bytes, omissions: omissions.0.into_iter().collect() })
    }

    pub(super) fn main_moves(&self) -> impl Iterator<Item = (NodeId, Move)> + '_ {
        self.main_line().filter_map(|id| Some((id, self.action(id)?.as_move()?)))
    }

    /// The main line up to its first pass, as columns and rows from the top left.
    pub(super) fn main_stones(&self, omissions: &mut Omissions) -> Vec<(NodeId, (u8, u8))> {
        omissions.add_if(self.main_moves().any(|(_, mv)| mv == Move::Pass), Omission::Passes);
        let size = self.rules().size();
        self.main_moves()
            .map_while(|(id, mv)| Some((id, super::to_top(mv.point()?, size))))
            .collect()
    }
}
