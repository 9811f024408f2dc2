//! Fits the network to examples, by Adam.

use std::ops::Range;

use super::example::ROWS_PER_ROLE;
use super::gradient::{HalfRow, Pass, add_scaled};
use super::{Example, Loss, Network};
use crate::eval::network::CHANNELS;
use crate::eval::network::layout::*;
use crate::eval::pattern::{Pattern, Role, Shape, Tables};
use crate::support::mix::mix;
use crate::support::simd::{Portable, Simd, vectorised};

const LARGEST: f32 = LIMIT as f32 / ONE as f32;

/// A role's own part learns this much more slowly than the common part, and decays this much
/// faster, so that a rule with few games leans on the others.
const OWN_RATE: f32 = 0.25;
const COMMON_DECAY: f32 = 0.04;
const OWN_DECAY: f32 = 1.5;
/// The further decay of the shapes' rows, with which the network could learn games by heart.
const SHAPE_DECAY: f32 = 0.25;

/// Weights, with the running means of their slopes and of the squares of those.
struct Adam {
    weights: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
}

impl Adam {
    fn new(weights: Vec<f32>) -> Self {
        Self { weights, mean: vec![0.0; LENGTH], square: vec![0.0; LENGTH] }
    }

    #[inline(always)]
    fn step(&mut self, slopes: &[f32], rate: f32, decay: f32) {
        let moments = self.mean.iter_mut().zip(&mut self.square);
        for ((weight, (mean, square)), slope) in self.weights.iter_mut().zip(moments).zip(slopes) {
            // The tiny terms keep unused weights clear of subnormal numbers.
            *mean = 0.9 * *mean + 0.1 * slope + 1e-15;
            *square = 0.998 * *square + 0.002 * slope * slope + 1e-15;
            *weight -= rate * (*mean / (square.sqrt() + 1e-3) + decay * *weight);
        }
    }
}

/// What a stored weight of 1 is worth at this place in a role's weights.
fn unit(index: usize) -> f32 {
    (if HIDDEN_BIAS.contains(&index) { BIAS_GAIN } else { 1 }) as f32 / ONE as f32
}

/// Adds to each hidden unit's bias what its row makes of `input`.
fn shift_biases(weights: &mut [f32], input: [f32; CHANNELS]) {
    for (row, bias) in HIDDEN_ROWS.step_by(CHANNELS).zip(HIDDEN_BIAS) {
        weights[bias] += weights[row..].iter().zip(input).map(|(w, x)| w * x).sum::<f32>();
    }
}

/// A network in training. Each role's weights are a part common to all, plus a part of its own.
pub struct Trainer {
    common: Adam,
    own: [Adam; Role::COUNT],
    /// The sums of the two parts, and the rows of the first layer made from those.
    weights: [Vec<f32>; Role::COUNT],
    rows: Vec<HalfRow>,
    terms: [Vec<(usize, [Range<usize>; 2])>; Role::COUNT],
    /// The slopes of a batch's loss along `weights` and `rows`; zero between steps.
    slopes: [Vec<f32>; Role::COUNT],
    row_slopes: Vec<HalfRow>,
    pass: Pass,
    is_centred: bool,
}

/// For each half row of a role: its place among all half rows, and where its two terms lie.
fn terms(role: Role) -> Vec<(usize, [Range<usize>; 2])> {
    let features = Tables::of(role).features.iter().enumerate().skip(1);
    let halves = features.flat_map(|feature| [(feature, 0), (feature, 1)]);
    let term = |((row, &(shape, pattern)), half): ((usize, &(Shape, Pattern)), usize)| {
        let shape = SHAPE_ROWS.start + usize::from(shape.0) * CHANNELS;
        let pattern = PATTERN_ROWS.start + pattern as usize * CHANNELS;
        let span = |start| start + half * CHANNELS / 2..start + (half + 1) * CHANNELS / 2;
        (2 * (role as usize * ROWS_PER_ROLE + row) + half, [span(shape), span(pattern)])
    };
    halves.map(term).collect()
}

impl Trainer {
    /// Starts from small random weights.
    pub fn random(seed: u64) -> Self {
        let weight = |index: usize| {
            let noise = (mix(mix(seed) ^ index as u64) % 2001) as f32 / 1000.0 - 1.0;
            match index {
                _ if SHAPE_ROWS.contains(&index) => 0.03 * noise,
                _ if PATTERN_ROWS.contains(&index) => 0.2 * noise,
                _ if HIDDEN_ROWS.contains(&index) => 0.2 * noise,
                _ if HIDDEN_BIAS.contains(&index) => 0.2,
                _ => 0.1 * noise,
            }
        };
        Self::from_parts((0..LENGTH).map(weight).collect(), |_| vec![0.0; LENGTH])
    }

