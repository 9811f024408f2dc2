//! No proof reaches the caller until the checker has passed it.

use super::prover::Prover;
use crate::record::proof::Checker;
use crate::{Game, Proof, ProofError};

impl Prover {
    /// Shows `proof` to the caller if it passes the check, and tells whether it did.
    pub(super) async fn publish_if_sound(&mut self, proof: &Proof, game: &Game) -> bool {
        let checked = self.check(proof, game).await;
        debug_assert_eq!(checked, Ok(()), "{:?}{:?}", game.rules(), game.board());
        self.publish_nodes();
        let mut progress = self.progress.lock();
        if checked.is_ok() && progress.proof.replace(proof.clone()).is_none() {
            progress.nodes_at_first_proof = self.nodes;
        }
        checked.is_ok()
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
