//! Runs the network on a position, redoing only what the latest moves changed.

use std::sync::Arc;

use fearless_simd::{Simd, dispatch};

use super::Network;
use super::block::{BlockSums, Scoring};
use super::head::Activations;
use super::kernels::PartialDot;
use super::layout::*;
use super::model::Model;
use super::outlook::Outlook;
use super::trail::Trail;
use crate::Colour;
use crate::eval::position::{Cell, CellSet, Position};

/// The blocks' sums for one position. It catches up only when it is asked, so the moves that a
/// search plays and takes back without an evaluation cost nothing here.
#[derive(Clone)]
pub(crate) struct Accumulator {
    model: Arc<Model>,
    trail: Trail,
    blocks: Vec<BlockSums>,
    activations: Activations,
    /// The serial of the frame, and the side to move, that the first hidden layer now stands for.
    activated: Option<(u64, Colour)>,
    scoring: Scoring,
    moves_followed: u32,
}

impl Accumulator {
    pub(crate) fn new(network: &Network, position: &Position) -> Self {
        Self::build(network.model(position.rules().rule()), position)
    }

    fn build(model: Arc<Model>, position: &Position) -> Self {
        let trail = Trail::to(position, model.has_near_block());
        let mut blocks: Vec<_> =
            model.blocks.iter().map(|block| BlockSums::blank(block, trail.grid)).collect();
        dispatch!(position.backend().level(), simd => {
            for (sums, block) in blocks.iter_mut().zip(&model.blocks) {
                sums.apply(simd, block, trail.last_step());
            }
        });
        let activations = model.heads[0].activations();
        let scoring = Scoring::default();
        Self { model, trail, blocks, activations, activated: None, scoring, moves_followed: 0 }
    }

    /// How many moves the sums have followed since this was last asked.
    pub(crate) fn take_moves_followed(&mut self) -> u32 {
        std::mem::take(&mut self.moves_followed)
    }

    /// The worth of the position to the side to move.
    pub(crate) fn value(&mut self, position: &Position) -> i32 {
        self.activate(position);
        let head = &self.model.heads[position.to_move() as usize];
        dispatch!(position.backend().level(), simd => head.value(simd, &mut self.activations))
    }

    /// That worth, and how far a search may move it.
    pub(crate) fn outlook(&mut self, position: &Position) -> Outlook {
        self.activate(position);
        let head = &self.model.heads[position.to_move() as usize];
        dispatch!(position.backend().level(), simd => head.outlook(simd, &mut self.activations))
    }

    /// Calls `scored` with each cell and its logit, in the order of the cells.
    pub(crate) fn policy(
        &mut self,
        position: &Position,
        cells: CellSet,
        mut scored: impl FnMut(Cell, i32),
    ) {
        const LOGIT_SHIFT: u32 = (ACTIVE_ONE * ONE / POLICY_GAIN / NAT).ilog2();
        self.score(position, cells);
        dispatch!(position.backend().level(), simd => {
            for (&cell, logit) in self.scoring.cells.iter().zip(&self.scoring.logits) {
                scored(cell, logit.sum(simd) >> LOGIT_SHIFT);
            }
        });
    }

    /// Leaves the cells and their logits in `scoring`.
    fn score(&mut self, position: &Position, cells: CellSet) {
        self.activate(position);
        let Self { model, trail, blocks, activations, scoring, .. } = self;
        dispatch!(position.backend().level(), simd => {
            scoring.cells.clear();
            for cell in cells {
                scoring.cells.push(cell);
            }
            scoring.logits.clear();
            scoring.logits.resize(scoring.cells.len(), PartialDot::ZERO);
            model.heads[position.to_move() as usize].find_readers(simd, activations);
            for (sums, block) in blocks.iter().zip(&model.blocks) {
                sums.score(simd, block, trail.grid, &activations.readers, scoring);
            }
        });
    }

    /// Brings everything up to the first hidden layer in step with `position`.
    fn activate(&mut self, position: &Position) {
        let wanted = position.frames().last().map(|frame| (frame.serial, position.to_move()));
        if self.activated == wanted {
            return;
        }
        let shared_steps = self.trail.shared_steps(position);
        if shared_steps == 0 {
            *self = Self::build(self.model.clone(), position);
        }
        dispatch!(position.backend().level(), simd => {
            self.take_back_to(shared_steps.max(1));
            self.follow(simd, position);
            for (sums, block) in self.blocks.iter().zip(&self.model.blocks) {
                sums.pool(simd, block, self.trail.grid, &mut self.activations.inputs);
            }
            self.model.heads[position.to_move() as usize].read_inputs(simd, &mut self.activations);
        });
        self.activated = wanted;
    }

    #[inline(always)]
    fn take_back_to(&mut self, steps: usize) {
        while self.trail.len() > steps {
            for (sums, block) in self.blocks.iter_mut().zip(&self.model.blocks) {
                sums.restore(block, self.trail.last_step());
            }
            self.trail.pop();
        }
    }

    /// Follows the moves that were played since the last step.
    #[inline(always)]
    fn follow(&mut self, simd: impl Simd, position: &Position) {
        for frame in self.trail.frames_to_come(position) {
            self.trail.push(frame, position.states());
            self.moves_followed = self.moves_followed.wrapping_add(1);
            let step = self.trail.last_step();
            for (sums, block) in self.blocks.iter_mut().zip(&self.model.blocks) {
                sums.save(block, step);
                sums.apply(simd, block, step);
            }
        }
    }

    /// What [`plain::outputs`](super::plain) gives.
    #[cfg(any(test, feature = "unstable"))]
    pub(crate) fn outputs(&mut self, position: &Position) -> Vec<i32> {
        let Outlook { value, rise, fall } = self.outlook(position);
        let mut outputs = vec![value, rise.steps(), fall.steps()];
        self.policy(position, position.empty_cells(), |_, logit| outputs.push(logit));
        outputs
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::eval::network::dimensions::Dimensions;
    use crate::eval::network::plain;
    use crate::eval::position::tests::{any_game, config};
    use crate::support::backend::Backend;
    use crate::support::mix::mix;

    /// Every kind of block, with weights as large as `amplitude`.
    fn noisy_network(amplitude: i16) -> Network {
        let layout = Layout::new(Dimensions::new([32, 64, 64, 32, 64]).unwrap());
        Network::from_weights(layout, |role, place| {
            mix((place * 8 + role as usize) as u64) as i16 % amplitude
        })
    }

    proptest! {
        #![proptest_config(config(48))]

        #[test]
        fn a_followed_position_matches_the_plain_network_on_every_back_end(
            game in any_game(),
            amplitude in prop::sample::select(&[None, Some(400), Some(LIMIT)]),
            backend in prop::sample::select(Backend::available()),
            steps in prop::collection::vec((any::<prop::sample::Index>(), 0..8_u8), 0..24),
        ) {
            let network = amplitude.map_or_else(Network::built_in, noisy_network);
            let mut position = Position::with_backend(&game, backend);
            let mut accumulator = Accumulator::new(&network, &position);
            for (pick, step) in steps {
                let empty: Vec<_> = position.empty_cells().collect();
                match step {
                    0..=2 if position.frames().len() > 1 => position.undo(),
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
