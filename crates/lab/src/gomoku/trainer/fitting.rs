//! A network in training, and the step that improves it.

use fearless_simd::dispatch;
use gomoku_core::Network;
use gomoku_core::unstable::layout::*;
use gomoku_core::unstable::{Backend, BlockKind, Dimensions, Role};
use rayon::prelude::*;

use super::adam::{Adam, NOT_SUBNORMAL};
use super::parameters::Parameters;
use super::pass::{Floats, Pass};
use super::rows::{Row, add, zeroed};
use super::start::random_weights;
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

/// A batch is cut into this many shares, which threads can take. It is fixed, so that the weights
/// do not depend on how many threads there are.
const SHARES: usize = 2;
/// How far each batch pulls the running mean of the head's inputs: in proportion to the learning
/// rate, up to a most. The mean is part of the network, so it must settle as the weights do, or
/// the last few examples would decide it.
const CENTRE_PULL_PER_RATE: f32 = 100.0;
const GREATEST_CENTRE_PULL: f32 = 0.4;

/// What a stored weight of 1 is worth at this place in a role's weights.
fn unit(layout: &Layout, index: usize) -> f32 {
    let is_bias = layout.hidden.iter().any(|layer| layer.biases().contains(&index));
    (if is_bias { BIAS_GAIN } else { 1 }) as f32 / ONE as f32
}

/// Adds to the bias of each unit of the first hidden layer what it makes of `inputs` times `sign`.
fn shift_biases(layout: &Layout, weights: &mut [f32], inputs: &[Row], sign: f32) {
    let layer = layout.hidden[0];
    for (unit, bias) in layer.biases().enumerate() {
        let inputs = inputs.iter().flat_map(|row| row.0).enumerate();
        let sum: f32 = inputs.map(|(at, input)| weights[layer.weight(at, unit)] * input).sum();
        weights[bias] += sign * sum;
    }
}

/// The work on one share of a batch.
struct Worker {
    pass: Pass,
    /// The gradients of its loss. They are zero between steps.
    gradients: Parameters,
    /// The head's inputs, summed over its examples.
    pooled: Vec<Row>,
    loss: Loss,
}

impl Worker {
    /// Finds the loss on `examples`, and if it `learns`, the gradients.
    fn run(&mut self, backend: Backend, network: &Floats, examples: &[&Example], learns: bool) {
        let pooled = zeroed(&mut self.pooled, network.centre.len());
        dispatch!(backend.level(), simd => {
            for example in examples {
                self.pass.forward(simd, example, network);
                self.pass.compare(example, &mut self.loss);
                for (sum, row) in pooled.iter_mut().zip(&self.pass.head.pooled) {
                    *sum += row.get(simd);
                }
                if learns {
                    self.pass.backward(simd, example, network, &mut self.gradients);
                }
            }
            if learns {
                self.gradients.scatter(simd, &network.layout);
            }
        });
    }
}

/// A network in training. Each role's weights are a part common to all, plus a part of its own.
pub struct Trainer {
    common: Adam,
    own: [Adam; Role::COUNT],
    /// The sums of the two parts.
    network: Floats,
    workers: [Worker; SHARES],
    is_centred: bool,
    /// The factor on the decay of every weight.
    decay: f32,
    backend: Backend,
}

impl Trainer {
    /// Starts from small random weights.
    pub fn random(dimensions: Dimensions, seed: u64) -> Self {
        let layout = Layout::new(dimensions);
        let common = random_weights(&layout, seed);
        let own = Role::ALL.map(|_| vec![0.0; layout.length]);
        Self::from_parts(layout, common, own)
    }

    /// Goes on from a network.
    pub fn resume(network: &Network) -> Self {
        let layout = Layout::new(network.dimensions());
        let weight =
            |role, index: usize| f32::from(network.weights(role)[index]) * unit(&layout, index);
        let mean = |index| {
            Role::ALL.iter().map(|&role| weight(role, index)).sum::<f32>() / Role::COUNT as f32
        };
        let common: Vec<_> = (0..layout.length).map(mean).collect();
        let own = Role::ALL.map(|role| {
            common.iter().enumerate().map(|(index, mean)| weight(role, index) - mean).collect()
        });
        Self::from_parts(layout, common, own)
    }

