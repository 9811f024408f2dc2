//! The layers that read the board's totals.

use fearless_simd::Simd;

use super::kernels::{Channels, Layer, Totals};
use super::layout::*;
use super::outlook::{Outlook, Swing};

/// Clips to the range of a hidden layer's inputs and outputs.
#[inline(always)]
fn clip(value: i32) -> i16 {
    value.clamp(0, CEILING * HIDDEN_ONE - 1) as i16
}

/// A block of the head's inputs.
#[inline(always)]
pub(super) fn pooled(totals: &Totals) -> Channels {
    const POOL_SHIFT: u32 = (POOL * ACTIVE_ONE / HIDDEN_ONE).ilog2();
    let mut inputs = Channels::ZERO;
    for (input, total) in inputs.0.iter_mut().zip(&totals.0) {
        *input = clip(total >> POOL_SHIFT);
    }
    inputs
}

/// A layer with its biases.
struct Affine {
    layer: Layer,
    biases: Vec<Channels>,
}

impl Affine {
    /// `input` and `output` give the stored number of each input and output.
    fn new(
        dense: Dense,
        weights: &[i16],
        input: impl Fn(usize) -> usize,
        output: impl Fn(usize) -> usize,
    ) -> Self {
        let weight = |from, to| weights[dense.weight(input(from), output(to))];
        let bias = |to| weights[dense.biases().start + output(to)];
        let block = |first| Channels(std::array::from_fn(|at| bias(first + at)));
        Self {
            layer: Layer::new(dense.inputs, dense.outputs, weight),
            biases: (0..dense.outputs).step_by(BLOCK).map(block).collect(),
        }
    }

    /// Works as a hidden layer.
    #[inline(always)]
    fn activate(&self, simd: impl Simd, inputs: &[Channels], units: &mut [Channels]) {
        for (block, (units, biases)) in units.iter_mut().zip(&self.biases).enumerate() {
            let sums = self.layer.apply(simd, inputs, block);
            for ((unit, sum), &bias) in units.0.iter_mut().zip(&sums).zip(&biases.0) {
                let bias = i32::from(bias) * (BIAS_GAIN * HIDDEN_ONE / ONE);
                *unit = clip((sum >> ONE.ilog2()).wrapping_add(bias));
            }
        }
    }
}

/// One number that is read from both hidden layers.
struct Output {
    row: Vec<i16>,
    bias: i16,
}

impl Output {
    fn new(dense: Dense, weights: &[i16]) -> Self {
        Self { row: weights[dense.rows()].to_vec(), bias: weights[dense.biases().start] }
    }

    /// The number, on a scale where `one` means 1.
    #[inline(always)]
    fn read(&self, [first, second]: &[Vec<Channels>; 2], one: i32) -> i32 {
        let mut sum = 0_i32;
        for (units, weights) in first.iter().chain(second).zip(self.row.as_chunks::<BLOCK>().0) {
            for (&unit, &weight) in units.0.iter().zip(weights) {
                sum = sum.wrapping_add(i32::from(unit) * i32::from(weight));
            }
        }
        (sum / HIDDEN_ONE + i32::from(self.bias)) * VALUE_GAIN * one / ONE
    }
}

/// The head of one colour, for when it is to move.
pub(super) struct Head {
    hidden: [Affine; 2],
    policy: Affine,
    value: Output,
    swings: [Output; 2],
}

/// The numbers that pass through a head.
#[derive(Clone)]
pub(super) struct Activations {
    pub(super) inputs: Vec<Channels>,
    hidden: [Vec<Channels>; 2],
    /// For each block of inputs, the weights with which the policy reads that layer's channels.
    pub(super) readers: Vec<Channels>,
}

impl Head {
    /// `stored` gives the place of a channel among the weights.
    pub(super) fn new(layout: &Layout, weights: &[i16], stored: impl Fn(usize) -> usize) -> Self {
        let unit = std::convert::identity;
        let [first, second] = layout.hidden;
        Self {
            hidden: [
                Affine::new(first, weights, &stored, unit),
                Affine::new(second, weights, unit, unit),
            ],
            policy: Affine::new(layout.policy, weights, unit, &stored),
            value: Output::new(layout.value, weights),
            swings: layout.swings.map(|swing| Output::new(swing, weights)),
        }
    }

    pub(super) fn activations(&self) -> Activations {
        let zeros = |layer: &Affine| vec![Channels::ZERO; layer.biases.len()];
        Activations {
            inputs: zeros(&self.policy),
            hidden: self.hidden.each_ref().map(zeros),
            readers: zeros(&self.policy),
        }
    }

    /// From the inputs to the first hidden layer, which both the value and the policy need.
    #[inline(always)]
    pub(super) fn read_inputs(&self, simd: impl Simd, activations: &mut Activations) {
        self.hidden[0].activate(simd, &activations.inputs, &mut activations.hidden[0]);
    }

    /// From the first hidden layer to the value.
    #[inline(always)]
    pub(super) fn value(&self, simd: impl Simd, activations: &mut Activations) -> i32 {
        let [first, second] = &mut activations.hidden;
        self.hidden[1].activate(simd, first, second);
        self.value.read(&activations.hidden, VALUE_PER_LOGIT)
    }

    /// From the first hidden layer to the value and its swings.
    #[inline(always)]
    pub(super) fn outlook(&self, simd: impl Simd, activations: &mut Activations) -> Outlook {
        let value = self.value(simd, activations);
        let (hidden, [rise, fall]) = (&activations.hidden, &self.swings);
        Outlook {
            value,
            rise: Swing::new(rise.read(hidden, SWING_STEPS_PER_NAT)),
            fall: Swing::new(fall.read(hidden, SWING_STEPS_PER_NAT)),
        }
    }

    /// Fills in the readers.
    #[inline(always)]
    pub(super) fn find_readers(&self, simd: impl Simd, activations: &mut Activations) {
        let readers = activations.readers.iter_mut().zip(&self.policy.biases);
        for (block, (reader, biases)) in readers.enumerate() {
            let sums = self.policy.layer.apply(simd, &activations.hidden[0], block);
            for ((weight, sum), &bias) in reader.0.iter_mut().zip(&sums).zip(&biases.0) {
                let sum = (sum >> HIDDEN_ONE.ilog2()).wrapping_add(bias.into());
                *weight = sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            }
        }
    }
}
