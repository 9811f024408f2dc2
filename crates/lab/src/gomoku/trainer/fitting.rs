//! A network in training, and the step that improves it.

use fearless_simd::dispatch;
use gomoku_core::Network;
use gomoku_core::unstable::layout::*;
use gomoku_core::unstable::{Backend, Role, mix};

use super::adam::Adam;
use super::features::FeatureTable;
use super::pass::{Channels, Pass};
use super::rows::{add, add_scaled};
use super::{Example, Loss};

/// No weight gets farther from zero than the file format allows.
const LARGEST: f32 = LIMIT as f32 / ONE as f32;

/// A role's own part learns this much more slowly than the common part, and decays this much
/// faster, so that a rule with few games leans on the others.
const OWN_RATE: f32 = 0.25;
const COMMON_DECAY: f32 = 0.04;
const OWN_DECAY: f32 = 1.5;
/// The further decay of the shapes' rows, with which the network could learn games by heart.
const SHAPE_DECAY: f32 = 0.25;

/// What a stored weight of 1 is worth at this place in a role's weights.
fn unit(index: usize) -> f32 {
    (if HIDDEN_BIAS.contains(&index) { BIAS_GAIN } else { 1 }) as f32 / ONE as f32
}

/// Adds to each hidden unit's bias what its row makes of `input`.
fn shift_biases(weights: &mut [f32], input: Channels) {
    for (row, bias) in HIDDEN_ROWS.step_by(CHANNELS).zip(HIDDEN_BIAS) {
        weights[bias] += weights[row..].iter().zip(input).map(|(w, x)| w * x).sum::<f32>();
    }
}

/// The weight at `index` of a fresh network. A run that is resumed checks that it began with the
/// same network, so these must never change.
fn random_weight(seed: u64, index: usize) -> f32 {
    const STEPS: u64 = 1000;
    let noise = (mix(mix(seed) ^ index as u64) % (2 * STEPS + 1)) as f32 / STEPS as f32 - 1.0;
    match index {
        _ if SHAPE_ROWS.contains(&index) => 0.03 * noise,
        _ if PATTERN_ROWS.contains(&index) => 0.2 * noise,
        _ if HIDDEN_ROWS.contains(&index) => 0.2 * noise,
        _ if HIDDEN_BIAS.contains(&index) => 0.2,
        _ => 0.1 * noise,
    }
}

/// A network in training. Each role's weights are a part common to all, plus a part of its own.
pub struct Trainer {
    common: Adam,
    own: [Adam; Role::COUNT],
    /// The sums of the two parts, and the first layer made from those.
    weights: [Vec<f32>; Role::COUNT],
    features: FeatureTable,
    /// The gradients of a batch's loss along `weights` and `features`. They are zero between steps.
    gradients: [Vec<f32>; Role::COUNT],
    feature_gradients: FeatureTable,
    pass: Pass,
    is_centred: bool,
    backend: Backend,
}

impl Trainer {
    /// Starts from small random weights.
    pub fn random(seed: u64) -> Self {
        let common = (0..LENGTH).map(|index| random_weight(seed, index)).collect();
        Self::from_parts(common, |_| vec![0.0; LENGTH])
    }

    /// Goes on from a network.
    pub fn resume(network: &Network) -> Self {
        let weight = |role, index: usize| f32::from(network.weights(role)[index]) * unit(index);
        let mean = |index| {
            Role::ALL.iter().map(|&role| weight(role, index)).sum::<f32>() / Role::COUNT as f32
        };
        let own = |role| (0..LENGTH).map(|index| weight(role, index) - mean(index)).collect();
        Self::from_parts((0..LENGTH).map(mean).collect(), own)
    }

