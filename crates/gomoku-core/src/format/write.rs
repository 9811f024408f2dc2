//! Writing a record, and saying what a format cannot hold of it.

use std::collections::BTreeSet;
use std::fmt;

use super::{Format, USUAL_SIZE, line, piskvork, property, renlib, rif, sgf};
use crate::point::{Colour, Move};
use crate::record::{NodeId, Record, Visit};

/// A record as the bytes of a file, and what they leave out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    bytes: Vec<u8>,
    losses: Vec<Loss>,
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
    pub fn losses(&self) -> &[Loss] {
        &self.losses
    }
}

/// A part of a record that a format cannot hold, in whole or in part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Loss {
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
    /// The rule, which is not the one that a reader would assume.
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

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Loss::Setup => "the set-up position",
            Loss::Colours => "the colours of moves out of turn",
            Loss::Passes => "the first pass and every move after it",
            Loss::Variations => "variations",
            Loss::Comments => "comments",
            Loss::Labels => "labels",
            Loss::Decisions => "swaps, offers and other decisions",
            Loss::Players => "the players' names",
            Loss::Event => "the event",
            Loss::Date => "the date",
            Loss::Result => "the stated result",
            Loss::Rule => "the rule",
            Loss::Size => "the board size",
            Loss::Times => "move times",
            Loss::Marks => "marks",
            Loss::Properties => "other properties",
        })
    }
}

/// Why a record cannot be written in a format at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The format knows only 15×15, and the record has this size.
    #[error("{0} files hold only 15×15 boards, not {1}×{1}")]
    Size(Format, u8),
    /// A `.pos` file counts its moves in one byte, and the main line has this many.
    #[error("pos files hold at most 255 moves, not {0}")]
    TooLong(usize),
}

/// What the record has that the writer has not yet claimed to keep.
pub(super) struct Losses(BTreeSet<Loss>);

impl Losses {
    fn everything_in(record: &Record, format: Format) -> Losses {
        let mut losses = Losses(BTreeSet::new());
        let info = record.info();
        losses
            .add_if(!info.black.trim().is_empty() || !info.white.trim().is_empty(), Loss::Players);
        losses.add_if(!info.event.trim().is_empty(), Loss::Event);
        losses.add_if(!info.date.trim().is_empty(), Loss::Date);
        losses.add_if(info.result.is_some(), Loss::Result);
        losses.add_if(record.rules().rule() != format.usual_rule(), Loss::Rule);
        losses.add_if(record.opening_rule().is_some(), Loss::Decisions);
        let mut turn = Colour::Black;
        for visit in record.walk() {
            let (Visit::Enter(id) | Visit::Leave(id)) = visit;
            if visit == Visit::Enter(id) {
                losses
                    .add_if(record.colour(id).is_some_and(|colour| colour != turn), Loss::Colours);
                losses.add_node(record, id);
            }
            if record.colour(id).is_some() {
                turn = turn.opponent();
            }
        }
        losses
    }

    fn add_node(&mut self, record: &Record, id: NodeId) {
        self.add_if(record.sets_up(id), Loss::Setup);
        self.add_if(record.next_sibling(id).is_some(), Loss::Variations);
        self.add_if(!record.comment(id).is_empty(), Loss::Comments);
        self.add_if(!record.labels(id).is_empty(), Loss::Labels);
        self.add_if(
            record.action(id).is_some_and(|action| action.as_move().is_none()),
            Loss::Decisions,
        );
        self.0.extend(record.properties(id).iter().map(|(name, _)| match name.as_str() {
            property::TIME => Loss::Times,
            property::MARK | property::START => Loss::Marks,
            _ => Loss::Properties,
        }));
    }

    pub(super) fn add_if(&mut self, lost: bool, loss: Loss) {
        if lost {
            self.0.insert(loss);
        }
    }

    pub(super) fn keep(&mut self, kept: &[Loss]) {
        self.0.retain(|loss| !kept.contains(loss));
    }
}

impl Record {
    /// The record as a file, with a list of what that format drops.
    ///
    /// # Errors
    ///
    /// If the format cannot hold the board's size, or that many moves.
    pub fn write(&self, format: Format) -> Result<Written, WriteError> {
        if format == Format::Sgf {
            return Ok(Written { bytes: sgf::write(self).into_bytes(), losses: Vec::new() });
        }
        let size = self.rules().size();
        if matches!(format, Format::Lib | Format::Pos | Format::Rif) && size != USUAL_SIZE {
            return Err(WriteError::Size(format, size));
        }
        let mut losses = Losses::everything_in(self, format);
        let bytes = match format {
            Format::Lib => renlib::write(self, &mut losses),
            Format::Pos => line::write_pos(self)?,
            Format::Psq => piskvork::write_psq(self, &mut losses).into_bytes(),
            Format::Rec => piskvork::write_rec(self, &mut losses).into_bytes(),
            Format::Sav => line::write_sav(self, &mut losses).into_bytes(),
            Format::Rif => rif::write(self, &mut losses).into_bytes(),
            _ => line::write_moves(self, &mut losses).into_bytes(),
        };
        Ok(Written { bytes, losses: losses.0.into_iter().collect() })
    }

    pub(super) fn main_moves(&self) -> impl Iterator<Item = (NodeId, Move)> + '_ {
        self.main_line().filter_map(|id| Some((id, self.action(id)?.as_move()?)))
    }

    /// The main line up to its first pass, as columns and rows from the top left.
    pub(super) fn main_stones(&self, losses: &mut Losses) -> Vec<(NodeId, (u8, u8))> {
        losses.add_if(self.main_moves().any(|(_, mv)| mv == Move::Pass), Loss::Passes);
        let size = self.rules().size();
        self.main_moves()
            .map_while(|(id, mv)| Some((id, super::to_top(mv.point()?, size))))
            .collect()
    }
}
