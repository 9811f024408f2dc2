//! The state of one solve, and its stages.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::fours::Failures;
use super::numbers::Guide;
use super::table::{Edge, LOST, Table};
use super::{Verdict, WinBy};
use crate::eval::pattern::Threats;
use crate::eval::position::{Cell, Position};
use crate::record::proof::Checker;
use crate::support::job::pause;
use crate::{Colour, Game, Point, Proof};

/// Nodes between two pauses.
const SLICE: u64 = 384;

/// The nodes that the search by fours may take before the search by threats gets its turn.
const FOURS_FIRST: u64 = 1_000_000;

pub(super) struct Prover {
    pub(super) position: Position,
    pub(super) attacker: Colour,
    /// Whether every move and every win by fours is tried, and not just the likely ones.
    pub(super) thorough: bool,
    pub(super) failures: Failures,
    pub(super) table: Table,
    /// Made on first use: a win by fours needs none.
    pub(super) guide: Option<Guide>,
    /// The moves of the nodes from the root down, end to end.
    pub(super) edges: Vec<Edge>,
    pub(super) nodes: u64,
    next_pause: u64,
    published_nodes: Arc<AtomicU64>,
}

impl Prover {
    pub(super) fn new(game: &Game, published_nodes: Arc<AtomicU64>, slots: usize) -> Self {
        Self {
            position: Position::new(game),
            attacker: game.to_move(),
            thorough: false,
            failures: Failures::new(),
            table: Table::new(slots),
            guide: None,
            edges: Vec::new(),
            nodes: 0,
            next_pause: SLICE,
            published_nodes,
        }
    }

    /// `first`, if given, is the move with which a win by threats must start.
    pub(super) async fn solve(mut self, game: &Game, by: WinBy, first: Option<Point>) -> Verdict {
        if first.is_some_and(|point| !game.is_legal(point)) {
            return Verdict::NoWin;
        }
        let mut verdict = self.search(by, first.map(Cell::from)).await;
        if let Verdict::Win(proof) = &verdict {
            let checked = self.check(proof, game).await;
            debug_assert_eq!(checked, Ok(()), "{:?}{:?}", game.rules(), game.board());
            if checked.is_err() {
                verdict = Verdict::Unknown;
            }
        }
        self.published_nodes.store(self.nodes, Relaxed);
        verdict
    }

    async fn search(&mut self, by: WinBy, first: Option<Cell>) -> Verdict {
        if by == WinBy::Fours {
            return self.shortest_fours(u64::MAX).await.map_or(Verdict::NoWin, Verdict::Win);
        }
        match first {
            Some(cell) if self.position.threats(self.attacker, cell).has(Threats::FIVE) => {
                return Verdict::Win(Proof::new(cell.point(), [], None));
            }
            Some(cell) => self.play(cell),
            None => {
                if let Some(proof) = self.shortest_fours(FOURS_FIRST).await {
                    return Verdict::Win(proof);
                }
            }
        }
        for thorough in [false, true] {
            self.thorough = thorough;
            self.table.clear();
            if self.prove(LOST).await == 0 {
                return self.extract(first).await.map_or(Verdict::Unknown, Verdict::Win);
            }
        }
        Verdict::NoWin
    }

    async fn check(&mut self, proof: &Proof, game: &Game) -> Result<(), crate::ProofError> {
        let mut checker = Checker::new(proof, game)?;
        while !checker.step()? {
            self.nodes += 1;
            self.rest().await;
        }
        Ok(())
    }

    pub(super) fn play(&mut self, cell: Cell) {
        self.position.play(cell);
        self.nodes += 1;
    }

    /// Plays `cell`, looks, and takes it back.
    pub(super) fn with<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play(cell);
        let seen = look(self);
        self.position.undo();
        seen
    }

    /// Ends the step, if it has had its share of nodes.
    pub(super) async fn rest(&mut self) {
        if self.nodes >= self.next_pause {
            self.next_pause = self.nodes + SLICE;
            self.published_nodes.store(self.nodes, Relaxed);
            pause().await;
        }
    }
}
