//! One record being studied, and its name.

use gomoku_core::{Cursor, Game, Move, NodeId, Record, Rules};

pub struct Sheet {
    pub cursor: Cursor,
    pub name: String,
    /// The nodes that it had when it was opened.
    pub size: usize,
}

impl Sheet {
    /// A sheet at the end of the record's main line.
    pub fn new(record: Record, name: String) -> Self {
        let size = record.nodes().count();
        let mut cursor = Cursor::new(record);
        cursor.seek(usize::MAX);
        Self { cursor, name, size }
    }

    pub fn blank(rules: Rules) -> Self {
        Self::new(Record::new(rules), String::new())
    }

    pub fn record(&self) -> &Record {
        self.cursor.record()
    }

    pub fn node(&self) -> NodeId {
        self.cursor.node()
    }

    /// The nodes from the root to the current one.
    pub fn path(&self) -> &[NodeId] {
        &self.cursor.line()[..=self.cursor.index()]
    }

    /// The moves that lead to the current node.
    pub fn moves(&self) -> Vec<Move> {
        self.path().iter().filter_map(|&node| self.record().action(node)?.as_move()).collect()
    }

    /// The game, if there is one and it goes on.
    pub fn live_game(&self) -> Option<&Game> {
        self.cursor.game().ok().filter(|game| game.outcome().is_none())
    }

    /// A node and its alternatives, in order.
    pub fn siblings(&self, node: NodeId) -> Vec<NodeId> {
        let record = self.record();
        record.parent(node).map_or(vec![node], |parent| record.children(parent).collect())
    }
}
