//! A place in a record, with the position there and the history of its edits.

use super::branches::EditError;
use super::edit::{Change, Edit};
use super::node::NodeId;
use super::record::Record;
use super::replay::Violation;
use crate::rules::action::Action;
use crate::rules::board::Board;
use crate::rules::game::Game;

/// A [`Record`] being studied: the current node, the line that runs through it, the position there,
/// and edits with undo and redo.
///
/// Going back keeps the line, so that going forward again follows the same variation.
///
/// ```
/// use gomoku_core::{Cursor, Point, Record, Rules};
///
/// let mut cursor = Cursor::new(Record::new(Rules::renju()));
/// cursor.play("h8".parse::<Point>()?)?;
/// cursor.edit(|record, node| {
///     let reply = record.add(node, "i9".parse::<Point>().unwrap())?;
///     record.set_comment(reply, "The indirect openings.")?;
///     Ok(reply)
/// })?;
/// assert_eq!(cursor.game()?.moves().len(), 2);
///
/// cursor.undo(); // takes back the reply with its comment
/// cursor.undo();
/// assert!(!cursor.is_edited());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cursor {
    record: Record,
    /// The nodes from the root to the end of the variation being followed.
    line: Vec<NodeId>,
    index: usize,
    game: Result<Game, Violation>,
    board: Board,
    /// Every edit made, and from `done` on, every edit undone.
    history: Vec<Step>,
    done: usize,
    /// What `done` was when the record was saved. `None` if no undo or redo leads back there.
    saved: Option<usize>,
}

/// One edit, and the nodes that the cursor was at before and after it.
#[derive(Clone, Debug)]
struct Step {
    changes: Vec<Change>,
    from: NodeId,
    to: NodeId,
}

impl Step {
    fn undo(&mut self, record: &mut Record) {
        self.changes.iter_mut().rev().for_each(|change| change.exchange(record));
    }

    fn redo(&mut self, record: &mut Record) {
        self.changes.iter_mut().for_each(|change| change.exchange(record));
    }
}

impl Cursor {
    /// A cursor at the root, following the main line. The record counts as saved.
    pub fn new(record: Record) -> Cursor {
        Cursor {
            line: record.main_line().collect(),
            index: 0,
            game: record.game_at(NodeId::ROOT),
            board: record.board_at(NodeId::ROOT),
            record,
            history: Vec::new(),
            done: 0,
            saved: Some(0),
        }
    }

    /// The record as it stands.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The record as it stands, to keep.
    pub fn into_record(self) -> Record {
        self.record
    }

    /// The current node.
    pub fn node(&self) -> NodeId {
        self.line[self.index]
    }

    /// The nodes from the root to the end of the variation being followed.
    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// Where the current node is in [`Cursor::line`]; 0 at the root.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The game at the current node.
    ///
    /// # Errors
    ///
    /// If the record breaks the rules on the way there.
    pub fn game(&self) -> Result<&Game, Violation> {
        self.game.as_ref().map_err(|&violation| violation)
    }

    /// The stones at the current node, whether or not the rules were kept.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Goes to a node. The line stays if the node is on it, and otherwise becomes the node's main
    /// continuation. False if there is no such node.
    pub fn go(&mut self, node: NodeId) -> bool {
        if !self.record.contains(node) {
            return false;
        }
        if !self.line.contains(&node) {
            self.line = self.record.path(self.record.end_of_line(node));
        }
        self.seek(self.line.iter().take_while(|&&other| other != node).count());
        true
    }

    /// Goes to an index of the line, or to its end if it is shorter.
    pub fn seek(&mut self, index: usize) {
        self.index = index.min(self.line.len() - 1);
        self.game = self.record.game_at(self.node());
        self.board = self.record.board_at(self.node());
    }

    /// Goes one node back. False at the root.
    pub fn back(&mut self) -> bool {
        self.record.parent(self.node()).is_some_and(|parent| self.go(parent))
    }

