//! Positions as the trainer reads them.

use gomoku_core::unstable::{Probe, Role};
use gomoku_core::{Game, Point, Rule};

use super::features::Input;

/// A position, its worth, and perhaps its best move.
pub struct Example {
    pub(super) role: Role,
    /// The features of the lines that are not blank, point after point.
    pub(super) inputs: Vec<Input>,
    /// How many inputs each vacant point has. The moves that a search would consider come first.
    pub(super) counts: Vec<u8>,
    /// How many moves a search would consider.
    pub(super) candidates: usize,
    /// The place of the best move among those.
    pub(super) best: Option<usize>,
    pub(super) chance: f32,
}

impl Example {
    /// The examples along the `moves` of a game that starts at `start`. `label` gives, for the
    /// position before a move, the winning chance of the side to move and perhaps its best move.
    ///
    /// Positions that a search never evaluates are left out, and an occupied point ends the game.
    pub fn along(
        start: &Game,
        moves: &[Point],
        mut label: impl FnMut(usize) -> Option<(f32, Option<Point>)>,
    ) -> Vec<Self> {
        let mut probe = Probe::new(start);
        let mut examples = Vec::new();
        for (index, &point) in moves.iter().enumerate() {
            if let Some((chance, best)) = label(index)
                && probe.is_quiet()
            {
                examples.push(Self::new(start.rules().rule(), &mut probe, chance, best));
            }
            if !probe.play(point) {
                break;
            }
        }
        examples
    }

    pub(super) fn new(rule: Rule, probe: &mut Probe, chance: f32, best: Option<Point>) -> Self {
        const USUAL_INPUTS_PER_POINT: usize = 4;
        let mover = probe.to_move();
        let [candidates, others] = probe.candidates_and_others();
        let points = candidates.len() + others.len();
        let mut inputs = Vec::with_capacity(USUAL_INPUTS_PER_POINT * points);
        let mut counts = Vec::with_capacity(points);
        for &point in candidates.iter().chain(&others) {
            let before = inputs.len();
            for colour in [mover, mover.opponent()] {
                let role = Role::of(rule, colour);
                for feature in probe.features(colour, point) {
                    if feature != 0 {
                        inputs.push(Input::new(role, feature, colour != mover));
                    }
                }
            }
            counts.push((inputs.len() - before) as u8);
        }
        Self {
            role: Role::of(rule, mover),
            inputs,
            counts,
            candidates: candidates.len(),
            best: candidates.iter().position(|&point| Some(point) == best),
            chance,
        }
    }
}
