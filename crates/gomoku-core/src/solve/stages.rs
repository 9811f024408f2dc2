//! The stages of one solve: fours, the likely threats, all threats, the check, and shortening.

use std::sync::Arc;

use super::guided::Guide;
use super::ordering::Trust;
use super::progress::SharedProgress;
use super::proof_number::{PROVED, ProofNumber, is_open};
use super::prover::Prover;
use super::shorten::{BY_OPEN_FOUR, BY_OPEN_THREE, PLIES_PER_MOVE};
use super::{Verdict, WinBy};
use crate::eval::network::Network;
use crate::eval::pattern::Threats;
use crate::eval::position::Cell;
use crate::support::job::yield_now;
use crate::{Game, Point, Proof};

/// The nodes that the search by fours may take before the search by threats gets its turn.
const NODES_FOR_FOURS: u64 = 100_000;
/// The nodes of the first two attempts at a win by threats.
const NODES_WITH_TRUST: u64 = 200_000;
const NODES_WITH_WARINESS: u64 = 500_000;
/// The nodes that the search by threats may take before quiet moves get theirs.
const NODES_FOR_THREATS: u64 = 300_000;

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
        let mut prover = Prover::new(&self.game, network.clone(), progress, self.table_entries);
        let verdict = match self.by {
            WinBy::Fours => prover.answer_by_fours(&self.game).await,
            WinBy::Threats => prover.answer_by_threats(&self.game, first).await,
            WinBy::AnyMoves => prover.answer_by_any_moves(&self.game, network).await,
        };
        prover.publish_nodes();
        verdict
    }
}

impl Prover {
    async fn answer_by_fours(&mut self, game: &Game) -> Verdict {
        // The caller may want no more than a first win, and the quick search finds most at once.
        let first = match self.quick_fours() {
            None => self.any_fours().await,
            quick => quick,
        };
        let Some(mut best) = first else { return Verdict::NoWin };
        if !self.publish_if_sound(&best, game).await {
            return Verdict::Unknown;
        }
        if best.plies() > BY_OPEN_FOUR {
            yield_now().await;
            self.most_plies = Some(best.plies() - PLIES_PER_MOVE);
            if let Some(shortest) = self.shortest_fours(u64::MAX).await {
                best = shortest;
                if !self.publish_if_sound(&best, game).await {
                    return Verdict::Unknown;
                }
            }
        }
        self.progress.lock().is_shortest = true;
        Verdict::Win(best)
    }

    async fn answer_by_threats(&mut self, game: &Game, first: Option<Cell>) -> Verdict {
        match self.search_threats(first).await {
            Verdict::Win(proof) => self.check_and_shorten(proof, game, first, true).await,
            verdict => verdict,
        }
    }

    async fn answer_by_any_moves(&mut self, game: &Game, network: Network) -> Verdict {
        self.table.clear();
        let mut proof = self.shortest_fours(NODES_FOR_FOURS).await;
        if proof.is_none() {
            proof = self.prove_within(NODES_FOR_THREATS).await;
        }
        if proof.is_none() {
            proof = self.follow_engine(&mut Guide::new(game, network)).await;
        }
        match proof {
            Some(proof) => self.check_and_shorten(proof, game, None, false).await,
            None => Verdict::Unknown,
        }
    }

    /// Only wins by threats are sought. So if the question `is_by_threats`, the last is the shortest.
    async fn check_and_shorten(
        &mut self,
        mut proof: Proof,
        game: &Game,
        first: Option<Cell>,
        is_by_threats: bool,
    ) -> Verdict {
        if !self.publish_if_sound(&proof, game).await {
            return Verdict::Unknown;
        }
        let mut is_complete = true;
        if proof.plies() > BY_OPEN_FOUR {
            // A solver with no budget stops here.
            yield_now().await;
            is_complete = self.shorten(&mut proof, game, first).await;
        }
        // A win in three plies is one by fours.
        let is_shortest = is_complete && (is_by_threats || proof.plies() <= BY_OPEN_THREE);
        self.progress.lock().is_shortest = is_shortest;
        Verdict::Win(proof)
    }

    async fn search_threats(&mut self, first: Option<Cell>) -> Verdict {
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
        let number = self.attempt_in_every_way().await;
        let verdict = match number {
            PROVED => self.extract(first).await.map_or(Verdict::Unknown, Verdict::Win),
            _ => Verdict::NoWin,
        };
        self.ordering.trust = Trust::WARY;
        verdict
    }

    /// Decides the position. A search that takes long has usually gone astray, and one of another
    /// kind often finds the win soon.
    async fn attempt_in_every_way(&mut self) -> ProofNumber {
        self.table.clear();
        // Nearly every win is among the likely threats, but only a thorough search can deny one.
        let mut likely = self.attempt(Trust::FULL, false, NODES_WITH_TRUST).await;
        if is_open(likely) {
            likely = self.attempt(Trust::WARY, false, NODES_WITH_WARINESS).await;
        }
        if likely == PROVED { PROVED } else { self.attempt(Trust::MODERATE, true, u64::MAX).await }
    }

    /// Searches for at most so many `nodes`, knowing only what earlier attempts proved.
    async fn attempt(&mut self, trust: Trust, is_thorough: bool, nodes: u64) -> ProofNumber {
        self.ordering.trust = trust;
        self.is_thorough = is_thorough;
        self.table.keep_only(PROVED).await;
        self.prove_for(nodes).await
    }
}
