//! Changes to a record that can be taken back.

use std::mem;
use std::ops::Deref;

use super::branches::EditError;
use super::info::GameInfo;
use super::merge::MergeError;
use super::node::{Links, NO_NOTES, Node, NodeId, Notes};
use super::record::Record;
use crate::rules::Symmetry;
use crate::rules::action::Action;
use crate::rules::point::{Colour, Point};
use crate::rules::rule::{Rule, Rules};

/// A record while [`Cursor::edit`](crate::Cursor::edit) changes it.
///
/// It reads as a [`Record`], and has the same calls to change it. Each call keeps only the part that
/// it replaces, so an edit costs its own size however large the record is.
#[derive(Debug)]
pub struct Edit<'a> {
    record: &'a mut Record,
    changes: Vec<Change>,
}

/// A part of a record as it is on the other side of an edit.
#[derive(Clone, Debug)]
pub(super) enum Change {
    Node(NodeId, Node),
    Links(NodeId, Links),
    Notes(NodeId, Option<Box<Notes>>),
    Rules(Rules),
    Info(Box<GameInfo>),
    /// The symmetry that leads to the other side.
    Orientation(Symmetry),
}

impl Change {
    /// Trades places with that part of the record. This undoes the change, or does it again.
    pub(super) fn exchange(&mut self, record: &mut Record) {
        match self {
            Change::Node(id, node) => mem::swap(node, &mut record.nodes[id.index()]),
            Change::Links(id, links) => mem::swap(links, record.links_mut(*id)),
            Change::Notes(id, notes) => mem::swap(notes, &mut record.nodes[id.index()].notes),
            Change::Rules(rules) => mem::swap(rules, &mut record.rules),
            Change::Info(info) => mem::swap(&mut **info, &mut record.info),
            Change::Orientation(symmetry) => {
                record.transform(*symmetry);
                *symmetry = symmetry.inverse();
            }
        }
    }
}

impl Deref for Edit<'_> {
    type Target = Record;

    fn deref(&self) -> &Record {
        self.record
    }
}

