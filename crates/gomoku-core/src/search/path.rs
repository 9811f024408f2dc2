//! What the search knows of each position between the root and the present one.

use std::ops::{Index, IndexMut};

use super::context::Context;
use super::value::{MAX_PLY, Value};
use crate::eval::position::Cell;

/// One position on the path.
#[derive(Clone, Copy, Default)]
pub(super) struct Visit {
    /// The move that led here. The root has none.
    pub(super) last_move: Option<Cell>,
    /// The surprisal of the last move that was not forced. It is negative if that move was the
    /// mover's own.
    pub(super) surprisal: i32,
    /// The static evaluation. A position with a five to block has none, so it takes its parent's.
    pub(super) evaluation: Value,
    pub(super) table_move: Option<Cell>,
    pub(super) context: Context,
}

/// The visits, by ply. Those below the present position are left over.
pub(super) struct Path(Vec<Visit>);

impl Path {
    pub(super) fn new() -> Self {
        Self(vec![Visit::default(); MAX_PLY + 2])
    }

    /// The visit so many `plies` before `ply`, unless that is above the root.
    pub(super) fn before(&self, ply: usize, plies: usize) -> Option<&Visit> {
        ply.checked_sub(plies).map(|earlier| &self.0[earlier])
    }

    /// Starts the visit that follows a move at `ply`.
    pub(super) fn follow(&mut self, ply: usize, cell: Cell, surprisal: i32) {
        let evaluation = -self.0[ply].evaluation;
        self.0[ply + 1] =
            Visit { last_move: Some(cell), surprisal, evaluation, ..Visit::default() };
    }
}

impl Index<usize> for Path {
    type Output = Visit;

    fn index(&self, ply: usize) -> &Visit {
        &self.0[ply]
    }
}

impl IndexMut<usize> for Path {
    fn index_mut(&mut self, ply: usize) -> &mut Visit {
        &mut self.0[ply]
    }
}
