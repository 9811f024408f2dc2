//! One record being studied.

use gomoku_core::{Cursor, Game, Move, NodeId, Record, Rules, format_moves};

use crate::common::notation;

pub struct Sheet {
    pub cursor: Cursor,

    /// The nodes that it had when it was opened.
    pub size: usize,
}

impl Sheet {
    /// A sheet at the end of the record's main line.
    pub fn new(record: Record) -> Self {
        let size = record.nodes().count();
        let mut cursor = Cursor::new(record);
        cursor.seek(usize::MAX);
        Self { cursor, size }
    }

    pub fn blank(rules: Rules) -> Self {
        Self::new(Record::new(rules))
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

    /// The way to the current node, as text that gives the same position when it is pasted.
    pub fn moves_text(&self) -> String {
        let sets_up = |&node: &NodeId| !self.record().setup(node).is_empty();
        match self.cursor.game() {
            Ok(game) => notation::moves_text(game),
            Err(_) if self.path().iter().any(sets_up) => notation::sgf(self.record()),
            Err(_) => format_moves(self.moves()),
        }
    }

    /// The game at the end of the line, or here if that breaks the rules or starts from a later set-up,
    /// and how many of its actions lead here.
    pub fn line_game(&self) -> Option<(Game, usize)> {
        let here = self.cursor.game().ok()?;
        let end = self.cursor.line().last().and_then(|&end| self.record().game_at(end).ok());
        let end = end
            .filter(|end| end.setup() == here.setup() && end.actions().starts_with(here.actions()));
        Some((end.unwrap_or_else(|| here.clone()), here.actions().len()))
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