impl<'a> Edit<'a> {
    pub(super) fn new(record: &'a mut Record) -> Edit<'a> {
        Edit { record, changes: Vec::new() }
    }

    /// What was changed, in order.
    pub(super) fn finish(mut self) -> Vec<Change> {
        // The info is kept when it is lent out, before anyone knows whether it will change.
        let info = &self.record.info;
        self.changes.retain(|change| !matches!(change, Change::Info(old) if **old == *info));
        self.changes
    }

    /// As [`Record::add`].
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

    /// As [`Record::add_empty`].
    ///
    /// # Errors
    ///
    /// If there is no such node, or the record is full.
    pub fn add_empty(&mut self, parent: NodeId) -> Result<NodeId, EditError> {
        self.push(parent, None, None)
    }

    /// As [`Record::remove`].
    ///
    /// # Errors
    ///
    /// If there is no such node, or it is the root.
    pub fn remove(&mut self, id: NodeId) -> Result<(), EditError> {
        if let Some(parent) = self.parent(id) {
            self.keep_order_of_children(parent);
        }
        for removed in self.record.unlink(id)? {
            let node = mem::take(&mut self.record.nodes[removed.index()]);
            self.changes.push(Change::Node(removed, node));
        }
        Ok(())
    }

    /// As [`Record::promote`].
    ///
    /// # Errors
    ///
    /// If there is no such node.
    pub fn promote(&mut self, id: NodeId) -> Result<(), EditError> {
        for (parent, _) in self.detours(id) {
            self.keep_order_of_children(parent);
        }
        self.record.promote(id)
    }

    /// As [`Record::set_comment`].
    ///
    /// # Errors
    ///
    /// If there is no such node.
    pub fn set_comment(&mut self, id: NodeId, text: &str) -> Result<(), EditError> {
        self.annotate(id, |record| record.set_comment(id, text))
    }

    /// As [`Record::set_label`].
    ///
    /// # Errors
    ///
    /// If there is no such node, or the point is off the board.
    pub fn set_label(&mut self, id: NodeId, point: Point, text: &str) -> Result<(), EditError> {
        self.annotate(id, |record| record.set_label(id, point, text))
    }

    /// As [`Record::set_stone`].
    ///
    /// # Errors
    ///
    /// If there is no such node, or the point is off the board.
    pub fn set_stone(
        &mut self,
        id: NodeId,
        point: Point,
        stone: Option<Colour>,
    ) -> Result<(), EditError> {
        self.annotate(id, |record| record.set_stone(id, point, stone))
    }

    /// As [`Record::set_to_move`].
    ///
    /// # Errors
    ///
    /// If there is no such node.
    pub fn set_to_move(&mut self, id: NodeId, colour: Colour) -> Result<(), EditError> {
        self.annotate(id, |record| record.set_to_move(id, colour))
    }

    /// As [`Record::set_rule`].
    pub fn set_rule(&mut self, rule: Rule) {
        if rule != self.rules().rule() {
            self.changes.push(Change::Rules(self.rules()));
        }
        let old_notes = self.copy_of_notes(NodeId::ROOT);
        self.record.set_rule(rule);
        self.keep_notes(NodeId::ROOT, old_notes);
    }

    /// As [`Record::info_mut`].
    pub fn info_mut(&mut self) -> &mut GameInfo {
        if !self.changes.iter().any(|change| matches!(change, Change::Info(_))) {
            self.changes.push(Change::Info(Box::new(self.info().clone())));
        }
        self.record.info_mut()
    }

    /// Turns or reflects the whole record, as [`Record::transformed`] does.
    pub fn transform(&mut self, symmetry: Symmetry) {
        if symmetry != Symmetry::Identity {
            self.record.transform(symmetry);
            self.changes.push(Change::Orientation(symmetry.inverse()));
        }
    }

    /// As [`Record::merge`].
    ///
    /// # Errors
    ///
    /// If the records differ in size or in their start, or are too large together.
    pub fn merge(&mut self, other: &Record) -> Result<(), MergeError> {
        let mut before = self.record.nodes.clone();
        self.record.merge(other)?;
        before.resize_with(self.record.nodes.len(), Node::default);
        for (index, (old, new)) in before.into_iter().zip(&self.record.nodes).enumerate() {
            if old != *new {
                self.changes.push(Change::Node(NodeId::at(index), old));
            }
        }
        Ok(())
    }

    pub(super) fn push(
        &mut self,
        parent: NodeId,
        action: Option<Action>,
        colour: Option<Colour>,
    ) -> Result<NodeId, EditError> {
        let elder = self.node(parent).and_then(|node| node.links.last_child);
        let old_links = [Some(parent), elder].map(|id| self.copy_of_links(id?));
        let id = self.record.push(parent, action, colour)?;
        self.changes.extend(old_links.into_iter().flatten());
        // Undo leaves the node's place empty, so that its id is never given to another.
        self.changes.push(Change::Node(id, Node::default()));
        Ok(id)
    }

    /// Makes a change that touches only the notes of one node.
    pub(super) fn annotate(
        &mut self,
        id: NodeId,
        change: impl FnOnce(&mut Record) -> Result<(), EditError>,
    ) -> Result<(), EditError> {
        let old_notes = self.copy_of_notes(id);
        change(self.record)?;
        self.keep_notes(id, old_notes);
        Ok(())
    }

    fn copy_of_notes(&self, id: NodeId) -> Option<Box<Notes>> {
        self.node(id)?.notes.clone()
    }

    fn keep_notes(&mut self, id: NodeId, old: Option<Box<Notes>>) {
        if old.as_deref().unwrap_or(&NO_NOTES) != self.notes(id) {
            self.changes.push(Change::Notes(id, old));
        }
    }

    fn copy_of_links(&self, id: NodeId) -> Option<Change> {
        Some(Change::Links(id, self.node(id)?.links))
    }

    fn keep_order_of_children(&mut self, parent: NodeId) {
        let family = self.children(parent).chain([parent]);
        let old_links: Vec<Change> = family.filter_map(|id| self.copy_of_links(id)).collect();
        self.changes.extend(old_links);
    }
}