    fn from_parts(layout: Layout, common: Vec<f32>, own: [Vec<f32>; Role::COUNT]) -> Self {
        let workers = std::array::from_fn(|_| Worker {
            pass: Pass::new(&layout),
            gradients: Parameters::zero(&layout),
            pooled: Vec::new(),
            loss: Loss::default(),
        });
        let centre = vec![Row::ZERO; layout.hidden[0].inputs / BLOCK];
        let mut trainer = Self {
            common: Adam::new(common),
            own: own.map(Adam::new),
            network: Floats { weights: Parameters::zero(&layout), layout, centre },
            workers,
            is_centred: false,
            decay: 1.0,
            backend: Backend::best(),
        };
        trainer.combine_parts();
        trainer
    }

    /// Makes every weight decay `factor` times as fast as usual.
    pub fn set_decay(&mut self, factor: f32) {
        self.decay = factor;
    }

    /// The quantised network.
    pub fn network(&self) -> Network {
        let Floats { layout, weights, centre } = &self.network;
        let uncentred = weights.stored.clone().map(|mut weights| {
            shift_biases(layout, &mut weights, centre, -1.0);
            weights
        });
        Network::from_weights(layout.clone(), |role, index| {
            (uncentred[role as usize][index] / unit(layout, index)).round() as i16
        })
    }

    /// Adds the loss on `examples` to `loss`, and learns nothing.
    pub fn test(&mut self, examples: &[Example], loss: &mut Loss) {
        self.run(examples, false, loss);
    }

    /// Takes one step on a batch of a few hundred examples, and adds their loss to `loss`.
    pub fn step(&mut self, batch: &[Example], rate: f32, loss: &mut Loss) {
        if !std::mem::replace(&mut self.is_centred, true) {
            self.centre_on(batch);
        }
        self.run(batch, true, loss);
        self.pull_centre(batch.len(), (CENTRE_PULL_PER_RATE * rate).min(GREATEST_CENTRE_PULL));
        dispatch!(self.backend.level(), _simd => self.descend(rate));
        self.combine_parts();
    }

    fn run(&mut self, examples: &[Example], learns: bool, loss: &mut Loss) {
        // One role's tables fit the cache, and those of all do not.
        let mut examples = Vec::from_iter(examples);
        examples.sort_by_key(|example| example.mover());
        let start = |share: usize| share * examples.len() / SHARES;
        self.workers.par_iter_mut().enumerate().for_each(|(share, worker)| {
            let examples = &examples[start(share)..start(share + 1)];
            worker.run(self.backend, &self.network, examples, learns);
        });
        for worker in &mut self.workers {
            *loss += std::mem::take(&mut worker.loss);
        }
    }

    /// Moves the running mean of the head's inputs towards that of the last `count` examples.
    fn pull_centre(&mut self, count: usize, pull: f32) {
        for (block, centre) in self.network.centre.iter_mut().enumerate() {
            for (channel, centre) in centre.0.iter_mut().enumerate() {
                let sum: f32 =
                    self.workers.iter().map(|worker| worker.pooled[block].0[channel]).sum();
                *centre += pull * (sum / count.max(1) as f32 - *centre) + NOT_SUBNORMAL;
            }
        }
    }

    /// Starts the running mean of the head's inputs, and leaves every output as it was.
    fn centre_on(&mut self, batch: &[Example]) {
        self.test(batch, &mut Loss::default());
        self.pull_centre(batch.len(), 1.0);
        for part in self.own.iter_mut().chain([&mut self.common]) {
            shift_biases(&self.network.layout, &mut part.weights, &self.network.centre, 1.0);
        }
        self.combine_parts();
    }

