//! The weights of a neural network, and how it judges a position.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::features::{ACTIVE, FEATURES, Features};
use super::layers::{BAND, BLOCK, Biases, Layer, Row, SIGNAL_BITS, UNITS, rectify};
use crate::network::horizon::Horizon;
use crate::support::vectors::prefetch;

pub(crate) const MAX_BANDS: usize = 4;

/// The bands of a network with so many channels; `None` if there is no such network.
pub(crate) fn bands_of(channels: usize) -> Option<usize> {
    (1..=MAX_BANDS).find(|bands| bands * BAND == channels)
}

/// Where a feature's row is kept. Most features are never met, and share the row of zeros.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(pub(crate) u32);

impl Slot {
    pub(crate) const NONE: Self = Self(0);

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

pub(crate) type Slots = [Slot; ACTIVE];

/// Where each kind lies in the list of all the weights that are not in rows. A layer has all the
/// weights to one unit together.
pub(crate) mod dense {
    use super::{BAND, Range, UNITS};

    const fn after(previous: Range<usize>, length: usize) -> Range<usize> {
        previous.end..previous.end + length
    }

    pub(crate) const FIRST_BIASES: Range<usize> = 0..UNITS;
    pub(crate) const SECOND: Range<usize> = after(FIRST_BIASES, UNITS * UNITS);
    pub(crate) const SECOND_BIASES: Range<usize> = after(SECOND, UNITS);
    pub(crate) const OUTPUT: Range<usize> = after(SECOND_BIASES, UNITS);
    pub(crate) const OUTPUT_BIAS: usize = OUTPUT.end;

    /// The number of weights in a network of so many bands.
    pub(crate) const fn count(bands: usize) -> usize {
        OUTPUT_BIAS + 1 + bands * (UNITS + 1) * BAND
    }

    /// From a band's channels to the first hidden layer.
    pub(crate) const fn first(band: usize) -> Range<usize> {
        after(0..count(band), UNITS * BAND)
    }

