//! Looks for a shorter proof, by repeating the search by threats with ever fewer plies allowed.
//!
//! Stones are never taken off, so a position always lies at the same depth, and the table needs
//! to know nothing of the limit. What has failed stays failed as the limit falls, and the parts of
//! earlier proofs that are short enough are used again.

use super::proof_number::{DISPROVED, PROVED};
use super::prover::Prover;
use crate::eval::position::{Cell, Win};
use crate::{Game, Proof};

/// A five takes one ply, and each move before it two more.
pub(super) const PLIES_PER_MOVE: u32 = 2;
/// The plies of a win that starts with an open four, and with an open three.
pub(super) const BY_OPEN_FOUR: u32 = Win::BY_WINNING_FOUR as u32;
pub(super) const BY_OPEN_THREE: u32 = BY_OPEN_FOUR + PLIES_PER_MOVE;

impl Prover {
    /// Publishes each proof that is shorter than the last, and leaves the shortest in `best`. True if
    /// every shorter win by threats has been ruled out.
    pub(super) async fn shorten(
        &mut self,
        best: &mut Proof,
        game: &Game,
        first: Option<Cell>,
    ) -> bool {
        for is_thorough in [false, true] {
            self.is_thorough = is_thorough;
            self.table.clear();
            while best.plies() > BY_OPEN_FOUR {
                self.most_plies = Some(best.plies() - PLIES_PER_MOVE);
                if self.prove(DISPROVED).await != PROVED {
                    break;
                }
                let Some(shorter) = self.extract(first).await else {
                    return false;
                };
                if !self.publish_if_sound(&shorter, game).await {
                    return false;
                }
                *best = shorter;
                self.table.keep_only(DISPROVED).await;
            }
        }
        true
    }

    /// The most plies that a win may still take from here, if there is a limit.
    pub(super) fn plies_left(&self) -> Option<u32> {
        Some(self.most_plies?.saturating_sub(self.depth()))
    }

    /// Whether a win that takes so many `plies` from here is short enough.
    pub(super) fn has_time_for(&self, plies: u32) -> bool {
        self.plies_left().is_none_or(|left| plies <= left)
    }

    /// A win from here that an earlier proof holds, if it is short enough.
    pub(super) fn known_proof(&self) -> Option<&Proof> {
        self.extracted.get(&self.position.key()).filter(|proof| self.has_time_for(proof.plies()))
    }
}