    /// Goes one node along the line. False at its end.
    pub fn forward(&mut self) -> bool {
        self.line.get(self.index + 1).copied().is_some_and(|next| self.go(next))
    }

    /// Goes to the next alternative to the current node. False if it is the last.
    pub fn next_variation(&mut self) -> bool {
        self.record.next_sibling(self.node()).is_some_and(|next| self.go(next))
    }

    /// Goes to the previous alternative to the current node. False if it is the first.
    pub fn previous_variation(&mut self) -> bool {
        let node = self.node();
        let Some(parent) = self.record.parent(node) else { return false };
        let previous = self.record.children(parent).take_while(|&other| other != node).last();
        previous.is_some_and(|previous| self.go(previous))
    }

    /// Goes to the continuation that does this, and adds it first if there is none.
    ///
    /// Like [`Record::add`], it takes a move that is not legal; ask [`Game::check`] before.
    ///
    /// # Errors
    ///
    /// If the point is off the board, or the record is full.
    pub fn play(&mut self, action: impl Into<Action>) -> Result<(), EditError> {
        self.edit(|record, node| record.add(node, action))
    }

    /// Changes the record, as one step for [`Cursor::undo`].
    ///
    /// `change` is given the record and the current node, and returns the node to go to. An edit
    /// that changes nothing is no step, and leaves what was undone ready for redo.
    ///
    /// # Errors
    ///
    /// If `change` fails, or returns a node that the record lacks. All of it is then taken back.
    pub fn edit(
        &mut self,
        change: impl FnOnce(&mut Edit<'_>, NodeId) -> Result<NodeId, EditError>,
    ) -> Result<(), EditError> {
        let from = self.node();
        let mut edit = Edit::new(&mut self.record);
        let destination = change(&mut edit, from).and_then(|to| edit.check_node(to).map(|()| to));
        let mut step = Step { changes: edit.finish(), from, to: destination.unwrap_or(from) };
        let to = destination.inspect_err(|_| step.undo(&mut self.record))?;

        if !step.changes.is_empty() {
            self.saved = self.saved.filter(|&saved| saved <= self.done);
            self.history.truncate(self.done);
            self.history.push(step);
            self.done += 1;
        }
        self.arrive(to);
        Ok(())
    }

    /// Whether there is an edit to take back.
    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    /// Whether there is an undone edit to make again.
    pub fn can_redo(&self) -> bool {
        self.done < self.history.len()
    }

    /// Takes back the last edit, and goes to where it was made. False if there is none.
    ///
    /// Removed nodes come back with the ids that they had.
    pub fn undo(&mut self) -> bool {
        let Some(step) = self.history[..self.done].last_mut() else { return false };
        step.undo(&mut self.record);
        let from = step.from;
        self.done -= 1;
        self.arrive(from);
        true
    }

    /// Makes again the edit last undone, and goes to where it led. False if there is none.
    pub fn redo(&mut self) -> bool {
        let Some(step) = self.history.get_mut(self.done) else { return false };
        step.redo(&mut self.record);
        let to = step.to;
        self.done += 1;
        self.arrive(to);
        true
    }

    /// Whether edits stand between the record and its saved state. Undoing them all clears it.
    pub fn is_edited(&self) -> bool {
        self.saved != Some(self.done)
    }

    /// With `false`, says that the record as it stands has been saved. With `true`, says that no
    /// state of it has, as for work restored from an autosave.
    pub fn set_edited(&mut self, edited: bool) {
        self.saved = (!edited).then_some(self.done);
    }

    /// Goes to a node after the tree has changed, keeping as much of the line as is left.
    fn arrive(&mut self, node: NodeId) {
        let last_left = self.line.iter().copied().rfind(|&id| self.record.contains(id));
        self.line = self.record.path(self.record.end_of_line(last_left.unwrap_or(NodeId::ROOT)));
        self.go(node);
    }
}
