//! The moves that a network in training likes best.

use fearless_simd::Simd;

use crate::network::neural::features::{self, Features};
use crate::network::neural::layers::chance;
use crate::network::neural::net::{Net, Slots};
use crate::network::position::Position;

/// Rows are fetched this many evaluations before they are read.
const FETCHED_AHEAD: usize = 2;

/// An afterstate, and the network's value of it.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) afterstate: Position,
    pub(super) value: f32,
}

/// Finds the best moves of several positions at once, so that their rows are fetched side by side.
#[derive(Default)]
pub(super) struct Chooser {
    /// Each legal move, with the number of its position.
    moves: Vec<(usize, Position)>,
    features: Vec<Features>,
    slots: Vec<Slots>,
    best: Vec<(i32, Position)>,
    choices: Vec<Option<Choice>>,
}

impl Chooser {
    /// The best move of each position; `None` where the game is lost.
    #[inline(always)]
    pub(super) fn choose<S: Simd>(
        &mut self,
        simd: S,
        net: &Net,
        positions: &[Position],
    ) -> &[Option<Choice>] {
        self.choose_among(simd, net, positions, |_| true)
    }

    /// The best of those moves whose afterstate `is_allowed`.
    #[inline(always)]
    pub(super) fn choose_among<S: Simd>(
        &mut self,
        simd: S,
        net: &Net,
        positions: &[Position],
        is_allowed: impl Fn(Position) -> bool,
    ) -> &[Option<Choice>] {
        self.moves.clear();
        self.features.clear();
        self.slots.clear();
        for (number, position) in positions.iter().enumerate() {
            let (afterstates, mut legal) = position.afterstates();
            while let Some(direction) = legal.pop_first() {
                let afterstate = afterstates[direction as usize];
                if is_allowed(afterstate) {
                    self.moves.push((number, afterstate));
                    self.features.push(features::find(simd, afterstate));
                }
            }
        }
        for features in &self.features {
            self.slots.push(net.look_up(features));
        }
        // No move leaves an empty board, so that stands for no move.
        let none = Position::default();
        self.best.clear();
        self.best.resize(positions.len(), (i32::MIN, none));
        for (index, (number, afterstate)) in self.moves.iter().enumerate() {
            if let Some(later) = self.slots.get(index + FETCHED_AHEAD) {
                net.prefetch(later);
            }
            let found = (net.output(simd, &self.slots[index]), *afterstate);
            let best = &mut self.best[*number];
            *best = std::hint::select_unpredictable(found.0 >= best.0, found, *best);
        }
        self.choices.clear();
        for &(output, afterstate) in &self.best {
            self.choices
                .push((afterstate != none).then_some(Choice { afterstate, value: chance(output) }));
        }
        &self.choices
    }
}