    fn from_parts(common: Vec<f32>, own: impl Fn(Role) -> Vec<f32>) -> Self {
        let mut trainer = Self {
            common: Adam::new(common),
            own: Role::ALL.map(|role| Adam::new(own(role))),
            weights: Role::ALL.map(|_| vec![0.0; LENGTH]),
            features: FeatureTable::zero(),
            gradients: Role::ALL.map(|_| vec![0.0; LENGTH]),
            feature_gradients: FeatureTable::zero(),
            pass: Pass::new(),
            is_centred: false,
            backend: Backend::best(),
        };
        trainer.combine_parts();
        trainer
    }

    /// The quantised network.
    pub fn network(&self) -> Network {
        let uncentred = self.weights.clone().map(|mut weights| {
            shift_biases(&mut weights, self.pass.centre.map(|mean| -mean));
            weights
        });
        Network::from_weights(|role, index| {
            (uncentred[role as usize][index] / unit(index)).round() as i16
        })
    }

    /// Adds the loss on `examples` to `loss`, and learns nothing.
    pub fn test(&mut self, examples: &[Example], loss: &mut Loss) {
        dispatch!(self.backend.level(), _simd => for example in examples {
            self.forward(example);
            self.pass.compare(example, loss);
        });
    }

    /// Takes one step on a batch of a few hundred examples, and adds their loss to `loss`.
    pub fn step(&mut self, batch: &[Example], rate: f32, loss: &mut Loss) {
        if !std::mem::replace(&mut self.is_centred, true) {
            self.centre_on(batch);
        }
        dispatch!(self.backend.level(), _simd => {
            self.find_gradients(batch, loss);
            self.descend(rate);
            self.combine_parts();
        });
    }

    #[inline(always)]
    fn forward(&mut self, example: &Example) {
        self.pass.forward(example, &self.features, &self.weights[example.role as usize]);
    }

    /// Starts the running mean of the hidden layer's inputs, and leaves every output as it was.
    fn centre_on(&mut self, batch: &[Example]) {
        let mut centre = [0.0; CHANNELS];
        for example in batch {
            self.forward(example);
            add_scaled(&mut centre, &self.pass.pooled, 1.0 / batch.len() as f32);
        }
        self.pass.centre = centre;
        for part in self.own.iter_mut().chain([&mut self.common]) {
            shift_biases(&mut part.weights, centre);
        }
        self.combine_parts();
    }

    #[inline(always)]
    fn find_gradients(&mut self, batch: &[Example], loss: &mut Loss) {
        for example in batch {
            let role = example.role as usize;
            self.forward(example);
            self.pass.compare(example, loss);
            let gradients = &mut self.gradients[role];
            self.pass.backward(
                example,
                &self.weights[role],
                &mut self.feature_gradients,
                gradients,
            );
        }
        for (role, gradients) in Role::ALL.into_iter().zip(&mut self.gradients) {
            self.feature_gradients.scatter(role, gradients);
        }
    }

    /// Moves both parts against the gradients, and zeroes those.
    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        let mut common_gradients = vec![0.0; LENGTH];
        for (own, gradients) in self.own.iter_mut().zip(&mut self.gradients) {
            own.step(gradients, rate * OWN_RATE, OWN_DECAY);
            add(&mut common_gradients, gradients);
            gradients.fill(0.0);
        }
        self.common.step(&common_gradients, rate, COMMON_DECAY);
        for weight in &mut self.common.weights[SHAPE_ROWS] {
            *weight *= 1.0 - rate * SHAPE_DECAY;
        }
    }

    #[inline(always)]
    fn combine_parts(&mut self) {
        let common = &self.common.weights;
        for ((role, own), weights) in Role::ALL.into_iter().zip(&self.own).zip(&mut self.weights) {
            for ((sum, own), common) in weights.iter_mut().zip(&own.weights).zip(common) {
                *sum = (own + common).clamp(-LARGEST, LARGEST);
            }
            // The biases are stored on a coarser scale, so they may be larger.
            for bias in HIDDEN_BIAS {
                weights[bias] = own.weights[bias] + common[bias];
            }
            self.features.gather(role, weights, LARGEST);
        }
    }
}

