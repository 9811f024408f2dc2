//! What a format cannot hold of a record.

use std::collections::BTreeSet;
use std::fmt;

use super::Format;
use super::grid::to_top;
use super::wording::property;
use crate::record::tree::{NodeId, Record, Visit};
use crate::rules::point::{Colour, Move};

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

/// What the record has that the writer has not yet claimed to keep.
pub(super) struct Omissions(pub(super) BTreeSet<Omission>);

impl Omissions {
    pub(super) fn everything_in(record: &Record, format: Format) -> Omissions {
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

/// The parts of a record that the plainer formats keep.
impl Record {
    pub(super) fn main_moves(&self) -> impl Iterator<Item = (NodeId, Move)> + '_ {
        self.main_line().filter_map(|id| Some((id, self.action(id)?.as_move()?)))
    }

    /// The main line up to its first pass, as columns and rows from the top left.
    pub(super) fn main_stones(&self, omissions: &mut Omissions) -> Vec<(NodeId, (u8, u8))> {
        omissions.add_if(self.main_moves().any(|(_, mv)| mv == Move::Pass), Omission::Passes);
        let size = self.rules().size();
        self.main_moves().map_while(|(id, mv)| Some((id, to_top(mv.point()?, size)))).collect()
    }
}
