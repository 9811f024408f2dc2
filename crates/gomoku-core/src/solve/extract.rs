//! Reads a proof out of a search by threats that has succeeded.

use super::proof_number::{DISPROVED, PROVED};
use super::prover::Prover;
use crate::eval::pattern::Threats;
use crate::eval::position::{Cell, CellSet};
use crate::{Point, Proof};

/// The most positions in a proof. A larger one counts as out of budget.
const MAX_POSITIONS: usize = 200_000;

impl Prover {
    /// The proof of the present position, or if `first` has been played, of the one before it.
    pub(super) async fn extract(&mut self, first: Option<Cell>) -> Option<Proof> {
        match first {
            Some(cell) => self.extract_defences(cell).await,
            None => self.extract_attack().await,
        }
    }

    /// A win by threats for the attacker, who is to move, if a search of so many `nodes` finds one.
    pub(super) async fn prove_within(&mut self, nodes: u64) -> Option<Proof> {
        if self.prove_for(nodes).await == PROVED { self.extract_attack().await } else { None }
    }

    async fn extract_attack(&mut self) -> Option<Proof> {
        let key = self.position.key();
        if let Some(proof) = self.known_proof() {
            return Some(proof.clone());
        }
        self.end_step_if_due().await;
        let proof = match self.quick_fours() {
            Some(proof) => proof,
            None => {
                // Proves again whatever the table has forgotten.
                if self.extracted.len() >= MAX_POSITIONS || self.prove(DISPROVED).await != PROVED {
                    return None;
                }
                let cell = self.table.get(key)?.best;
                self.play(cell);
                let proof = Box::pin(self.extract_defences(cell)).await;
                self.position.undo();
                proof?
            }
        };
        self.extracted.insert(key, proof.clone());
        Some(proof)
    }

    /// The proof that starts with `attack`, which has just been played.
    async fn extract_defences(&mut self, attack: Cell) -> Option<Proof> {
        let (threat, cells) = self.forcing_defences(None).await?;
        let mut defences = Vec::new();
        for cell in cells {
            self.play(cell);
            let rest = self.extract_attack().await;
            self.position.undo();
            defences.push((cell.point(), rest?));
        }
        Some(self.forcing_proof(attack, defences, threat))
    }

    /// If the attacker's last move is forcing: the win by fours that it threatens, unless it is a
    /// four itself, and just the replies that stop that. The `likely` threat is tried first.
    pub(super) async fn forcing_defences(
        &mut self,
        likely: Option<&Proof>,
    ) -> Option<(Option<Proof>, CellSet)> {
        if self.position.can_make(self.defender(), Threats::FIVE) {
            return None;
        }
        if self.position.faces_five() {
            return Some((None, self.position.blocks()));
        }
        let threat = match likely.filter(|threat| self.is_threatened(threat)) {
            Some(threat) => threat.clone(),
            None => self.threat().await?,
        };
        let cells = self.defences(&threat);
        Some((Some(threat), cells))
    }

    /// The proof of the forcing move just played on `attack`.
    pub(super) fn forcing_proof(
        &mut self,
        attack: Cell,
        defences: Vec<(Point, Proof)>,
        threat: Option<Proof>,
    ) -> Proof {
        match threat {
            Some(_) => Proof::new(attack.point(), defences, threat),
            None => self.proof_of_four(attack, defences),
        }
    }
}