    /// Goes on from a network.
    pub fn resume(network: &Network) -> Self {
        let weight = |role: Role, i: usize| f32::from(network.weights(role as usize)[i]) * unit(i);
        let mean =
            |i| Role::ALL.iter().map(|&role| weight(role, i)).sum::<f32>() / Role::COUNT as f32;
        let own = |role| (0..LENGTH).map(|i| weight(role, i) - mean(i)).collect();
        Self::from_parts((0..LENGTH).map(mean).collect(), own)
    }

    fn from_parts(common: Vec<f32>, own: impl Fn(Role) -> Vec<f32>) -> Self {
        let rows = vec![HalfRow::default(); 2 * Role::COUNT * ROWS_PER_ROLE];
        let mut trainer = Self {
            common: Adam::new(common),
            own: Role::ALL.map(|role| Adam::new(own(role))),
            weights: Role::ALL.map(|_| vec![0.0; LENGTH]),
            terms: Role::ALL.map(terms),
            slopes: Role::ALL.map(|_| vec![0.0; LENGTH]),
            row_slopes: rows.clone(),
            rows,
            pass: Pass::new(),
            is_centred: false,
        };
        vectorised!(simd => trainer.combine(simd));
        trainer
    }

    /// The quantised network.
    pub fn network(&self) -> Network {
        let quantise = |(index, weight): (usize, f32)| {
            ((weight / unit(index)).round() as i16).clamp(-LIMIT, LIMIT)
        };
        let role = |mut weights: Vec<f32>| {
            shift_biases(&mut weights, self.pass.centre.map(|mean| -mean));
            weights.into_iter().enumerate().map(quantise)
        };
        Network::new(self.weights.iter().cloned().flat_map(role).collect())
    }

    /// Adds the loss on `examples` to `loss`, and learns nothing.
    pub fn test(&mut self, examples: &[Example], loss: &mut Loss) {
        for example in examples {
            let weights = &self.weights[example.role as usize];
            vectorised!(simd => self.pass.forward(simd, example, &self.rows, weights));
            self.pass.compare(example, loss);
        }
    }

    /// Takes one step on a batch of a few hundred examples, and adds their loss to `loss`.
    pub fn step(&mut self, batch: &[Example], rate: f32, loss: &mut Loss) {
        if !std::mem::replace(&mut self.is_centred, true) {
            self.centre_on(batch);
        }
        vectorised!(simd => {
            self.find_slopes(simd, batch, loss);
            let mut common = vec![0.0; LENGTH];
            for (own, slopes) in self.own.iter_mut().zip(&mut self.slopes) {
                own.step(slopes, rate * OWN_RATE, OWN_DECAY);
                for (common, slope) in common.iter_mut().zip(slopes) {
                    *common += std::mem::take(slope);
                }
            }
            self.common.step(&common, rate, COMMON_DECAY);
            for weight in &mut self.common.weights[SHAPE_ROWS] {
                *weight *= 1.0 - rate * SHAPE_DECAY;
            }
            self.combine(simd);
        });
    }

    /// Starts the running mean of the hidden layer's inputs, and leaves every output as it was.
    fn centre_on(&mut self, batch: &[Example]) {
        let mut centre = [0.0; CHANNELS];
        for example in batch {
            self.pass.forward(Portable, example, &self.rows, &self.weights[example.role as usize]);
            add_scaled(Portable, &mut centre, &self.pass.pooled, 1.0 / batch.len() as f32);
        }
        self.pass.centre = centre;
        for part in self.own.iter_mut().chain([&mut self.common]) {
            shift_biases(&mut part.weights, centre);
        }
        self.combine(Portable);
    }

    #[inline(always)]
    fn find_slopes(&mut self, simd: impl Simd, batch: &[Example], loss: &mut Loss) {
        for example in batch {
            let role = example.role as usize;
            let (weights, slopes) = (&self.weights[role], &mut self.slopes[role]);
            self.pass.forward(simd, example, &self.rows, weights);
            self.pass.compare(example, loss);
            self.pass.backward(simd, example, weights, &mut self.row_slopes, slopes);
        }
        for (terms, slopes) in self.terms.iter().zip(&mut self.slopes) {
            for (row, spans) in terms {
                let row = std::mem::take(&mut self.row_slopes[*row]);
                for span in spans {
                    add_scaled(simd, &mut slopes[span.clone()], row.0.as_flattened(), 1.0);
                }
            }
        }
    }

