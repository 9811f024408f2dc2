//! A neural network in training.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};

use super::dense::{Dense, LANES};
use super::lessons::{Example, lessons};
use super::rows::{FineRow, History};
use crate::Network;
use crate::network::horizon::Horizon;
use crate::network::judge::Judge;
use crate::network::neural::features::{self, ACTIVE};
use crate::network::neural::layers::{BAND, Row, chance};
use crate::network::neural::net::{MAX_BANDS, Net, Slot, Slots};
use crate::network::position::Position;
use crate::support::backend::Backend;
use crate::support::vectors::prefetch;

/// The examples between two steps of the layers. Rows move after every example.
const BATCH: usize = 512;

/// A neural network in training. It plays with rounded weights, and keeps finer ones beside them.
pub struct NeuralModel {
    pub(super) net: Net,
    pub(super) backend: Backend,
    pub(super) dense: Dense,
    /// For each band, the row in each slot.
    pub(super) rows: Vec<Vec<FineRow>>,
    pub(super) histories: Vec<History>,
    /// How many it has learnt from.
    pub(super) examples: u64,
}

impl NeuralModel {
    /// The examples that make a round. The more, the better they are mixed.
    pub const ROUND: usize = 1 << 14;

    pub(crate) fn from_net(net: &Net) -> Self {
        let mut model = Self::without_rows(net.bands(), net.horizon, Dense::from_head(&net.head));
        for (feature, slot) in net.features() {
            model.add_row(feature, History::SETTLED, net.channels(slot).map(f32::from));
        }
        model
    }

    pub(super) fn without_rows(bands: usize, horizon: Horizon, dense: Dense) -> Self {
        Self {
            net: Net::new(horizon, dense.head(bands)),
            backend: Backend::best(),
            dense,
            rows: vec![vec![FineRow::ZERO]; bands],
            histories: vec![History::default()],
            examples: 0,
        }
    }

    /// Gives a feature its row, from the first of `channels`.
    pub(super) fn add_row(
        &mut self,
        feature: usize,
        history: History,
        mut channels: impl Iterator<Item = f32>,
    ) -> Slot {
        let slot = self.net.add_row(feature);
        for (rows, rounded) in self.rows.iter_mut().zip(&mut self.net.rows) {
            let row = FineRow(std::array::from_fn(|_| channels.next().unwrap_or_default()));
            rounded[slot.index()] = Row(row.0.map(|channel| channel.round_ties_even() as i16));
            rows.push(row);
        }
        self.histories.push(history);
        slot
    }

    /// This model, on the vector instructions of `backend`.
    #[cfg(feature = "unstable")]
    #[must_use]
    pub fn with_backend(self, backend: Backend) -> Self {
        Self { backend, ..self }
    }

    /// The width of a row.
    #[cfg(feature = "unstable")]
    pub const fn channels(&self) -> usize {
        self.net.bands() * BAND
    }

    /// Makes the values that are learnt from now on look so far ahead.
    #[cfg(feature = "unstable")]
    pub const fn set_horizon(&mut self, horizon: Horizon) {
        self.net.horizon = horizon;
    }

    pub(crate) fn weights(&self) -> usize {
        self.net.weights()
    }

    /// The network so far. A row that every position reads is rounded to multiples of
    /// 2<sup>-`bits`</sup> at the finest, and a rarer one more coarsely. The rarest are dropped.
    pub fn network(&self, bits: u8) -> Network {
        let mut net = Net::new(self.net.horizon, self.net.head.clone());
        for (feature, slot) in self.net.features() {
            let history = self.histories[slot.index()];
            if history.is_negligible(self.examples, bits) {
                continue;
            }
            let coarseness = history.coarseness(self.examples, bits);
            let rounded: Vec<_> =
                self.rows.iter().map(|rows| rows[slot.index()].rounded(coarseness)).collect();
            if rounded.iter().any(|row| *row != Row::ZERO) {
                let slot = net.add_row(feature);
                net.rows.iter_mut().zip(rounded).for_each(|(rows, row)| rows[slot.index()] = row);
            }
        }
        Network::new(Judge::Neural(Box::new(net)))
    }

    /// Learns from `examples`: from all with a large error, and from a sample of the others.
    pub fn learn(&mut self, examples: &[Example], rate: f32) {
        let lessons = lessons(examples, self.examples);
        self.examples = self.examples.saturating_add(lessons.len() as u64);
        let mut slots = Vec::new();
        dispatch!(self.backend.level(), simd => for batch in lessons.chunks(BATCH) {
            slots.clear();
            for example in batch {
                slots.push(self.slots_for(simd, example.afterstate));
            }
            for (index, example) in batch.iter().enumerate() {
                if let Some(next) = slots.get(index + 1) {
                    self.prefetch(next);
                }
                self.learn_from(simd, &slots[index], example.target, rate);
            }
            self.dense.step(rate);
            self.net.head = self.dense.head(self.net.bands());
        });
    }

