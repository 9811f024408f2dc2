//! Runs the network on a position, redoing only what the latest moves changed.

use std::sync::Arc;

use fearless_simd::{Simd, dispatch};

use super::Network;
use super::kernels::{Channels, activate};
use super::layout::*;
use super::model::{Model, Side};
use crate::eval::position::{CELLS, Cell, CellSet, CellState, Frame, Position};

/// The board's activated channels, summed, in the frame with this serial.
#[derive(Clone, Copy)]
struct Totals {
    serial: u64,
    channels: [i32; CHANNELS],
}

/// The first layer's sums for one position. It catches up only when it is asked, so the moves
/// that a search plays and takes back without an evaluation cost nothing here.
#[derive(Clone)]
pub(crate) struct Accumulator {
    model: Arc<Model>,
    /// The summed features of each of the position's cell states.
    sums: Vec<Channels>,
    /// One for each of the position's frames, as far as they have been followed.
    totals: Vec<Totals>,
}

/// Clips to the range of the hidden layer's inputs and outputs.
#[inline(always)]
fn clip(value: i32) -> i16 {
    value.clamp(0, CEILING * HIDDEN_ONE - 1) as i16
}

impl Model {
    /// What one line of a cell adds to its channels, as Black sees it and as White does.
    #[inline(always)]
    fn features(&self, state: &CellState, line: u32) -> [&Channels; 2] {
        let [black, white] = &self.0;
        [
            &black.features[state.views[0].code(line).feature()],
            &white.features[state.views[1].code(line).feature()],
        ]
    }
}

impl Accumulator {
    pub(crate) fn new(network: &Network, position: &Position) -> Self {
        let mut accumulator = Self {
            model: network.model(position.rules().rule()),
            sums: Vec::with_capacity(position.states().len() + CELLS),
            totals: Vec::new(),
        };
        dispatch!(position.backend().level(), simd => accumulator.add_empty_board(simd, position));
        accumulator
    }

    /// The worth of the position to the side to move.
    pub(crate) fn value(&mut self, position: &Position) -> i32 {
        dispatch!(position.backend().level(), simd => {
            let (side, hidden) = self.hidden_layer(simd, position);
            let products = hidden.iter().zip(&side.value_row).map(|(&a, &b)| a as i32 * b as i32);
            let sum = products.fold(0, i32::wrapping_add) / HIDDEN_ONE + i32::from(side.value_bias);
            sum * VALUE_GAIN * VALUE_PER_LOGIT / ONE
        })
    }

    /// Calls `scored` with each cell and its logit, in the order of the cells.
    pub(crate) fn policy(
        &mut self,
        position: &Position,
        cells: CellSet,
        mut scored: impl FnMut(Cell, i32),
    ) {
        const LOGIT_SHIFT: u32 = (ACTIVE_ONE * ONE / POLICY_GAIN / NAT).ilog2();
        dispatch!(position.backend().level(), simd => {
            let weights = self.policy_weights(simd, position);
            for cell in cells {
                let sums = &self.sums[position.latest(cell)];
                scored(cell, sums.activated_dot(simd, &weights) >> LOGIT_SHIFT);
            }
        });
    }