    /// From a band's channels straight to the output.
    pub(crate) const fn direct(band: usize) -> Range<usize> {
        after(first(band), BAND)
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Net {
    pub(crate) horizon: Horizon,
    /// The slot of each feature.
    pub(crate) slots: Vec<Slot>,
    /// For each band, the row in each slot.
    pub(crate) rows: Vec<Vec<Row>>,
    pub(crate) head: Head,
}

/// The weights that are not in rows: as a list, and laid out for use.
#[derive(Clone, PartialEq)]
pub(crate) struct Head {
    pub(crate) weights: Vec<i16>,
    bands: Vec<(Layer<{ BAND / 2 }>, Row)>,
    first_biases: Biases,
    second: Layer<{ UNITS / 2 }>,
    second_biases: Biases,
}

impl Head {
    pub(crate) fn new(bands: usize, weights: Vec<i16>) -> Self {
        let band = |band| {
            let mut direct = Row::ZERO;
            direct.0.copy_from_slice(&weights[dense::direct(band)]);
            (Layer::new(&weights[dense::first(band)]), direct)
        };
        Self {
            bands: (0..bands).map(band).collect(),
            first_biases: Biases::new(&weights[dense::FIRST_BIASES]),
            second: Layer::new(&weights[dense::SECOND]),
            second_biases: Biases::new(&weights[dense::SECOND_BIASES]),
            weights,
        }
    }
}

/// The signals of the two hidden layers, and the output.
pub(crate) struct Signals {
    pub(crate) first: [i16; UNITS],
    pub(crate) second: [i16; UNITS],
    pub(crate) output: i32,
}

impl Net {
    /// A network with no rows yet.
    pub(crate) fn new(horizon: Horizon, head: Head) -> Self {
        let rows = vec![vec![Row::ZERO]; head.bands.len()];
        Self { horizon, slots: vec![Slot::NONE; FEATURES], rows, head }
    }

    pub(crate) const fn bands(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn weights(&self) -> usize {
        self.head.weights.len() + self.features().count() * self.bands() * BAND
    }

    /// Gives a feature that has none a row of zeros of its own.
    pub(crate) fn add_row(&mut self, feature: usize) -> Slot {
        self.slots[feature] = Slot(self.rows[0].len() as u32);
        self.rows.iter_mut().for_each(|rows| rows.push(Row::ZERO));
        self.slots[feature]
    }

    /// The features that have a row, in order, each with its slot.
    pub(crate) fn features(&self) -> impl Iterator<Item = (usize, Slot)> + Clone {
        self.slots.iter().copied().enumerate().filter(|&(_, slot)| slot != Slot::NONE)
    }

    /// Every channel of the row in `slot`.
    pub(crate) fn channels(&self, slot: Slot) -> impl Iterator<Item = i16> {
        self.rows.iter().flat_map(move |rows| rows[slot.index()].0)
    }

    /// The slots of a position's rows.
    #[inline(always)]
    pub(crate) fn look_up(&self, features: &Features) -> Slots {
        let table = &self.slots[..];
        let mut slots = [Slot::NONE; ACTIVE];
        for (slot, &feature) in slots.iter_mut().zip(features) {
            *slot = table[feature as usize];
        }
        slots
    }

    /// Starts to fetch the rows in `slots`.
    #[inline(always)]
    pub(crate) fn prefetch(&self, slots: &Slots) {
        for rows in &self.rows {
            for slot in slots {
                let row = rows.as_ptr().wrapping_add(slot.index()).cast::<[i16; BLOCK]>();
                for line in 0..BAND / BLOCK {
                    prefetch(row.wrapping_add(line));
                }
            }
        }
    }

    /// The output for the rows in `slots`. `inputs` is told what each band gave the first layer.
    #[inline(always)]
    pub(crate) fn run<S: Simd>(
        &self,
        simd: S,
        slots: &Slots,
        mut inputs: impl FnMut(usize, &Row),
    ) -> Signals {
        let head = &self.head;
        let mut first = head.first_biases.get(simd);
        let mut output = i32x16::splat(simd, 0);
        for (band, (rows, (layer, direct))) in self.rows.iter().zip(&head.bands).enumerate() {
            let mut channels = [i16x32::splat(simd, 0); BAND / BLOCK];
            for slot in slots {
                for (sum, block) in channels.iter_mut().zip(rows[slot.index()].blocks()) {
                    *sum += i16x32::load_array_ref(simd, block);
                }
            }
            let mut sums = Row::ZERO;
            let mut rectified = Row::ZERO;
            for (block, channels) in channels.into_iter().enumerate() {
                output += channels
                    .pairwise_dot_product(i16x32::load_array_ref(simd, &direct.blocks()[block]));
                channels.store_array(&mut sums.0.as_chunks_mut().0[block]);
                channels.max(0).store_array(&mut rectified.0.as_chunks_mut().0[block]);
            }
            inputs(band, &sums);
            // Read from memory, a pair of inputs fills a vector without the work of a shuffle.
            first = layer.apply(simd, &std::hint::black_box(&rectified).0, first);
        }
        let first = rectify(first).to_array();
        let second = rectify(head.second.apply(
            simd,
            std::hint::black_box(&first),
            head.second_biases.get(simd),
        ));
        output +=
            second.pairwise_dot_product(i16x32::from_slice(simd, &head.weights[dense::OUTPUT]));
        let bias = i32::from(head.weights[dense::OUTPUT_BIAS]) << SIGNAL_BITS;
        Signals { first, second: second.to_array(), output: output.reduce_sum().wrapping_add(bias) }
    }

    /// The output for the rows in `slots`, which [`chance`](super::layers::chance) turns into a value.
    #[inline(always)]
    pub(crate) fn output<S: Simd>(&self, simd: S, slots: &Slots) -> i32 {
        self.run(simd, slots, |_, _| ()).output
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;

    use super::*;
    use crate::support::backend::Backend;
    use crate::support::random::draw;

    /// The same sums, one number at a time.
    fn plain_output(net: &Net, slots: &Slots) -> i32 {
        let weights = &net.head.weights;
        let dot = |weights: &[i16], inputs: &[i16]| {
            let products = weights.iter().zip(inputs).map(|(&a, &b)| i32::from(a) * i32::from(b));
            products.fold(0, i32::wrapping_add)
        };
        let biases = |range: Range<usize>| {
            weights[range].iter().map(|&bias| i32::from(bias) * 2048).collect::<Vec<_>>()
        };
        let add = |sums: &mut [i32], range: Range<usize>, inputs: &[i16]| {
            for (sum, weights) in sums.iter_mut().zip(weights[range].chunks(inputs.len())) {
                *sum = sum.wrapping_add(dot(weights, inputs));
            }
        };
        let signals = |sums: Vec<i32>| {
            sums.iter().map(|sum| (sum >> 12).clamp(0, 32767) as i16).collect::<Vec<_>>()
        };

        let mut output = biases(dense::OUTPUT_BIAS..dense::OUTPUT_BIAS + 1);
        let mut first = biases(dense::FIRST_BIASES);
        for (band, rows) in net.rows.iter().enumerate() {
            let channels: [i16; BAND] = std::array::from_fn(|channel| {
                slots.iter().map(|slot| rows[slot.index()].0[channel]).fold(0, i16::wrapping_add)
            });
            add(&mut output, dense::direct(band), &channels);
            add(&mut first, dense::first(band), &channels.map(|channel| channel.max(0)));
        }
        let mut second = biases(dense::SECOND_BIASES);
        add(&mut second, dense::SECOND, &signals(first));
        add(&mut output, dense::OUTPUT, &signals(second));
        output[0]
    }

    #[test]
    fn every_back_end_gives_the_plain_sums_even_where_they_overflow() {
        for (bands, smallness) in [(1, 5), (3, 6), (2, 0)] {
            let mut numbers = (0..).map(|index| draw(bands as u64, index) as i16 >> smallness);
            let head = Head::new(bands, numbers.by_ref().take(dense::count(bands)).collect());
            let mut net = Net::new(Horizon::SHORT, head);
            let all: Vec<_> = (0..60).map(|feature| net.add_row(feature)).collect();
            for row in net.rows.iter_mut().flatten() {
                row.0.fill_with(|| numbers.next().unwrap());
            }
            for slots in all.array_windows() {
                for backend in Backend::available() {
                    let found = dispatch!(backend.level(), simd => net.output(simd, slots));
                    assert_eq!(found, plain_output(&net, slots), "{backend}");
                }
            }
        }
    }
}
