//! Runs the network on a position, redoing only what the latest moves changed.

use std::sync::Arc;

use super::layout::{BIAS_GAIN, CEILING, ONE, POLICY_GAIN, POOL, VALUE_GAIN};
use super::model::{Channels, Model, Side};
use super::{CHANNELS, HIDDEN, Network};
use crate::eval::position::{Cell, CellSet, Entry, Position};
use crate::support::simd::{Ints, Shorts, Simd, vectorised};

/// A value is the logit of the winning chance, times this.
pub(crate) const VALUE_PER_LOGIT: i32 = 200;
/// A policy logit of 1.
pub(crate) const NAT: i32 = 256;

const VECTORS: usize = CHANNELS / 16;

/// 1 in a point's activated channels, and in the hidden layer.
const ACTIVE_ONE: i32 = 512;
const HIDDEN_ONE: i32 = 1024;

/// The board's activated channels, summed, in the frame with this serial.
#[derive(Clone, Copy)]
struct Total {
    serial: u64,
    channels: [i32; CHANNELS],
}

/// Follows one position. It catches up only when asked, so the moves that a search plays and takes
/// back without an evaluation cost nothing here.
pub(crate) struct Evaluator {
    model: Arc<Model>,
    /// The summed rows of each of the position's entries.
    sums: Vec<Channels>,
    /// One for each of the position's frames, as far as they have been followed.
    totals: Vec<Total>,
}

/// Eight dot products with `input`.
#[inline(always)]
fn dots<const N: usize>(simd: impl Simd, input: &[Shorts; N], rows: &[[Shorts; N]; 8]) -> Ints {
    let mut sums = [[0; 8]; 8];
    for (sum, row) in sums.iter_mut().zip(rows) {
        for v in 0..N {
            *sum = simd.add_products(*sum, input[v], row[v]);
        }
    }
    simd.totals(sums)
}

/// The product of a matrix and `input`.
#[inline(always)]
fn layer<const N: usize, const OUT: usize>(
    simd: impl Simd,
    input: &[Shorts; N],
    rows: &[[Shorts; N]; OUT],
) -> [i32; OUT] {
    let mut output = [0; OUT];
    for (output, rows) in output.as_chunks_mut().0.iter_mut().zip(rows.as_chunks().0) {
        *output = dots(simd, input, rows);
    }
    output
}

/// Clips to the range of the hidden layer's inputs and outputs.
#[inline(always)]
fn clip(value: i32) -> i16 {
    value.clamp(0, CEILING * HIDDEN_ONE - 1) as i16
}

impl Model {
    #[inline(always)]
    fn row(&self, entry: &Entry, colour: usize, line: usize) -> &[Shorts; VECTORS] {
        &self.0[colour].rows[entry.views[colour].code(line % 4).feature()].0
    }

    /// Sums a point's rows from nothing, and adds what that gives to `total`.
    #[inline(always)]
    fn add_afresh(&self, simd: impl Simd, entry: &Entry, total: &mut [i32; CHANNELS]) -> Channels {
        let (mut sum, mut active) = (Channels::ZERO, Channels::ZERO);
        for v in 0..VECTORS {
            for index in 0..8 {
                sum.0[v] = simd.add(sum.0[v], self.row(entry, index / 4, index)[v]);
            }
            active.0[v] = simd.activate(sum.0[v]);
        }
        active.add_to(total);
        sum
    }
}

impl Channels {
    #[inline(always)]
    fn add_to(&self, total: &mut [i32; CHANNELS]) {
        for (total, &channel) in total.iter_mut().zip(self.0.as_flattened()) {
            *total = total.wrapping_add(channel.into());
        }
    }
}

