//! The stages of one solve: fours, the likely threats, all threats, the check, and shortening.

use std::sync::Arc;

use super::progress::SharedProgress;
use super::proof_number::{DISPROVED, PROVED};
use super::prover::Prover;
use super::shorten::BY_OPEN_FOUR;
use super::{Verdict, WinBy};
use crate::eval::network::Network;
use crate::eval::pattern::Threats;
use crate::eval::position::Cell;
use crate::support::job::yield_now;
use crate::{Game, Point, Proof};

/// The nodes that the search by fours may take before the search by threats gets its turn.
const NODES_FOR_FOURS: u64 = 100_000;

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
        progress: SharedProgress,
    ) -> Verdict {
        if self.first.is_some_and(|point| !self.game.is_legal(point)) {
            return Verdict::NoWin;
        }
        let first = self.first.map(Cell::from);
        let mut prover = Prover::new(&self.game, network, progress, self.table_entries);
        let verdict = match prover.search(self.by, first).await {
            Verdict::Win(proof) if !prover.publish_if_sound(&proof, &self.game).await => {
                Verdict::Unknown
            }
            Verdict::Win(proof) if self.by == WinBy::Threats && proof.plies() > BY_OPEN_FOUR => {
                // A solver with no budget stops here.
                yield_now().await;
                Verdict::Win(prover.shorten(proof, &self.game, first).await)
            }
            verdict => {
                prover.progress.lock().is_shortest = verdict.proof().is_some();
                verdict
            }
        };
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
}