    /// The weights with which the policy reads each cell's channels in this position.
    #[inline(always)]
    fn policy_weights(&mut self, simd: impl Simd, position: &Position) -> Channels {
        let (side, hidden) = self.hidden_layer(simd, position);
        let sums = side.policy.apply(simd, &hidden);
        let mut weights = Channels::ZERO;
        for ((weight, sum), &bias) in weights.0.iter_mut().zip(&sums).zip(&side.policy_bias) {
            let sum = (sum >> HIDDEN_ONE.ilog2()).wrapping_add(bias.into());
            *weight = sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        weights
    }

    /// The part of the network for the side to move, and the outputs of its hidden layer.
    #[inline(always)]
    fn hidden_layer(&mut self, simd: impl Simd, position: &Position) -> (&Side, [i16; HIDDEN]) {
        const POOL_SHIFT: u32 = (POOL * ACTIVE_ONE / HIDDEN_ONE).ilog2();
        self.catch_up(simd, position);
        let side = &self.model.0[position.to_move() as usize];
        let totals = &self.totals[self.totals.len() - 1].channels;
        let mut inputs = [0; CHANNELS];
        for (input, total) in inputs.iter_mut().zip(totals) {
            *input = clip(total >> POOL_SHIFT);
        }
        let sums = side.hidden.apply(simd, &inputs);
        let mut hidden = [0; HIDDEN];
        for ((unit, sum), &bias) in hidden.iter_mut().zip(&sums).zip(&side.hidden_bias) {
            let bias = i32::from(bias) * (BIAS_GAIN * HIDDEN_ONE / ONE);
            *unit = clip((sum >> ONE.ilog2()).wrapping_add(bias));
        }
        (side, hidden)
    }

    /// Sums the features of each cell of the position's first frame from nothing.
    #[inline(always)]
    fn add_empty_board(&mut self, simd: impl Simd, position: &Position) {
        let frame = position.frames()[0];
        let mut totals = Totals { serial: frame.serial, channels: [0; CHANNELS] };
        for state in &position.states()[..frame.end] {
            let mut sums = Channels::ZERO;
            let mut active = Channels::ZERO;
            for line in 0..4 {
                let [black, white] = self.model.features(state, line);
                for vector in Channels::vectors(simd) {
                    let added = black.get(simd, vector) + white.get(simd, vector);
                    sums.set(simd, vector, sums.get(simd, vector) + added);
                }
            }
            for vector in Channels::vectors(simd) {
                active.set(simd, vector, activate(simd, sums.get(simd, vector)));
            }
            active.add_to(&mut totals.channels);
            self.sums.push(sums);
        }
        self.totals.push(totals);
    }

    /// Drops the moves that were taken back since the last call, and follows those played.
    #[inline(always)]
    fn catch_up(&mut self, simd: impl Simd, position: &Position) {
        let frames = position.frames();
        let states = position.states();
        let last_shared =
            self.totals.iter().zip(frames).rposition(|(ours, frame)| ours.serial == frame.serial);
        self.totals.truncate(last_shared.unwrap_or(0) + 1);
        if self.sums.len() < states.len() {
            self.sums.resize(states.len(), Channels::ZERO);
        }
        for frame in &frames[self.totals.len()..] {
            let change = self.follow(simd, frame, states);
            let mut channels = self.totals[self.totals.len() - 1].channels;
            change.add_to(&mut channels);
            self.totals.push(Totals { serial: frame.serial, channels });
        }
    }

    /// Works out the sums of the states that one move added, and gives the change in the totals.
    /// That fits 16 bits, since at most 41 cells change, each by less than [`ACTIVE_ONE`].
    #[inline(always)]
    fn follow(&mut self, simd: impl Simd, frame: &Frame, states: &[CellState]) -> Channels {
        let mut change = Channels::ZERO;
        let Some((taken, neighbours)) = states[frame.start..frame.end].split_first() else {
            return change;
        };
        let model = &*self.model;
        let (older_sums, new_sums) = self.sums.split_at_mut(frame.start + 1);

        // The cell that the stone took no longer counts.
        let taken = &older_sums[usize::from(taken.previous)];
        for vector in Channels::vectors(simd) {
            change.set(simd, vector, -activate(simd, taken.get(simd, vector)));
        }

        // Each other cell changed on one line.
        for (state, sums) in neighbours.iter().zip(new_sums) {
            let previous = usize::from(state.previous);
            let line = u32::from(state.line);
            let old_sums = &older_sums[previous];
            let [old_black, old_white] = model.features(&states[previous], line);
            let [new_black, new_white] = model.features(state, line);
            for vector in Channels::vectors(simd) {
                let before = old_sums.get(simd, vector);
                let kept = before - old_black.get(simd, vector) - old_white.get(simd, vector);
                let after = kept + new_black.get(simd, vector) + new_white.get(simd, vector);
                let gain = activate(simd, after) - activate(simd, before);
                change.set(simd, vector, change.get(simd, vector) + gain);
                sums.set(simd, vector, after);
            }
        }
        change
    }

    /// The value, then the logit of each empty cell: what [`plain::outputs`](super::plain) gives.
    #[cfg(any(test, feature = "unstable"))]
    pub(crate) fn outputs(&mut self, position: &Position) -> Vec<i32> {
        let mut outputs = vec![self.value(position)];
        self.policy(position, position.empty_cells(), |_, logit| outputs.push(logit));
        outputs
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::eval::network::plain;
    use crate::eval::position::tests::{any_game, config};
    use crate::support::backend::Backend;

    proptest! {
        #![proptest_config(config(64))]

        #[test]
        fn a_followed_position_matches_the_plain_network_on_every_back_end(
            game in any_game(),
            backend in prop::sample::select(Backend::available()),
            steps in prop::collection::vec((any::<prop::sample::Index>(), 0..8_u8), 0..40),
        ) {
            let network = Network::built_in();
            let mut position = Position::with_backend(&game, backend);
            let mut accumulator = Accumulator::new(&network, &position);
            let root = position.frames().len();
            for (pick, step) in steps {
                let empty: Vec<_> = position.empty_cells().collect();
                match step {
                    0..=2 if position.frames().len() > root => position.undo(),
                    4.. if !empty.is_empty() => position.play(*pick.get(&empty)),
                    _ => position.pass(),
                }
                // Every other step is skipped, so that there is something to catch up on.
                if step % 2 == 1 {
                    let expected = plain::outputs(&network, &position);
                    prop_assert_eq!(accumulator.outputs(&position), expected);
                }
            }
        }
    }
}
