//! A game with its variations and annotations.

#[cfg(feature = "formats")]
mod import;
mod info;
mod notes;
mod replay;

use std::iter::successors;
use std::num::NonZeroU32;

pub use info::{GameInfo, GameResult};
use notes::Notes;
pub use replay::{Violation, ViolationKind};

use crate::rules::action::Action;
use crate::rules::game::Game;
use crate::rules::opening::OpeningRule;
use crate::rules::point::{Colour, Point};
use crate::rules::rule::{Rule, Rules};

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
    rules: Rules,
    opening_rule: Option<OpeningRule>,
    info: GameInfo,
    /// Flat, so that no depth of nesting makes cloning or dropping recurse.
    nodes: Vec<Node>,
}

/// Names a node of one [`Record`]. It stays valid until that node is removed, and is never reused.
///
/// An id that names no node reads as an empty node with no relatives, and cannot be edited.
///
/// It means nothing in another record, where it may name some other node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The position before the first move, in every record.
    pub const ROOT: NodeId = NodeId(NonZeroU32::MIN);

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Debug, Default)]
struct Node {
    action: Option<Action>,
    /// Who moves, if the action is a move.
    colour: Option<Colour>,
    /// `None` for the root and for removed nodes.
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    notes: Option<Box<Notes>>,
}

/// One step of a walk round the tree: a node is entered before its children and left after them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Visit {
    Enter(NodeId),
    Leave(NodeId),
}

