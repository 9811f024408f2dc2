//! Correction history: how far searches have lately moved the evaluation, after each move.
//!
//! The network makes the same mistake in many positions of one search. Those positions tend to
//! share their last moves, so a mistake that was found after a move is expected after it again.

use super::Tuning;
use super::tuning::WHOLE;
use super::value::{Depth, PLY, Value};
use crate::Colour;
use crate::eval::position::{CELLS, Cell};

/// A mean is kept in parts of a value, so that small errors are not rounded away.
const PARTS: i32 = 16;
/// An error counts as at most this, since a forced result would swamp all others.
const GREATEST_ERROR: Value = 300;
/// A search pulls a mean towards its error by a sixteenth for each ply, and by half at most.
const FULL_PULL: Depth = 16 * PLY;
const GREATEST_PULL: Depth = FULL_PULL / 2;

/// The mover's own last move and then the opponent's, where those lie below the root.
pub(super) type LastMoves = [Option<Cell>; 2];

/// The running means of the errors: by the colour to move, by whose last move it is, and by cell.
pub(super) struct Corrections([[[i16; CELLS]; 2]; 2]);

impl Corrections {
    pub(super) fn new() -> Self {
        Self([[[0; CELLS]; 2]; 2])
    }

    /// What to add to an evaluation for `colour` after these moves.
    pub(super) fn after(&self, colour: Colour, moves: LastMoves, tuning: &Tuning) -> Value {
        let means = &self.0[colour as usize];
        let [own, theirs] = [0, 1]
            .map(|whose| moves[whose].map_or(0, |cell| i32::from(means[whose][cell.index()])));
        (own * tuning.own_correction + theirs * tuning.their_correction) / (WHOLE * PARTS)
    }

    /// Notes that a search of `depth` found a value that lies `error` above the evaluation.
    pub(super) fn note(&mut self, colour: Colour, moves: LastMoves, error: Value, depth: Depth) {
        let target = PARTS * error.clamp(-GREATEST_ERROR, GREATEST_ERROR);
        let pull = (depth + PLY).clamp(0, GREATEST_PULL);
        for (means, cell) in self.0[colour as usize].iter_mut().zip(moves) {
            if let Some(cell) = cell {
                let mean = &mut means[cell.index()];
                *mean += ((target - i32::from(*mean)) * pull / FULL_PULL) as i16;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_is_expected_again_after_the_same_move_of_the_same_side() {
        let tuning = Tuning { own_correction: WHOLE, ..Tuning::default() };
        let moves = [Some(Cell(100)), None];
        let mut corrections = Corrections::new();
        for _ in 0..20 {
            corrections.note(Colour::Black, moves, -20_000, 9 * PLY);
        }
        assert_eq!(corrections.after(Colour::Black, moves, &tuning), 1 - GREATEST_ERROR);
        assert_eq!(corrections.after(Colour::White, moves, &tuning), 0);
        assert_eq!(corrections.after(Colour::Black, [Some(Cell(101)), moves[0]], &tuning), 0);
    }
}