    #[inline(always)]
    fn combine(&mut self, simd: impl Simd) {
        for ((terms, own), weights) in self.terms.iter().zip(&self.own).zip(&mut self.weights) {
            for ((sum, own), common) in
                weights.iter_mut().zip(&own.weights).zip(&self.common.weights)
            {
                *sum = (own + common).clamp(-LARGEST, LARGEST);
            }
            for bias in HIDDEN_BIAS {
                weights[bias] = own.weights[bias] + self.common.weights[bias];
            }
            for (row, [shape, pattern]) in terms {
                let row = self.rows[*row].0.as_flattened_mut();
                row.copy_from_slice(&weights[shape.clone()]);
                add_scaled(simd, row, &weights[pattern.clone()], 1.0);
                row.iter_mut().for_each(|sum| *sum = sum.clamp(-LARGEST, LARGEST));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::Rules;
    use crate::eval::network::{Evaluator, NAT, VALUE_PER_LOGIT};
    use crate::eval::position::Position;
    use crate::eval::position::tests::{config, game, quiet_game};

    #[test]
    fn every_role_has_room_for_its_rows() {
        assert!(Role::ALL.iter().all(|&role| Tables::of(role).features.len() <= ROWS_PER_ROLE));
    }

    #[test]
    fn training_resumes_from_exactly_the_shipped_weights() {
        let shipped = Network::shipped();
        assert!(Trainer::resume(&shipped).network().to_bytes() == shipped.to_bytes());
    }

    #[test]
    fn a_few_steps_learn_an_example() {
        let mut position = Position::new(&game(Rules::renju(), "h8i9j8g8h9"));
        let best = "h10".parse::<crate::Point>().unwrap().into();
        let batch = [Example::new(&mut position, 0.9, Some(best))];
        let mut trainer = Trainer::random(1);
        let (mut before, mut after) = (Loss::default(), Loss::default());
        trainer.test(&batch, &mut before);
        for _ in 0..60 {
            trainer.step(&batch, 0.001, &mut Loss::default());
        }
        trainer.test(&batch, &mut after);
        assert!(before.policy() > 3.0 && after.policy() < 0.5, "{before:?} {after:?}");
        assert!(after.value() < before.value() / 5.0, "{before:?} {after:?}");
    }

    #[test]
    fn centring_the_inputs_changes_neither_the_loss_nor_the_network() {
        let batch = ["h8i9j8g8h9", "c12g10f10e12e11g9"]
            .map(|moves| Example::new(&mut Position::new(&game(Rules::renju(), moves)), 0.9, None));
        let mut trainer = Trainer::resume(&Network::shipped());
        let (mut before, mut after) = (Loss::default(), Loss::default());
        trainer.test(&batch, &mut before);
        trainer.centre_on(&batch);
        trainer.test(&batch, &mut after);
        assert!(trainer.pass.centre.iter().any(|&mean| mean > 0.1));
        assert!((before.value() - after.value()).abs() < 1e-4, "{before:?} {after:?}");
        assert!(trainer.network().to_bytes() == Network::shipped().to_bytes());
    }

    proptest! {
        #![proptest_config(config(24))]

        #[test]
        fn the_quantised_network_agrees_with_floating_point(game in quiet_game()) {
            let mut position = Position::new(&game);
            let example = Example::new(&mut position, 0.5, None);
            let mut trainer = Trainer::resume(&Network::shipped());
            trainer.pass.forward(Portable, &example, &trainer.rows, &trainer.weights[example.role as usize]);
            let close = |exact: f32, rounded: f32| (exact - rounded).abs() < 0.15 + 0.05 * exact.abs();

            let mut evaluator = Evaluator::new(&Network::shipped(), &position);
            let value = evaluator.value(&position) as f32 / VALUE_PER_LOGIT as f32;
            prop_assert!(close(trainer.pass.value, value), "{} {}", trainer.pass.value, value);
            let (candidates, _) = position.candidates();
            let mut logits = Vec::new();
            evaluator.policy(&position, candidates, |_, logit| logits.push(logit as f32 / NAT as f32));
            prop_assert_eq!(logits.len(), trainer.pass.logits.len());
            for (&exact, rounded) in trainer.pass.logits.iter().zip(logits) {
                prop_assert!(close(exact, rounded), "{} {}", exact, rounded);
            }
        }
    }
}