impl Evaluator {
    pub(crate) fn new(network: &Network, position: &Position) -> Self {
        let model = network.model(position.rules().rule());
        let mut sums = Vec::with_capacity(position.entries().len() + 1024);
        let mut channels = [0; CHANNELS];
        vectorised!(simd => for entry in &position.entries()[..position.frames()[0].end] {
            sums.push(model.add_afresh(simd, entry, &mut channels));
        });
        Self { model, sums, totals: vec![Total { serial: 0, channels }] }
    }

    /// The worth of the position to the side to move.
    pub(crate) fn value(&mut self, position: &Position) -> i32 {
        vectorised!(simd => self.value_with(simd, position))
    }

    /// Calls `scored` with each cell and its logit.
    pub(crate) fn policy(
        &mut self,
        position: &Position,
        cells: CellSet,
        scored: impl FnMut(Cell, i32),
    ) {
        vectorised!(simd => self.policy_with(simd, position, cells, scored));
    }

    #[inline(always)]
    fn value_with(&mut self, simd: impl Simd, position: &Position) -> i32 {
        let (side, hidden) = self.hidden(simd, position);
        let terms = hidden.as_flattened().iter().zip(&side.value_row);
        let sum = terms.fold(0_i32, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)));
        (sum / HIDDEN_ONE + i32::from(side.value_bias)) * VALUE_GAIN * VALUE_PER_LOGIT / ONE
    }

    #[inline(always)]
    fn policy_with(
        &mut self,
        simd: impl Simd,
        position: &Position,
        mut cells: CellSet,
        mut scored: impl FnMut(Cell, i32),
    ) {
        let (side, hidden) = self.hidden(simd, position);
        let sums = layer(simd, &hidden, &side.policy_rows);
        let mut reader = Channels::ZERO;
        for (c, weight) in reader.0.as_flattened_mut().iter_mut().enumerate() {
            let sum = (sums[c] >> HIDDEN_ONE.ilog2()).wrapping_add(side.policy_bias[c].into());
            *weight = sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        while !cells.is_empty() {
            let (mut batch, mut products, mut count) = ([Cell::default(); 8], [[0; 8]; 8], 0);
            for cell in cells.by_ref().take(8) {
                let (sum, mut product) = (&self.sums[position.latest(cell)], [0; 8]);
                for v in 0..VECTORS {
                    product = simd.add_products(product, simd.activate(sum.0[v]), reader.0[v]);
                }
                (batch[count % 8], products[count % 8]) = (cell, product);
                count += 1;
            }
            for (&cell, logit) in batch[..count].iter().zip(simd.totals(products)) {
                scored(cell, logit >> (ACTIVE_ONE * ONE / POLICY_GAIN / NAT).ilog2());
            }
        }
    }

    #[inline(always)]
    fn hidden(&mut self, simd: impl Simd, position: &Position) -> (&Side, [Shorts; HIDDEN / 16]) {
        self.catch_up(simd, position);
        let side = &self.model.0[position.to_move() as usize];
        let total = &self.totals[self.totals.len() - 1].channels;
        let mut input = Channels::ZERO;
        for (input, total) in input.0.as_flattened_mut().iter_mut().zip(total) {
            *input = clip(total >> (POOL * ACTIVE_ONE / HIDDEN_ONE).ilog2());
        }
        let sums = layer(simd, &input.0, &side.hidden_rows);
        let mut hidden = [[0; 16]; HIDDEN / 16];
        for (h, unit) in hidden.as_flattened_mut().iter_mut().enumerate() {
            let bias = i32::from(side.hidden_bias[h]) * (BIAS_GAIN * HIDDEN_ONE / ONE);
            *unit = clip((sums[h] >> ONE.ilog2()).wrapping_add(bias));
        }
        (side, hidden)
    }

    #[inline(always)]
    fn catch_up(&mut self, simd: impl Simd, position: &Position) {
        let (frames, entries) = (position.frames(), position.entries());
        let shared = self.totals.iter().zip(frames).rposition(|(a, b)| a.serial == b.serial);
        self.totals.truncate(shared.map_or(1, |last| last + 1));
        if self.sums.len() < entries.len() {
            self.sums.resize(entries.len(), Channels::ZERO);
        }
        let (model, sums) = (&*self.model, &mut self.sums[..]);
        for frame in &frames[self.totals.len()..] {
            // At most 41 points change, by at most 511 each.
            let mut change = Channels::ZERO.0;
            if frame.start < frame.end {
                let taken = &sums[usize::from(entries[frame.start].previous)];
                for (change, &sum) in change.iter_mut().zip(&taken.0) {
                    *change = simd.sub(*change, simd.activate(sum));
                }
            }
            for index in frame.start + 1..frame.end {
                let new = &entries[index];
                let (previous, line) = (usize::from(new.previous), usize::from(new.line));
                let old = &entries[previous];
                let gone = [model.row(old, 0, line), model.row(old, 1, line)];
                let come = [model.row(new, 0, line), model.row(new, 1, line)];
                for v in 0..VECTORS {
                    let before = sums[previous].0[v];
                    let kept = simd.sub(simd.sub(before, gone[0][v]), gone[1][v]);
                    let sum = simd.add(simd.add(kept, come[0][v]), come[1][v]);
                    let gain = simd.sub(simd.activate(sum), simd.activate(before));
                    change[v] = simd.add(change[v], gain);
                    sums[index].0[v] = sum;
                }
            }
            let mut channels = self.totals[self.totals.len() - 1].channels;
            Channels(change).add_to(&mut channels);
            self.totals.push(Total { serial: frame.serial, channels });
        }
    }
}