    /// The rows that an afterstate reads. A feature gets its row when it is first met.
    #[inline(always)]
    fn slots_for<S: Simd>(&mut self, simd: S, afterstate: Position) -> Slots {
        let mut slots = [Slot::NONE; ACTIVE];
        for (slot, feature) in slots.iter_mut().zip(features::find(simd, afterstate)) {
            *slot = match self.net.slots[feature as usize] {
                Slot::NONE => {
                    self.add_row(feature as usize, History::default(), std::iter::empty())
                }
                slot => slot,
            };
        }
        slots
    }

    #[inline(always)]
    fn prefetch(&self, slots: &Slots) {
        self.net.prefetch(slots);
        for slot in slots {
            prefetch(self.histories.as_ptr().wrapping_add(slot.index()));
            for fine in &self.rows {
                for line in fine[slot.index()].0.as_chunks::<LANES>().0 {
                    prefetch(line);
                }
            }
        }
    }

    /// Takes one example back through the network. The loss is the cross-entropy, whose gradient
    /// at the output is simply the error.
    #[inline(always)]
    fn learn_from<S: Simd>(&mut self, simd: S, slots: &Slots, target: f32, rate: f32) {
        let mut sums = [Row::ZERO; MAX_BANDS];
        let signals = self.net.run(simd, slots, |band, row| sums[band] = *row);
        let error = target - chance(signals.output);
        let at_first = self.dense.back_to_first_layer(simd, &signals, error);

        let mut steps = [0.0; ACTIVE];
        for (band, (fine, rounded)) in self.rows.iter_mut().zip(&mut self.net.rows).enumerate() {
            let gradient = self.dense.back_to_band(simd, band, &sums[band].0, &at_first, error);
            // The first band's gradient stands for all in setting the rates.
            if band == 0 {
                let mut squares = f32x16::splat(simd, 0.0);
                for &part in &gradient {
                    squares += part * part;
                }
                let square = squares.reduce_sum() / BAND as f32;
                for (step, slot) in steps.iter_mut().zip(slots) {
                    *step = self.histories[slot.index()].visit(square, rate);
                }
            }
            for (slot, step) in slots.iter().zip(steps) {
                fine[slot.index()].step(simd, &gradient, step, &mut rounded[slot.index()]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::network::neural::layers::{SIGNAL_BITS, WEIGHT_BITS};
    use crate::support::random::draw;
    use crate::training::neural::dense::SIGNAL_ONE;

    fn position(number: u64) -> Position {
        Position { cells: draw(1, number) & 0x7777_7777_7777_7777, sum: 2 * number as u32 }
    }

    fn output(model: &NeuralModel, slots: &Slots) -> i32 {
        dispatch!(model.backend.level(), simd => model.net.output(simd, slots))
    }

    fn slots(model: &mut NeuralModel, afterstate: Position) -> Slots {
        dispatch!(model.backend.level(), simd => model.slots_for(simd, afterstate))
    }

    #[test]
    fn the_gradient_of_a_row_is_the_slope_of_the_output() {
        const NUDGE: i16 = 24;
        let mut model = NeuralModel::new(2 * BAND, 1).unwrap();
        let slots = slots(&mut model, position(0));
        for band in 0..2 {
            let gradient: Vec<f32> = dispatch!(model.backend.level(), simd => {
                let mut sums = [Row::ZERO; MAX_BANDS];
                let signals = model.net.run(simd, &slots, |band, row| sums[band] = *row);
                let at_first = model.dense.back_to_first_layer(simd, &signals, 1.0);
                let gradient = model.dense.back_to_band(simd, band, &sums[band].0, &at_first, 1.0);
                gradient.iter().flat_map(|part| part.to_array()).collect()
            });
            let (mut misses, mut squares) = (0.0, 0.0);
            for (channel, gradient) in gradient.into_iter().enumerate() {
                let [below, above, _] = [-NUDGE, NUDGE, 0].map(|nudge| {
                    model.net.rows[band][slots[0].index()].0[channel] = nudge;
                    output(&model, &slots) as f32 / (1 << (SIGNAL_BITS + WEIGHT_BITS)) as f32
                });
                let slope = (above - below) * SIGNAL_ONE / f32::from(2 * NUDGE);
                misses += (slope - gradient).powi(2);
                squares += slope.powi(2);
            }
            // The signals are rounded, so the slope is rough.
            assert!(misses < 0.1 * squares, "{misses} of {squares}");
        }
    }

    #[test]
    fn it_learns_whatever_values_it_is_shown() {
        let mut model = NeuralModel::new(BAND, 1).unwrap();
        let examples = |model: &mut NeuralModel| -> Vec<Example> {
            let example = |number| {
                let (afterstate, target) = (position(number), (1 + number % 9) as f32 / 10.0);
                let slots = slots(model, afterstate);
                Example { afterstate, target, error: target - chance(output(model, &slots)) }
            };
            (0..40).map(example).collect()
        };
        for _ in 0..100 {
            let examples = examples(&mut model);
            model.learn(&examples, 1.0);
        }
        assert!(examples(&mut model).iter().all(|example| example.error.abs() < 0.02));
    }
}