/// Why a [`Record`] refuses an edit. It is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The node was removed, or the record never had it.
    #[error("the record has no such node")]
    NoSuchNode,
    /// The root cannot be removed.
    #[error("the root cannot be removed")]
    Root,
    /// The point is not on the record's board.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// The record has had [`Record::MAX_NODES`] nodes added.
    #[error("a record holds at most {} nodes", Record::MAX_NODES)]
    Full,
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

    /// A game as far as it has been played: its set-up, swaps, offers, moves and result.
    pub fn from_game(game: &Game) -> Record {
        let mut record = Record { opening_rule: game.opening_rule(), ..Record::new(game.rules()) };
        record.info.result = game.outcome().map(GameResult::from);
        let first = game.first_to_move();
        let mut build = || {
            for &(point, colour) in game.setup() {
                record.set_stone(NodeId::ROOT, point, Some(colour))?;
            }
            if first == Colour::White || !game.setup().is_empty() {
                record.set_to_move(NodeId::ROOT, first)?;
            }
            game.actions()
                .iter()
                .try_fold(NodeId::ROOT, |parent, &action| record.add(parent, action))
        };
        let built: Result<_, EditError> = build();
        debug_assert!(built.is_ok(), "a game is short and keeps to its board");
        record
    }

    /// The rule and the board's size.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Judges the same moves by another rule.
    pub fn set_rule(&mut self, rule: Rule) {
        self.rules = self.rules.with_rule(rule);
        // A file's own wording of the rule no longer holds.
        self.forget_property(NodeId::ROOT, "RU");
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
        self.node(id)?.parent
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

    /// The child of `parent` that does this, added as the last variation unless it exists.
    ///
    /// A move takes the colour [`Record::to_move`]. It need not be legal.
    ///
    /// # Errors
    ///
    /// If there is no such node, the point is off the board, or the record is full.
    pub fn add(&mut self, parent: NodeId, action: impl Into<Action>) -> Result<NodeId, EditError> {
        let action = action.into();
        let colour = action.as_move().map(|_| self.to_move(parent));
        let same =
            |&child: &NodeId| self.action(child) == Some(action) && self.colour(child) == colour;
        let existing = self.children(parent).find(same);
        existing.map_or_else(|| self.push(parent, Some(action), colour), Ok)
    }

    /// Adds a child with no action, to carry a set-up or a comment.
    ///
    /// # Errors
    ///
    /// If there is no such node, or the record is full.
    pub fn add_empty(&mut self, parent: NodeId) -> Result<NodeId, EditError> {
        self.push(parent, None, None)
    }

    /// Removes a node and everything after it.
    ///
    /// # Errors
    ///
    /// If there is no such node, or it is the root.
    pub fn remove(&mut self, id: NodeId) -> Result<(), EditError> {
        self.node(id).ok_or(EditError::NoSuchNode)?;
        let parent = self.parent(id).ok_or(EditError::Root)?;
        let removed: Vec<NodeId> = self.subtree(id).collect();
        self.relink(parent, self.children(parent).filter(|&child| child != id).collect());
        removed.into_iter().for_each(|id| self.nodes[id.index()] = Node::default());
        Ok(())
    }

    /// Makes the main line run through this node. Other variations keep their order.
    ///
    /// # Errors
    ///
    /// If there is no such node.
    pub fn promote(&mut self, id: NodeId) -> Result<(), EditError> {
        self.node(id).ok_or(EditError::NoSuchNode)?;
        for pair in self.path(id).windows(2) {
            let mut children: Vec<NodeId> = self.children(pair[0]).collect();
            children.sort_by_key(|&child| child != pair[1]);
            self.relink(pair[0], children);
        }
        Ok(())
    }

    /// Adds a last child, even if its parent has one like it.
    pub(crate) fn push(
        &mut self,
        parent: NodeId,
        action: Option<Action>,
        colour: Option<Colour>,
    ) -> Result<NodeId, EditError> {
        let last = self.node(parent).ok_or(EditError::NoSuchNode)?.last_child;
        action.and_then(Action::point).map_or(Ok(()), |point| self.check_point(point))?;
        if self.nodes.len() == Record::MAX_NODES {
            return Err(EditError::Full);
        }
        let id = NodeId(NodeId::ROOT.0.saturating_add(self.nodes.len() as u32));
        self.nodes.push(Node { action, colour, parent: Some(parent), ..Node::default() });
        match last {
            Some(last) => self.nodes[last.index()].next_sibling = Some(id),
            None => self.nodes[parent.index()].first_child = Some(id),
        }
        self.nodes[parent.index()].last_child = Some(id);
        Ok(id)
    }

    pub(crate) fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.node(id)?.first_child
    }

    pub(crate) fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id)?.next_sibling
    }

    pub(crate) fn walk(&self) -> impl Iterator<Item = Visit> + '_ {
        successors(Some(Visit::Enter(NodeId::ROOT)), |&visit| match visit {
            Visit::Enter(id) => Some(self.first_child(id).map_or(Visit::Leave(id), Visit::Enter)),
            Visit::Leave(id) => {
                self.next_sibling(id).map(Visit::Enter).or(self.parent(id).map(Visit::Leave))
            }
        })
    }

    fn node(&self, id: NodeId) -> Option<&Node> {
        self.nodes.get(id.index()).filter(|node| node.parent.is_some() || id == NodeId::ROOT)
    }

    fn check_point(&self, point: Point) -> Result<(), EditError> {
        if self.rules.contains(point) { Ok(()) } else { Err(EditError::OffBoard(point)) }
    }

    /// This node, its parent, and so on.
    fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(self.node(id).map(|_| id), |&id| self.parent(id))
    }

    fn line(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(id), |&id| self.first_child(id))
    }

    fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        successors(Some(top), move |&id| {
            let mut below_top = self.ancestors(id).take_while(|&id| id != top);
            self.first_child(id).or_else(|| below_top.find_map(|id| self.next_sibling(id)))
        })
    }

    fn relink(&mut self, parent: NodeId, children: Vec<NodeId>) {
        let node = &mut self.nodes[parent.index()];
        (node.first_child, node.last_child) = (children.first().copied(), children.last().copied());
        for (index, child) in children.iter().enumerate() {
            self.nodes[child.index()].next_sibling = children.get(index + 1).copied();
        }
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