/// For holding the fast path to the plain one.
#[cfg(any(test, feature = "unstable"))]
impl Evaluator {
    /// The value, then the logit of each empty cell.
    #[inline(always)]
    pub(crate) fn outputs(&mut self, simd: impl Simd, position: &Position) -> Vec<i32> {
        let mut outputs = vec![self.value_with(simd, position)];
        self.policy_with(simd, position, position.empty_cells(), |_, logit| outputs.push(logit));
        outputs
    }

    /// The same, from the present position alone and without vector instructions.
    pub(crate) fn afresh(network: &Network, position: &Position) -> Vec<i32> {
        use crate::support::simd::Portable;

        let model = network.model(position.rules().rule());
        let (mut sums, mut channels) = (vec![Channels::ZERO; position.entries().len()], [0; _]);
        for index in position.empty_cells().map(|cell| position.latest(cell)) {
            sums[index] = model.add_afresh(Portable, &position.entries()[index], &mut channels);
        }
        let total = |frame: &crate::eval::position::Frame| Total { serial: frame.serial, channels };
        let totals = position.frames().iter().map(total).collect();
        Self { model, sums, totals }.outputs(Portable, position)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::eval::position::tests::{any_game, config};
    use crate::support::simd::Portable;

    proptest! {
        #![proptest_config(config(48))]

        #[test]
        fn a_followed_position_matches_a_full_recomputation_on_both_paths(
            game in any_game(),
            steps in prop::collection::vec((any::<prop::sample::Index>(), 0..8_u8), 0..40),
        ) {
            let mut position = Position::new(&game);
            let mut vector = Evaluator::new(&Network::shipped(), &position);
            let mut scalar = Evaluator::new(&Network::shipped(), &position);
            let root = position.frames().len();
            for (pick, step) in steps {
                let empty: Vec<_> = position.empty_cells().collect();
                match step {
                    0..3 if position.frames().len() > root => position.undo(),
                    3.. if step > 3 && !empty.is_empty() => position.play(*pick.get(&empty)),
                    _ => position.pass(),
                }
                if step % 2 == 0 {
                    continue;
                }
                let expected = Evaluator::afresh(&Network::shipped(), &position);
                prop_assert_eq!(&vectorised!(simd => vector.outputs(simd, &position)), &expected);
                prop_assert_eq!(&scalar.outputs(Portable, &position), &expected);
            }
        }
    }
}
