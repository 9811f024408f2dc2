//! The arguments of a search of one position.

use super::table::TableEntry;
use super::value::{Depth, Value};

/// One node of the search tree: the window against which the present position's value is wanted,
/// and how deeply to look.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) alpha: Value,
    pub(super) beta: Value,
    pub(super) depth: Depth,
    /// The distance from the root.
    pub(super) ply: usize,
    /// Whether this is an expected cut node, whose value will probably reach beta.
    pub(super) expects_cut: bool,
}

impl Node {
    /// Whether this is a PV node, which needs an exact value. All others have a null window.
    pub(super) fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub(super) fn is_root(self) -> bool {
        self.ply == 0
    }

    /// The node after a move, with the window seen from the opponent's side.
    pub(super) fn child(self, depth: Depth) -> Self {
        let expects_cut = !self.is_principal() && !self.expects_cut;
        Self { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, expects_cut }
    }

    /// Asks only whether the value exceeds alpha.
    pub(super) fn with_null_window(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }
}

/// A node whose moves have to be tried.
#[derive(Clone, Copy)]
pub(super) struct Interior {
    pub(super) node: Node,
    /// What was known of the position before.
    pub(super) entry: TableEntry,
    /// Whether this is a singular search, which leaves out the table's move to see whether any
    /// other comes close.
    pub(super) excludes_table_move: bool,
    /// The depth that was taken off because the position is calm. Its value is stored as if it had
    /// been searched that much deeper.
    pub(super) spared: Depth,
}

impl Interior {
    pub(super) fn new(node: Node, entry: TableEntry) -> Self {
        Self { node, entry, excludes_table_move: false, spared: 0 }
    }
}
