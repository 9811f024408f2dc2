//! Correction history: how far searches have lately moved the evaluation, in like positions.
//!
//! The network makes the same mistake in many positions of one search. Those positions tend to be
//! alike, so a mistake that was found in one [`Context`] is expected there again.

use super::Tuning;
use super::context::Context;
use super::tuning::WHOLE;
use super::value::{Depth, PLY, Value};

/// The means share this many places, and may collide.
const PLACES: usize = 1 << 15;
/// A mean is kept in parts of a value, so that small errors are not rounded away.
const PARTS: i32 = 16;
/// An error counts as at most this, since a forced result would swamp all others.
const GREATEST_ERROR: Value = 300;
/// A search pulls a mean towards its error by a tenth for each ply, and by half at most.
const FULL_PULL: Depth = 10 * PLY;
const GREATEST_PULL: Depth = FULL_PULL / 2;

/// The running means of the errors, by key.
#[derive(Default)]
pub(super) struct Corrections(Vec<i16>);

impl Corrections {
    pub(super) fn new() -> Self {
        Self(vec![0; PLACES])
    }

    pub(super) fn means(&mut self) -> &mut [i16] {
        &mut self.0
    }

    /// What to add to an evaluation in this `context`.
    pub(super) fn expected(&self, context: Context, tuning: &Tuning) -> Value {
        let means = context.keys().map(|key| i32::from(self.0[usize::from(key) % PLACES]));
        let terms = means.into_iter().zip(tuning.correction_weights());
        terms.map(|(mean, weight)| mean * weight).sum::<i32>() / (WHOLE * PARTS)
    }

    /// Notes that a search of `depth` found a value that lies `error` above the evaluation.
    pub(super) fn note(&mut self, context: Context, error: Value, depth: Depth) {
        let target = PARTS * error.clamp(-GREATEST_ERROR, GREATEST_ERROR);
        let pull = (depth + PLY).clamp(0, GREATEST_PULL);
        for key in context.keys() {
            let mean = &mut self.0[usize::from(key) % PLACES];
            *mean += ((target - i32::from(*mean)) * pull / FULL_PULL) as i16;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::eval::position::{Cell, Position};
    use crate::{Game, Rules};

    #[test]
    fn an_error_is_expected_again_after_the_same_move_of_the_same_side() {
        let tuning = Tuning {
            own_correction: WHOLE,
            their_correction: 0,
            attacks_correction: 0,
            fours_correction: 0,
            ..Tuning::default()
        };
        let mut position = Position::new(&Game::new(Rules::freestyle()));
        let moves = [Some(Cell(100)), None];
        let mut corrections = Corrections::new();
        for _ in 0..20 {
            corrections.note(Context::of(&position, moves), -20_000, 9 * PLY);
        }
        let expected =
            |position: &_, moves| corrections.expected(Context::of(position, moves), &tuning);
        assert_eq!(expected(&position, moves), 1 - GREATEST_ERROR);
        assert_eq!(expected(&position, [Some(Cell(101)), moves[0]]), 0);
        position.pass();
        assert_eq!(expected(&position, moves), 0);
    }
}
