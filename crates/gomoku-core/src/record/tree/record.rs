//! The record itself, and the ways to look through its tree.

use std::iter::successors;

use super::info::GameInfo;
use super::node::{NO_NOTES, Node, NodeId, Notes};
use crate::rules::action::Action;
use crate::rules::opening::OpeningRule;
use crate::rules::point::Colour;
use crate::rules::rule::Rules;

/// A tree of variations, with comments, labels, set-up stones, players, rule and result.
///
/// Every node but the root holds one [`Action`] or none, so swaps and offers are nodes too. A node's
/// first child continues its main line. A record may break the rules, as files do;
/// [`Record::first_violation`] says where.
///
/// ```
/// use gomoku_core::{NodeId, Point, Record, Rules, format_moves};
///
/// let mut record = Record::new(Rules::renju());
/// let first = record.add(NodeId::ROOT, "h8".parse::<Point>()?)?;
/// record.add(first, "h9".parse::<Point>()?)?;
/// let indirect = record.add(first, "i9".parse::<Point>()?)?;
/// record.set_comment(indirect, "The indirect openings.")?;
/// assert_eq!(record.children(first).count(), 2);
///
/// record.promote(indirect)?;
/// let game = record.game_at(record.end_of_line(NodeId::ROOT))?;
/// assert_eq!(format_moves(game.moves()), "h8i9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) rules: Rules,
    pub(super) opening_rule: Option<OpeningRule>,
    pub(super) info: GameInfo,
    /// Flat, so that no depth of nesting makes cloning or dropping recurse.
    pub(super) nodes: Vec<Node>,
}

/// One step of a walk round the tree: a node is entered before its children and left after them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Visit {
    Enter(NodeId),
    Leave(NodeId),
}

impl Record {
    /// The most nodes that one record holds.
    pub const MAX_NODES: usize = 1 << 24;

    /// An empty board with no moves.
    pub fn new(rules: Rules) -> Record {
        Record {
            rules,
            opening_rule: None,
            info: GameInfo::default(),
            nodes: vec![Node::default()],
        }
    }

    /// The rule and the board's size.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The opening rule whose steps the record holds as nodes.
    pub fn opening_rule(&self) -> Option<OpeningRule> {
        self.opening_rule
    }

    /// The players, the event and the result.
    pub fn info(&self) -> &GameInfo {
        &self.info
    }

    /// The players, the event and the result, to change.
    pub fn info_mut(&mut self) -> &mut GameInfo {
        &mut self.info
    }

    /// Whether the id names a node of this record.
    pub fn contains(&self, id: NodeId) -> bool {
        self.node(id).is_some()
    }

    /// What is done at this node. The root has no action, nor has a node that only annotates or sets up.
    pub fn action(&self, id: NodeId) -> Option<Action> {
        self.node(id)?.action
    }

    /// Who moves at this node, if its action is a move.
    pub fn colour(&self, id: NodeId) -> Option<Colour> {
        self.node(id)?.colour
    }

    /// The colour of the next move after this node.
    pub fn to_move(&self, id: NodeId) -> Colour {
        let at = |id| self.stated_to_move(id).or(self.colour(id).map(Colour::opponent));
        self.ancestors(id).find_map(at).unwrap_or(Colour::Black)
    }

    /// How many moves lead up to this node, its own included.
    pub fn move_number(&self, id: NodeId) -> usize {
        self.ancestors(id).filter(|&id| self.colour(id).is_some()).count()
    }

    /// The node before this one; `None` at the root.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id)?.links.parent
    }

    /// The continuations of this node, the main one first.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// The nodes from the root to this one, both included.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<NodeId> = self.ancestors(id).collect();
        path.reverse();
        path
    }

    /// The root, its first child, and so on.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.line(NodeId::ROOT)
    }

    /// The node that following first children from here ends at.
    pub fn end_of_line(&self, id: NodeId) -> NodeId {
        self.line(id).last().unwrap_or(id)
    }

    /// Every node, each before its children, starting with the main line.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.subtree(NodeId::ROOT)
    }

    pub(crate) fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.node(id)?.links.first_child
    }

    pub(crate) fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id)?.links.next_sibling
    }

    /// A walk round the whole tree, which needs no stack however deep the tree is.
    pub(crate) fn walk(&self) -> impl Iterator<Item = Visit> + '_ {
        successors(Some(Visit::Enter(NodeId::ROOT)), |&visit| match visit {
            Visit::Enter(id) => Some(self.first_child(id).map_or(Visit::Leave(id), Visit::Enter)),
            Visit::Leave(id) => {
                self.next_sibling(id).map(Visit::Enter).or(self.parent(id).map(Visit::Leave))
            }
        })
    }

    pub(super) fn notes(&self, id: NodeId) -> &Notes {
        self.node(id).and_then(|node| node.notes.as_deref()).unwrap_or(&NO_NOTES)
    }

    /// The side that a set-up at this node gives the turn to.
    pub(crate) fn stated_to_move(&self, id: NodeId) -> Option<Colour> {
        self.notes(id).to_move
    }

    pub(super) fn node(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id.index()).filter(|node| node.links.parent.is_some() || id == NodeId::ROOT)
    }

    /// This node, its parent, and so on.
    pub(super) fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(self.node(id).map(|_| id), |&id| self.parent(id))
    }

    fn line(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(id), |&id| self.first_child(id))
    }

    /// This node and every node after it, each before its children.
    pub(super) fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(top), move |&id| {
            let mut below_top = self.ancestors(id).take_while(|&id| id != top);
            self.first_child(id).or_else(|| below_top.find_map(|id| self.next_sibling(id)))
        })
    }
}

/// Records are equal if they hold the same tree, whatever its ids.
impl PartialEq for Record {
    fn eq(&self, other: &Record) -> bool {
        type Content<'a> = ((bool, bool), Option<Action>, Option<Colour>, &'a Notes);
        fn contents(record: &Record) -> impl Iterator<Item = Content<'_>> {
            record.nodes().map(|id| {
                let shape = (record.first_child(id).is_some(), record.next_sibling(id).is_some());
                (shape, record.action(id), record.colour(id), record.notes(id))
            })
        }
        (self.rules, self.opening_rule, &self.info)
            == (other.rules, other.opening_rule, &other.info)
            && contents(self).eq(contents(other))
    }
}

impl Eq for Record {}
