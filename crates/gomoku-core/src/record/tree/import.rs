//! What the file formats need of a record beyond its public edits.

use super::branches::EditError;
use super::node::NodeId;
use super::notes::with_plain_line_ends;
use super::record::Record;
use crate::rules::action::Action;
use crate::rules::opening::OpeningRule;
use crate::rules::point::Colour;
use crate::rules::rule::FoulPolicy;

impl Record {
    pub(crate) fn refuse_fouls(&mut self) {
        self.rules = self.rules.with_foul_policy(FoulPolicy::Refused);
    }

    pub(crate) fn set_opening_rule(&mut self, opening: OpeningRule) {
        self.opening_rule = Some(opening);
    }

    /// Gives an action, whose point is on the board, to a node that was added without one.
    pub(crate) fn set_action(&mut self, id: NodeId, action: Action, colour: Option<Colour>) {
        let node = &mut self.nodes[id.index()];
        node.action = Some(action);
        node.colour = colour;
    }

    /// Adds to a node's comment, on a new line.
    pub(crate) fn extend_comment(&mut self, id: NodeId, text: &str) -> Result<(), EditError> {
        if !text.is_empty() {
            let comment = &mut self.notes_mut(id)?.comment;
            comment.extend((!comment.is_empty()).then_some('\n'));
            comment.push_str(&with_plain_line_ends(text));
        }
        Ok(())
    }

    /// Adds one value of a property; [`Record::finish_reading`] puts it in its place.
    pub(crate) fn keep_property(
        &mut self,
        id: NodeId,
        name: &str,
        value: &str,
    ) -> Result<(), EditError> {
        let properties = &mut self.notes_mut(id)?.properties;
        // Most nodes that have a property have just one.
        properties.reserve_exact(usize::from(properties.is_empty()));
        properties.push((name.to_owned(), value.to_owned()));
        Ok(())
    }

    /// Makes room for about this many more nodes, but never for more than a game could have.
    pub(crate) fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve(nodes.min(usize::from(self.rules.size()).pow(2)));
    }

    /// The first value of a property.
    pub(crate) fn property(&self, id: NodeId, name: &str) -> Option<&str> {
        self.properties(id)
            .iter()
            .find(|property| property.0 == name)
            .map(|property| property.1.as_str())
    }

    /// Gives back spare memory, and sorts the properties that [`Record::keep_property`] added.
    pub(crate) fn finish_reading(&mut self) {
        self.nodes.shrink_to_fit();
        for notes in self.nodes.iter_mut().filter_map(|node| node.notes.as_mut()) {
            notes.properties.sort_by(|a, b| a.0.cmp(&b.0));
        }
    }
}
