//! Merging records into one tree, up to symmetry.

use super::branches::EditError;
use super::node::{NodeId, Notes};
use super::record::Record;
use crate::rules::Symmetry;
use crate::rules::action::Action;
use crate::rules::key::Keys;
use crate::rules::point::{Colour, Move};

/// Why two records cannot be merged. Neither has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MergeError {
    /// Their boards differ in size.
    #[error("a record of size {1} cannot be merged into one of size {0}")]
    Size(u8, u8),
    /// They start from different set-up positions, or under different opening rules.
    #[error("the records do not start from the same position and opening rule")]
    Start,
    /// Together they have more than [`Record::MAX_NODES`] nodes.
    #[error("together the records have more than {} nodes", Record::MAX_NODES)]
    Full,
}

/// A node of the other record, and the node of ours that has its position.
struct Match {
    theirs: NodeId,
    ours: NodeId,
    /// It turns their position into ours.
    symmetry: Symmetry,
    /// Those of our position.
    keys: Keys,
}

impl Record {
    /// Adds the lines of `other` that this record lacks, as last variations, with their notes.
    ///
    /// Each line is turned or reflected to follow this record's for as long as it can, so `h8 g9`
    /// merges with `h8 i9`. A comment that differs is added on a new line, and this record's
    /// labels, rule, players and result stay.
    ///
    /// ```
    /// use gomoku_core::{Game, NodeId, Record, Rules, parse_moves};
    ///
    /// let mut book = Record::new(Rules::renju());
    /// for moves in ["h8 i9 j8", "h8 g9 f8 f9", "h8 h9"] {
    ///     let game = Game::from_moves(Rules::renju(), parse_moves(moves)?)?;
    ///     book.merge(&Record::from_game(&game))?;
    /// }
    /// assert_eq!(book.move_number(book.end_of_line(NodeId::ROOT)), 4);
    /// assert_eq!(book.nodes().count(), 1 + 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the records differ in size or in their start, or are too large together.
    pub fn merge(&mut self, other: &Record) -> Result<(), MergeError> {
        if self.rules.size() != other.rules.size() {
            return Err(MergeError::Size(self.rules.size(), other.rules.size()));
        }
        let root = NodeId::ROOT;
        let has_our_start = |&symmetry: &Symmetry| {
            other.transformed_notes(root, symmetry).setup == self.setup(root)
                && other.to_move(root) == self.to_move(root)
                && other.opening_rule == self.opening_rule
        };
        let symmetry = Symmetry::ALL.into_iter().find(has_our_start).ok_or(MergeError::Start)?;
        if self.nodes.len() + other.nodes.len() - 1 > Record::MAX_NODES {
            return Err(MergeError::Full);
        }
        let start = Match { theirs: root, ours: root, symmetry, keys: self.keys_at(root) };
        self.merge_from(other, start).map_err(|_| MergeError::Full)
    }

    fn merge_from(&mut self, other: &Record, start: Match) -> Result<(), EditError> {
        let mut waiting = vec![start];
        while let Some(parent) = waiting.pop() {
            self.add_notes(parent.ours, other.transformed_notes(parent.theirs, parent.symmetry))?;
            for child in other.children(parent.theirs) {
                waiting.push(self.match_child(other, child, &parent)?);
            }
        }
        Ok(())
    }

    /// Finds a child of ours like `theirs`, or adds one.
    fn match_child(
        &mut self,
        other: &Record,
        theirs: NodeId,
        parent: &Match,
    ) -> Result<Match, EditError> {
        let size = self.rules.size();
        let colour = other.colour(theirs);
        let action =
            |symmetry| other.action(theirs).and_then(|action| action.transformed(symmetry, size));
        let setup = |symmetry| other.transformed_notes(theirs, symmetry).setup;
        let is_like = |ours: NodeId, symmetry| {
            (self.action(ours), self.colour(ours)) == (action(symmetry), colour)
                && self.stated_to_move(ours) == other.stated_to_move(theirs)
                && self.setup(ours) == setup(symmetry)
        };

        // Where our position is symmetric, their move has several images that are as good. Offers
        // are no part of a key, so once one is made the orientation is settled.
        let key = |symmetry| parent.keys.of_image(symmetry, Colour::Black);
        let is_offering = matches!(self.action(parent.ours), Some(Action::Offer(_)));
        let keeps_position = |&own: &Symmetry| {
            own == Symmetry::Identity || !is_offering && key(own) == key(Symmetry::Identity)
        };
        let found = Symmetry::ALL.into_iter().filter(keeps_position).find_map(|own| {
            let symmetry = parent.symmetry.then(own);
            Some((self.children(parent.ours).find(|&ours| is_like(ours, symmetry))?, symmetry))
        });
        let (ours, symmetry) = match found {
            Some(found) => found,
            None => (self.push(parent.ours, action(parent.symmetry), colour)?, parent.symmetry),
        };

        let mut keys = parent.keys;
        if other.sets_up(theirs) {
            let notes = self.notes_mut(ours)?;
            notes.setup = setup(symmetry);
            notes.to_move = other.stated_to_move(theirs);
            keys = self.keys_at(ours);
        } else if let (Some(Action::Move(Move::Place(point))), Some(colour)) =
            (action(symmetry), colour)
        {
            keys.toggle(point, colour);
        }
        Ok(Match { theirs, ours, symmetry, keys })
    }

    fn keys_at(&self, id: NodeId) -> Keys {
        let mut keys = Keys::new(self.rules.size());
        self.board_at(id).stones().for_each(|(point, colour)| keys.toggle(point, colour));
        keys
    }

    /// The root's properties are about their game as a whole, so they are not taken.
    fn add_notes(&mut self, id: NodeId, theirs: Notes) -> Result<(), EditError> {
        if !self.comment(id).contains(&theirs.comment) {
            let comment = &mut self.notes_mut(id)?.comment;
            comment.extend((!comment.is_empty()).then_some('\n'));
            comment.push_str(&theirs.comment);
        }
        for (point, label) in theirs.labels {
            if self.labels(id).iter().all(|&(labelled, _)| labelled != point) {
                self.set_label(id, point, &label)?;
            }
        }
        if id != NodeId::ROOT && self.properties(id).is_empty() && !theirs.properties.is_empty() {
            self.notes_mut(id)?.properties = theirs.properties;
        }
        Ok(())
    }
}
