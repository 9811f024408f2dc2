//! Adding, removing and reordering the nodes of a record.

use super::node::{Links, Node, NodeId};
use super::record::Record;
use crate::rules::action::Action;
use crate::rules::point::{Colour, Point};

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
        match self.child_doing(parent, Some(action), colour) {
            Some(existing) => Ok(existing),
            None => self.push(parent, Some(action), colour),
        }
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
        for removed in self.unlink(id)? {
            self.nodes[removed.index()] = Node::default();
        }
        Ok(())
    }

    /// Makes the main line run through this node. Other variations keep their order.
    ///
    /// # Errors
    ///
    /// If there is no such node.
    pub fn promote(&mut self, id: NodeId) -> Result<(), EditError> {
        self.check_node(id)?;
        for (parent, child) in self.detours(id) {
            let others = self.children(parent).filter(|&other| other != child);
            self.relink(parent, std::iter::once(child).chain(others).collect());
        }
        Ok(())
    }

    /// Adds a last child, even if its parent has one like it.
    #[inline]
    pub(crate) fn push(
        &mut self,
        parent: NodeId,
        action: Option<Action>,
        colour: Option<Colour>,
    ) -> Result<NodeId, EditError> {
        let elder = self.node(parent).ok_or(EditError::NoSuchNode)?.links.last_child;
        if let Some(point) = action.and_then(Action::point) {
            self.check_point(point)?;
        }
        if self.nodes.len() == Record::MAX_NODES {
            return Err(EditError::Full);
        }

        let id = NodeId::at(self.nodes.len());
        let links = Links { parent: Some(parent), ..Links::default() };
        self.nodes.push(Node { action, colour, links, notes: None });
        match elder {
            Some(elder) => self.links_mut(elder).next_sibling = Some(id),
            None => self.links_mut(parent).first_child = Some(id),
        }
        self.links_mut(parent).last_child = Some(id);
        Ok(id)
    }

    pub(super) fn child_doing(
        &self,
        parent: NodeId,
        action: Option<Action>,
        colour: Option<Colour>,
    ) -> Option<NodeId> {
        self.children(parent)
            .find(|&child| self.action(child) == action && self.colour(child) == colour)
    }

    /// Takes a node from among its parent's children, and returns it with every node after it.
    pub(super) fn unlink(&mut self, id: NodeId) -> Result<Vec<NodeId>, EditError> {
        self.check_node(id)?;
        let parent = self.parent(id).ok_or(EditError::Root)?;
        let subtree = self.subtree(id).collect();
        self.relink(parent, self.children(parent).filter(|&child| child != id).collect());
        Ok(subtree)
    }

    /// Each parent and child on the way to a node where the child is not the first.
    pub(super) fn detours(&self, id: NodeId) -> Vec<(NodeId, NodeId)> {
        self.ancestors(id)
            .filter_map(|child| Some((self.parent(child)?, child)))
            .filter(|&(parent, child)| self.first_child(parent) != Some(child))
            .collect()
    }

    pub(super) fn check_node(&self, id: NodeId) -> Result<(), EditError> {
        if self.contains(id) { Ok(()) } else { Err(EditError::NoSuchNode) }
    }

    pub(super) fn check_point(&self, point: Point) -> Result<(), EditError> {
        if self.rules.contains(point) { Ok(()) } else { Err(EditError::OffBoard(point)) }
    }

    pub(super) fn links_mut(&mut self, id: NodeId) -> &mut Links {
        &mut self.nodes[id.index()].links
    }

    fn relink(&mut self, parent: NodeId, children: Vec<NodeId>) {
        self.links_mut(parent).first_child = children.first().copied();
        self.links_mut(parent).last_child = children.last().copied();
        for (index, &child) in children.iter().enumerate() {
            self.links_mut(child).next_sibling = children.get(index + 1).copied();
        }
    }
}