    /// Moves both parts against the gradients, and zeroes those.
    #[inline(always)]
    fn descend(&mut self, rate: f32) {
        let layout = &self.network.layout;
        let mut common_gradients = vec![0.0; layout.length];
        let [first, others @ ..] = &mut self.workers;
        for (role, own) in self.own.iter_mut().enumerate() {
            let gradients = &mut first.gradients.stored[role];
            for other in &mut *others {
                add(gradients, &other.gradients.stored[role]);
                other.gradients.stored[role].fill(0.0);
            }
            own.step(gradients, rate * OWN_RATE, self.decay * OWN_DECAY);
            add(&mut common_gradients, gradients);
            gradients.fill(0.0);
        }
        self.common.step(&common_gradients, rate, self.decay * COMMON_DECAY);
        for block in &layout.blocks {
            let gates = (block.kind == BlockKind::Line).then_some(block.second_layer.start);
            for table in [block.table.start].into_iter().chain(gates) {
                for weight in &mut self.common.weights[table..][..SHAPE_ROWS * BLOCK] {
                    *weight *= 1.0 - rate * self.decay * SHAPE_DECAY;
                }
            }
        }
    }

    fn combine_parts(&mut self) {
        dispatch!(self.backend.level(), simd => {
            self.sum_parts();
            self.network.weights.gather(simd, &self.network.layout, LARGEST);
        });
    }

