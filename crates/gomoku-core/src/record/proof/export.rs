//! A proof as a record, to step through or save.

use std::collections::BTreeSet;

use super::tree::Proof;
use crate::record::tree::{EditError, NodeId, Record};
use crate::rules::{Game, Move};

impl Proof {
    /// The record of `game`, followed by this proof with a variation for each defence.
    ///
    /// A pass stands for every unlisted defence, and leads to the continuation; after a four that
    /// can be blocked it is left out. A line that transposes into an earlier one shows only its
    /// main line from there. Comments say which is which.
    pub fn to_record(&self, game: &Game) -> Record {
        let mut record = Record::from_game(game);
        // Only a move off the board, which no sound proof has, ends the record early.
        let _ = self.add_to(&mut record, game);
        record
    }

    fn add_to(&self, record: &mut Record, game: &Game) -> Result<(), EditError> {
        let start = record.end_of_line(NodeId::ROOT);
        record.set_comment(start, &format!("{} wins by force.", game.to_move()))?;
        let mut seen = BTreeSet::new();
        let mut pending = vec![(start, self, true)];
        while let Some((parent, proof, mut in_full)) = pending.pop() {
            let node = record.add(parent, proof.point())?;
            let Some(otherwise) = proof.otherwise() else { continue };
            let is_four = otherwise.otherwise().is_none();
            if in_full && !is_four && !seen.insert(proof.identity()) {
                record.set_comment(node, "Transposes to an earlier line.")?;
                in_full = false;
            }
            let first = pending.len();
            let shown = if in_full { usize::MAX } else { 1 };
            for (defence, rest) in proof.defences().iter().take(shown) {
                pending.push((record.add(node, *defence)?, rest, in_full));
            }
            if proof.defences().is_empty() || in_full && !is_four {
                let pass = record.add(node, Move::Pass)?;
                let comment = if is_four { "The block is a foul." } else { "Any other move." };
                record.set_comment(pass, comment)?;
                pending.push((pass, otherwise, in_full));
            }
            pending[first..].reverse();
        }
        Ok(())
    }
}
