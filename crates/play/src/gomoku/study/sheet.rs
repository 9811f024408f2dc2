//! One record being studied: where in its tree we are, and the edits made to it.

use gomoku_core::{Action, Board, EditError, Game, Move, NodeId, Record, Violation};

/// Undo keeps copies of the record, up to about this many nodes in all.
const UNDO_NODES: usize = 2_000_000;

pub struct Sheet {
    record: Record,
    pub name: String,
    /// Whether it differs from what was opened or last saved.
    pub edited: bool,
    /// The nodes from the root to the end of the variation being followed.
    line: Vec<NodeId>,
    at: usize,
    /// The game at the current node, unless the record breaks the rules on the way there.
    pub game: Result<Game, Violation>,
    pub board: Board,
    /// The nodes that it had when it was opened.
    pub size: usize,
    earlier: Vec<(Record, NodeId)>,
    later: Vec<(Record, NodeId)>,
}

impl Sheet {
    /// A sheet at the end of the record's main line.
    pub fn new(record: Record, name: String) -> Self {
        let end = record.end_of_line(NodeId::ROOT);
        let line = record.path(end);
        let (game, board, size) =
            (record.game_at(end), record.board_at(end), record.nodes().count());
        Self {
            at: line.len() - 1,
            line,
            game,
            board,
            size,
            record,
            name,
            edited: false,
            earlier: Vec::new(),
            later: Vec::new(),
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn line(&self) -> &[NodeId] {
        &self.line
    }

    /// The index of the current node in the line.
    pub fn at(&self) -> usize {
        self.at
    }

    pub fn node(&self) -> NodeId {
        self.line[self.at]
    }

    /// The moves that lead to the current node.
    pub fn moves(&self) -> Vec<Move> {
        self.line[..=self.at]
            .iter()
            .filter_map(|&node| self.record.action(node)?.as_move())
            .collect()
    }

    /// The game, if there is one and it goes on.
    pub fn live_game(&self) -> Option<&Game> {
        self.game.as_ref().ok().filter(|game| game.outcome().is_none())
    }

    /// A node and its alternatives, in order.
    pub fn siblings(&self, node: NodeId) -> Vec<NodeId> {
        self.record.parent(node).map_or(vec![node], |parent| self.record.children(parent).collect())
    }

    /// Goes to a node, staying on the same line if it is on it.
    pub fn go(&mut self, node: NodeId) {
        if !self.line.contains(&node) {
            self.line = self.record.path(self.record.end_of_line(node));
        }
        self.seek(self.line.iter().position(|&other| other == node).unwrap_or(0));
    }

    /// Goes to an index of the line, or to its end.
    pub fn seek(&mut self, index: usize) {
        self.at = index.min(self.line.len() - 1);
        (self.game, self.board) =
            (self.record.game_at(self.node()), self.record.board_at(self.node()));
    }

    /// Goes to the previous or next alternative to the current move.
    pub fn sidestep(&mut self, step: isize) {
        let siblings = self.siblings(self.node());
        let index = siblings
            .iter()
            .position(|&node| node == self.node())
            .and_then(|index| index.checked_add_signed(step));
        if let Some(&node) = index.and_then(|index| siblings.get(index)) {
            self.go(node);
        }
    }

    /// The continuation that does `action`.
    pub fn child(&self, action: Action) -> Option<NodeId> {
        self.record.children(self.node()).find(|&child| self.record.action(child) == Some(action))
    }

    /// Changes the record, and goes to the node that `change` returns. An error changes nothing.
    pub fn edit(
        &mut self,
        change: impl FnOnce(&mut Record, NodeId) -> Result<NodeId, EditError>,
    ) -> Result<(), EditError> {
        let mut record = self.record.clone();
        let node = change(&mut record, self.node())?;
        let before = self.swap((record, node));
        self.earlier.push(before);
        if self.earlier.len() > (UNDO_NODES / self.size).clamp(1, 200) {
            self.earlier.remove(0);
        }
        self.later.clear();
        Ok(())
    }

    fn swap(&mut self, (record, node): (Record, NodeId)) -> (Record, NodeId) {
        let before = (std::mem::replace(&mut self.record, record), self.node());
        self.edited = true;
        self.line.clear();
        self.go(node);
        before
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(state) = self.earlier.pop() {
            let undone = self.swap(state);
            self.later.push(undone);
        }
    }

    pub fn redo(&mut self) {
        if let Some(state) = self.later.pop() {
            let before = self.swap(state);
            self.earlier.push(before);
        }
    }
}