#[cfg(test)]
mod tests {
    use gomoku_core::unstable::Probe;
    use gomoku_core::{Game, Point, Rule, Rules, parse_moves};

    use super::*;
    use arena::{openings, seeds::random};

    fn renju_example(moves: &str, best: Option<Point>) -> Example {
        let game = Game::from_moves(Rules::renju(), parse_moves(moves).unwrap()).unwrap();
        Example::new(Rule::Renju, &mut Probe::new(&game), 0.9, best)
    }

    fn loss_on(trainer: &mut Trainer, batch: &[Example]) -> Loss {
        let mut loss = Loss::default();
        trainer.test(batch, &mut loss);
        loss
    }

    #[test]
    fn training_resumes_from_exactly_the_built_in_weights() {
        let built_in = Network::built_in();
        assert!(Trainer::resume(&built_in).network().to_bytes() == built_in.to_bytes());
    }

    #[test]
    fn a_few_steps_learn_an_example_alike_on_every_back_end() {
        let batch = [renju_example("h8i9j8g8h9", "h10".parse().ok())];
        let learn = |backend| {
            let mut trainer = Trainer { backend, ..Trainer::random(1) };
            let before = loss_on(&mut trainer, &batch);
            for _ in 0..60 {
                trainer.step(&batch, 0.001, &mut Loss::default());
            }
            let after = loss_on(&mut trainer, &batch);
            assert!(before.policy() > 3.0 && after.policy() < 0.5, "{before:?} {after:?}");
            assert!(after.value() < before.value() / 5.0, "{before:?} {after:?}");
            trainer.network().to_bytes()
        };
        let networks: Vec<_> = Backend::available().into_iter().map(learn).collect();
        assert!(networks.iter().all(|network| *network == networks[0]));
    }

    #[test]
    fn centring_the_inputs_changes_neither_the_loss_nor_the_network() {
        let batch = ["h8i9j8g8h9", "c12g10f10e12e11g9"].map(|moves| renju_example(moves, None));
        let mut trainer = Trainer::resume(&Network::built_in());
        let before = loss_on(&mut trainer, &batch);
        trainer.centre_on(&batch);
        let after = loss_on(&mut trainer, &batch);
        assert!(trainer.pass.centre.iter().any(|&mean| mean > 0.1));
        assert!((before.value() - after.value()).abs() < 1e-4, "{before:?} {after:?}");
        assert!(trainer.network().to_bytes() == Network::built_in().to_bytes());
    }

    #[test]
    fn the_quantised_network_agrees_with_floating_point() {
        let network = Network::built_in();
        let mut trainer = Trainer::resume(&network);
        let assert_close = |exact: f32, rounded: i32, scale: i32| {
            let rounded = rounded as f32 / scale as f32;
            assert!((exact - rounded).abs() < 0.15 + 0.05 * exact.abs(), "{exact} {rounded}");
        };
        for (seed, &rule) in (0..25).zip(Rule::ALL.iter().cycle()) {
            let game = openings::cluster(Rules::new(rule, 15).unwrap(), &mut random(&[seed]));
            let mut probe = Probe::new(&game);
            trainer.forward(&Example::new(rule, &mut probe, 0.5, None));

            let [outputs, _] = probe.evaluations(&network, &[]);
            assert_close(trainer.pass.value, outputs[0], VALUE_PER_LOGIT);
            let [candidates, others] = probe.candidates_and_others();
            let mut vacant = [&candidates[..], &others].concat();
            vacant.sort_by_key(|point| (point.row(), point.column()));
            assert_eq!(candidates.len(), trainer.pass.logits.len());
            for (point, &exact) in candidates.iter().zip(&trainer.pass.logits) {
                let place = vacant.iter().position(|other| other == point).unwrap();
                assert_close(exact, outputs[1 + place], NAT);
            }
        }
    }
}
