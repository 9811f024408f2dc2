//! The stages of one solve: fours, the likely threats, all threats, and the check.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use super::proof_number::{DISPROVED, PROVED};
use super::prover::Prover;
use super::{Verdict, WinBy};
use crate::eval::network::Network;
use crate::eval::pattern::Threats;
use crate::eval::position::Cell;
use crate::record::proof::Checker;
use crate::{Game, Point, Proof, ProofError};

/// The nodes that the search by fours may take before the search by threats gets its turn.
const NODES_FOR_FOURS: u64 = 1_000_000;

/// What to solve.
pub(super) struct Question {
    pub(super) game: Game,
    pub(super) by: WinBy,
    /// If given, the move with which a win by threats must start.
    pub(super) first: Option<Point>,
    pub(super) table_entries: usize,
}

impl Question {
    pub(super) async fn answer(
        self: Arc<Self>,
        network: Network,
        nodes: Arc<AtomicU64>,
    ) -> Verdict {
        if self.first.is_some_and(|point| !self.game.is_legal(point)) {
            return Verdict::NoWin;
        }
        let mut prover = Prover::new(&self.game, network, nodes, self.table_entries);
        let mut verdict = prover.search(self.by, self.first.map(Cell::from)).await;
        if let Verdict::Win(proof) = &verdict {
            let checked = prover.check(proof, &self.game).await;
            debug_assert_eq!(checked, Ok(()), "{:?}{:?}", self.game.rules(), self.game.board());
            if checked.is_err() {
                verdict = Verdict::Unknown;
            }
        }
        prover.publish_nodes();
        verdict
    }
}

impl Prover {
    async fn search(&mut self, by: WinBy, first: Option<Cell>) -> Verdict {
        if by == WinBy::Fours {
            return self.shortest_fours(u64::MAX).await.map_or(Verdict::NoWin, Verdict::Win);
        }
        match first {
            Some(cell) if self.position.makes(self.attacker, cell, Threats::FIVE) => {
                return Verdict::Win(Proof::new(cell.point(), [], None));
            }
            Some(cell) => self.play(cell),
            None => {
                if let Some(proof) = self.shortest_fours(NODES_FOR_FOURS).await {
                    return Verdict::Win(proof);
                }
            }
        }
        // Nearly every win is among the likely threats, but only a thorough search can deny one.
        for is_thorough in [false, true] {
            self.is_thorough = is_thorough;
            self.table.clear();
            if self.prove(DISPROVED).await == PROVED {
                return self.extract(first).await.map_or(Verdict::Unknown, Verdict::Win);
            }
        }
        Verdict::NoWin
    }

    /// Replays `proof` through the plain rules.
    async fn check(&mut self, proof: &Proof, game: &Game) -> Result<(), ProofError> {
        let mut checker = Checker::new(proof, game)?;
        while !checker.step()? {
            self.nodes += 1;
            self.end_step_if_due().await;
        }
        Ok(())
    }
}
