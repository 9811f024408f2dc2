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
        let mut pending = vec![Branch { parent: start, proof: self, in_full: true }];
        while let Some(mut branch) = pending.pop() {
            let proof = branch.proof;
            let node = record.add(branch.parent, proof.point())?;
            let Some(otherwise) = proof.otherwise() else { continue };
            let is_four = otherwise.otherwise().is_none();
            if branch.in_full && !is_four && !seen.insert(proof.identity()) {
                record.set_comment(node, "Transposes to an earlier line.")?;
                branch.in_full = false;
            }

            let mut replies = Vec::new();
            let shown = if branch.in_full { usize::MAX } else { 1 };
            // Most replies to a quiet move change nothing, and the pass stands for those too.
            let matters = |(_, rest): &&(_, Proof)| rest.identity() != otherwise.identity();
            for (defence, rest) in proof.defences().iter().filter(matters).take(shown) {
                replies.push(Branch { parent: record.add(node, *defence)?, proof: rest, ..branch });
            }
            if replies.is_empty() || (branch.in_full && !is_four) {
                let pass = record.add(node, Move::Pass)?;
                let comment = if is_four { "The block is a foul." } else { "Any other move." };
                record.set_comment(pass, comment)?;
                replies.push(Branch { parent: pass, proof: otherwise, ..branch });
            }
            // The main line is taken first, so that it is the one shown in full.
            pending.extend(replies.into_iter().rev());
        }
        Ok(())
    }
}

/// A part of the proof that is still to be added to the record.
#[derive(Clone, Copy)]
struct Branch<'a> {
    parent: NodeId,
    proof: &'a Proof,
    /// Whether to show every defence, or only the main line.
    in_full: bool,
}