    #[inline(always)]
    fn sum_parts(&mut self) {
        let Floats { layout, weights, .. } = &mut self.network;
        let common = &self.common.weights;
        for (own, weights) in self.own.iter().zip(&mut weights.stored) {
            for ((sum, own), common) in weights.iter_mut().zip(&own.weights).zip(common) {
                *sum = (own + common).clamp(-LARGEST, LARGEST);
            }
            // These biases are stored on a coarser scale, so they may be larger.
            for bias in layout.hidden.iter().flat_map(|layer| layer.biases()) {
                weights[bias] = own.weights[bias] + common[bias];
            }
            // The engine takes no kernel's bias above 0.
            for block in layout.blocks.iter().filter(|block| block.kind == BlockKind::Near) {
                for bias in &mut weights[block.second_layer.end - BLOCK..block.second_layer.end] {
                    *bias = bias.min(0.0);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use gomoku_core::unstable::Probe;
    use gomoku_core::{Colour, Game, Point, Rule, Rules, parse_moves};

    use super::*;
    use crate::gomoku::trainer::Label;
    use crate::gomoku::trainer::loss::{POLICY_WEIGHT, SWING_WEIGHT};
    use arena::{openings, seeds::random};

    fn renju_example(moves: &str, best: Option<Point>) -> Example {
        let game = Game::from_moves(Rules::renju(), parse_moves(moves).unwrap()).unwrap();
        Example::new(
            game.rules(),
            &mut Probe::new(&game),
            Label { chance: 0.9, searched: 0.8, best },
        )
    }

    fn every_kind_of_block() -> Dimensions {
        Dimensions::new([32; 5]).unwrap()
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
            let mut trainer = Trainer { backend, ..Trainer::random(every_kind_of_block(), 1) };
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
    fn the_gradient_of_every_layer_is_the_slope_of_the_loss() {
        const NUDGE: f32 = 1e-3;
        let batch = [renju_example("h8i9j8g8h9", "h10".parse().ok())];
        let mut trainer = Trainer::random(every_kind_of_block(), 1);
        trainer.run(&batch, true, &mut Loss::default());
        let role = batch[0].mover();
        let gradients = trainer.workers[SHARES - 1].gradients.stored[role].clone();
        let layout = trainer.network.layout.clone();
        let blocks = layout.blocks.iter().flat_map(|block| [&block.table, &block.second_layer]);
        let head = layout.hidden.into_iter().chain([layout.policy, layout.value]);
        let layers = blocks.cloned().chain(head.flat_map(|dense| [dense.rows(), dense.biases()]));
        // The swings' labels depend on the value, which is not to learn from them. Their weights
        // start at zero, so their loss has no part in the gradients of the other layers.
        let swings = layout.swings.into_iter().flat_map(|dense| [dense.rows(), dense.biases()]);
        let layers =
            layers.map(|layer| (layer, 0.0)).chain(swings.map(|layer| (layer, SWING_WEIGHT)));
        for (layer, swing_weight) in layers {
            let size = |&index: &usize| gradients[index].abs();
            let Some(index) = layer.max_by(|a, b| size(a).total_cmp(&size(b))) else { continue };
            let [above, below, _] = [NUDGE, -2.0 * NUDGE, NUDGE].map(|nudge| {
                trainer.network.weights.stored[role][index] += nudge;
                dispatch!(trainer.backend.level(), simd => trainer.network.weights.gather(simd, &layout, LARGEST));
                let loss = loss_on(&mut trainer, &batch);
                loss.value() as f32 + POLICY_WEIGHT * loss.policy() as f32 + swing_weight * loss.swings() as f32
            });
            let (slope, gradient) = ((above - below) / (2.0 * NUDGE), gradients[index]);
            assert!((slope / gradient - 1.0).abs() < 0.05, "{index}: {slope}, not {gradient}");
        }
    }

    #[test]
    fn centring_the_inputs_changes_neither_the_loss_nor_the_network() {
        let batch = ["h8i9j8g8h9", "c12g10f10e12e11g9"].map(|moves| renju_example(moves, None));
        let mut trainer = Trainer::resume(&Network::built_in());
        let before = loss_on(&mut trainer, &batch);
        trainer.centre_on(&batch);
        let after = loss_on(&mut trainer, &batch);
        assert!(trainer.network.centre[0].0.iter().any(|&mean| mean > 0.1));
        assert!((before.value() - after.value()).abs() < 1e-4, "{before:?} {after:?}");
        assert!(trainer.network().to_bytes() == Network::built_in().to_bytes());
    }

    #[test]
    fn a_last_odd_batch_at_no_rate_leaves_the_network_as_it_was() {
        let mut trainer = Trainer::resume(&Network::built_in());
        for moves in ["h8i9j8g8h9", "c12g10f10e12e11g9"] {
            trainer.step(&[renju_example(moves, None)], 0.0, &mut Loss::default());
        }
        assert!(trainer.network().to_bytes() == Network::built_in().to_bytes());
    }

    #[test]
    fn the_weights_that_no_example_moves_shrink_unless_decay_is_off() {
        let batch = [renju_example("h8i9j8g8h9", None)];
        let size_after_a_step = |decay| {
            let mut trainer = Trainer::resume(&Network::built_in());
            trainer.set_decay(decay);
            let size = |trainer: &Trainer| -> f32 {
                let table = trainer.network.layout.blocks[0].table.clone();
                let own = &trainer.own[Role::of(Rule::Caro, Colour::Black) as usize];
                own.weights[table].iter().map(|weight| weight.abs()).sum()
            };
            let before = size(&trainer);
            trainer.step(&batch, 0.1, &mut Loss::default());
            size(&trainer) / before
        };
        assert!((size_after_a_step(0.0) - 1.0).abs() < 1e-4);
        assert!(size_after_a_step(1.0) < 0.97);
    }

    #[test]
    fn the_quantised_network_agrees_with_floating_point() {
        let network = Network::built_in();
        let trainer = Trainer::resume(&network);
        let mut pass = Pass::new(&trainer.network.layout);
        let assert_close = |exact: f32, rounded: i32, scale: i32| {
            let rounded = rounded as f32 / scale as f32;
            assert!((exact - rounded).abs() < 0.15 + 0.05 * exact.abs(), "{exact} {rounded}");
        };
        for (seed, &rule) in (0..25).zip(Rule::ALL.iter().cycle()) {
            let game = openings::cluster(Rules::new(rule, 15).unwrap(), &mut random(&[seed]));
            let mut probe = Probe::new(&game);
            let label = Label { chance: 0.5, searched: 0.5, best: None };
            let example = Example::new(game.rules(), &mut probe, label);
            dispatch!(trainer.backend.level(), simd => pass.forward(simd, &example, &trainer.network));

            let [outputs, _] = probe.evaluations(&network, &[]);
            assert_close(pass.value, outputs[0], VALUE_PER_LOGIT);
            assert_close(pass.swings[0], outputs[1], SWING_STEPS_PER_NAT);
            assert_close(pass.swings[1], outputs[2], SWING_STEPS_PER_NAT);
            let [candidates, others] = probe.candidates_and_others();
            let mut vacant = [&candidates[..], &others].concat();
            vacant.sort_by_key(|point| (point.row(), point.column()));
            assert_eq!(candidates.len(), pass.logits.len());
            for (point, &exact) in candidates.iter().zip(&pass.logits) {
                let place = vacant.iter().position(|other| other == point).unwrap();
                assert_close(exact, outputs[3 + place], NAT);
            }
        }
    }
}
