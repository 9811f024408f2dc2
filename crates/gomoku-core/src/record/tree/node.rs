//! One node of a record's tree.

use std::num::NonZeroU32;

use crate::rules::action::Action;
use crate::rules::point::{Colour, Point};

/// Names a node of one [`Record`](crate::Record). It stays valid until that node is removed, and is never reused.
///
/// An id that names no node reads as an empty node with no relatives, and cannot be edited.
///
/// It means nothing in another record, where it may name some other node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The position before the first move, in every record.
    pub const ROOT: NodeId = NodeId(NonZeroU32::MIN);

    /// The id of the node at this place in a record's list, which is never as long as `u32` allows.
    pub(super) fn at(index: usize) -> NodeId {
        NodeId(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub(super) fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// The default node is the root of an empty record, and also what a removed node leaves behind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Node {
    pub(super) action: Option<Action>,
    /// Who moves, if the action is a move.
    pub(super) colour: Option<Colour>,
    pub(super) links: Links,
    /// Boxed, because most nodes have none.
    pub(super) notes: Option<Box<Notes>>,
}

/// Where a node hangs in the tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Links {
    /// `None` for the root and for removed nodes.
    pub(super) parent: Option<NodeId>,
    pub(super) first_child: Option<NodeId>,
    pub(super) last_child: Option<NodeId>,
    pub(super) next_sibling: Option<NodeId>,
}

/// What a node carries besides its action.
///
/// Each list is sorted by its first member, so that equal notes compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    pub(super) comment: String,
    pub(super) labels: Vec<(Point, String)>,
    pub(super) setup: Vec<(Point, Option<Colour>)>,
    pub(super) to_move: Option<Colour>,
    pub(super) properties: Vec<(String, String)>,
}

pub(super) static NO_NOTES: Notes = Notes {
    comment: String::new(),
    labels: Vec::new(),
    setup: Vec::new(),
    to_move: None,
    properties: Vec::new(),
};
