//! Reads a proof out of a search by threats that has succeeded.

use super::proof_number::{DISPROVED, PROVED};
use super::prover::Prover;

use crate::Proof;
use crate::eval::position::Cell;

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
        let threat = if self.position.faces_five() { None } else { Some(self.threat().await?) };
        let cells = match &threat {
            Some(threat) => {
                self.defences(threat).filter(|&cell| self.is_defence(cell, threat)).collect()
            }
            None => self.position.blocks(),
        };
        let mut defences = Vec::new();
        for cell in cells {
            self.play(cell);
            let rest = self.extract_attack().await;
            self.position.undo();
            defences.push((cell.point(), rest?));
        }
        Some(match threat {
            Some(_) => Proof::new(attack.point(), defences, threat),
            None => self.proof_of_four(attack, defences),
        })
    }
}
