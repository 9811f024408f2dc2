//! What a node carries besides its action: a comment, labels, set-up stones and SGF properties.

use std::borrow::Cow;

use super::branches::EditError;
use super::node::{NodeId, Notes};
use super::record::Record;
use crate::rules::point::{Colour, Point};
use crate::rules::rule::Rule;

impl Record {
    /// Judges the same moves by another rule.
    pub fn set_rule(&mut self, rule: Rule) {
        self.rules = self.rules.with_rule(rule);
        // A file's own wording of the rule no longer holds.
        if let Some(notes) = &mut self.nodes[NodeId::ROOT.index()].notes {
            notes.properties.retain(|(name, _)| name != "RU");
        }
    }

    /// The node's comment; empty if it has none.
    pub fn comment(&self, id: NodeId) -> &str {
        &self.notes(id).comment
    }

    /// Replaces the node's comment. Line ends become `\n`.
    ///
    /// # Errors
    ///
    /// If there is no such node.
    pub fn set_comment(&mut self, id: NodeId, text: &str) -> Result<(), EditError> {
        self.notes_mut(id)?.comment = with_plain_line_ends(text).into_owned();
        Ok(())
    }

    /// The texts shown on the board at this node, in the order of their points.
    pub fn labels(&self, id: NodeId) -> &[(Point, String)] {
        &self.notes(id).labels
    }

    /// Shows a text on a point at this node; an empty text removes the label.
    ///
    /// # Errors
    ///
    /// If there is no such node, or the point is off the board.
    pub fn set_label(&mut self, id: NodeId, point: Point, text: &str) -> Result<(), EditError> {
        self.check_point(point)?;
        let label = (!text.is_empty()).then(|| with_plain_line_ends(text).into_owned());
        put(&mut self.notes_mut(id)?.labels, point, label);
        Ok(())
    }

    /// The stones that this node puts on the board, or with `None` takes off, after its action.
    pub fn setup(&self, id: NodeId) -> &[(Point, Option<Colour>)] {
        &self.notes(id).setup
    }

    /// Makes this node put a stone on a point, or with `None` clear it.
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
        self.check_point(point)?;
        // The root starts from an empty board, so it has nothing to clear.
        let change = Some(stone).filter(|stone| stone.is_some() || id != NodeId::ROOT);
        put(&mut self.notes_mut(id)?.setup, point, change);
        Ok(())
    }

    /// Gives the turn after this node to `colour`. Moves that already follow keep their colours.
    ///
    /// # Errors
    ///
    /// If there is no such node.
    pub fn set_to_move(&mut self, id: NodeId, colour: Colour) -> Result<(), EditError> {
        self.notes_mut(id)?.to_move = Some(colour);
        Ok(())
    }

    /// What a file held here that has no accessor of its own, kept for saving: one SGF property
    /// name for each value, the value escaped as SGF writes it.
    pub fn properties(&self, id: NodeId) -> &[(String, String)] {
        &self.notes(id).properties
    }

    /// Whether the node changes the position other than by its action.
    pub(crate) fn sets_up(&self, id: NodeId) -> bool {
        !self.setup(id).is_empty() || self.stated_to_move(id).is_some()
    }

    pub(super) fn notes_mut(&mut self, id: NodeId) -> Result<&mut Notes, EditError> {
        self.check_node(id)?;
        Ok(self.nodes[id.index()].notes.get_or_insert_default())
    }
}

/// Sets or removes a point's entry in a sorted list.
fn put<T>(entries: &mut Vec<(Point, T)>, point: Point, value: Option<T>) {
    match (entries.binary_search_by_key(&point, |entry| entry.0), value) {
        (Ok(index), Some(value)) => entries[index].1 = value,
        (Ok(index), None) => drop(entries.remove(index)),
        (Err(index), Some(value)) => {
            // Most lists stay at one entry, and a library may have millions of them.
            entries.reserve_exact(usize::from(entries.is_empty()));
            entries.insert(index, (point, value));
        }
        (Err(_), None) => {}
    }
}

pub(super) fn with_plain_line_ends(text: &str) -> Cow<'_, str> {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text.into()
    }
}
