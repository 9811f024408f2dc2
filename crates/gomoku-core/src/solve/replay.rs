//! Plays a proof over again in a like position, and mends it where it fails (simulation). That is
//! far quicker than a search, and most replies to a quiet move change little or nothing.

use super::prover::Prover;
use crate::eval::position::Cell;
use crate::{Point, Proof};

/// The nodes that a search may take to mend one move of a proof.
const NODES_FOR_MENDING: u64 = 2_000;

impl Prover {
    /// A win by threats for the attacker, who is to move, along the lines of `model`.
    pub(super) async fn replay(&mut self, model: &Proof) -> Option<Proof> {
        if let Some(proof) = self.five().or_else(|| self.known_proof().cloned()) {
            return Some(proof);
        }
        self.end_step_if_due().await;
        let proof = self.replay_with(model.point().into(), model).await?;
        self.extracted.insert(self.position.key(), proof.clone());
        Some(proof)
    }

    /// The same, but with `attack` as the first move, if that works.
    async fn replay_with(&mut self, attack: Cell, model: &Proof) -> Option<Proof> {
        if self.position.is_empty(attack) && !self.position.is_foul(self.attacker, attack) {
            self.play(attack);
            let proof = Box::pin(self.replay_defences(attack, model)).await;
            self.position.undo();
            if proof.is_some() {
                return proof;
            }
        }
        self.prove_within(NODES_FOR_MENDING).await
    }

    async fn replay_defences(&mut self, attack: Cell, model: &Proof) -> Option<Proof> {
        let (threat, cells) = self.forcing_defences(model.otherwise()).await?;
        let mut defences = Vec::new();
        for cell in cells {
            self.play(cell);
            let rest = match model.defences().iter().find(|(listed, _)| *listed == cell.point()) {
                Some((_, rest)) => self.replay(rest).await,
                None => self.meet_new_defence(model).await,
            };
            self.position.undo();
            defences.push((cell.point(), rest?));
        }
        let proof = self.forcing_proof(attack, defences, threat);
        Some(if is_copy(&proof, model) { model.clone() } else { proof })
    }

    /// After the block of a new four, the same threat stands and the same defences follow.
    async fn meet_new_defence(&mut self, model: &Proof) -> Option<Proof> {
        let block = self.position.faces_five().then(|| self.position.blocks().next()).flatten();
        match block.filter(|_| self.five().is_none()) {
            Some(block) => self.replay_with(block, model).await,
            None => self.prove_within(NODES_FOR_MENDING).await,
        }
    }
}

/// Whether `proof` has the same move and the very same branches as `model`, which can then stand
/// for it and save the memory.
fn is_copy(proof: &Proof, model: &Proof) -> bool {
    let is_same = |a: &Proof, b: &Proof| {
        a.identity() == b.identity() || a.plies() == 1 && b.plies() == 1 && a.point() == b.point()
    };
    let is_in_model = |(point, rest): &(Point, Proof)| {
        model.defences().iter().any(|(listed, same)| listed == point && is_same(rest, same))
    };
    proof.point() == model.point()
        && proof.otherwise().zip(model.otherwise()).is_some_and(|(a, b)| is_same(a, b))
        && proof.defences().len() == model.defences().len()
        && proof.defences().iter().all(is_in_model)
}
